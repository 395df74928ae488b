"""A source task in Lost in Conversation's format, and the changes that we add to it."""

import hashlib
import json
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from turnabout.errors import InputError

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Change:
    """One altered requirement, worded to fit "change {requirement} from {old} to {new}"."""

    requirement: str
    old: str
    new: str
    after_shard: int
    """The `shard_id` of the last shard that mentions the requirement."""
    revised: Record
    """The record's fields that differ once the change is accepted: the question and its reference."""


def changes_of(record: Record) -> list[Change]:
    return [Change(**change) for change in record.get("changes", ())]


def revise(record: Record, change: Change) -> dict[str, Any]:
    """The task as it stands after the change. Only its single-turn form is revised, not its shards."""
    return {**{key: value for key, value in record.items() if key != "changes"}, **change.revised}


def required(record: Record, name: str) -> Any:
    if record.get(name) is None:
        raise record_error(record, name, "is missing; add it")
    return record[name]


def record_error(record: Record, field: str, problem: str) -> InputError:
    return InputError(f"Record {record.get('task_id', '(no task_id)')}: `{field}` {problem}.")


def digest(value: object) -> str:
    """A short hash of JSON data that ignores the order of keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def seeded(*parts: object) -> random.Random:
    """A generator that depends on these values alone, in any process."""
    return random.Random("/".join(map(str, parts)))
