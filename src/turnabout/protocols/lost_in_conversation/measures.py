"""Average performance, aptitude and unreliability, their ratios to `full`, and the paper's causes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import methodcaller
from statistics import quantiles
from typing import Literal, get_args

from turnabout.protocols.estimates import Row, Series, Share, by_source, drop, score_of, within

Condition = Literal["full", "concat", "shuffle_concat", "sharded", "recap", "snowball"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
MIN_EPOCHS = 5
"""Below this, a 90th percentile is little more than the best of a few tries."""


def measures(rows: Sequence[Row]) -> dict[str, Series]:
    """A name with a slash is a measure within one domain, such as `math/sharded`."""
    of = {condition: [row for row in rows if row["condition"] == condition] for condition in CONDITIONS}
    overall: dict[str, Series] = {condition: by_source(of[condition], score_of) for condition in CONDITIONS}
    for condition in CONDITIONS:
        overall |= {f"{condition}_{name}": series for name, series in _spread(of[condition]).items()}
    for condition in CONDITIONS[1:]:
        overall[f"{condition}_drop"] = drop(of["full"], of[condition])
        for suffix in ("", "_aptitude", "_unreliability"):
            ratio = _ratio(overall[condition + suffix], overall["full" + suffix])
            overall[f"{condition}{suffix}_to_full"] = ratio
    for cause in ("first_attempt", "answer_growth"):
        for condition in ("sharded", "snowball"):
            overall[f"{condition}_{cause}"] = by_source(of[condition], methodcaller("get", cause))
    domains = sorted({row["domain"] for row in rows})
    by_domain = {f"{d}/{name}": within(series, d) for d in domains for name, series in overall.items()}
    return {name: series for name, series in {**overall, **by_domain}.items() if series}


def _spread(rows: Sequence[Row]) -> dict[str, Series]:
    """Each task's percentiles over its scored epochs, interpolated linearly."""
    scores: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for row in rows:
        if row["score"] is not None:
            scores[row["source"], row["domain"]].append(row["score"])
    aptitude, unreliability = {}, {}
    for (source, domain), found in scores.items():
        if len(found) >= MIN_EPOCHS:
            low, *_, high = quantiles(found, n=10, method="inclusive")
            aptitude[source], unreliability[source] = Share(domain, high), Share(domain, high - low)
    return {"aptitude": aptitude, "unreliability": unreliability}


def _ratio(series: Series, full: Series) -> Series:
    """Within each domain and then averaged, as in the paper. A domain whose `full` is zero has no ratio."""
    return {
        source: Share(share.stratum, share.total, full[source].total)
        for source, share in series.items()
        if source in full
    }


def with_too_few_epochs(rows: Sequence[Row]) -> int:
    """How many tasks have no aptitude or unreliability in some condition."""
    epochs = Counter[tuple[str, str]]()
    for row in rows:
        epochs[row["source"], row["condition"]] += row["score"] is not None
    return len({source for (source, _), count in epochs.items() if count < MIN_EPOCHS})
