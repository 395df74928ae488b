"""Counting a run's calls by playing it against stand-ins that cost nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from turnabout.chat import Message, Reply
from turnabout.dialogue.conversation import Conversation
from turnabout.dialogue.stage import Stage
from turnabout.dialogue.tree import Tree
from turnabout.protocols.base import Benchmark, Suite


@dataclass
class Plan:
    """For one epoch, if no conversation ends early, no user stalls and no call is tried again."""

    conversations: int = 0
    turns: int = 0
    assistant: int = 0
    user: int = 0
    grader: int = 0


async def plan_of(benchmark: Benchmark[Any], suite: Suite[Any], *, user: bool, grader: bool) -> Plan:
    plan = Plan()

    async def say_nothing(_: Sequence[Message]) -> Reply:
        return Reply("")  # It is never right, and as a user's message it gives way to the scripted line.

    async def counted_user(messages: Sequence[Message]) -> Reply:
        plan.user += 1
        return await say_nothing(messages)

    for _, cases in groupby(suite.cases, key=lambda case: case.source):
        tree = Tree()
        for case in cases:
            stage = Stage(
                tree,
                user=tree.share("user", counted_user) if user else None,
                grader=say_nothing if grader else None,
                resources=case.resources,
            )
            conversation = Conversation()
            await benchmark.play(case, conversation, partial(tree.turn, assistant=say_nothing), stage)
            replies = sum(not turn.shared for turn in conversation.turns)
            plan.conversations += 1
            plan.turns += len(conversation.turns)
            plan.assistant += replies
            plan.grader += benchmark.grader_calls(case, replies) if grader else 0
    return plan
