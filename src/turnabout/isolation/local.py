"""Running model code on this machine."""

import marshal
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType

from turnabout.errors import MachineError
from turnabout.isolation.runner import Ending, Finished, Job, Runner
from turnabout.isolation.supervised import PYTHON_ARGUMENTS, PYTHON_ENVIRONMENT, Printed, SupervisedRunner

OPT_OUT = "TURNABOUT_UNSAFE_NO_ISOLATION"

_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
# Each job may take 1 GiB, so callers with many threads wait their turn.
_SLOTS = threading.BoundedSemaphore(2 * (os.cpu_count() or 1))


def _require_opt_out(cause: str) -> None:
    if os.environ.get(OPT_OUT) != "1":
        raise MachineError(
            f"Model code cannot be isolated on this machine. {cause}. Isolation needs Linux 5.13 or newer "
            "with Landlock. Run the code in a container with Inspect's `--sandbox docker`, leave out the "
            f"code domain, or set {OPT_OUT}=1 to let it run with your own files and network in reach."
        )


def _environment() -> dict[str, str]:
    return PYTHON_ENVIRONMENT | {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}


@lru_cache(maxsize=8)
def _compiled(source: str) -> CodeType:
    return compile(source, "<turnabout>", "exec", dont_inherit=True, optimize=2)


class LinuxRunner(SupervisedRunner):
    """Landlock, seccomp and resource limits. `python` is a command that starts this version of Python."""

    def __init__(self, python: Sequence[str] = (sys.executable,)) -> None:
        super().__init__()
        self._python = python
        self.temp = tempfile.gettempdir()

    def prepare(self, source: str) -> CodeType:
        return _compiled(source)

    def accept_unconfined(self, cause: str) -> None:
        _require_opt_out(cause)

    def launch(self, stdin: bytes, seconds: float) -> Printed:
        pipe = subprocess.PIPE
        try:
            # Not `run`, which on Ctrl-C would kill the supervisor before it could tidy up.
            with (
                _SLOTS,
                subprocess.Popen(
                    [*self._python, *PYTHON_ARGUMENTS],
                    stdin=pipe,
                    stdout=pipe,
                    stderr=pipe,
                    cwd="/",
                    env=_environment(),
                    start_new_session=True,
                ) as supervisor,
            ):
                stdout, stderr = supervisor.communicate(stdin)
        except OSError as error:
            raise MachineError(f"Python could not be started: {error}") from error
        return Printed(stdout.decode(), stderr.decode(errors="replace"))


_UNSUPERVISED = """
import os
def main(job):
    lines, program = open(job['file'], 'w', buffering=1, encoding='ascii'), {}
    exec(job['program'], program)
    program['main'](job['data'], lambda line: lines.write(line + '\\n'))
    os._exit(0)
"""


class UnisolatedRunner(Runner):
    """For other systems, after the opt-out. Its only guard is a generous limit by the clock."""

    def check(self) -> None:
        _require_opt_out(f"The system is {sys.platform}")

    def run(self, job: Job) -> Finished:
        self.check()
        ending = Ending.STOPPED
        with _SLOTS, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            handle, path = tempfile.mkstemp(dir=scratch)
            with os.fdopen(handle, encoding="ascii", errors="ignore") as output:
                try:
                    subprocess.run(
                        [sys.executable, *PYTHON_ARGUMENTS],
                        input=marshal.dumps((_UNSUPERVISED, {**vars(job), "file": path})),
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.DEVNULL,
                        cwd=scratch,
                        env=_environment(),
                        timeout=job.seconds * (job.lines + 5),
                    )
                except subprocess.TimeoutExpired:
                    ending = Ending.TIMED_OUT
                except OSError as error:
                    raise MachineError(f"Python could not be started: {error}") from error
                lines = output.read(job.max_output).split("\n")[:-1]
        if len(lines) >= job.lines:
            return Finished(lines, Ending.DONE)
        return Finished(lines, ending, "it exited")


@lru_cache(maxsize=1)
def local_runner() -> Runner:
    return LinuxRunner() if sys.platform == "linux" else UnisolatedRunner()
