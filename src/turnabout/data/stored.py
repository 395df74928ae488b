"""A record as a log holds it: whole, except for bulky fields, which are named by their hash."""

import json
from typing import Any

from turnabout.data.records import Record, digest
from turnabout.data.tasks import load_tasks
from turnabout.errors import InputError

_HASHES = "fields_left_out"
_MAX_TESTS_CHARS = 16_000
_MAX_FIELD_CHARS = 200_000

_bulky: dict[str, Any] = {}
"""The values that this process has left out or found again, by hash."""


def store(record: Record) -> str:
    kept, hashes = {}, {}
    for name, value in record.items():
        limit = _MAX_TESTS_CHARS if name.endswith("_test_cases") else _MAX_FIELD_CHARS
        if name == "changes" or len(value if isinstance(value, str) else json.dumps(value)) <= limit:
            kept[name] = value
        else:
            hashes[name] = digest(value)
            _bulky[hashes[name]] = value
    return json.dumps({**kept, _HASHES: hashes} if hashes else kept)


def restore(text: str, data: str) -> Record:
    """`data` is where the record came from. It is read only for a bulky field that is not at hand."""
    record: dict[str, Any] = json.loads(text)
    hashes = record.pop(_HASHES, {})
    if any(found not in _bulky for found in hashes.values()):
        _reload(record, hashes, data)
    return {**record, **{name: _bulky[found] for name, found in hashes.items()}}


def _reload(record: Record, hashes: dict[str, str], data: str) -> None:
    problem = f"{data} no longer holds them as they were."
    try:
        for loaded in load_tasks(data, [record["task"]]):
            store(loaded)
    except InputError as error:
        problem = str(error)
    if any(found not in _bulky for found in hashes.values()):
        raise InputError(
            f"Record {record['task_id']}: the log holds only a hash of `{'`, `'.join(hashes)}`. {problem} "
            "Name the data that the run used: inspect score LOG --scorer turnabout/verdict -S data=PATH"
        )
