"""How everything here talks to a model, whichever harness supplies it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


class Stop(StrEnum):
    """Why a reply ended."""

    DONE = "done"
    CUT_OFF = "cut off"
    FILTERED = "filtered"
    OVERFLOW = "context overflow"


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    native: object = field(default=None, compare=False, repr=False)
    """The harness's own form of a reply, so that reasoning and tool calls go back as they came."""


@dataclass(frozen=True)
class Reply:
    text: str
    stop: Stop = Stop.DONE
    native: object = field(default=None, compare=False, repr=False)

    def as_message(self) -> Message:
        return Message("assistant", self.text, self.native)


Chat = Callable[[Sequence[Message]], Awaitable[Reply]]
"""A model. It raises when its provider fails."""
