"""Forks a worker to run a job, holds it to its limits, and prints how it ended.

The worker has no way to write to this process's output, so it cannot forge that report: a line
`started`, a line `ending: detail`, then the job's own lines.
"""

# ruff: noqa: PTH102, PTH106, PTH118, PTH123, PTH208, SIM105
from __future__ import annotations

import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

MAX_MEMORY = 1 << 30
MAX_FILE_BYTES = 16 << 20
MAX_WRITTEN_BYTES = 128 << 20
MAX_FILES = 256
MAX_THREADS = 64

_TICK = 0.02
_STALL_SECONDS = 900
_SIGKILL = 9
_READY = b"ready\n"


def _set_limits(cpu_seconds: float) -> None:
    for kind, wanted in (
        (resource.RLIMIT_AS, MAX_MEMORY),
        (resource.RLIMIT_STACK, 120 << 20),
        (resource.RLIMIT_FSIZE, MAX_FILE_BYTES),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_CPU, int(cpu_seconds)),
    ):
        ceiling = resource.getrlimit(kind)[1]
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (limit, limit))


def _work(order: dict[str, Any], scratch: str, channel: int) -> NoReturn:
    failure = "fault"
    try:
        try:
            os.setsid()
            os.chdir(scratch)
            nothing = os.open(os.devnull, os.O_RDWR)
            for stream in (0, 1, 2):
                os.dup2(nothing, stream)
            os.environ.clear()
            os.environ.update(HOME=scratch, TMPDIR=scratch)
            # The kernel's limit on time matters only if the supervisor is gone.
            _set_limits(order["seconds"] * order["lines"] + 60)
            program: dict[str, Any] = {}
            exec(order["program"], program)
            if order["confinement"]:
                failure = "unconfinable"
                source, *policy = order["confinement"]
                guard: dict[str, Any] = {}
                exec(source, guard)
                guard["confine"](*policy, scratch)
        except Exception as error:
            os.write(channel, f"{failure}: {error}\n".encode())
        else:
            os.write(channel, _READY)
            with open(channel, "w", buffering=1, encoding="ascii") as lines:
                program["main"](order["data"], lambda line: lines.write(line + "\n"))
    finally:
        os._exit(0)


def _read_proc(path: str) -> bytes:
    try:
        with open(f"/proc/{path}", "rb") as file:
            return file.read()
    except OSError:  # The thread has just ended, or this kernel keeps no such count.
        return b""


def _stat(path: str) -> list[bytes]:
    return _read_proc(f"{path}/stat").rpartition(b")")[2].split()


class _Worker:
    def __init__(self, pid: int, scratch: str) -> None:
        self.pid, self.scratch = pid, scratch
        self.asleep = 0.0
        self.status: int | None = None

    def has_ended(self) -> bool:
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        self.status = status if pid else None
        return bool(pid)

    def seconds_used(self) -> float:
        user, system = _stat(str(self.pid))[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") + self.asleep

    def inspect(self) -> str:
        """Count this tick if every thread is asleep, and name any limit that has been passed."""
        threads = os.listdir(f"/proc/{self.pid}/task")
        if len(threads) > MAX_THREADS:
            return f"it started more than {MAX_THREADS} threads"
        if not any(_stat(f"{self.pid}/task/{thread}")[:1] in ([b"R"], [b"D"]) for thread in threads):
            self.asleep += _TICK
        files = os.listdir(self.scratch)
        if len(files) > MAX_FILES:
            return f"it made more than {MAX_FILES} files"
        # Bytes written count files that were deleted but are still open, which a listing would miss.
        counts = _read_proc(f"{self.pid}/io").split()
        if (int(counts[3]) if counts else sum(map(self._size, files))) > MAX_WRITTEN_BYTES:
            return f"it printed or wrote more than {MAX_WRITTEN_BYTES >> 20} MiB"
        return ""

    def _size(self, name: str) -> int:
        try:
            return os.lstat(os.path.join(self.scratch, name)).st_size
        except FileNotFoundError:
            return 0

    def end(self) -> None:
        for kill in (os.killpg, os.kill) if self.status is None else (os.killpg,):
            try:
                kill(self.pid, _SIGKILL)
            except ProcessLookupError:
                pass
        if self.status is None:
            os.waitpid(self.pid, 0)


def _death(status: int, confined: bool) -> str:
    code = os.waitstatus_to_exitcode(status)
    if code == -_SIGKILL and confined:  # Confined code can send no signal, even to itself.
        return "fault: something else killed the process, perhaps because the machine is out of memory"
    return f"stopped: it crashed with signal {-code}" if code < 0 else "stopped: it exited"


def _watch(worker: _Worker, channel: int, order: dict[str, Any], output: bytearray) -> str:
    caller = os.getppid()
    events = select.poll()
    events.register(channel, select.POLLIN)
    events.register(1, 0)  # Reports only that the caller has hung up.
    lines, allowance, drained = -1, order["seconds"], False
    last_line = last_tick = time.monotonic()
    while True:
        ready = dict(events.poll(_TICK * 1000))
        now = time.monotonic()
        if 1 in ready or os.getppid() != caller:
            return "fault: the caller has gone"
        if channel in ready:
            chunk = os.read(channel, 1 << 16)
            output += chunk
            if len(output) > order["max_output"]:
                return "stopped: it returned too much data"
            if b"\n" in chunk:
                lines += chunk.count(b"\n")
                allowance, last_line = worker.seconds_used() + order["seconds"], now
            if lines >= order["lines"]:
                return "done: "
            if not chunk:
                events.unregister(channel)
                drained = True
        if drained and worker.has_ended():
            return _death(worker.status or 0, bool(order["confinement"]))
        if now - last_tick >= _TICK:
            last_tick = now
            if excess := worker.inspect():
                return f"stopped: {excess}"
            if lines >= 0 and worker.seconds_used() > allowance:
                return "timed out: "
            if now - last_line > _STALL_SECONDS + order["seconds"]:
                return "fault: the machine gave the process almost no time"


def _remove(scratch: str) -> None:
    try:
        os.rmdir(scratch)
    except OSError:
        import shutil

        shutil.rmtree(scratch, ignore_errors=True)


def main(order: dict[str, Any]) -> None:
    scratch = os.path.join(order["temp"], f"turnabout-{os.urandom(8).hex()}")
    os.mkdir(scratch, 0o700)
    output = bytearray()
    try:
        channel, worker_end = os.pipe()
        os.write(1, b"started\n")
        pid = os.fork()
        if pid == 0:
            os.close(channel)
            _work(order, scratch, worker_end)
        os.close(worker_end)
        worker = _Worker(pid, scratch)
        try:
            ending = _watch(worker, channel, order, output)
        finally:
            worker.end()
    finally:
        _remove(scratch)
    text = output.decode("ascii", "ignore")
    if not output.startswith(_READY) and not ending.startswith("fault"):
        # With no word of why, a filter outside has killed it for asking the kernel to confine it.
        ending = text.partition("\n")[0] or "unconfinable: the process ended while starting"
    sys.stdout.write(f"{ending}\n{text[len(_READY) :]}\nend")
    sys.stdout.flush()
    os._exit(0)
