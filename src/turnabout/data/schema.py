"""Checking records against the JSON Schemas in `schemas/`, with errors that name the mend."""

import json
import reprlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from turnabout.data.files import Entry
from turnabout.errors import InputError


@cache
def _validator(name: str) -> Draft202012Validator:
    path = Path(__file__).parent / "schemas" / f"{name}.json"
    return Draft202012Validator(json.loads(path.read_text(encoding="utf-8")))


def check(entry: Entry, schema_name: str, within: str = "") -> None:
    """Raise `InputError` unless the entry fits. `within` prefixes the field's name in the message."""
    error = best_match(_validator(schema_name).iter_errors(entry.value))
    if error is not None:
        field, problem = _explain(error)
        raise entry_error(entry, within + field, problem)


def check_unique_ids(entries: Iterable[Entry]) -> None:
    places: dict[str, str] = {}
    for entry in entries:
        task_id = entry.value["task_id"]
        if task_id in places:
            raise entry_error(entry, "task_id", f"is also used at {places[task_id]}; give each its own")
        places[task_id] = entry.place


def entry_error(entry: Entry, field: str, problem: str) -> InputError:
    record = f"record {entry.value['task_id']}: " if "task_id" in entry.value else ""
    return InputError(f"{entry.place}: {record}{f'`{field}`' if field else 'the record'} {problem}.")


def _explain(error: ValidationError) -> tuple[str, str]:
    field = error.json_path.removeprefix("$").removeprefix(".")
    schema: Any = error.schema
    instance: Any = error.instance
    if error.validator == "required":
        name = next(name for name in schema["required"] if name not in instance)
        wanted = schema.get("properties", {}).get(name, {}).get("description", "it")
        return f"{field}.{name}".removeprefix("."), f"is missing; add {wanted.rstrip('.')}"
    problem = error.message.replace(repr(instance), reprlib.repr(instance))
    wanted = schema.get("description") if isinstance(schema, dict) else None
    return field, f"is not valid ({problem})" + (f"; it should be {wanted.rstrip('.')}" if wanted else "")
