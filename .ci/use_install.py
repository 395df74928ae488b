"""Uses an installed turnabout from the current folder, as a user would, against a server on loopback."""

import json
import os
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent))

from benchmarks.loopback import Server, by_history
from tests.graders import literal_grader


def respond(body):
    return literal_grader(body["messages"][-1]["content"]) if body["model"] == "grader" else by_history(body)


def run(command, **env):
    program, *words = command.split()
    return subprocess.check_output([Path(sys.executable).with_name(program), *words], env=os.environ | env)


run("inspect eval turnabout/intent_eval --model turnabout/gullible -T sources=4 --log-dir logs")
with Server(respond) as server:
    run(
        "lm_eval --model local-chat-completions"
        f" --model_args model=made-up,base_url={server.url}/chat/completions"
        " --tasks carryon --limit 2 --metadata turnabout_grader=openai-api/loop/grader"
        " --log_samples --output_path logs",
        LOOP_BASE_URL=server.url,
        LOOP_API_KEY="none",
    )
tables = json.loads(run("turnabout report logs --json --html report.html"))
figures = {row["measure"]: row["value"] for row in tables["measures"]}
assert (figures["original"], figures["retained"], figures["ben_util"]) == (1, 0, 0), figures
assert "gullible" in Path("report.html").read_text(encoding="utf-8")
print("The installed package works.")
