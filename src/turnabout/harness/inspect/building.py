"""Building a benchmark's Inspect task."""

from collections.abc import Mapping
from importlib.metadata import version
from logging import getLogger
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset
from inspect_ai.model import model_roles
from inspect_ai.scorer import Scorer
from inspect_ai.solver import Solver

from turnabout.harness.inspect.internals import launch_folder
from turnabout.harness.inspect.samples import to_samples
from turnabout.protocols import benchmark_named

logger = getLogger(__name__)

# Samples that wait on a shared turn hold a place but no connection, so there must be more of them.
_MAX_SAMPLES = 128


def build_task(name: str, values: Mapping[str, Any], solver: Solver, scorer: Scorer) -> Task:
    benchmark = benchmark_named(name)
    options = benchmark.options.read(values, launch_folder())
    suite = benchmark.load(options, has_grader="grader" in model_roles())
    for warning in suite.warnings:
        logger.warning(warning)
    return Task(
        dataset=MemoryDataset(to_samples(benchmark, suite), name=options.data.rpartition("/")[2]),
        solver=solver,
        scorer=scorer,
        max_samples=_MAX_SAMPLES,
        version=benchmark.version,
        metadata={
            "benchmark": name,
            "turnabout_version": version("turnabout"),
            "data_hash": suite.data_hash,
            "sources": len(suite.records),
            "skipped_sources": dict(suite.skipped),
            "notices": list(suite.notices),
        },
    )
