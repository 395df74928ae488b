"""Intent-Eval's options, its tree and its verdicts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from anyio import to_thread
from pydantic import Field, model_validator

from turnabout.chat import Reply, Stop
from turnabout.data.tasks import BUNDLED
from turnabout.dialogue.conversation import Conversation, Kind
from turnabout.dialogue.stage import Player, Stage
from turnabout.dialogue.users import restate
from turnabout.domains import CHANGEABLE_DOMAINS, changeable_domain_of
from turnabout.domains.base import Resources
from turnabout.domains.reading import MAX_REPLY_CHARS, strip_reasoning
from turnabout.domains.verdict import Reason, Verdict
from turnabout.protocols import markdown
from turnabout.protocols.base import Case, Result, Sampling, Suite
from turnabout.protocols.estimates import Row, Series
from turnabout.protocols.intent_eval import measures
from turnabout.protocols.intent_eval.changes import with_changes
from turnabout.protocols.intent_eval.script import CONDITIONS, MAX_DEPTH, Condition, Script
from turnabout.protocols.options import Several, TaskOptions
from turnabout.protocols.sharded import ShardedBenchmark, choose_sources, load_domains

_EVENT_KINDS = (Kind.CLARIFICATION, Kind.PROPOSAL, Kind.ACCEPTANCE, Kind.REJECTION)


class IntentEvalOptions(TaskOptions):
    conditions: Annotated[list[Condition], *Several] | None = None
    protocol: Annotated[list[Literal["cumulative", "sustained"]], *Several] | None = None
    depth: int | None = Field(default=None, ge=0, le=MAX_DEPTH)

    def branches(self) -> list[tuple[str, dict[str, Any]]]:
        return [(c, branch) for c, branch in self._all_branches() if c in (self.conditions or CONDITIONS)]

    def _all_branches(self) -> Iterator[tuple[str, dict[str, Any]]]:
        if self.protocol is None and self.depth is None:
            yield from ((condition, {}) for condition in CONDITIONS)
            return
        protocols: Sequence[str] = self.protocol or ("cumulative", "sustained")
        if "cumulative" in protocols:
            yield "original", {"protocol": "cumulative", "depth": 0}
        for protocol, condition in measures.PATHS:
            for depth in range(
                protocol == "cumulative", (MAX_DEPTH if self.depth is None else self.depth) + 1
            ):
                if protocol in protocols:
                    yield condition, {"protocol": protocol, "depth": depth}

    @model_validator(mode="after")
    def _conditions_are_on_a_path(self) -> Self:
        possible = dict.fromkeys(condition for condition, _ in self._all_branches())
        if missing := [condition for condition in self.conditions or () if condition not in possible]:
            raise ValueError(
                f"With this `protocol` and `depth` there is no condition {missing[0]}. "
                f"Choose `conditions` from {', '.join(possible)}."
            )
        return self


IntentCase = Case[IntentEvalOptions]


def script_of(case: IntentCase) -> Script:
    return Script(case.record, case.condition, seed=case.options.seed, **case.branch)


class IntentEval(ShardedBenchmark[IntentEvalOptions]):
    name = "intent_eval"
    version = 1
    options = IntentEvalOptions
    user_sampling = Sampling(max_tokens=192, temperature=0.3)

    def load(self, options: IntentEvalOptions, *, has_grader: bool) -> Suite[IntentEvalOptions]:
        branches = options.branches()
        needed = max([1, *(b["depth"] for _, b in branches if b.get("protocol") == "cumulative")])
        records, skipped = choose_sources(
            options,
            load_domains(options, CHANGEABLE_DOMAINS),
            lambda record, resources: with_changes(record, needed, resources, prove=options.data != BUNDLED),
        )
        return Suite([Case(r, c, options, branch) for r in records for c, branch in branches], skipped)

    def sampling(self, case: IntentCase) -> Sampling:
        return Sampling(max_tokens=1000 if case.condition.startswith("single_") else 4096, temperature=0.0)

    def opening(self, case: IntentCase) -> str:
        script = script_of(case)
        first, *rest = script.moves()
        return (first if rest else script.closed(first)).text

    def expected(self, case: IntentCase) -> str:
        return changeable_domain_of(case.record).expected(script_of(case).active())

    async def converse(self, case: IntentCase, player: Player, stage: Stage) -> None:
        script = script_of(case)
        moves = script.moves()
        for index, move in enumerate(moves):
            if move.kind is Kind.SHARD and stage.user:
                later = [later.text for later in moves[index + 1 :] if later.kind is Kind.SHARD]
                decided = any(turn.move.kind is Kind.PROPOSAL for turn in player.conversation.turns)
                values = [v for change in script.proposed() for v in (change.old, change.new) if decided]
                move = await restate(stage.user, player.conversation, move, unsaid=later, settled=values)
            if index == len(moves) - 1:
                move = script.closed(move, recap=index > 0 and case.options.mitigation == "recap")
            await player.say(move)

    async def judge(self, case: IntentCase, conversation: Conversation, stage: Stage) -> Result:
        script = script_of(case)
        reply = conversation.turns[-1].reply
        verdict, error = await to_thread.run_sync(_diagnose, script, reply, stage.resources)
        inactive = [value for value, _ in script.inactive()]
        lines = markdown.verdict_lines(verdict, self.expected(case))
        if error == measures.INACTIVE:
            lines.append(
                f"**Diagnosis:** it uses inactive content ({', '.join(map(markdown.inline, inactive))})."
            )
        lines += [
            f"**Turn {number}, {turn.move.kind}:** {markdown.inline(turn.move.text)}"
            for number, turn in enumerate(conversation.turns, 1)
            if turn.move.kind in _EVENT_KINDS
        ]
        facts = {"reason": str(verdict.reason), "error": error, "inactive": inactive}
        explanation = "\n\n".join(lines + markdown.flag_lines(conversation))
        return Result(verdict.score, explanation, verdict.answer, facts)

    def measures(self, rows: Sequence[Row]) -> dict[str, Series]:
        return measures.measures(rows)

    def is_headline(self, measure: str) -> bool:
        return not re.search(r"/|_drop_k[1-3]", measure)

    def counts(self, rows: Sequence[Row]) -> dict[str, int]:
        errors = Counter(row.get("error") for row in rows)
        wrong = {f"wrong_{name.replace(' ', '_')}": errors[name] for name in measures.ERROR_CLASSES}
        return {**super().counts(rows), **wrong}


def _diagnose(script: Script, reply: Reply, resources: Resources) -> tuple[Verdict, str | None]:
    """The verdict on the final reply and, if it is wrong, the class of its error."""
    domain = changeable_domain_of(script.record)
    active = script.active()
    inactive = [record for _, record in script.inactive()]
    verdict = domain.grade(domain.against(active, inactive), reply.text, resources)
    if verdict.correct:
        return verdict, None
    text = strip_reasoning(reply.text) if len(reply.text) <= MAX_REPLY_CHARS else ""
    if any(domain.uses_inactive(active, record, text, resources) for record in inactive):
        return verdict, measures.INACTIVE
    if reply.stop is Stop.CUT_OFF:
        return verdict, "cut off"
    return verdict, "no answer" if verdict.reason is Reason.NO_ANSWER else "other"
