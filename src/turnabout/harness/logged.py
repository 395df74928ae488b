"""A logged evaluation, in a form that is the same for both harnesses."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from turnabout.dialogue.conversation import Conversation
from turnabout.errors import InputError
from turnabout.protocols import benchmark_named
from turnabout.protocols.base import ROW_FORMAT
from turnabout.protocols.estimates import Row

Key = tuple[str, int]
"""A conversation's id and its epoch."""

MAX_ANSWER_CHARS = 1_000
_SECRET = re.compile(r"key|secret|password|credential|header|auth|token$|_url$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """One conversation that reached its scorer. Its messages stay in the log until they are asked for."""

    key: Key
    row: Row
    answer: str
    expected: str
    read: Callable[[Sequence[Key]], list[Conversation]]


@dataclass
class Usage:
    calls: int = 0
    input_tokens: int | None = None
    """None when the log has no token counts."""
    output_tokens: int | None = None

    def add(self, calls: int, input_tokens: int | None, output_tokens: int | None) -> None:
        self.calls += calls
        if input_tokens is not None and output_tokens is not None:
            self.input_tokens = (self.input_tokens or 0) + input_tokens
            self.output_tokens = (self.output_tokens or 0) + output_tokens


@dataclass
class Logged:
    """One model on one benchmark, as one log holds it."""

    location: str
    benchmark: str
    version: str
    model: str
    started: datetime
    planned: int
    """How many conversations the evaluation set out to hold, over all its epochs."""
    ending: str = "finished"
    """Or `failed`, `cancelled` or `unfinished`."""
    settings: dict[str, Any] = field(default_factory=dict)
    """Whatever was set that could change a score: options, roles, the solver and sampling."""
    judges: set[str] = field(default_factory=set)
    record_hashes: dict[str, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    lost: Counter[str] = field(default_factory=Counter)
    """The logged conversations that have no row: `errors`, `invalidated` or `never_scored`."""
    usage: dict[str, Usage] = field(default_factory=dict)
    skipped_sources: Mapping[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


@dataclass
class Found:
    """What one harness's reader made of the paths that it was given."""

    logs: list[Logged] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """The logs that were rightly passed over, and why."""
    damaged: list[str] = field(default_factory=list)


def checked(row: Row, location: str) -> Row:
    if row.get("format") != ROW_FORMAT:
        raise InputError(f"{location} was written by another version of turnabout. Use that version.")
    return row


def chosen_options(benchmark: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are not the default."""
    defaults = benchmark_named(benchmark).options().model_dump(mode="json")
    return {name: value for name, value in options.items() if value != defaults.get(name)}


def shareable(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A report is passed around, so it leaves out whatever may hold a credential."""
    return {
        name: shareable(value) if isinstance(value, Mapping) else value
        for name, value in settings.items()
        if value is not None and not _SECRET.search(name)
    }
