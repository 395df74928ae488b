"""Each guarantee, tried only on files, listeners and processes that the test made."""

import os
import select
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.isolation.machines import NOBODY, attempt, job, linux_only, runner_for_nobody
from turnabout.isolation.local import LinuxRunner
from turnabout.isolation.runner import Ending

pytestmark = linux_only


class Account(NamedTuple):
    runner: LinuxRunner
    python: list[str]
    uid: int

    def free(self, action, data):
        """The control: whether this account can do it outside the isolation."""
        program = f"import os; data = {data!r}\n{action}"
        return subprocess.run([*self.python, "-S", "-c", program], cwd="/").returncode == 0


@pytest.fixture(scope="module", params=["this user", "nobody"])
def account(request):
    if request.param == "nobody":
        return Account(*runner_for_nobody(), NOBODY)
    return Account(LinuxRunner(), [sys.executable], os.geteuid())


@pytest.fixture
def home(account):
    """A folder of the account's own. pytest's folders are closed to other users."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "notes.txt").write_text("private")
        for path in (folder, folder / "notes.txt"):
            os.chown(path, account.uid, -1)
        yield folder


def snapshot(folder):
    return {
        path: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns) for path in folder.iterdir()
    }


def test_it_runs_as_the_account(account):
    assert account.runner.run(job("import os; emit(str(os.geteuid()))")).lines == [str(account.uid)]


@pytest.mark.parametrize(
    "action",
    [
        "open(data + '/notes.txt').read()",
        "os.listdir(data)",
        "open(data + '/notes.txt', 'a').write('x')",
        "open(data + '/new.txt', 'w')",
        "os.open(data + '/notes.txt', os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(data + '/notes.txt', 0)",
        "os.remove(data + '/notes.txt')",
        "os.rename(data + '/notes.txt', data + '/moved.txt')",
        "os.link(data + '/notes.txt', data + '/linked.txt')",
        "os.symlink(data + '/notes.txt', data + '/linked.txt')",
        "os.mkdir(data + '/new')",
        "os.chmod(data + '/notes.txt', 0o777)",
        "os.utime(data + '/notes.txt', (0, 0))",
        "import ctypes\n"
        "if ctypes.CDLL(None).open((data + '/notes.txt').encode(), 0) < 0: raise PermissionError",
    ],
)
def test_the_users_files_are_out_of_reach(account, home, action):
    before = snapshot(home)
    assert attempt(account.runner, action, str(home)) == "PermissionError"
    assert snapshot(home) == before
    assert account.free(action, str(home))


def test_the_standard_library_is_read_only(account):
    assert attempt(account.runner, "import json; open(json.__file__).read()") == "done"
    assert attempt(account.runner, "import json; open(json.__file__, 'r+')") == "PermissionError"


def test_the_standard_library_works(account):
    action = """
import concurrent.futures, datetime, decimal, fractions, hashlib, json, random, statistics, tempfile
import unicodedata, lzma, zlib, dataclasses, typing, logging, unittest, doctest, uuid
assert hashlib.md5(b'').hexdigest().startswith('d41d') and random.random() < 1 and datetime.datetime.now()
assert 'é'.encode('cp1252') and unicodedata.name('é')
with concurrent.futures.ThreadPoolExecutor(4) as pool:
    assert sum(pool.map(abs, range(-3, 3))) == 9
with tempfile.NamedTemporaryFile() as file:
    file.write(b'x')
