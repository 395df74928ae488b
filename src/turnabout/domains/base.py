"""What the benchmarks need from a domain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from turnabout.data.records import Change, Record, record_error
from turnabout.domains.reading import MAX_REPLY_CHARS, strip_reasoning
from turnabout.domains.verdict import Reason, Verdict
from turnabout.isolation.runner import Runner


@dataclass(frozen=True)
class Resources:
    """What a check may need besides the record."""

    databases: Path | None = None
    runner: Runner | None = None
    """Where model code runs. The default is this machine's own isolation."""


class Domain(ABC):
    """Prompts for one kind of task, and the check of its answers. Instances hold no state."""

    fixed_wording: ClassVar[bool] = False
    """The shards are material, such as documents, that a user model must not reword or reorder."""

    @abstractmethod
    def system_prompt(self, record: Record) -> str:
        """The same in every condition, with no hint that the task will come in pieces or change."""

    @abstractmethod
    def full_prompt(self, record: Record) -> str:
        """The whole task as one user message."""

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        """These shards, in this order, as one user message."""
        return "\n".join(f"- {shard['shard']}" for shard in shards)

    def shard_message(self, record: Record, index: int) -> str:
        """The scripted user's message that reveals `record["shards"][index]`."""
        return str(record["shards"][index]["shard"])

    @abstractmethod
    def expected(self, record: Record) -> str:
        """The reference in a few lines, for a person who reads a verdict."""

    @abstractmethod
    def reference_reply(self, record: Record) -> str:
        """A reply that earns full marks, for the control assistants and for proving changes."""

    @abstractmethod
    def check_record(self, record: Record, resources: Resources) -> None:
        """Raise `InputError` if a record that fits its schema still cannot be scored here."""

    def check_machine(self, resources: Resources) -> None:  # noqa: B027
        """Raise if no answer in this domain could be checked here."""

    @abstractmethod
    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        """Judge a reply that is free of reasoning and within the length limit."""

    def grade(self, record: Record, reply: str, resources: Resources) -> Verdict:
        if len(reply) > MAX_REPLY_CHARS:
            limit = f"the reply is over the limit of {MAX_REPLY_CHARS:,} characters"
            return Verdict.failed(Reason.NO_ANSWER, detail=limit)
        return self.check_answer(record, strip_reasoning(reply), resources)


@dataclass(frozen=True)
class Cover:
    """How much of one insight a reply states, from 0 to 1, and the index of the point that states it."""

    share: float
    point: int | None


class JudgedDomain(Domain):
    """A domain whose answers only a grader can score, by matching their points to reference insights."""

    @abstractmethod
    def insights(self, record: Record) -> list[str]:
        """What a full answer states."""

    @abstractmethod
    def points(self, text: str) -> list[str]:
        """What a reply that is free of reasoning states, as the grader is to see it."""

    @abstractmethod
    def score_covers(self, record: Record, text: str, covers: Sequence[Cover]) -> Verdict:
        """The verdict, given the grader's cover of each insight."""

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        raise record_error(record, "task", "is scored by a grader model; run it in `lost_in_conversation`")


class NoSafeChangeError(Exception):
    """No change can be derived for a record without guessing. The message says why."""


class ChangeableDomain(Domain):
    """A domain with right and wrong answers, whose tasks Intent-Eval can change."""

    final_request: ClassVar[str]
    """The sentence that ends the last user message of every Intent-Eval condition."""

    @abstractmethod
    def derive(self, record: Record, resources: Resources) -> Record:
        """A plain record with up to four sound `changes`, best first, or `NoSafeChangeError`."""

    @abstractmethod
    def change_faults(self, record: Record, change: Change, resources: Resources) -> list[str]:
        """What is unsound about a change, beyond the checks that hold in every domain."""

    @abstractmethod
    def uses_inactive(self, active: Record, inactive: Record, text: str, resources: Resources) -> bool:
        """Whether the answer in `text` uses the requirement in which `inactive` differs from `active`."""

    def against(self, active: Record, inactive: Sequence[Record]) -> Record:
        """The record that scores `active` once the `inactive` versions have been mentioned."""
        return active
