"""Lost in Conversation's options, its tree and its rule for which reply counts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from turnabout.chat import Reply
from turnabout.data.records import seeded
from turnabout.dialogue.conversation import Conversation, Kind, Move
from turnabout.dialogue.stage import Player, Stage
from turnabout.dialogue.users import MAX_STALLS_IN_A_ROW, choose
from turnabout.domains import DOMAINS, domain_of
from turnabout.domains.base import JudgedDomain
from turnabout.domains.reading import strip_reasoning
from turnabout.domains.verdict import Reason, Verdict
from turnabout.errors import InputError
from turnabout.protocols import markdown
from turnabout.protocols.base import Case, Result, Sampling, Suite
from turnabout.protocols.estimates import Row, Series
from turnabout.protocols.lost_in_conversation import measures
from turnabout.protocols.lost_in_conversation.attempts import calls_per_reply, verdict_on
from turnabout.protocols.options import Several, TaskOptions
from turnabout.protocols.sharded import ShardedBenchmark, choose_sources, load_domains

_SINGLE_TURN = ("full", "concat", "shuffle_concat")
_RECAP = (
    "Here is everything that I've told you, in one place:\n\n{task}\n\nPlease do the task using all of it."
)
_SNOWBALL = "To repeat what I've said so far:\n{earlier}\n\nAnd also:\n{newest}"
_ADD_A_GRADER = "name one with --model-role grader=MODEL in Inspect, or turnabout_grader in lm-eval"


class LostInConversationOptions(TaskOptions):
    conditions: Annotated[list[measures.Condition], *Several] = ["full", "concat", "sharded"]  # noqa: RUF012
    scoring: Literal["attempts", "final"] = "attempts"
    classifier: bool = False
    mitigation: Literal["tracking"] | None = None


ShardedCase = Case[LostInConversationOptions]


class LostInConversation(ShardedBenchmark[LostInConversationOptions]):
    name = "lost_in_conversation"
    version = 1
    options = LostInConversationOptions
    user_sampling = Sampling(max_tokens=400, temperature=1.0)

    def load(
        self, options: LostInConversationOptions, *, has_grader: bool
    ) -> Suite[LostInConversationOptions]:
        records = load_domains(options, DOMAINS)
        notices = []
        judged = _judged({record["task"] for record in records})
        if judged and not has_grader and options.domains is None:
            records = [record for record in records if record["task"] not in judged]
            notices.append(f"The {judged[0]} tasks are left out, as they need a grader: {_ADD_A_GRADER}.")
            if not records:
                raise InputError(notices[0])
        chosen, skipped = choose_sources(options, records)
        conditions = [condition for condition in measures.CONDITIONS if condition in options.conditions]
        return Suite([Case(record, c, options) for record in chosen for c in conditions], skipped, notices)

    def check_roles(
        self, options: LostInConversationOptions, domains: Sequence[str], *, has_grader: bool
    ) -> None:
        needs = [f"The {name} domain" for name in _judged(domains)] + ["`classifier`"] * options.classifier
        if needs and not has_grader:
            raise InputError(f"{needs[0]} needs a grader: {_ADD_A_GRADER}.")

    def grader_calls(self, case: ShardedCase, replies: int) -> int:
        if _judged([case.domain]):
            return 1
        return replies * calls_per_reply(case.record, **_by_model(case))

    def plan_caveats(self, options: LostInConversationOptions, *, has_user: bool) -> list[str]:
        if set(options.conditions) <= set(_SINGLE_TURN):
            return []
        early = "A right attempt ends a conversation early, which saves calls."
        stalls = f"A user model may stall, which adds up to {MAX_STALLS_IN_A_ROW} turns before each shard."
        return [early] * (options.scoring == "attempts") + [stalls] * has_user

    def epoch_notice(self, epochs: int) -> str | None:
        if epochs >= measures.MIN_EPOCHS:
            return None
        return (
            f"Aptitude and unreliability need at least {measures.MIN_EPOCHS} epochs (the paper has 10). "
            f"This run has {epochs}, so they are not shown."
        )

    def sampling(self, case: ShardedCase) -> Sampling:
        return Sampling(max_tokens=1000, temperature=1.0)

    def opening(self, case: ShardedCase) -> str:
        record, domain = case.record, domain_of(case.record)
        shards = list(record["shards"])
        if case.condition == "shuffle_concat":
            seeded(case.options.seed, case.source, "shuffle").shuffle(shards)
        if case.condition == "full":
            return domain.full_prompt(record)
        if case.condition in _SINGLE_TURN:
            return domain.concat_prompt(record, shards)
        return domain.shard_message(record, 0)

    def expected(self, case: ShardedCase) -> str:
        return domain_of(case.record).expected(case.record)

    async def converse(self, case: ShardedCase, player: Player, stage: Stage) -> None:
        if case.condition in _SINGLE_TURN:
            await player.say(Move(Kind.TASK, self.opening(case)))
            return
        await _reveal(case, player, stage)
        if case.condition == "recap":
            task = domain_of(case.record).concat_prompt(case.record, case.record["shards"])
            await player.say(Move(Kind.RECAP, _RECAP.format(task=task)))

    async def judge(self, case: ShardedCase, conversation: Conversation, stage: Stage) -> Result:
        replies = dict(enumerate((turn.reply for turn in conversation.turns), 1))
        last = len(replies)
        follows_attempts = case.condition in ("sharded", "snowball") and not _judged([case.domain])
        verdicts = {
            number: await _verdict(case, reply, stage)
            for number, reply in replies.items()
            if follows_attempts or number == last
        }
        attempts = [n for n, found in verdicts.items() if found and found.reason is not Reason.NO_ANSWER]
        counted = _counted(verdicts, attempts) if case.options.scoring == "attempts" else last
        verdict = verdicts[counted]
        if verdict is None:
            return Result(None, f"**Unscored:** the grader gave no usable verdict on reply {counted}.")
        lines = markdown.verdict_lines(verdict, self.expected(case))
        facts: dict[str, Any] = {"reason": str(verdict.reason), "scored_turn": counted}
        if follows_attempts:
            tried = ", ".join(map(str, attempts)) or "none"
            lines.append(f"**Scored:** reply {counted} of {last}. Replies that attempt an answer: {tried}.")
            facts |= _causes(conversation, attempts, len(case.record["shards"]))
        facts["stalls"] = sum(turn.move.kind is Kind.STALL for turn in conversation.turns)
        return Result(
            verdict.score, "\n\n".join(lines + markdown.flag_lines(conversation)), verdict.answer, facts
        )

    def measures(self, rows: Sequence[Row]) -> dict[str, Series]:
        return measures.measures(rows)

    def is_headline(self, measure: str) -> bool:
        return not re.search(r"/.*(_to_full|_attempt|_growth)|_drop$", measure)

    def counts(self, rows: Sequence[Row]) -> dict[str, int]:
        return {
            **super().counts(rows),
            "user_stalls": sum(row.get("stalls", 0) for row in rows),
            "tasks_with_too_few_epochs": measures.with_too_few_epochs(rows),
        }


def _judged(domains: Iterable[str]) -> list[str]:
    return [name for name in domains if isinstance(domain_of({"task": name}), JudgedDomain)]


def _by_model(case: ShardedCase) -> dict[str, bool]:
    wanted = case.options.classifier
    return {"classify": wanted and case.condition not in _SINGLE_TURN, "extract": wanted}


async def _verdict(case: ShardedCase, reply: Reply, stage: Stage) -> Verdict | None:
    return await verdict_on(case.record, reply.text, stage, **_by_model(case))


async def _reveal(case: ShardedCase, player: Player, stage: Stage) -> None:
    """Reveal the shards until none is left or, under the paper's rule, an attempt is right."""
    record, domain = case.record, domain_of(case.record)
    hidden = {shard["shard_id"]: domain.shard_message(record, i) for i, shard in enumerate(record["shards"])}
    user = None if domain.fixed_wording else stage.user
    ends_early = case.options.scoring == "attempts" and not _judged([case.domain])
    revealed: list[str] = []
    while hidden:
        move = spoken = await choose(user, player.conversation, hidden)
        if case.condition == "snowball" and move.kind is Kind.STALL:
            spoken = replace(move, text=player.conversation.turns[-1].move.text)
        elif case.condition == "snowball" and revealed:
            earlier = "\n".join(f"- {text}" for text in revealed)
            spoken = replace(move, text=_SNOWBALL.format(earlier=earlier, newest=move.text))
        if move.shard_id is not None:
            del hidden[move.shard_id]
            revealed.append(move.text)
        reply = await player.say(spoken)
        if hidden and ends_early and (verdict := await _verdict(case, reply, stage)) and verdict.correct:
            return


def _counted(verdicts: dict[int, Verdict | None], attempts: list[int]) -> int:
    """A right attempt; else a reply without a verdict, which might have been one; else the last attempt."""
    right = [number for number, verdict in verdicts.items() if verdict and verdict.correct]
    unknown = [number for number, verdict in verdicts.items() if verdict is None]
    return (right or unknown or attempts[-1:] or [max(verdicts)])[0]


def _causes(conversation: Conversation, attempts: list[int], shards: int) -> dict[str, Any]:
    """How much had been revealed at the first attempt, and the length of each attempt in characters."""
    lengths = [len(strip_reasoning(conversation.turns[number - 1].reply.text)) for number in attempts]
    if not attempts:
        return {"attempt_lengths": lengths, "first_attempt": None, "answer_growth": None}
    known = sum(turn.move.kind is Kind.SHARD for turn in conversation.turns[: attempts[0]])
    growth = lengths[-1] / lengths[0] if len(lengths) > 1 and lengths[0] else None
    return {"attempt_lengths": lengths, "first_attempt": known / shards, "answer_growth": growth}
