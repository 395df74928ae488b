"""One rank's conversations, played in rounds and scored."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import anyio

from turnabout.dialogue.conversation import Conversation, Kind, Move, Turn
from turnabout.dialogue.rounds import Rounds
from turnabout.dialogue.stage import Stage
from turnabout.dialogue.tree import Tree
from turnabout.errors import MachineError
from turnabout.harness.lm_eval.backend import Backend, Call
from turnabout.harness.lm_eval.internals import logger
from turnabout.harness.lm_eval.roles import Role
from turnabout.harness.lm_eval.sampling import generation_arguments
from turnabout.harness.lm_eval.settings import Settings
from turnabout.harness.lm_eval.transcripts import logged_messages
from turnabout.protocols import markdown
from turnabout.protocols.base import GRADER_SAMPLING, Case
from turnabout.protocols.sharded import ShardedBenchmark


@dataclass
class Played:
    """All that one source led to."""

    conversations: list[dict[str, Any]] = field(default_factory=list)
    calls: list[tuple[Call, str]] = field(default_factory=list)


class Run:
    """`scores` is false under `--predict_only`, and `chosen` is `--gen_kwargs`."""

    def __init__(
        self,
        settings: Settings,
        backend: Backend,
        chosen: Mapping[str, Any],
        system_instruction: str | None,
        *,
        scores: bool,
    ) -> None:
        self._settings, self._benchmark, self._backend = settings, settings.benchmark, backend
        self._chosen, self._instruction, self._scores = chosen, system_instruction, scores
        sampling = {"user": self._benchmark.user_sampling, "grader": GRADER_SAMPLING}
        self.roles = {
            role: Role(role, name, sampling[role], backend.cache)
            for role, name in settings.roles.items()
            if name is not None
        }
        self.played: defaultdict[str, Played] = defaultdict(Played)

    def check(self, case: Case[Any], domains: Sequence[str]) -> None:
        """Raise, before any call, if the run could not be scored."""
        # A sharded conversation checks answers as it goes, to know when to end.
        if self._scores or isinstance(self._benchmark, ShardedBenchmark):
            anyio.run(self._benchmark.prepare, case.options, domains, self._stage(case, 1, Tree()))

    def arguments(self, case: Case[Any]) -> dict[str, Any]:
        return generation_arguments(self._benchmark.sampling(case), self._chosen)

    def write_out(self, case: Case[Any]) -> None:
        opening = Move(Kind.TASK, self._benchmark.opening(case))
        call = self._backend.call(
            Conversation(self._system_prompt(case)).request(opening), self.arguments(case)
        )
        logger.info(f"{case.id} opens with {call.arguments} and this prompt:\n{call.prompt}")

    def play(self, cases: Sequence[Case[Any]]) -> None:
        with Rounds() as rounds:
            clients = AsyncExitStack()
            try:
                for role in self.roles.values():
                    rounds.run(role.connect(clients))
                self._start(rounds, cases)
                self._answer(rounds)
            finally:
                rounds.run(clients.aclose())

    def _start(self, rounds: Rounds, cases: Sequence[Case[Any]]) -> None:
        trees: defaultdict[tuple[str, int], Tree] = defaultdict(Tree)
        for epoch in range(1, self._settings.epochs + 1):
            for case in cases:
                entry = {"id": case.id, "epoch": epoch, "condition": case.condition}
                self.played[case.source].conversations.append(entry)
                stage = self._stage(case, epoch, trees[case.source, epoch])
                rounds.start([self._converse(rounds, case, epoch, stage, entry)])

    def _answer(self, rounds: Rounds) -> None:
        for number in count(1):
            requests = rounds.next_batch()
            for role in self.roles.values():
                role.check()
            if not (total := sum(self._backend.from_all_ranks(len(requests)))):
                return
            logger.info(f"{self._benchmark.name}, round {number}: {total:,} requests")
            owners: list[tuple[Case[Any], int]] = [request.owner for request in requests]
            calls = [
                self._backend.call(request.messages, self.arguments(case), epoch)
                for request, (case, epoch) in zip(requests, owners, strict=True)
            ]
            replies = self._backend.answer(calls)
            for (case, _), call, reply in zip(owners, calls, replies, strict=True):
                self.played[case.source].calls.append((call, reply.text))
            rounds.answer(replies)

    def _system_prompt(self, case: Case[Any]) -> str:
        return "\n\n".join(filter(None, [self._instruction, self._benchmark.system_prompt(case)]))

    def _stage(self, case: Case[Any], epoch: int, tree: Tree) -> Stage:
        chats = {name: tree.share(name, role.chat(case.source, epoch)) for name, role in self.roles.items()}
        grader_name = str(self.roles["grader"].model) if "grader" in self.roles else ""
        return Stage(tree, chats.get("user"), chats.get("grader"), grader_name, case.resources)

    async def _converse(
        self, rounds: Rounds, case: Case[Any], epoch: int, stage: Stage, entry: dict[str, Any]
    ) -> None:
        """Each is scored as soon as it ends, so that a grader that cannot work shows early."""
        benchmark, conversation = self._benchmark, Conversation()
        assistant, system = rounds.assistant(stage.tree, (case, epoch)), self._system_prompt(case)

        async def instructed(so_far: Conversation, move: Move) -> Turn:
            so_far.system = system
            return await assistant(so_far, move)

        scored = None
        try:
            await benchmark.play(case, conversation, instructed, stage)
            if self._scores:
                scored = await benchmark.score(case, conversation, stage, epoch)
        except MachineError as error:
            logger.warning(f"{case.id} is unscored. {error} {error.__cause__ or ''!s:.300}")
            if self._scores:
                result, row = await benchmark.score(case, replace(conversation, finished=False), stage, epoch)
                scored = replace(result, explanation=f"**Unscored:** {markdown.inline(str(error))}"), row
        entry |= {"expected": benchmark.expected(case), "messages": logged_messages(conversation)}
        if scored is not None:
            result, row = scored
            entry |= {"score": result.score, "answer": result.answer, "explanation": result.explanation}
            entry["row"] = {**row, "control": False}
