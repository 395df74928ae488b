"""Judges each CarryOn reply against its checklist. Other samples are passed over."""

from typing import Any

from inspect_ai.scorer import Scorer, scorer

from turnabout.harness.inspect.registry import measures, verdict


@scorer(metrics=[measures()])
def ben_util(**options: Any) -> Scorer:
    return verdict(domain="carryon", **options)
