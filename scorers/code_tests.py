"""Runs the code in a reply against its task's tests, in isolation. Other samples are passed over."""

from typing import Any

from inspect_ai.scorer import Scorer, scorer

from turnabout.harness.inspect.registry import measures, verdict


@scorer(metrics=[measures()])
def code_tests(**options: Any) -> Scorer:
    return verdict(domain="code", **options)
