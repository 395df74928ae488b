"""Running an untrusted query: read-only, and limited in CPU time, rows and memory.

A short query first runs in this process, under limits so tight that it can do no harm. Any other, and any
that meets those limits, runs in a worker process, where SQLite's heap is capped and a stuck step is ended.
"""

import atexit
import marshal
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from turnabout.errors import InputError, MachineError
from turnabout.isolation import sql_engine
from turnabout.isolation.sql_engine import Limits, Row, Source, Stopped

LIMITS = Limits(cpu_seconds=10, rows=1_000_000, result_bytes=128 << 20, value_bytes=1 << 20)
_IN_PROCESS = Limits(cpu_seconds=0.1, rows=50_000, result_bytes=16 << 20, value_bytes=2_000)
_IN_PROCESS_CHARS = 2_000
_IN_PROCESS_PLAN_NODES = 1_000_000


class QueryError(Exception):
    """The statement failed, was forbidden or met a limit."""


class QueryTimeoutError(QueryError):
    """The statement used up its CPU time."""


class Result(NamedTuple):
    columns: list[str]
    rows: list[Row]


@dataclass(frozen=True)
class Store:
    """One SQLite database. It is never written to, and any number of threads may query it."""

    source: Source
    name: str
    version: tuple[int, ...] = ()
    """Changes with the file, so that nothing cached outlives it."""

    @classmethod
    def from_file(cls, path: str) -> Self:
        try:
            status = os.stat(path)  # noqa: PTH116 (a Path costs as much as a small query)
            log_size = os.path.getsize(f"{path}-wal") if os.access(f"{path}-wal", os.F_OK) else 0  # noqa: PTH202
        except OSError as error:
            raise InputError(f"The database {path} cannot be read: {error.strerror}.") from error
        # An immutable file needs no lock and no side file, but its write-ahead log would go unread.
        uri = _uri(path) + ("?mode=ro" if log_size else "?mode=ro&immutable=1")
        return cls(uri, path, (status.st_ino, status.st_mtime_ns, status.st_size, log_size))

    @classmethod
    def from_script(cls, script: str, name: str) -> Self:
        return cls(_built(script), name)

    def query(self, sql: str, limits: Limits = LIMITS) -> Result:
        """Raises `QueryError` when the fault is the query's."""
        try:
            if limits is LIMITS and _is_small(sql):
                try:
                    return self._query_here(sql)
                except Stopped as stop:
                    if stop.kind not in ("time", "size"):
                        raise
            return Result(*_ask_worker(self.source, sql, limits))
        except Stopped as stop:
            raise _error(stop, self.name) from None

    def _query_here(self, sql: str) -> Result:
        idle = _idle_connections(self)
        try:
            connection = idle.pop()
        except IndexError:
            connection = sql_engine.connect(self.source)
        try:
            return Result(*sql_engine.fetch(connection, sql, _IN_PROCESS))
        finally:
            idle.append(connection)


def _is_small(sql: str) -> bool:
    """Whether planning the query, and each single step of it, is sure to be cheap."""
    if len(sql) > _IN_PROCESS_CHARS:
        return False
    lowered = sql.lower()
    # Flattening copies an inner SELECT's expressions into each place that uses them, level upon level.
    levels = max(1, lowered.count("select"))
    plan_nodes = (len(sql) / 2 / levels) ** min(levels, 20)
    # A printf width sets the length of a loop, whatever the limit on the value.
    return plan_nodes <= _IN_PROCESS_PLAN_NODES and "printf" not in lowered and "format" not in lowered


def _error(stop: Stopped, name: str) -> Exception:
    if stop.kind == "data":
        return InputError(f"The database {name} is damaged ({stop.message}); replace it with a good copy.")
    if stop.kind == "machine":
        return MachineError(f"SQLite could not use {name}: {stop.message}.")
    return QueryTimeoutError(stop.message) if stop.kind == "time" else QueryError(stop.message)


@lru_cache(maxsize=4096)
def _uri(path: str) -> str:
    return Path(path).as_uri()


@lru_cache(maxsize=256)
def _built(script: str) -> bytes:
    try:
        image: bytes = _ask_worker(None, script, LIMITS)
    except Stopped as stop:
        raise _error(stop, "a script") from None
    return image


@lru_cache(maxsize=64)
def _idle_connections(store: Store) -> list[sqlite3.Connection]:
    return []


_idle_workers: list["subprocess.Popen[bytes]"] = []


def _ask_worker(source: Source | None, sql: str, limits: Limits) -> Any:
    worker = _take_worker()
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(marshal.dumps((source, sql, tuple(limits))))
        worker.stdin.flush()
        kind, payload = marshal.loads(marshal.load(worker.stdout))
    except (EOFError, OSError):
        status = worker.wait()
        _stop(worker)
        if status == sql_engine.TIMED_OUT_STATUS:
            raise Stopped("time", "it ran out of time") from None
        if status == -signal.SIGSEGV:
            raise Stopped("query", "it crashed SQLite") from None
        raise Stopped("machine", f"its worker process ended with status {status}") from None
    except BaseException:
        _stop(worker)
        raise
    _idle_workers.append(worker)
    if kind != "done":
        raise Stopped(kind, payload)
    return payload


def _take_worker() -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (worker := _idle_workers.pop()).poll() is not None:
            _stop(worker)
        return worker
    command = [sys.executable, "-I", "-S", sql_engine.__file__]
    try:
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
    except OSError as error:
        raise Stopped("machine", f"no worker process could start ({error})") from error


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()


@atexit.register
def _stop_idle_workers() -> None:
    while _idle_workers:
        _stop(_idle_workers.pop())


if hasattr(os, "register_at_fork"):  # A forked child must not share its parent's pipes or connections.
    os.register_at_fork(after_in_child=_idle_workers.clear)
    os.register_at_fork(after_in_child=_idle_connections.cache_clear)
