"""Running jobs under the supervisor, wherever a Linux Python can be started."""

import json
import marshal
import threading
from abc import abstractmethod
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import CodeType

from turnabout.errors import MachineError
from turnabout.isolation.runner import Ending, Finished, Job, Runner
from turnabout.isolation.seccomp import MACHINES, call_filter

_BOOTSTRAP = (
    "import marshal, sys; sys.path[:] = filter(None, sys.path); "
    "source, order = marshal.loads(sys.stdin.buffer.read()); exec(source); main(order)"
)
PYTHON_ARGUMENTS = ("-S", "-s", "-B", "-X", "utf8", "-c", _BOOTSTRAP)
# A fixed hash seed gives sets one order, and so a reply one verdict. One arena keeps threads small.
PYTHON_ENVIRONMENT = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"}

_TRIAL = Job("def main(data, emit):\n    import math\n    emit('ok')")


@cache
def _guest(name: str) -> str:
    return files("turnabout.isolation.guest").joinpath(f"{name}.py").read_text(encoding="utf-8")


class _UnconfinableError(MachineError):
    """The machine lacks a mechanism. Unlike a passing fault, this is a reason to do without confinement."""


@dataclass(frozen=True)
class Printed:
    stdout: str
    stderr: str

    def complaint(self) -> str:
        return (self.stderr.strip() or "it ended without a report").splitlines()[-1][:300]


class SupervisedRunner(Runner):
    """Confines each job if the kernel there allows it. Subclasses say how Python is started."""

    temp = "/tmp"

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._checked = False
        self._confinement: tuple[object, ...] | None = None

    @abstractmethod
    def launch(self, stdin: bytes, seconds: float) -> Printed:
        """Run Python with `PYTHON_ARGUMENTS`. It stops its job after `seconds` of that job's own time."""

    @abstractmethod
    def accept_unconfined(self, cause: str) -> None:
        """Raise `MachineError` unless jobs may run here without confinement."""

    def prepare(self, source: str) -> str | CodeType:
        """One of our programs, in the form that the other Python runs soonest."""
        return source

    def check(self) -> None:
        with self._lock:
            if self._checked:
                return
            survey = self.launch(marshal.dumps((_guest("survey"), None), 4), _TRIAL.seconds)
            try:
                self._confinement = self._plan(survey)
                self._try()
            except _UnconfinableError as error:
                self.accept_unconfined(str(error))
                self._confinement = None
                self._try()
            self._checked = True

    def run(self, job: Job) -> Finished:
        self.check()
        printed = self._send(job)
        if self._confinement is None and printed.stdout == "started\n":
            # Unconfined code can kill its supervisor. That is the cause if only this job does it again.
            self._try()
            printed = self._send(job)
            if printed.stdout == "started\n":
                return Finished([], Ending.STOPPED, "it killed the process that watched it")
        return _read_report(printed)

    def _plan(self, survey: Printed) -> tuple[object, ...]:
        if not survey.stdout:
            raise MachineError(f"Python could not be started: {survey.complaint()}")
        found = json.loads(survey.stdout)
        if found["machine"] not in MACHINES:
            raise _UnconfinableError(f"The architecture is {found['machine']}, not {' or '.join(MACHINES)}")
        return self.prepare(_guest("confine")), found["readable"], call_filter(found["machine"])

    def _try(self) -> None:
        finished = _read_report(self._send(_TRIAL))
        if finished.lines != ["ok"]:
            raise _UnconfinableError(
                f"Python could not run a trial job: {finished.detail or finished.ending}"
            )

    def _send(self, job: Job) -> Printed:
        order = {**vars(job), "program": self.prepare(job.program)}
        order |= {"confinement": self._confinement, "temp": self.temp}
        supervisor = self.prepare(_guest("supervisor"))
        return self.launch(marshal.dumps((supervisor, order), 4), job.seconds * job.lines)


def _read_report(printed: Printed) -> Finished:
    lines = printed.stdout.split("\n")
    if len(lines) < 4 or (lines[0], lines[-1]) != ("started", "end"):
        raise MachineError(f"Python could not run the code: {printed.complaint()}")
    ending, _, detail = lines[1].partition(": ")
    if ending == "unconfinable":
        raise _UnconfinableError(detail)
    if ending == "fault":
        raise MachineError(f"Python could not run the code: {detail}")
    return Finished(lines[2:-2], Ending(ending), detail)
