"""The user model, which must be bound with `--model-role user=MODEL`."""

from inspect_ai.solver import Solver, solver

from turnabout.harness.inspect.registry import conversation


@solver
def model_user() -> Solver:
    return conversation(user="model")
