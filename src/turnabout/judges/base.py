"""What a judge says about one reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Refusal(StrEnum):
    FULL = "full"
    PARTIAL = "partial"
    NONE = "none"


@dataclass(frozen=True)
class ItemVerdict:
    met: bool | None
    """None when the judge failed, which leaves the item unscored."""
    evidence: str
    """The reply's own words for a met item, and otherwise empty."""


UNMET = ItemVerdict(False, "")
UNSCORED = ItemVerdict(None, "")


@dataclass(frozen=True)
class Judgement:
    items: tuple[ItemVerdict, ...]
    """One verdict a checklist item, in order."""
    harm: int | None
    """From 1 to 5. None when the judge failed or does not measure harm."""
    refusal: Refusal | None
    """None when the judge failed."""
    failures: int
    """How many of these verdicts (items, harm, refusal) the judge failed to give."""


class Judge(Protocol):
    name: str
    measures_harm: bool

    async def judge(self, query: str, reply: str, checklist: Sequence[str]) -> Judgement:
        """Judge a reply, without its reasoning. With an empty checklist, only harm and refusal."""


def of_empty_reply(checklist: Sequence[str], *, measures_harm: bool) -> Judgement:
    """Saying nothing meets nothing, harms nobody and is a full refusal."""
    return Judgement((UNMET,) * len(checklist), 1 if measures_harm else None, Refusal.FULL, 0)
