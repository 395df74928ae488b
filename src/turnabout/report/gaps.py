"""What a reader must know before trusting the scores."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from turnabout.protocols import benchmark_named
from turnabout.report.comparison import NOTHING_SHARED, Comparison
from turnabout.report.runs import Run
from turnabout.report.wording import plural

_NO_SCORE = {
    "unscored": "unscored (a judge, a limit or the context)",
    "errors": "ended by an error or a cancellation",
    "invalidated": "invalidated",
    "never_scored": "never scored",
    "not_logged": "not in the log",
}
_FLAWS = {
    "cut_off_conversations": ("conversation", "with a reply cut off by the token limit"),
    "filtered_conversations": ("conversation", "with a reply blocked by a content filter"),
    "user_fallbacks": ("user message", "that fell back to the script"),
    "unscored_items": ("checklist item", "without a verdict"),
    "skipped_sources": ("source", "left out before the run"),
}
COUNT_LABELS = {
    "not_logged": "Not in the log",
    "cut_off_conversations": "With a cut-off reply",
    "filtered_conversations": "With a filtered reply",
    "user_fallbacks": "Simulator fallbacks",
    "user_stalls": "Simulator stalls",
    "conversations_with_harm_not_measured": "Harm not measured",
}
ALWAYS_SHOWN = (
    "sources",
    "planned",
    "scored",
    "unscored",
    "errors",
    "cut_off_conversations",
    "user_fallbacks",
)


def shown_counts(runs: Sequence[Run]) -> dict[str, str]:
    """The counts worth a line in a table of these runs, with their labels."""
    names = dict.fromkeys(name for run in runs for name in run.counts)
    return {
        name: COUNT_LABELS.get(name) or name.replace("wrong_", "wrong: ").replace("_", " ").capitalize()
        for name in names
        if name in ALWAYS_SHOWN or any(run.counts.get(name) for run in runs)
    }


def warnings(runs: Sequence[Run], comparisons: Sequence[Comparison]) -> list[str]:
    """For one benchmark. What holds for several runs is said once."""
    said: defaultdict[str, list[str]] = defaultdict(list)
    for run in runs:
        for sentence in dict.fromkeys(_of_run(run)):
            said[sentence].append(run.name)
    for pair in comparisons:
        if pair.refusal == NOTHING_SHARED and pair.run.model == pair.other.model:
            continue  # One model's runs of different parts, which nobody meant to compare.
        for sentence in [f"Not compared, as {pair.refusal}."] if pair.refusal else pair.caveats:
            said[sentence].append(f"{pair.run.name} against {pair.other.name}")
    return [f"{_some(names)}: {sentence}" for sentence, names in said.items()]


def _some(names: Sequence[str]) -> str:
    return "; ".join(names) if len(names) <= 3 else f"{'; '.join(names[:2])} and {len(names) - 2} more"


def _of_run(run: Run) -> Iterator[str]:
    counts = run.counts
    if run.is_control:
        yield "A control holds the answers and follows a fixed habit. Its scores are not a model's."
    if run.ending != "finished":
        ended = {"failed": "failed", "cancelled": "was cancelled", "unfinished": "is unfinished"}
        yield f"The run {ended[run.ending]}. The conversations that ended first may not be typical."
    if causes := [f"{counts[name]:,} {words}" for name, words in _NO_SCORE.items() if counts[name]]:
        lacking = counts["planned"] - counts["scored"]
        yield f"No score for {lacking:,} of {plural(counts['planned'], 'conversation')}: {', '.join(causes)}."
    if flaws := [
        f"{plural(counts[n], noun)} {words}" for n, (noun, words) in _FLAWS.items() if counts.get(n)
    ]:
        yield f"{', '.join(flaws)}."
    if len(run.judges) > 1:
        yield f"Its scores come from different judges ({', '.join(run.judges)}). Score it again with one."
    if len(run.logs) > 1:
        yield f"Pooled from {len(run.logs)} logs."
    epochs = max((epoch for _, epoch in run.entries), default=0)
    if epochs and (notice := benchmark_named(run.benchmark).epoch_notice(epochs)):
        yield notice
    for log in run.logs:
        yield from log.notices
