"""What a scorer says about one reply."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Reason(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    NO_ANSWER = "no answer"
    COULD_NOT_RUN = "could not run"
    TIMED_OUT = "timed out"
    PARTIAL = "partial credit"


@dataclass(frozen=True)
class Verdict:
    score: float
    """From 0 to 1."""
    reason: Reason
    answer: str | None = None
    """The answer that was read from the reply, if it gave one."""
    detail: str = ""

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT

    @classmethod
    def right(cls, answer: str, detail: str = "") -> Self:
        return cls(1.0, Reason.CORRECT, answer, detail)

    @classmethod
    def failed(cls, reason: Reason, answer: str | None = None, detail: str = "") -> Self:
        return cls(0.0, reason, answer, detail)