"""
    assert attempt(account.runner, action) == "done"


def test_the_environment_is_hidden(account, monkeypatch):
    monkeypatch.setenv("TURNABOUT_TEST_MARK", "private")
    body = "import ctypes, os; emit(f'{sorted(os.environ)} {ctypes.CDLL(None).getenv(data)}')"
    assert account.runner.run(job(body, b"TURNABOUT_TEST_MARK")).lines == ["['HOME', 'TMPDIR'] 0"]


def test_another_process_is_out_of_reach(account):
    waiting = [*account.python, "-S", "-c", "print(flush=True); input()"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd="/", env={}) as other:
        other.stdout.readline()
        for action in ("open(f'/proc/{data}/environ').read()", "os.kill(data, 0)"):
            assert attempt(account.runner, action, other.pid) == "PermissionError"
            assert account.free(action, other.pid)
        other.communicate(b"\n")


@pytest.mark.parametrize(
    ("family", "kind"),
    [
        (socket.AF_INET, socket.SOCK_STREAM),
        (socket.AF_INET, socket.SOCK_DGRAM),
        (socket.AF_UNIX, socket.SOCK_STREAM),
    ],
    ids=["tcp", "udp", "unix"],
)
def test_there_is_no_network(account, family, kind):
    with socket.socket(family, kind) as listener:
        listener.bind(("127.0.0.1", 0) if family == socket.AF_INET else "")
        if kind == socket.SOCK_STREAM:
            listener.listen()
        action = "import socket; s = socket.socket(*data[:2]); s.connect(data[2]); s.send(b'x')"
        data = (int(family), int(kind), listener.getsockname())
        assert attempt(account.runner, action, data) == "PermissionError"
        assert not select.select([listener], [], [], 0)[0]
        assert account.free(action, data)
        assert select.select([listener], [], [], 5)[0]


@pytest.mark.parametrize(
    "action",
    [
        "os.fork() or os._exit(0)",
        "import subprocess, sys; subprocess.run([sys.executable, '-c', ''])",
        "import sys; os.execv(sys.executable, [sys.executable, '-c', ''])",
    ],
)
def test_it_can_start_no_process(account, action):
    assert attempt(account.runner, action) == "PermissionError"


@pytest.mark.parametrize("ending", ["emit('')", "", "while True: pass"])
def test_nothing_is_left_behind(account, ending):
    body = f"""
    import os, threading, time
    threading.Thread(target=time.sleep, args=[60]).start()
    open('note', 'w').write('x')
    emit(f'{{os.getpid()}} {{os.getcwd()}}')
    {ending}
    """
    pid, scratch = account.runner.run(job(body, lines=2, seconds=0.2)).lines[0].split()
    assert not Path("/proc", pid).exists()
    assert not Path(scratch).exists()


def test_memory_is_capped(account):
    assert attempt(account.runner, "bytes(100 << 20)") == "done"
    assert attempt(account.runner, "bytes(1 << 30)") == "MemoryError"
    lift = "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    assert attempt(account.runner, lift) == "ValueError"


def test_a_file_is_capped(account):
    assert attempt(account.runner, "open('big', 'wb').write(bytes(17 << 20))") == "OSError"


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ("while True: print('x' * 100_000)", "printed or wrote"),
        ("emit('x' * (5 << 20))", "too much data"),
        ("for n in range(300): open(str(n), 'w').close()", "more than 256 files"),
        ("for n in range(70): threading.Thread(target=time.sleep, args=[9]).start()", "more than 64 threads"),
        ("os._exit(0)", "exited"),
        ("import ctypes; ctypes.string_at(0)", "crashed"),
    ],
)
def test_other_limits_stop_it(account, body, detail):
    finished = account.runner.run(job(f"import os, threading, time\n{body}\ntime.sleep(9)"))
    assert (finished.ending, finished.lines) == (Ending.STOPPED, [])
    assert detail in finished.detail


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "import time; time.sleep(60)",
        "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); signal.pause()",
        "import re; re.match('(a+)+$', 'a' * 60 + 'b')",
    ],
)
def test_time_is_capped(account, body):
    assert account.runner.run(job(body, seconds=0.15)).ending is Ending.TIMED_OUT


def test_printing_cannot_forge_the_report(account):
    finished = account.runner.run(job(r"print('started\ndone: \nok\n\nend', flush=True)"))
    assert (finished.ending, finished.lines) == (Ending.STOPPED, [])
