"""A task's options, read from lm-eval's `--metadata`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from turnabout.errors import InputError
from turnabout.harness.lm_eval.internals import logger
from turnabout.protocols import BENCHMARKS, benchmark_named
from turnabout.protocols.base import Benchmark, Suite
from turnabout.protocols.options import Options

PREFIX = "turnabout_"
ROLES = ("user", "grader")
_OF_THE_RUN = (*ROLES, "epochs")
"""What Inspect takes as flags of its own."""


@dataclass(frozen=True)
class Settings:
    benchmark: Benchmark[Any]
    options: Options
    roles: Mapping[str, str | None]
    """Each role's Inspect model, by name."""
    epochs: int

    @classmethod
    def read(cls, name: str, domain: str | None, metadata: Mapping[str, Any]) -> Self:
        """`metadata` also holds the model's arguments, so only the names with our prefix are taken."""
        benchmark = benchmark_named(name)
        given = _own_values(benchmark, metadata)
        roles = {role: given.pop(role, None) for role in ROLES}
        for role, model in roles.items():
            if model is not None and not isinstance(model, str):
                raise InputError(f"{PREFIX}{role} must name an Inspect model, such as openai/gpt-4o-mini.")
        epochs = given.pop("epochs", 1)
        if type(epochs) is not int or epochs < 1:
            raise InputError(f"{PREFIX}epochs cannot be {epochs!r}. Use a whole number from 1.")
        options = benchmark.options.read(given)
        if getattr(options, "native_tools", False):
            raise InputError(f"lm-eval's models take no tools, so {PREFIX}native_tools needs Inspect.")
        if domain is not None:
            if domain not in (options.domains or [domain]):
                raise InputError(f"{PREFIX}domains leaves out {domain}, which is all of {name}_{domain}.")
            options = options.model_copy(update={"domains": [domain]})
        return cls(benchmark, options, roles, epochs)

    def load(self, limit: int | None) -> Suite[Any]:
        sources = min(filter(None, [limit, self.options.sources]), default=None)
        options = self.options.model_copy(update={"sources": sources})
        return self.benchmark.load(options, has_grader=self.roles["grader"] is not None)


def _own_values(benchmark: Benchmark[Any], metadata: Mapping[str, Any]) -> dict[str, Any]:
    own = [*benchmark.options.model_fields, *_OF_THE_RUN]
    for name in own:
        if name in metadata and PREFIX + name not in metadata and name != "seed":  # Models take a seed too.
            logger.warning(f"{benchmark.name} ignores `{name}`. Did you mean {PREFIX}{name}?")
    given = {name.removeprefix(PREFIX): value for name, value in metadata.items() if name.startswith(PREFIX)}
    for name in given.keys() - set(own):
        if not any(name in benchmark_named(other).options.model_fields for other in BENCHMARKS):
            known = ", ".join(PREFIX + option for option in own)
            raise InputError(f"There is no option {PREFIX}{name}. {benchmark.name} takes {known}.")
        # One --metadata serves all the tasks of a run.
        logger.warning(f"{benchmark.name} ignores {PREFIX}{name}, which is another benchmark's option.")
    return {name: value for name, value in given.items() if name in own}
