"""The scripted user, even when a `user` model is bound."""

from inspect_ai.solver import Solver, solver

from turnabout.harness.inspect.registry import conversation


@solver
def scripted_user() -> Solver:
    return conversation(user="scripted")
