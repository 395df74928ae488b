"""`inspect eval tasks/lost_in_conversation.py --model M`. The options are in docs/lost-in-conversation.md."""

from typing import Any

from inspect_ai import Task, task

from turnabout.harness.inspect import registry


@task
def lost_in_conversation(**options: Any) -> Task:
    return registry.lost_in_conversation(**options)
