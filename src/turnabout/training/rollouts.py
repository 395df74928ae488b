"""Intent-Eval's conversations, played by the local model in batched rounds with shared beginnings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import anyio

from turnabout.chat import Message, Reply, Stop
from turnabout.data.records import Record, seeded
from turnabout.dialogue.conversation import Conversation
from turnabout.dialogue.rounds import Request, Rounds
from turnabout.dialogue.stage import Stage
from turnabout.dialogue.tree import Tree
from turnabout.domains.base import Resources
from turnabout.protocols.base import Case
from turnabout.protocols.estimates import Row
from turnabout.protocols.intent_eval.benchmark import IntentCase, IntentEval, IntentEvalOptions, script_of
from turnabout.training.learner import Learner
from turnabout.training.sampling import Draft, write
from turnabout.training.settings import Settings

BENCHMARK = IntentEval()


@dataclass(frozen=True)
class Rollout:
    case: IntentCase
    conversation: Conversation

    @property
    def final(self) -> Draft:
        """The last reply, with the very tokens that it was prompted by and written in."""
        return cast(Draft, self.conversation.turns[-1].reply.native)


@dataclass(frozen=True)
class Rollouts:
    learner: Learner
    settings: Settings
    resources: Resources
    batch_size: int

    def histories(
        self, records: Sequence[Record], conditions: Sequence[str], step: int | None
    ) -> list[Rollout]:
        """Conversations up to their final answer, which is left empty. With no `step`, they are greedy."""
        trees = {record["task_id"]: Tree() for record in records}
        played = [Rollout(self._case(record, c), Conversation()) for record in records for c in conditions]
        with Rounds() as rounds:
            rounds.start(
                BENCHMARK.play(
                    one.case, one.conversation, rounds.assistant(trees[one.case.source], one.case), Stage()
                )
                for one in played
            )
            while requests := rounds.next_batch():
                drafts = [self._draft(request, step) for request in requests]
                self._write([d for d, r in zip(drafts, requests, strict=True) if d and not _is_last(r)], step)
                rounds.answer([self._reply(draft) for draft in drafts])
        return played

    def answer(self, played: Sequence[Rollout], step: int | None) -> None:
        """Write the final answers. They are the longest replies, so they are batched together."""
        finished = [one for one in played if one.conversation.finished]
        self._write([one.final for one in finished], step)
        for one in finished:
            turns = one.conversation.turns
            turns[-1] = replace(turns[-1], reply=self._reply(one.final))

    def scored(self, records: Sequence[Record], conditions: Sequence[str]) -> list[tuple[Rollout, Row]]:
        """Whole greedy conversations, each with its row. Nothing else here reads a reference."""
        played = self.histories(records, conditions, step=None)
        self.answer(played, step=None)
        stage = Stage(resources=self.resources)
        return [(one, anyio.run(BENCHMARK.score, one.case, one.conversation, stage)[1]) for one in played]

    def single_turn_prompt(self, record: Record, condition: str) -> list[int]:
        case = self._case(record, condition)
        system, task = BENCHMARK.system_prompt(case), BENCHMARK.opening(case)
        return self.learner.prompt([Message("system", system), Message("user", task)])

    def sequence_limit(self, domain: str) -> int:
        limit = self.settings.limits(domain).sequence_tokens
        return min(limit, self.learner.positions or limit)

    def _case(self, record: Record, condition: str) -> IntentCase:
        return Case(record, condition, IntentEvalOptions(seed=self.settings.seed))

    def _write(self, drafts: Sequence[Draft], step: int | None) -> None:
        write(self.learner, drafts, 0.0 if step is None else self.settings.temperature, self.batch_size)

    def _draft(self, request: Request, step: int | None) -> Draft | None:
        """None if the history leaves no room for a reply."""
        case: IntentCase = request.owner
        prompt = self.learner.prompt(request.messages)
        room = self.sequence_limit(case.domain) - len(prompt)
        if room <= 0:
            return None
        limits = self.settings.limits(case.domain)
        budget = limits.answer_tokens if _is_last(request) else limits.history_tokens
        return Draft(prompt, min(budget, room), seeded(self.settings.seed, step, case.source, _said(request)))

    def _reply(self, draft: Draft | None) -> Reply:
        if draft is None:
            return Reply("", Stop.OVERFLOW)
        return Reply(self.learner.text(draft.tokens), Stop.DONE if draft.ended else Stop.CUT_OFF, draft)


def _said(request: Request) -> list[str]:
    return [message.text for message in request.messages if message.role == "user"]


def _is_last(request: Request) -> bool:
    return len(_said(request)) == len(script_of(request.owner).moves())
