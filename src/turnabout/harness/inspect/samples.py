"""A case as an Inspect sample. Its metadata holds all that is needed to play it or to score it again."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from inspect_ai.dataset import Sample

from turnabout.data.stored import restore, store
from turnabout.errors import InputError
from turnabout.protocols import benchmark_named
from turnabout.protocols.base import Benchmark, Case, Suite


def to_samples(benchmark: Benchmark[Any], suite: Suite[Any]) -> list[Sample]:
    # As text, a record is one object for all its samples, and Inspect need not copy or compare its parts.
    records = {record["task_id"]: store(record) for record in suite.records}
    siblings = Counter(case.source for case in suite.cases)
    domains = suite.domains
    options = suite.cases[0].options.model_dump_json()
    return [
        Sample(
            id=case.id,
            input=benchmark.opening(case),
            target=benchmark.expected(case),
            metadata={
                "source": case.source,
                "domain": case.domain,
                "condition": case.condition,
                **case.branch,
                "turnabout": {
                    "benchmark": benchmark.name,
                    "branch": dict(case.branch),
                    "siblings": siblings[case.source],
                    "domains": domains,
                    "options": options,
                    "record": records[case.source],
                },
            },
        )
        for case in suite.cases
    ]


def own_metadata(metadata: Mapping[str, Any]) -> dict[str, Any]:
    if "turnabout" not in metadata:
        raise InputError("turnabout's solvers and scorers work only on the samples of turnabout's own tasks.")
    own: dict[str, Any] = metadata["turnabout"]
    return own


def to_case(metadata: Mapping[str, Any], **overrides: Any) -> tuple[Benchmark[Any], Case[Any]]:
    """`overrides` are options that a solver or scorer was given, in place of the task's."""
    own = own_metadata(metadata)
    benchmark = benchmark_named(own["benchmark"])
    options = benchmark.options.model_validate_json(own["options"])
    if given := {name: value for name, value in overrides.items() if value is not None}:
        options = benchmark.options.read({**options.model_dump(), **given})
    record = restore(own["record"], options.data)
    return benchmark, Case(record, metadata["condition"], options, own["branch"])
