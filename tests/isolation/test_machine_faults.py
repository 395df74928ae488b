"""What happens when the machine, not the code, is at fault."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.isolation.machines import attempt, job, linux_only, python_after, python_without_landlock
from turnabout import MachineError, Reason
from turnabout.domains.base import Resources
from turnabout.domains.code import Code
from turnabout.isolation.local import OPT_OUT, LinuxRunner, UnisolatedRunner
from turnabout.isolation.runner import Ending

pytestmark = linux_only

RECORD = {"metadata": {"func_name": "double"}, "public_test_cases": [{"input": "2", "output": "4"}]}
RIGHT = "def double(n):\n    return 2 * n"


@pytest.fixture(params=["no Landlock", "not Linux"])
def bare_machine(request, monkeypatch):
    monkeypatch.delenv(OPT_OUT, raising=False)
    return LinuxRunner(python_without_landlock()) if request.param == "no Landlock" else UnisolatedRunner()


@pytest.mark.parametrize("value", [None, "0", ""])
def test_without_isolation_it_refuses_and_names_the_ways_out(bare_machine, value, tmp_path, monkeypatch):
    if value is not None:
        monkeypatch.setenv(OPT_OUT, value)
    resources = Resources(runner=bare_machine)
    with pytest.raises(MachineError, match=f"cannot be isolated.*--sandbox docker.*leave out.*{OPT_OUT}=1"):
        Code().check_machine(resources)
    with pytest.raises(MachineError):
        Code().grade(RECORD, f"def double(n):\n    open({str(tmp_path / 'ran')!r}, 'w')", resources)
    assert not (tmp_path / "ran").exists()


def test_the_opt_out_runs_code_unconfined(bare_machine, monkeypatch, tmp_path):
    monkeypatch.setenv(OPT_OUT, "1")
    resources, code = Resources(runner=bare_machine), Code(seconds_per_test=1)
    code.check_machine(resources)
    assert code.grade(RECORD, RIGHT, resources).correct
    assert code.grade(RECORD, RIGHT.replace("2", "3"), resources).reason is Reason.WRONG
    assert code.grade(RECORD, "def double(n):\n    os._exit(0)", resources).reason is Reason.COULD_NOT_RUN
    assert attempt(bare_machine, "open(data, 'w')", str(tmp_path / "ran")) == "done"
    assert bare_machine.run(job("import time; time.sleep(60)", seconds=0.05)).ending is Ending.TIMED_OUT


def test_the_opt_out_changes_nothing_where_there_is_isolation(monkeypatch, tmp_path):
    monkeypatch.setenv(OPT_OUT, "1")
    assert attempt(LinuxRunner(), "open(data, 'w')", str(tmp_path / "ran")) == "PermissionError"


@pytest.mark.parametrize("fault", ["no Python", "no folder"])
def test_a_fault_of_the_machine_is_an_error_and_not_a_call_to_opt_out(fault, tmp_path):
    runner = LinuxRunner([str(tmp_path / "gone")] if fault == "no Python" else [sys.executable])
    runner.temp = str(tmp_path / "gone")
    with pytest.raises(MachineError, match="gone") as raised:
        Code().grade(RECORD, RIGHT, Resources(runner=runner))
    assert OPT_OUT not in str(raised.value)


def test_a_passing_fault_never_turns_the_isolation_off(monkeypatch, tmp_path):
    monkeypatch.setenv(OPT_OUT, "1")
    # The first start, which surveys the machine, fails; later ones work.
    fails_once = (
        f"import os\nif not os.path.exists(mark := {str(tmp_path / 'seen')!r}): os.mkdir(mark); 1 / 0"
    )
    runner = LinuxRunner(python_after(fails_once))
    with pytest.raises(MachineError):
        runner.check()
    assert attempt(runner, "open(data, 'w')", str(tmp_path / "ran")) == "PermissionError"


WAITS_FOR_A_FILE = """
import os, time
open(str(os.getpid()), 'w').close()
while not os.path.exists('go'):
    time.sleep(0.01)
emit('ok')
"""


def worker_in(folder):
    """The process id of the job that runs in this folder, and its scratch folder."""
    for _ in range(3000):
        for mark in folder.glob("*/[0-9]*"):
            return int(mark.name), mark.parent
        time.sleep(0.01)
    pytest.fail("the job never began")


def test_a_kill_from_outside_is_an_error(tmp_path):
    runner = LinuxRunner()
    runner.temp = str(tmp_path)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(runner.run, job(WAITS_FOR_A_FILE, seconds=60))
        os.kill(worker_in(tmp_path)[0], signal.SIGKILL)
        with pytest.raises(MachineError, match="out of memory"):
            running.result()


def test_the_job_ends_with_its_caller(tmp_path):
    program = (
        "from turnabout.isolation.local import local_runner; from turnabout.isolation.runner import Job\n"
        f"local_runner().run(Job({job(WAITS_FOR_A_FILE).program!r}, seconds=60))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], env={**os.environ, "TMPDIR": str(tmp_path)}
    ) as caller:
        pid, scratch = worker_in(tmp_path)
        caller.kill()
    for _ in range(3000):
        if not scratch.exists():
            break
        time.sleep(0.01)
    assert not scratch.exists()
    assert not Path("/proc", str(pid)).exists()


def test_a_busy_machine_does_not_turn_right_code_into_a_timeout():
    """Eight jobs' worth of work share one core, so the job outlasts its limit by the clock alone."""
    pin = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])"
    body = """
    import time
    start, used = time.monotonic(), time.process_time()
    while time.process_time() < used + 0.12:
        pass
    emit(str(time.monotonic() - start))
    """
    runner = LinuxRunner(python_after(pin))
    runner.check()
    # Sessions of their own, since the kernel may share a core between sessions rather than processes.
    spin = [sys.executable, "-S", "-c", f"{pin}\nimport time\nwhile time.process_time() < 5: pass"]
    rivals = [subprocess.Popen(spin, start_new_session=True) for _ in range(7)]
    try:
        finished = runner.run(job(body, seconds=0.25))
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert finished.ending is Ending.DONE
    assert float(finished.lines[0]) > 0.25


def test_each_line_has_its_own_time():
    body = "import time\nfor _ in range(4): time.sleep(0.15); emit('ok')"
    assert LinuxRunner().run(job(body, lines=4, seconds=0.4)).lines == ["ok"] * 4
