"""95% intervals with the source as the unit of sampling, and how many sources would settle a difference.

A plain t interval has no width when every source agrees, and too little when few differ, as with a model
that is nearly always wrong. So two imagined sources join the real ones, one at either end of their spread.
On paired right-or-wrong scores that is Bonett and Price's adjustment. The value itself is never adjusted.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import NormalDist, median

from scipy.special import stdtrit

from turnabout.protocols.estimates import Series, Share, estimate
from turnabout.report.scales import Scale

POWER = 0.8
FEW_SOURCES = 6
"""Fewer than this all lean one way by chance more than once in twenty, so an imagined one leans the other."""
MAX_SOURCES = 100_000
"""A difference that would take more than this to settle is too small to give a figure for."""


@dataclass(frozen=True)
class Interval:
    value: float
    low: float | None
    """None with a single source."""
    high: float | None
    stderr: float | None
    sources: int
    sources_to_settle: int | None = None
    """For a difference whose interval holds zero: the sources in all that would settle one of this size."""

    @property
    def sign(self) -> int:
        """Which side of zero the whole interval lies on, or 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > 0) - (self.high < 0)


@dataclass(frozen=True)
class _Spread:
    value: float
    stderr: float
    size: float
    """The number of equally weighted sources that would be as precise."""
    freedom: float
    imagined: tuple[float, float]

    def limits(self, growth: float = 1.0) -> tuple[float, float]:
        """With `growth` times as many sources like these."""
        size = self.size * growth
        centre = (size * self.value + sum(self.imagined)) / (size + 2)
        squares = (size * self.stderr) ** 2 / growth + size * (self.value - centre) ** 2
        squares += sum((end - centre) ** 2 for end in self.imagined)
        margin = float(stdtrit(self.freedom * growth, 0.975)) * math.sqrt(squares) / (size + 2)
        return centre - margin, centre + margin

    def settles(self, growth: float) -> bool:
        low, high = self.limits(growth)
        return max(low, -high) > NormalDist().inv_cdf(POWER) * self.stderr / math.sqrt(growth)


def interval(series: Series, scale: Scale) -> Interval | None:
    """The value and the standard error are the ones that the harnesses print."""
    found = estimate(series)
    if found is None:
        return None
    if found.stderr is None:
        return Interval(found.value, None, None, None, found.sources)
    values = _linearized(series)
    sizes = Counter(series[source].stratum for source in values).values()
    inverse = sum(1 / size for size in sizes)
    spread = _Spread(
        found.value,
        found.stderr,
        size=len(sizes) ** 2 / inverse,
        freedom=min(inverse**2 / sum(1 / size**2 / max(size - 1, 1) for size in sizes), found.sources - 1),
        imagined=_imagined(list(values.values()), scale),
    )
    low, high = spread.limits()
    low, high = min(max(low, scale.low), found.value), max(min(high, scale.high), found.value)
    needed = _sources_to_settle(spread, found.sources) if scale.low < 0 and low <= 0 <= high else None
    return Interval(found.value, low, high, found.stderr, found.sources, needed)


def difference(series: Series, other: Series) -> Series:
    """`series` minus `other`, source by source, on the sources that both hold."""
    shared = [source for source in series if source in other]
    ours, theirs = (_linearized({source: one[source] for source in shared}) for one in (series, other))
    return {s: Share(series[s].stratum, ours[s] - theirs[s]) for s in ours if s in theirs}


def _imagined(values: list[float], scale: Scale) -> tuple[float, float]:
    signed = scale.low < 0
    middle = 0.0 if signed and sum(abs(value) > 1e-9 for value in values) < FEW_SOURCES else median(values)
    reaches = (max(abs(value - middle) for value in values), abs(middle) * signed, 1.0)
    reach = next(reach for reach in reaches if reach > 1e-9)
    return max(middle - reach, scale.low), min(middle + reach, scale.high)


def _linearized(series: Series) -> dict[str, float]:
    """A number for each source whose plain mean within its stratum is the measure, even if it is a ratio."""
    strata: defaultdict[str, dict[str, Share]] = defaultdict(dict)
    for source, share in series.items():
        strata[share.stratum][source] = share
    values = {}
    for shares in strata.values():
        if weight := sum(share.weight for share in shares.values()):
            ratio = sum(share.total for share in shares.values()) / weight
            for source, share in shares.items():
                values[source] = ratio + (share.total - ratio * share.weight) * len(shares) / weight
    return values


def _sources_to_settle(spread: _Spread, sources: int) -> int | None:
    needed = sources
    while needed < MAX_SOURCES:
        step: int = 10 ** max(len(str(needed)) - 2, 0)  # Two digits are all that it can claim.
        needed += step - needed % step
        if spread.settles(needed / sources):
            return needed
    return None
