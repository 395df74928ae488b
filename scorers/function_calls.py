"""Matches a reply's function calls to the reference's. Other samples are passed over."""

from typing import Any

from inspect_ai.scorer import Scorer, scorer

from turnabout.harness.inspect.registry import measures, verdict


@scorer(metrics=[measures()])
def function_calls(**options: Any) -> Scorer:
    return verdict(domain="actions", **options)
