"""`data=lic`, against a stand-in for the hub on loopback."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.records import APPLES

REVISION = "b6b71f418423c61cef0f439c610a4a655cc0e2d5"
ADDRESS = f"/datasets/microsoft/lost_in_conversation/resolve/{REVISION}/lost_in_conversation.json"


class Hub(BaseHTTPRequestHandler):
    content = json.dumps([{name: value for name, value in APPLES.items() if name != "changes"}]).encode()

    def do_HEAD(self):
        self.send_response(200 if self.path == ADDRESS else 404)
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", '"stand-in"')
        self.send_header("Content-Length", str(len(self.content)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.content)
        self.server.downloads += self.path == ADDRESS

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.downloads = 0
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def plan(benchmark, hub, folder, **settings):
    """In a process of its own, as the hub's client reads its settings once."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(folder), **settings}
    command = [sys.executable, "-m", "turnabout.cli", "plan", benchmark, "-T", "data=lic", "--json"]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_the_pinned_file_is_downloaded_once_for_both_benchmarks(hub, tmp_path):
    assert json.loads(plan("lost_in_conversation", hub, tmp_path).stdout)["conversations"] == 3
    assert json.loads(plan("intent_eval", hub, tmp_path).stdout)["conversations"] == 8
    assert hub.downloads == 1


def test_offline_the_error_says_how_to_pass_the_file(hub, tmp_path):
    done = plan("intent_eval", hub, tmp_path, HF_HUB_OFFLINE="1")
    assert done.returncode == 2
    assert ADDRESS in done.stderr
    assert "-T data=path/to/lost_in_conversation.json" in done.stderr
