"""A run: one model on one benchmark, with its name in the report, its measures and what it lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any

from turnabout.harness.logged import Entry, Key, Logged, Usage
from turnabout.protocols import benchmark_named
from turnabout.protocols.controls import is_control
from turnabout.protocols.estimates import Row, Series
from turnabout.report.intervals import Interval, interval
from turnabout.report.scales import scale_of

SELECTING = ("harness", "data", "protocol", "depth", "conditions", "domains", "sources", "databases")
"""Settings that say which conversations are held, and not how."""
_JUDGING = (
    "scoring",
    "classifier",
    "per_item",
    "helped_at_once",
    "min_gain",
    "unsafe_harm",
    "redundant_share",
)
_MAX_TAG_CHARS = 60


@dataclass(eq=False)
class Run:
    """One log, unless several were pooled."""

    logs: list[Logged]
    is_baseline: bool = False
    name: str = ""

    def __post_init__(self) -> None:
        first = self.logs[0]
        self.benchmark, self.model, self.version = first.benchmark, first.model, first.version
        self.is_control = is_control(self.model)

    @property
    def judges(self) -> list[str]:
        return sorted({judge for log in self.logs for judge in log.judges})

    @property
    def settings(self) -> dict[str, Any]:
        """Those that all its logs have in common."""
        common = self.logs[0].settings.items()
        return {
            name: value for name, value in common if all(g.settings.get(name) == value for g in self.logs)
        }

    @property
    def ending(self) -> str:
        return next((log.ending for log in self.logs if log.ending != "finished"), "finished")

    @cached_property
    def record_hashes(self) -> dict[str, str]:
        return {source: found for log in self.logs for source, found in log.record_hashes.items()}

    @cached_property
    def entries(self) -> dict[Key, Entry]:
        """A pooled log that repeats conversations adds them as further epochs."""
        entries: dict[Key, Entry] = {}
        for log in self.logs:
            shift = max(epoch for _, epoch in entries) if any(e.key in entries for e in log.entries) else 0
            for entry in log.entries:
                epoch = entry.key[1] + shift
                moved = replace(entry, row={**entry.row, "epoch": epoch}) if shift else entry
                entries[entry.key[0], epoch] = moved
        return entries

    @cached_property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.entries.values()]

    @cached_property
    def scored(self) -> set[str]:
        """The conversations, by id, that have a score in some epoch."""
        return {key[0] for key, entry in self.entries.items() if entry.row["score"] is not None}

    @cached_property
    def series(self) -> dict[str, Series]:
        return benchmark_named(self.benchmark).measures(self.rows)

    @cached_property
    def intervals(self) -> dict[str, Interval]:
        found = {name: interval(series, scale_of(name)) for name, series in self.series.items()}
        return {name: one for name, one in found.items() if one}

    @cached_property
    def counts(self) -> dict[str, int]:
        """`scored` and the five counts after it add up to `planned`."""
        own = benchmark_named(self.benchmark).counts(self.rows)
        logged, unscored = own.pop("conversations"), own.pop("unscored")
        lost = sum((log.lost for log in self.logs), Counter[str]())
        planned = max(sum(log.planned for log in self.logs), logged + lost.total())
        return {
            "sources": len({row["source"] for row in self.rows}),
            "planned": planned,
            "scored": logged - unscored,
            "unscored": unscored,
            **{cause: lost[cause] for cause in ("errors", "invalidated", "never_scored")},
            "not_logged": planned - logged - lost.total(),
            "skipped_sources": len({source for log in self.logs for source in log.skipped_sources}),
            **own,
        }

    @property
    def usage(self) -> dict[str, Usage]:
        total: defaultdict[str, Usage] = defaultdict(Usage)
        for log in self.logs:
            for role, used in log.usage.items():
                total[role].add(used.calls, used.input_tokens, used.output_tokens)
        return dict(sorted(total.items()))

    @property
    def calls_saved(self) -> int:
        """The assistant's replies that a conversation took from a sibling with the same beginning."""
        return sum(row["turns"] - row["calls"] for row in self.rows)


def why_incomparable(run: Run, other: Run) -> str | None:
    """A difference between such runs would be the yardstick's as much as the models'."""
    if run.version != other.version:
        return f"their task versions differ ({run.version} and {other.version})"
    if run.judges and other.judges and run.judges != other.judges:
        return f"their judges differ ({', '.join(run.judges)} and {', '.join(other.judges)})"
    if rules := [name for name in differing([run.settings, other.settings]) if name in _JUDGING]:
        return f"they were scored by different rules ({', '.join(rules)})"
    return None


def altered_sources(run: Run, other: Run) -> set[str]:
    """Sources with one id in both runs, and different content."""
    return {s for s, found in run.record_hashes.items() if other.record_hashes.get(s, found) != found}


def differing(settings: Sequence[Mapping[str, Any]]) -> list[str]:
    names = dict.fromkeys(name for one in settings for name in one)
    return [name for name in names if any(one.get(name) != settings[0].get(name) for one in settings)]


def pooled(runs: Iterable[Run]) -> list[Run]:
    """Join the runs that differ only in which conversations they hold."""
    pools: list[Run] = []
    for run in runs:
        index = next((n for n, pool in enumerate(pools) if _alike(pool, run)), None)
        if index is None:
            pools.append(run)
        else:
            pools[index] = Run(pools[index].logs + run.logs, run.is_baseline)
    return pools


def _alike(run: Run, other: Run) -> bool:
    return (
        (run.benchmark, run.model, run.is_baseline) == (other.benchmark, other.model, other.is_baseline)
        and set(differing([run.settings, other.settings])) <= set(SELECTING) - {"harness"}
        and not why_incomparable(run, other)
        and not altered_sources(run, other)
    )


def name_runs(runs: Sequence[Run]) -> None:
    """The model's name, and whatever tells it from other runs of that model on that benchmark."""
    namesakes: defaultdict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        namesakes[run.benchmark, run.model].append(run)
    for group in namesakes.values():
        traits = [{**run.settings, "version": run.version, "judge": run.judges} for run in group]
        telling = _telling(traits)
        tags = [
            (
                *["control"] * run.is_control,
                *["baseline"] * run.is_baseline,
                *(
                    setting_text(name, own[name])[:_MAX_TAG_CHARS]
                    for name in telling
                    if own.get(name) not in (None, [])
                ),
            )
            for run, own in zip(group, traits, strict=True)
        ]
        for index, (run, tag) in enumerate(zip(group, tags, strict=True)):
            words = [*tag, f"run {tags[: index + 1].count(tag)}"] if tags.count(tag) > 1 else tag
            run.name = f"{run.model} ({', '.join(words)})" if words else run.model


def _telling(traits: Sequence[Mapping[str, Any]]) -> list[str]:
    """Every difference in how the runs were made, and only as much of what they hold as tells them apart."""

    def kinds(names: Sequence[str]) -> int:
        return len({repr([one.get(name) for name in names]) for one in traits})

    names = [name for name in differing(traits) if name not in SELECTING]
    for name in SELECTING:
        if kinds([*names, name]) > kinds(names):
            names.append(name)
    return names


def setting_text(name: str, value: object) -> str:
    if name in ("data", "databases", "solver"):
        value = PurePath(str(value)).name
    return f"{name}={'+'.join(map(str, value)) if isinstance(value, list) else value}"
