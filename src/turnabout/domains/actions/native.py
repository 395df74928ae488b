"""Offering a record's functions as a provider's own tools, and reading the calls that come back."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from turnabout.data.records import Record
from turnabout.domains.actions.commitment import committed_calls
from turnabout.domains.actions.functions import functions_of, json_schema

NATIVE_SYSTEM_PROMPT = (
    "You carry out the user's request by calling the tools that you have been given. "
    "Make every call that the request needs, together in one reply. "
    "If no tool fits, or the user has not given a value that a tool requires, say so instead of guessing."
)
_MAX_NAME = 64


@dataclass(frozen=True)
class Tool:
    name: str
    """Letters, digits, `_` and `-` only, at most 64 of them, and unique in its record."""
    description: str
    parameters: dict[str, Any]
    """Standard JSON Schema."""


def tools(record: Record) -> list[Tool]:
    safe = _safe_names(record)
    return [
        Tool(
            safe[function["name"]],
            function.get("description") or function["name"],
            json_schema({"properties": {}, **function.get("parameters", {}), "type": "object"}),
        )
        for function in record["function"]
    ]


def calls_as_text(record: Record, calls: Sequence[tuple[str, Mapping[str, Any]]]) -> str:
    """A provider's calls, each a tool's name and its arguments, as a reply that the scorer reads exactly."""
    original = {safe: name for name, safe in _safe_names(record).items()}
    listed = [{"name": original.get(name, name), "arguments": dict(arguments)} for name, arguments in calls]
    # Escaped, so that a reasoning tag inside an argument stays part of the argument.
    return json.dumps(listed, ensure_ascii=False).replace("<", "\\u003c")


def calls_in(record: Record, text: str) -> list[tuple[str, dict[str, Any]]]:
    """The calls that a text commits to, as a provider would return them."""
    safe = _safe_names(record)
    return [
        (safe.get(call.name, call.name), json.loads(json.dumps(call.arguments, default=repr)))
        for call in committed_calls(text, functions_of(record))
    ]


def _safe_names(record: Record) -> dict[str, str]:
    wanted = {
        name: re.sub(r"[^A-Za-z0-9_-]|^(?=[\d-])", "_", name)[:_MAX_NAME] for name in functions_of(record)
    }
    safe = {name: name for name in wanted if wanted[name] == name}
    for name, stem in wanted.items():
        candidate, number = stem, 1
        while name not in safe and candidate in safe.values():
            number += 1
            candidate = f"{stem[: _MAX_NAME - len(str(number)) - 1]}_{number}"
        safe.setdefault(name, candidate)
    return safe
