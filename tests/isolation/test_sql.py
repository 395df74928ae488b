import sqlite3
from contextlib import closing

import pytest

from turnabout import InputError
from turnabout.isolation.sql import LIMITS, QueryError, QueryTimeoutError, Store

SCRIPT = "CREATE TABLE t (n); INSERT INTO t VALUES (1), (2);"
ENDLESS = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) "
# Any limits but the default ones send a query to a worker process.
IN_A_WORKER = LIMITS._replace(cpu_seconds=5)


@pytest.fixture(params=["file", "script"])
def store(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "own.sqlite")) as connection:
        connection.executescript(SCRIPT)
    if request.param == "file":
        return Store.from_file(str(tmp_path / "own.sqlite"))
    return Store.from_script(SCRIPT, "a script")


@pytest.mark.parametrize("limits", [LIMITS, IN_A_WORKER], ids=["here", "worker"])
def test_a_query_can_only_read(store, limits, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for sql in (
        "DELETE FROM t",
        "UPDATE t SET n = 0 RETURNING n",
        "WITH a AS (SELECT 3) INSERT INTO t SELECT * FROM a",
        "UPDATE sqlite_master SET sql = ''",
        "DROP TABLE t",
        "CREATE TEMP TABLE t (n)",
        "SELECT 1; DELETE FROM t",
        "PRAGMA query_only = OFF",
        "BEGIN",
        f"ATTACH '{tmp_path}/new.sqlite' AS other",
        f"VACUUM INTO '{tmp_path}/new.sqlite'",
        f"SELECT load_extension('{tmp_path}/own')",
    ):
        with pytest.raises(QueryError):
            store.query(sql, limits)
    assert store.query("SELECT n FROM t", limits).rows == [(1,), (2,)]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_script_cannot_reach_files(tmp_path):
    for script in (f"ATTACH '{tmp_path}/new' AS other", f"VACUUM INTO '{tmp_path}/new'"):
        with pytest.raises(QueryError):
            Store.from_script(script, "a script")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "sql",
    [
        f"{ENDLESS} SELECT count(*) FROM c",
        # One step, during which SQLite calls no progress handler.
        "SELECT printf('%.*c', 900000, 'a') LIKE '%' || printf('%.*c', 40000, 'a') || 'b'",
    ],
)
def test_time_is_capped(sql):
    store = Store.from_script(SCRIPT, "a script")
    with pytest.raises(QueryTimeoutError):
        store.query(sql, LIMITS._replace(cpu_seconds=0.1))
    assert store.query("SELECT 1", IN_A_WORKER).rows == [(1,)]


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (f"{ENDLESS} SELECT n FROM c", "rows"),
        ("SELECT zeroblob(2000000)", "too big"),
        (f"{ENDLESS} SELECT zeroblob(900000) FROM c", "MB"),
        (f"{ENDLESS} SELECT n, zeroblob(900000) || n FROM c ORDER BY -n", "memory"),
    ],
)
def test_size_is_capped(sql, message):
    with pytest.raises(QueryError, match=message):
        Store.from_script(SCRIPT, "a script").query(sql, LIMITS._replace(rows=1000))


def test_a_query_too_large_for_this_process_still_runs(store):
    assert store.query("SELECT length(hex(zeroblob(50000)))").rows == [(100_000,)]


def test_a_damaged_file_is_not_the_querys_fault(tmp_path):
    (tmp_path / "bad.sqlite").write_text("not a database" * 100)
    with pytest.raises(InputError, match="damaged"):
        Store.from_file(str(tmp_path / "bad.sqlite")).query("SELECT 1")
