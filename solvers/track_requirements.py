"""A mitigation: the system prompt has the model track which requirements are active."""

from inspect_ai.solver import Solver, solver

from turnabout.harness.inspect.registry import conversation


@solver
def track_requirements() -> Solver:
    return conversation(mitigation="tracking")
