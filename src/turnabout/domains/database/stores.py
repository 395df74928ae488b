"""Finding a record's databases, and running its reference on them."""

import os
from functools import lru_cache

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import Resources
from turnabout.errors import MissingDatabaseError
from turnabout.isolation.sql import QueryError, Result, Store

_WHERE_TO_GET = (
    "pass the `databases` option a folder that holds `<db_id>/*.sqlite`. "
    "Spider's are the `database` folder of the download at https://yale-lily.github.io/spider"
)
_CACHED_CELLS = 5_000


def stores_of(record: Record, resources: Resources) -> list[Store]:
    if record.get("db_sql") is not None:
        return _from_scripts(record)
    name = record.get("db_id")
    if not isinstance(name, str) or not name:
        raise record_error(record, "db_id", "is missing; name the database, or give its script as `db_sql`")
    if name in (".", "..") or any(sign in name for sign in "/\\\0"):
        raise record_error(record, "db_id", f"is {name!r}; use the name of one folder, not a path")
    if resources.databases is None:
        raise _missing(record, f"names the database {name!r}")
    folder = os.path.abspath(os.path.expanduser(f"{resources.databases}/{name}"))  # noqa: PTH100, PTH111
    try:
        # Archives made on macOS hold a hidden twin of each file.
        files = [file for file in os.listdir(folder) if file.endswith(".sqlite") and file[0] != "."]  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        files = []
    if not files:
        raise _missing(record, f"names the database {name!r}, but {folder} has no .sqlite file to read")
    return [Store.from_file(f"{folder}{os.sep}{file}") for file in sorted(files)]


def _missing(record: Record, problem: str) -> MissingDatabaseError:
    return MissingDatabaseError(*record_error(record, "db_id", f"{problem}; {_WHERE_TO_GET}").args)


def _from_scripts(record: Record) -> list[Store]:
    given = record["db_sql"]
    scripts = [given] if isinstance(given, str) else given
    if not isinstance(scripts, list | tuple) or not scripts or not all(isinstance(s, str) for s in scripts):
        raise record_error(record, "db_sql", "is not a script; give SQLite text, or a list of such texts")
    stores = []
    for number, script in enumerate(scripts, 1):
        try:
            stores.append(Store.from_script(script, f"script {number}"))
        except QueryError as error:
            raise record_error(record, "db_sql", f"fails in script {number} ({error}); mend it") from None
    return stores


def reference_of(record: Record) -> str:
    sql = required(record, "reference_sql")
    if not isinstance(sql, str):
        raise record_error(record, "reference_sql", "is not text; give one SQLite query")
    return sql


def reference_result(record: Record, store: Store) -> Result:
    sql = reference_of(record)
    kept = _kept_result(store, sql)
    if kept:
        return kept[0]
    try:
        result = store.query(sql)
    except QueryError as error:
        problem = f"fails on {store.name} ({error}); mend the query or the database"
        raise record_error(record, "reference_sql", problem) from None
    if len(result.rows) * len(result.columns) <= _CACHED_CELLS:
        kept.append(result)
    return result


@lru_cache(maxsize=1024)
def _kept_result(store: Store, sql: str) -> list[Result]:
    """A slot for a small result, since every condition and epoch checks against the same reference."""
    return []
