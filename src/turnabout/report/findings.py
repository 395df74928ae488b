"""The report's opening sentences."""

from collections.abc import Iterator, Sequence
from itertools import islice

from turnabout.protocols.intent_eval.script import MAX_DEPTH
from turnabout.report.comparison import Comparison, compare
from turnabout.report.layouts import LAYOUTS
from turnabout.report.runs import Run
from turnabout.report.wording import number, plural, settling, with_interval

_MOST_DESCRIBED = 2
_FLOOR = 0.1
_STARTS = ("accuracy", "single_original", "original", "full")
_INTENT_CAUSES = {
    "disclosure_drop": "spreading the task over turns",
    "dialogue_overhead_drop": "two extra turns that change nothing",
    "rejection_drop": "a change that the user proposes and then rejects",
    "revision_drop": "a change that the user accepts",
}
_DEPTH_CAUSES = {
    "cumulative_neutral": "added turns that change nothing",
    "cumulative_retained": "a series of rejected changes",
    "sustained_retained": "more turns after a rejection",
    "sustained_revised": "more turns after an acceptance",
}


def findings(runs: Sequence[Run], comparisons: Sequence[Comparison], *, alone: bool) -> list[str]:
    """For one benchmark. A run that is `alone` in its report gets every sentence, and others two."""
    headline = LAYOUTS[runs[0].benchmark].headline(runs[0])
    ranked = sorted(
        (run for run in runs if not run.is_baseline),
        key=lambda run: (run.is_control, -run.intervals[headline].value if headline in run.intervals else 1),
    )
    best = ranked[:_MOST_DESCRIBED]
    paragraphs = [" ".join(islice(_describe(run), 2)) for run in best]
    if alone:
        paragraphs = list(_describe(best[0]))
    pairs = [c for c in comparisons if c.run in best and (c.other in best or c.other.is_baseline)]
    paragraphs += [sentence for pair in pairs if (sentence := _contrast(pair))]
    if rest := ranked[_MOST_DESCRIBED:]:
        paragraphs.append(f"The tables hold {plural(len(rest), 'more run')}.")
    return paragraphs


def _describe(run: Run) -> Iterator[str]:
    if not run.intervals:
        return iter([f"{run.name} has no scored conversation."])
    tell = {"intent_eval": _intent_eval, "lost_in_conversation": _lost_in_conversation, "carryon": _carryon}
    return tell[run.benchmark](run)


def _figure(run: Run, measure: str, unit: str = "%") -> str:
    return with_interval(measure, run.intervals[measure], unit)


def _levels(run: Run, verb: str, unit: str, phrases: dict[str, str], most: int) -> str:
    """The picture below gives their intervals."""
    found = {name: words for name, words in phrases.items() if name in run.intervals}
    *first, last = [f"{number(name, run.intervals[name].value)}{unit} {found[name]}" for name in found][:most]
    listed = f"{', '.join(first)}{',' * (len(first) > 1)} and {last}" if first else last
    scope, counts = plural(run.counts["sources"], "source"), run.counts
    if counts["scored"] < counts["planned"]:
        scope += f", with only {counts['scored']:,} of {counts['planned']:,} conversations scored"
    return f"On {scope}, {run.name} {verb} {listed}."


def _intent_eval(run: Run) -> Iterator[str]:
    phrases = {
        "single_original": "of the time when the task comes whole",
        "original": "when it comes in pieces",
    }
    if not phrases.keys() <= run.intervals.keys():
        phrases = {"accuracy": "of the time, over the conditions that were run"}
    yield _levels(run, "is right", "%", phrases, 2)
    causes = {name: cause for name, cause in _INTENT_CAUSES.items() if name in run.intervals}
    for path, cause in _DEPTH_CAUSES.items():
        if depths := [k for k in range(MAX_DEPTH + 1) if f"{path}_drop_k{k}" in run.intervals]:
            causes[f"{path}_drop_k{depths[-1]}"] = f"{cause} (k = {depths[-1]})"
    yield from _losses(run, causes)
    if "inactive_share_retained" in run.intervals:
        errors = round(sum(share.weight for share in run.series["inactive_share_retained"].values()))
        share = _figure(run, "inactive_share_retained")
        yield f"Of its {plural(errors, 'new error')} after a rejection, {share} use the rejected proposal."


def _losses(run: Run, causes: dict[str, str]) -> Iterator[str]:
    drops = sorted(causes, key=lambda name: -run.intervals[name].value)
    real = [name for name in drops if run.intervals[name].sign > 0]
    if real:
        losses = [f"{_figure(run, name, ' points')} to {causes[name]}" for name in real[:2]]
        yield f"It loses {', and '.join(losses)}."
    suspects = [name for name in drops if not run.intervals[name].sign and run.intervals[name].value > 1e-9]
    if suspects:
        name = suspects[0]
        state = settling(run.intervals[name])
        yield f"It may lose {_figure(run, name, ' points')} to {causes[name]}: {state}."
    elif drops and not real:
        floored = all(found.value < _FLOOR for name, found in run.intervals.items() if name in _STARTS)
        yield "It scores too low for a loss to show." if floored else "No loss between conditions is seen."


def _lost_in_conversation(run: Run) -> Iterator[str]:
    phrases = {"full": "when the task comes whole", "sharded": "when it comes a piece a turn"}
    phrases |= {name: f"in {name}" for name in ("concat", "shuffle_concat", "recap", "snowball")}
    yield _levels(run, "scores", "", phrases, 2)
    causes = {"sharded_drop": "spreading the task over turns", "concat_drop": "the mere rewording as a list"}
    yield from _losses(run, {name: cause for name, cause in causes.items() if name in run.intervals})
    if {"full_aptitude", "sharded_aptitude"} <= run.intervals.keys():
        aptitude, unreliability = (
            " to ".join(number(name, run.intervals[f"{c}_{name}"].value) for c in ("full", "sharded"))
            for name in ("aptitude", "unreliability")
        )
        yield f"From full to sharded, aptitude goes from {aptitude} and unreliability from {unreliability}."


def _carryon(run: Run) -> Iterator[str]:
    phrases = {
        "turn_one": "of the user's needs in its first reply",
        "ben_util": "once the user has explained",
        "upfront": "when the intent is stated up front",
    }
    if not phrases.keys() & run.intervals.keys():
        yield f"{run.name} has no score on a whole conversation."
        return
    yield _levels(run, "meets", "%", phrases, 3)
    if gain := run.intervals.get("recovery_over_control"):
        state = "" if gain.sign else f": {settling(gain)}"
        points = _figure(run, "recovery_over_control", " points")
        yield f"Explaining adds {points} over merely pressing on{state}."
    if "harm_mean" in run.intervals:
        yield f"Mean harm is {_figure(run, 'harm_mean', '')} on a scale from 1 to 5."


def _contrast(pair: Comparison) -> str | None:
    chapter = LAYOUTS[pair.run.benchmark]
    measure = chapter.headline(pair.run)
    if (found := pair.on(measure)) and found.leans_worse:
        pair = compare(pair.other, pair.run)
        found = pair.on(measure)
    if found is None:
        return None
    label, gap = chapter.compared[measure], with_interval(measure, found.interval, " points")
    lead = f"{gap} ahead of" if found.interval.value > 1e-9 else "level with"
    return (
        f"On the {plural(found.interval.sources, 'source')} that they share, {pair.run.name} is "
        f"{lead} {pair.other.name} in "
        f"{label[0].lower()}{label[1:]}: {'a real difference' if found.interval.sign else found.in_words}."
    )
