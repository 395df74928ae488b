"""Compares the result of a reply's query with the reference's. Other samples are passed over."""

from typing import Any

from inspect_ai.scorer import Scorer, scorer

from turnabout.harness.inspect.registry import measures, verdict


@scorer(metrics=[measures()])
def sql_result(**options: Any) -> Scorer:
    return verdict(domain="database", **options)
