"""`inspect eval tasks/intent_eval.py --model M`. The options are in docs/intent-eval.md."""

from typing import Any

from inspect_ai import Task, task

from turnabout.harness.inspect import registry


@task
def intent_eval(**options: Any) -> Task:
    return registry.intent_eval(**options)
