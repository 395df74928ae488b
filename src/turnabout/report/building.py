"""Putting a report together."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from turnabout.errors import InputError
from turnabout.protocols import BENCHMARKS
from turnabout.report.comparison import Comparison, Difference, all_pairs
from turnabout.report.findings import findings
from turnabout.report.gaps import warnings
from turnabout.report.gate import Check, check_gates
from turnabout.report.layouts import LAYOUTS
from turnabout.report.reading import Location, find_logs, read_logs
from turnabout.report.runs import Run, name_runs, pooled
from turnabout.report.tables import Table, tables_of


@dataclass
class Section:
    """All that the report says of one benchmark."""

    benchmark: str
    runs: list[Run]
    comparisons: list[Comparison]
    alone: bool
    """Whether its one run is all that the report holds."""

    @property
    def title(self) -> str:
        return LAYOUTS[self.benchmark].title

    @cached_property
    def tables(self) -> list[Table]:
        return list(tables_of(self.benchmark, self.runs))

    @cached_property
    def findings(self) -> list[str]:
        return findings(self.runs, self.comparisons, alone=self.alone)

    @cached_property
    def warnings(self) -> list[str]:
        return warnings(self.runs, self.comparisons)

    @cached_property
    def differences(self) -> list[tuple[Comparison, dict[str, Difference]]]:
        """Each pair that can be compared, with its differences by label, the headline first."""
        compared = LAYOUTS[self.benchmark].compared
        found = [
            (pair, {label: one for name, label in compared.items() if (one := pair.on(name))})
            for pair in self.comparisons
        ]
        return [(pair, differences) for pair, differences in found if differences]


@dataclass
class Report:
    sections: list[Section]
    checks: list[Check]
    """The gate's, if there is a baseline."""
    notes: list[str]
    damaged: list[str]

    @property
    def runs(self) -> list[Run]:
        return [run for section in self.sections for run in section.runs]


def load_report(
    logs: Location | Iterable[Location],
    *,
    baseline: Location | None = None,
    gates: Sequence[str] = (),
    pool: bool = False,
) -> Report:
    """`logs` are files, folders or URLs. The other arguments are those of `turnabout report`."""
    if gates and baseline is None:
        raise InputError("--gate needs --baseline LOG.")
    files = find_logs([logs] if isinstance(logs, str | os.PathLike) else logs)
    base_files = {} if baseline is None else find_logs([baseline])
    # A baseline may lie among the new logs. Named alone on both sides, it is compared with itself.
    new_files = [name for address, name in files.items() if address not in base_files] or list(files.values())
    parts = {True: read_logs(base_files.values())} if base_files else {}
    parts[False] = read_logs(new_files)
    runs = [Run([log], is_baseline) for is_baseline, part in parts.items() for log in part.logs]
    runs = pooled(runs) if pool else runs
    name_runs(runs)
    comparisons = list(all_pairs(runs))
    damaged = [fault for part in parts.values() for fault in part.damaged]
    sections = [
        Section(name, own, [pair for pair in comparisons if pair.run.benchmark == name], len(runs) == 1)
        for name in BENCHMARKS
        if (own := [run for run in runs if run.benchmark == name])
    ]
    checks = check_gates(runs, comparisons, gates, damaged=bool(damaged)) if base_files else []
    return Report(sections, checks, [note for part in parts.values() for note in part.notes], damaged)
