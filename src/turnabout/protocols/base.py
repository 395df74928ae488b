"""What a harness needs from a benchmark."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from turnabout.chat import Stop
from turnabout.data.records import Record, digest
from turnabout.dialogue.conversation import Conversation
from turnabout.dialogue.stage import Assistant, ContextOverflowError, Player, Stage
from turnabout.domains.base import Resources
from turnabout.protocols.estimates import Row, Series, estimate
from turnabout.protocols.options import Options

OptionsT = TypeVar("OptionsT", bound=Options)

ROW_FORMAT = 1
"""Rises when a logged row changes in a way that its readers must handle."""


@dataclass(frozen=True)
class Case(Generic[OptionsT]):
    """One conversation to play: a branch of a source's tree."""

    record: Record
    condition: str
    options: OptionsT
    branch: Mapping[str, Any] = field(default_factory=dict)
    """What tells apart the branches of one condition, such as a depth."""

    @property
    def source(self) -> str:
        return str(self.record["task_id"])

    @property
    def domain(self) -> str:
        return str(self.record.get("task", "carryon"))

    @property
    def native_tools(self) -> bool:
        """Whether the record's functions are offered as the provider's own tools."""
        return self.domain == "actions" and getattr(self.options, "native_tools", False)

    @property
    def resources(self) -> Resources:
        return Resources(getattr(self.options, "databases_folder", None))

    @property
    def id(self) -> str:
        return ":".join([self.source, self.condition, *map(str, self.branch.values())])


@dataclass(frozen=True)
class Suite(Generic[OptionsT]):
    cases: list[Case[OptionsT]]
    """Those of one source stand together."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """The sources that were left out, each with the reason."""
    notices: Sequence[str] = ()

    @property
    def records(self) -> list[Record]:
        return list({case.source: case.record for case in self.cases}.values())

    @property
    def domains(self) -> list[str]:
        return sorted({case.domain for case in self.cases})

    @property
    def warnings(self) -> list[str]:
        return [*self.notices, *([describe_skipped(self.skipped)] if self.skipped else [])]

    @property
    def data_hash(self) -> str:
        return digest(sorted(map(digest, self.records)))


def describe_skipped(skipped: Mapping[str, str]) -> str:
    named = "".join(f"\n  {source}: {reason}" for source, reason in skipped.items())
    return f"Left out {len(skipped)} source{'s' * (len(skipped) != 1)}:{named}"


@dataclass(frozen=True)
class Result:
    score: float | None
    """None when a judge or the machine failed, so that the conversation is unscored."""
    explanation: str
    """Markdown for a person who reads the log."""
    answer: str | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)
    """The benchmark's own part of the row."""


@dataclass(frozen=True)
class Sampling:
    """What a model is asked with, unless its user says otherwise."""

    max_tokens: int
    temperature: float


GRADER_SAMPLING = Sampling(max_tokens=4096, temperature=0.0)


class Benchmark(ABC, Generic[OptionsT]):
    name: ClassVar[str]
    version: ClassVar[int]
    """Rises when scores stop being comparable."""
    score_name: ClassVar[str] = "score"
    user_sampling: ClassVar[Sampling]
    options: type[OptionsT]

    @abstractmethod
    def load(self, options: OptionsT, *, has_grader: bool) -> Suite[OptionsT]:
        """The conversations to play. Bad input raises `InputError` here."""

    def check_roles(self, options: OptionsT, domains: Sequence[str], *, has_grader: bool) -> None:
        """Raise `InputError` if this run needs a model that is not bound."""

    async def prepare(self, options: OptionsT, domains: Sequence[str], stage: Stage) -> None:
        """Raise, before any call, if this run could not be scored on this stage."""

    def grader_calls(self, case: Case[OptionsT], replies: int) -> int:
        """The most that judging this many new replies takes, when each verdict can be read."""
        return 0

    def plan_caveats(self, options: OptionsT, *, has_user: bool) -> list[str]:
        """Why the assistant's calls may differ from the plan."""
        return []

    def epoch_notice(self, epochs: int) -> str | None:
        """What the user should know about a run of this many epochs."""
        return None

    @abstractmethod
    def sampling(self, case: Case[OptionsT]) -> Sampling:
        """The assistant's. The temperature is for local models; hosted ones keep their own default."""

    @abstractmethod
    def system_prompt(self, case: Case[OptionsT]) -> str: ...

    @abstractmethod
    def opening(self, case: Case[OptionsT]) -> str:
        """The first user message, which is always scripted."""

    @abstractmethod
    def expected(self, case: Case[OptionsT]) -> str: ...

    @abstractmethod
    async def converse(self, case: Case[OptionsT], player: Player, stage: Stage) -> None:
        """Make the user's moves."""

    @abstractmethod
    async def judge(self, case: Case[OptionsT], conversation: Conversation, stage: Stage) -> Result:
        """Score a finished conversation."""

    @abstractmethod
    def measures(self, rows: Sequence[Row]) -> dict[str, Series]:
        """Every measure by name, the headline first."""

    def is_headline(self, measure: str) -> bool:
        """Whether a harness's own table shows the measure. The report shows all."""
        return True

    def counts(self, rows: Sequence[Row]) -> dict[str, int]:
        """What a reader must know beside the scores."""
        return {
            "conversations": len(rows),
            "unscored": sum(row["score"] is None for row in rows),
            "context_overflows": sum(row["overflow"] for row in rows),
            "cut_off_conversations": sum(row["cut_off"] > 0 for row in rows),
            "filtered_conversations": sum(row["filtered"] > 0 for row in rows),
            "user_fallbacks": sum(len(row["fallbacks"]) for row in rows),
        }

    async def play(
        self, case: Case[OptionsT], conversation: Conversation, assistant: Assistant, stage: Stage
    ) -> None:
        """Fill an empty conversation. If this raises, the conversation keeps the turns so far."""
        conversation.system = self.system_prompt(case)
        with suppress(ContextOverflowError):
            await self.converse(case, Player(conversation, assistant), stage)
            conversation.finished = True

    async def score(
        self, case: Case[OptionsT], conversation: Conversation, stage: Stage, epoch: int = 1
    ) -> tuple[Result, Row]:
        stops = [turn.reply.stop for turn in conversation.turns]
        if conversation.finished:
            result = await self.judge(case, conversation, stage)
        elif Stop.OVERFLOW in stops:
            result = Result(None, "**Unscored:** the conversation outgrew the model's context.")
        else:
            result = Result(None, "**Unscored:** a limit ended the conversation early.")
        return result, {
            "format": ROW_FORMAT,
            "benchmark": self.name,
            "source": case.source,
            "domain": case.domain,
            "condition": case.condition,
            **case.branch,
            "epoch": epoch,
            "score": result.score,
            "turns": len(stops),
            "calls": sum(not turn.shared for turn in conversation.turns),
            "cut_off": stops.count(Stop.CUT_OFF),
            "filtered": stops.count(Stop.FILTERED),
            "overflow": Stop.OVERFLOW in stops,
            "fallbacks": [turn.move.fallback for turn in conversation.turns if turn.move.fallback],
            **result.facts,
        }

    def summary(self, rows: Sequence[Row]) -> dict[str, float]:
        """The headline measures, each with its standard error, and the counts."""
        summary: dict[str, float] = {}
        for name, series in self.measures(rows).items():
            if self.is_headline(name) and (found := estimate(series)):
                summary[name] = found.value
                if found.stderr is not None:
                    summary[f"{name}_stderr"] = found.stderr
        return {**summary, **self.counts(rows)}
