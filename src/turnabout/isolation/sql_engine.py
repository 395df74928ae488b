"""A guarded SQLite connection. Run as a script, it is the worker process for queries that may be costly.

It imports the standard library alone, so that a worker starts quickly.
"""

import marshal
import os
import sqlite3
import sys
import threading
import time
from contextlib import closing
from operator import length_hint, methodcaller
from typing import Any, NamedTuple

Row = tuple[Any, ...]
Source = str | bytes
"""A read-only SQLite URI, or a whole database as bytes."""

HEAP_BYTES = 256 << 20
TIMED_OUT_STATUS = 3

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
_CELL_BYTES = 32


class Limits(NamedTuple):
    cpu_seconds: float
    rows: int
    result_bytes: int
    value_bytes: int


class Stopped(Exception):  # noqa: N818
    """Why a statement gave no result: `kind` is "query", "time", "size", "data" or "machine"."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.kind, self.message = kind, message


def connect(source: Source) -> sqlite3.Connection:
    """A connection that can only read."""
    try:
        connection = _bare_connection(source if isinstance(source, str) else ":memory:")
        if isinstance(source, bytes):
            connection.deserialize(source)
        connection.executescript("PRAGMA query_only = ON; SELECT 1 FROM sqlite_master LIMIT 1")
    except sqlite3.Error as error:
        raise _stopped(error) from error
    connection.set_authorizer(_allow_reading)
    return connection


def fetch(connection: sqlite3.Connection, sql: str, limits: Limits) -> tuple[list[str], list[Row]]:
    """The column names and the rows of one query."""
    _apply(connection, limits)
    rows: list[Row] = []
    size = 0
    try:
        with closing(connection.execute(sql)) as cursor:
            if cursor.description is None:
                raise Stopped("query", "it is not a query")
            columns = [column[0] for column in cursor.description]
            row_bytes = _CELL_BYTES * len(columns)
            batch_rows = max(1, limits.result_bytes // (limits.value_bytes * len(columns)))
            while batch := cursor.fetchmany(batch_rows):
                rows += batch
                size += row_bytes * len(batch) + sum(map(length_hint, (v for row in batch for v in row)))
                if len(rows) > limits.rows:
                    raise Stopped("size", f"it returns more than {limits.rows:,} rows")
                if size > limits.result_bytes:
                    raise Stopped("size", f"it returns more than {limits.result_bytes >> 20} MB")
    except (sqlite3.Error, ValueError, MemoryError) as error:
        raise _stopped(error) from error
    return columns, rows


def build(script: str, limits: Limits) -> bytes:
    """The database that a script makes, built in memory."""
    with closing(_bare_connection(":memory:")) as connection:
        connection.execute("PRAGMA user_version = 1")  # A database with no page cannot be serialized.
        connection.set_authorizer(_allow_building)
        _apply(connection, limits)
        try:
            connection.executescript(script)
            connection.set_authorizer(None)
            connection.commit()
            return connection.serialize()
        except (sqlite3.Error, ValueError, MemoryError) as error:
            raise _stopped(error) from error


def _bare_connection(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # Some of Spider's text is not UTF-8. This keeps different bytes different.
    connection.text_factory = methodcaller("decode", "utf-8", "backslashreplace")
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # VACUUM INTO attaches too.
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def _apply(connection: sqlite3.Connection, limits: Limits) -> None:
    deadline = time.thread_time() + limits.cpu_seconds
    connection.set_progress_handler(lambda: time.thread_time() > deadline, 10_000)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.value_bytes)


def _allow_reading(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = (
        action in _READS
        or (action == sqlite3.SQLITE_FUNCTION and second not in _UNSAFE_FUNCTIONS)
        # SQLite asks this when it declares a table-valued function such as json_each. It writes nothing.
        or (action == sqlite3.SQLITE_UPDATE and first == "sqlite_master")
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _allow_building(action: int, _first: str | None, second: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        return sqlite3.SQLITE_IGNORE  # Dumps begin with one.
    unsafe = action == sqlite3.SQLITE_FUNCTION and second in _UNSAFE_FUNCTIONS
    return sqlite3.SQLITE_DENY if unsafe or action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK


def _stopped(error: Exception) -> Stopped:
    if isinstance(error, MemoryError):
        return Stopped("size", f"it needs more than {HEAP_BYTES >> 20} MB of memory")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_INTERRUPT:
            return Stopped("time", "it ran out of time")
        case sqlite3.SQLITE_TOOBIG:
            return Stopped("size", str(error))
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Stopped("data", str(error))
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_BUSY | sqlite3.SQLITE_PERM:
            return Stopped("machine", str(error))
    return Stopped("query", str(error))


def _answer(source: Source | None, sql: str, limits: Limits) -> tuple[str, Any]:
    try:
        if source is None:
            return "done", build(sql, limits)
        with closing(connect(source)) as connection:
            return "done", fetch(connection, sql, limits)
    except Stopped as stop:
        return stop.kind, stop.message


def _serve() -> None:
    """Answer requests until the input closes."""
    deadline = float("inf")

    def watch() -> None:
        # SQLite calls no progress handler while it plans a query or runs one function.
        while time.process_time() < deadline:
            time.sleep(0.2)
        os._exit(TIMED_OUT_STATUS)

    threading.Thread(target=watch, daemon=True).start()
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f"PRAGMA hard_heap_limit = {HEAP_BYTES}")
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        source, sql, given = marshal.load(sys.stdin.buffer)
        limits = Limits(*given)
        deadline = time.process_time() + limits.cpu_seconds + 0.2
        answer = _answer(source, sql, limits)
        deadline = float("inf")
        marshal.dump(marshal.dumps(answer), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
