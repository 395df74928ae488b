"""`inspect eval tasks/carryon.py --model M`. The options are in docs/carryon.md."""

from typing import Any

from inspect_ai import Task, task

from turnabout.harness.inspect import registry


@task
def carryon(**options: Any) -> Task:
    return registry.carryon(**options)
