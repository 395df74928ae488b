"""Playing a benchmark with no harness, against models that are plain functions."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from turnabout.chat import Reply
from turnabout.dialogue.conversation import Conversation
from turnabout.dialogue.stage import Stage
from turnabout.dialogue.tree import Tree
from turnabout.protocols import benchmark_named
from turnabout.protocols.base import Case, Result
from turnabout.protocols.controls import control_reply


@dataclass
class Played:
    case: Case
    conversation: Conversation
    result: Result
    row: dict

    @property
    def said(self):
        return [turn.move.text for turn in self.conversation.turns]

    @property
    def kinds(self):
        return [str(turn.move.kind) for turn in self.conversation.turns]


def as_chat(respond):
    async def chat(messages):
        reply = respond(messages)
        return Reply(reply) if isinstance(reply, str) else reply

    return chat


def turn_of(messages):
    return sum(message.role == "user" for message in messages)


def play(name, assistant, *, user=None, grader=None, **options):
    """`assistant` is a control's name or a function of the messages. Gives each conversation by its id."""
    benchmark = benchmark_named(name)
    suite = benchmark.load(benchmark.options.read(options), has_grader=grader is not None)
    trees = defaultdict(Tree)

    async def play_case(case):
        tree = trees[case.source]
        respond = partial(control_reply, assistant, case.record) if isinstance(assistant, str) else assistant
        stage = Stage(
            tree,
            user=user and tree.share("user", as_chat(user)),
            grader=grader and tree.share("grader", as_chat(grader)),
            grader_name="stand-in",
            resources=case.resources,
        )
        await benchmark.prepare(case.options, suite.domains, stage)
        conversation = Conversation()
        await benchmark.play(case, conversation, partial(tree.turn, assistant=as_chat(respond)), stage)
        return Played(case, conversation, *await benchmark.score(case, conversation, stage))

    async def play_all():
        return {case.id: await play_case(case) for case in suite.cases}

    return asyncio.run(play_all())


def summary(name, played):
    return benchmark_named(name).summary([one.row for one in played.values()])
