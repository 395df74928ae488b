"""A mitigation for Intent-Eval: the last user message restates the task as it then stands."""

from inspect_ai.solver import Solver, solver

from turnabout.harness.inspect.registry import conversation


@solver
def closing_recap() -> Solver:
    return conversation(mitigation="recap")
