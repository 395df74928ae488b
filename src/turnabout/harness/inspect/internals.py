"""Everything that we take from Inspect beyond its public interface, so that an upgrade is checked here."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from inspect_ai._eval.loader import solver_from_spec
from inspect_ai._util.error import PrerequisiteError
from inspect_ai.log._samples import sample_active
from inspect_ai.model import GenerateConfig, Model
from inspect_ai.model._generate_config import active_generate_config
from inspect_ai.solver import Solver, SolverSpec
from rich.text import Text

from turnabout.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")


def running_log() -> str | None:
    """Where the current sample's evaluation is logged. None when a finished log is being scored."""
    sample = sample_active()
    return sample.log_location if sample else None


def chosen_config(model: Model) -> GenerateConfig:
    """What the user set for the model under test, on the model, the task or the command line."""
    return model.config.merge(active_generate_config())


def launch_folder() -> Path:
    """The user's working folder. Inspect moves into a task file's own folder while it builds the task."""
    for frame, _ in traceback.walk_stack(None):
        if frame.f_globals["__name__"] == "inspect_ai._eval.loader" and "root_dir" in frame.f_locals:
            return Path(frame.f_locals["root_dir"])
    return Path.cwd()


def named_solver(name: str) -> Solver:
    """A solver or agent, named as `--solver` would name it."""
    return solver_from_spec(SolverSpec(name))


class _PlainInputError(InputError, PrerequisiteError):
    """Inspect's command line prints a `PrerequisiteError` with no traceback."""

    def __init__(self, message: str) -> None:
        self.args = (message,)
        self.message = Text(message)


@contextmanager
def shown_plainly() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise _PlainInputError(str(error)) from None


def unpackaged(factory: Callable[P, T]) -> Callable[P, T]:
    """A twin that Inspect registers with no `turnabout/` prefix. `inspect score` looks for that name."""

    @wraps(factory)
    def twin(*args: P.args, **kwargs: P.kwargs) -> T:
        return factory(*args, **kwargs)

    twin.__module__ = "<unpackaged>"
    return twin
