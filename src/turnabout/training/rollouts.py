"""Intent-Eval's conversations, played by the local model in batched rounds with shared beginnings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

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
    row: Row | None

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

    def scored(self, records: Sequence[Record], conditions: Sequence[str]) -> list[Rollout]:
        """Greedy conversations, each with its verdict."""
        return self._play(records, conditions, step=None, answer=True)

    def sampled(
        self, records: Sequence[Record], conditions: Sequence[str], step: int, *, answer: bool
    ) -> list[Rollout]:
        """Conversations for an update, never scored. Without `answer`, the last reply is left empty."""
        return self._play(records, conditions, step, answer=answer)

    def single_turn_prompt(self, record: Record, condition: str) -> list[int]:
        case = self._case(record, condition)
        system, task = BENCHMARK.system_prompt(case), BENCHMARK.opening(case)
        return self.learner.prompt([Message("system", system), Message("user", task)])

    def sequence_limit(self, domain: str) -> int:
        limit = self.settings.limits(domain).sequence_tokens
        return min(limit, self.learner.positions or limit)

    def _case(self, record: Record, condition: str) -> IntentCase:
        return Case(record, condition, IntentEvalOptions(seed=self.settings.seed))

    def _play(
        self, records: Sequence[Record], conditions: Sequence[str], step: int | None, *, answer: bool
    ) -> list[Rollout]:
        stages = {record["task_id"]: Stage(Tree(), resources=self.resources) for record in records}
        pairs = [(self._case(record, c), Conversation()) for record in records for c in conditions]
        temperature = 0.0 if step is None else self.settings.temperature
        with Rounds() as rounds:
            rounds.start(
                BENCHMARK.play(case, talk, rounds.assistant(stage.tree, case), stage)
                for case, talk in pairs
                for stage in [stages[case.source]]
            )
            while requests := rounds.next_batch():
                drafts = [self._draft(request, step, answer=answer) for request in requests]
                write(self.learner, [draft for draft in drafts if draft], temperature, self.batch_size)
                rounds.answer([self._reply(draft) for draft in drafts])
            if step is not None:
                return [Rollout(case, talk, None) for case, talk in pairs]
            return [
                Rollout(case, talk, rounds.run(BENCHMARK.score(case, talk, stages[case.source]))[1])
                for case, talk in pairs
            ]

    def _draft(self, request: Request, step: int | None, *, answer: bool) -> Draft | None:
        """None if the history leaves no room for a reply."""
        case: IntentCase = request.owner
        prompt = self.learner.prompt(request.messages)
        room = self.sequence_limit(case.domain) - len(prompt)
        if room <= 0:
            return None
        limits = self.settings.limits(case.domain)
        said = [message.text for message in request.messages if message.role == "user"]
        final_budget = limits.answer_tokens if answer else 0
        budget = final_budget if len(said) == len(script_of(case).moves()) else limits.history_tokens
        return Draft(prompt, min(budget, room), seeded(self.settings.seed, step, case.source, said))

    def _reply(self, draft: Draft | None) -> Reply:
        if draft is None:
            return Reply("", Stop.OVERFLOW)
        return Reply(self.learner.text(draft.tokens), Stop.DONE if draft.ended else Stop.CUT_OFF, draft)
