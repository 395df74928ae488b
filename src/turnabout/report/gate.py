"""The gate for CI: is a measure significantly worse than in the baseline?"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from turnabout.errors import InputError
from turnabout.report.comparison import Comparison, Difference
from turnabout.report.intervals import FEW_SOURCES
from turnabout.report.layouts import LAYOUTS
from turnabout.report.runs import Run
from turnabout.report.wording import plural, with_interval

MAX_LOST_SHARE = 0.05


@dataclass(frozen=True)
class Check:
    run: Run
    measure: str
    outcome: Literal["passed", "failed", "undecided"]
    reason: str

    def __str__(self) -> str:
        return f"Gate {self.outcome} for {self.run.name} on {self.measure}: {self.reason}"


def exit_status(checks: Sequence[Check]) -> int:
    outcomes = {check.outcome for check in checks}
    return 1 if "failed" in outcomes else 2 if "undecided" in outcomes else 0


def check_gates(
    runs: Sequence[Run], comparisons: Sequence[Comparison], measures: Sequence[str], *, damaged: bool
) -> list[Check]:
    """With no `measures`, each benchmark's headline. A measure applies to the benchmarks that have it."""
    known = {(run.benchmark, name) for run in runs for name in run.series}
    names = {name for _, name in known}
    if unknown := [measure for measure in measures if measure not in names]:
        close = get_close_matches(unknown[0], names)
        hint = f"Did you mean {' or '.join(close)}?" if close else "--json lists them all."
        raise InputError(f"No log has the measure {unknown[0]!r}. {hint}")
    checks = []
    for run in (run for run in runs if not run.is_baseline):
        against = [c for c in comparisons if c.run is run and c.other.is_baseline]
        against = [c for c in against if c.other.model == run.model] or against
        chosen = [measure for measure in measures if (run.benchmark, measure) in known]
        for measure in chosen if measures else [LAYOUTS[run.benchmark].headline(run)]:
            if len(against) == 1:
                checks.append(_check(against[0], measure, damaged))
            else:
                problem = f"--baseline names {plural(len(against), 'run')} of {run.benchmark}; it takes one."
                checks.append(Check(run, measure, "undecided", problem))
    if unchecked := set(measures) - {check.measure for check in checks}:
        raise InputError(f"Only the baseline has the measure {min(unchecked)!r}, so it cannot be checked.")
    return checks


def _check(comparison: Comparison, measure: str, damaged: bool) -> Check:
    run, found = comparison.run, comparison.on(measure)
    if comparison.refusal:
        return Check(run, measure, "undecided", f"it cannot be compared, as {comparison.refusal}.")
    if found is None or found.interval.low is None:
        return Check(run, measure, "undecided", "it shares under two sources with the baseline on that.")
    if found.verdict == "worse":
        return Check(run, measure, "failed", _figures(found))
    if found.interval.sources < FEW_SOURCES and found.leans_worse:
        return Check(
            run, measure, "undecided", f"it looks worse, on too few sources. So far, {_figures(found)}"
        )
    if doubt := "a log could not be read" if damaged else _doubt(run, comparison.other):
        return Check(
            run, measure, "undecided", f"{doubt}, which could hide a loss. So far, {_figures(found)}"
        )
    return Check(run, measure, "passed", " ".join([_figures(found), *comparison.caveats]))


def _doubt(run: Run, baseline: Run) -> str | None:
    if run.ending != "finished":
        return f"the run did not finish ({run.ending})"
    if baseline.ending != "finished":
        return f"the baseline did not finish ({baseline.ending})"
    lost, allowed = (1 - one.counts["scored"] / one.counts["planned"] for one in (run, baseline))
    if lost - allowed > MAX_LOST_SHARE:
        return f"{lost:.0%} of its conversations have no score, against {allowed:.0%} of the baseline's"
    return None


def _figures(found: Difference) -> str:
    change = with_interval(found.measure, found.interval, signed=True)
    sources = plural(found.interval.sources, "source")
    return f"the change from the baseline is {change} on {sources}: {found.in_words}."
