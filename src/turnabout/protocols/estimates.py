"""Averages and their standard errors, with the source task as the unit of sampling."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

Row = Mapping[str, Any]
"""One scored conversation as JSON data. Both harnesses log it, and all measures are computed from it."""


@dataclass(frozen=True)
class Share:
    """What one source adds to a measure. A plain average has weight 1; a pooled rate has its count."""

    stratum: str
    total: float
    weight: float = 1.0


Series = dict[str, Share]
"""A measure by source. Its value is total over weight within each stratum, then the mean of the strata."""


@dataclass(frozen=True)
class Estimate:
    value: float
    stderr: float | None
    """None with a single source."""
    sources: int


def by_source(rows: Iterable[Row], value: Callable[[Row], float | None]) -> Series:
    """Each source's mean over its rows, with its domain as the stratum. None values are left out."""
    values: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for row in rows:
        if (found := value(row)) is not None:
            values[row["source"], row["domain"]].append(found)
    return {source: Share(domain, fmean(found)) for (source, domain), found in values.items()}


def within(series: Series, stratum: str) -> Series:
    return {source: share for source, share in series.items() if share.stratum == stratum}


def paired(rows: Iterable[Row], others: Iterable[Row]) -> list[tuple[Row, Row]]:
    """Each scored row with the scored other from its own tree."""
    by_tree = {(row["source"], row["epoch"]): row for row in others if row["score"] is not None}
    return [
        (row, by_tree[tree])
        for row in rows
        if row["score"] is not None and (tree := (row["source"], row["epoch"])) in by_tree
    ]


def drop(baseline: Iterable[Row], rows: Iterable[Row]) -> Series:
    """The baseline's score minus the rows', over the trees in which both were scored."""
    gaps = ({**row, "score": base["score"] - row["score"]} for row, base in paired(rows, baseline))
    return by_source(gaps, score_of)


def score_of(row: Row) -> float | None:
    score: float | None = row["score"]
    return score


def estimate(series: Series) -> Estimate | None:
    """None when the measure is undefined, as with no sources or a ratio to zero."""
    strata: defaultdict[str, list[Share]] = defaultdict(list)
    for share in series.values():
        strata[share.stratum].append(share)
    weighed = [(shares, weight) for shares in strata.values() if (weight := sum(s.weight for s in shares))]
    if not weighed:
        return None
    means = [sum(share.total for share in shares) / weight for shares, weight in weighed]
    value = fmean(means)
    # A stratum with one source shows no spread of its own, so then all are measured about the overall value.
    stratified = all(len(shares) > 1 for shares, _ in weighed)
    residuals = [
        [(share.total - (mean if stratified else value) * share.weight) / weight for share in shares]
        for (shares, weight), mean in zip(weighed, means, strict=True)
    ]
    groups = residuals if stratified else [[residual for group in residuals for residual in group]]
    sources = sum(map(len, groups))
    if sources == 1:
        return Estimate(value, None, 1)
    variance = sum(len(group) / (len(group) - 1) * sum(r * r for r in group) for group in groups)
    return Estimate(value, math.sqrt(variance) / len(weighed), sources)
