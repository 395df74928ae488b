"""Two runs, compared on the conversations that both have a score for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from turnabout.protocols import benchmark_named
from turnabout.protocols.estimates import Series, Share
from turnabout.report.intervals import Interval, difference, interval
from turnabout.report.runs import SELECTING, Run, altered_sources, differing, why_incomparable
from turnabout.report.scales import lower_is_better, scale_of
from turnabout.report.wording import settling

NOTHING_SHARED = "they have no scored conversation in common"


@dataclass(frozen=True)
class Difference:
    """A run's measure minus the other run's."""

    measure: str
    interval: Interval

    @property
    def leans_worse(self) -> bool:
        return self.interval.value * (-1 if lower_is_better(self.measure) else 1) < -1e-9

    @property
    def verdict(self) -> str:
        """`better`, `worse` or `open`."""
        sign = -self.interval.sign if lower_is_better(self.measure) else self.interval.sign
        return {1: "better", -1: "worse", 0: "open"}[sign]

    @property
    def in_brief(self) -> str:
        return settling(self.interval, brief=True) if self.verdict == "open" else self.verdict

    @property
    def in_words(self) -> str:
        return settling(self.interval) if self.verdict == "open" else f"significantly {self.verdict}"


@dataclass
class Comparison:
    run: Run
    other: Run
    refusal: str | None = None
    """Why the two cannot be compared."""
    sources: int = 0
    caveats: list[str] = field(default_factory=list)
    series: tuple[dict[str, Series], dict[str, Series]] = field(default_factory=lambda: ({}, {}))

    def on(self, measure: str) -> Difference | None:
        ours, theirs = (side.get(measure, {}) for side in self.series)
        if measure.startswith("inactive_share") and ours and theirs:
            # A rate pooled over each run's own errors, so a source in which only one run erred counts too.
            nothing = dict.fromkeys([*ours, *theirs], Share("all", 0, 0))
            ours, theirs = nothing | ours, nothing | theirs
        found = interval(difference(ours, theirs), scale_of(measure).of_differences)
        return Difference(measure, found) if found else None


def compare(run: Run, other: Run) -> Comparison:
    if refusal := why_incomparable(run, other):
        return Comparison(run, other, refusal)
    altered = altered_sources(run, other)
    source_of = {key[0]: entry.row["source"] for key, entry in run.entries.items()}
    shared = {name for name in run.scored & other.scored if source_of[name] not in altered}
    if not shared:
        return Comparison(run, other, "their data differ" if altered else NOTHING_SHARED)
    caveats = []
    if altered:
        caveats.append(f"Their data differ in {len(altered):,} of the sources, which are left out.")
    if unlike := [name for name in differing([run.settings, other.settings]) if name not in SELECTING]:
        caveats.append(f"Their settings differ: {', '.join(unlike)}.")
    series = _series_on(run, shared), _series_on(other, shared)
    return Comparison(run, other, None, len({source_of[name] for name in shared}), caveats, series)


def all_pairs(runs: Sequence[Run]) -> Iterator[Comparison]:
    """Within each benchmark, each run against every one before it."""
    for other, run in combinations(runs, 2):
        if run.benchmark == other.benchmark and not run.is_baseline:
            yield compare(run, other)


def _series_on(run: Run, conversations: set[str]) -> dict[str, Series]:
    if conversations == run.scored:
        return run.series
    rows = [entry.row for key, entry in run.entries.items() if key[0] in conversations]
    return benchmark_named(run.benchmark).measures(rows)
