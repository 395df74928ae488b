"""Compares the number that a reply commits to with the reference. Other samples are passed over."""

from typing import Any

from inspect_ai.scorer import Scorer, scorer

from turnabout.harness.inspect.registry import measures, verdict


@scorer(metrics=[measures()])
def math_answer(**options: Any) -> Scorer:
    return verdict(domain="math", **options)
