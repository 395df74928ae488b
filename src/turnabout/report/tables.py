"""Layouts filled with the runs' figures, for the terminal, the page, the pictures and the frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from turnabout.report.intervals import Interval
from turnabout.report.layouts import LAYOUTS
from turnabout.report.layouts.base import Layout
from turnabout.report.published import Published, published
from turnabout.report.runs import Run
from turnabout.report.scales import scale_of
from turnabout.report.wording import limits, number, settling


@dataclass(frozen=True)
class Cell:
    measure: str
    interval: Interval

    @property
    def value(self) -> str:
        return number(self.measure, self.interval.value)

    @property
    def limits(self) -> str:
        return limits(self.measure, self.interval)

    @property
    def is_difference(self) -> bool:
        return scale_of(self.measure).low < 0


@dataclass(frozen=True)
class Line:
    """One run's figures in one row."""

    run: Run
    cells: dict[str, Cell]

    @property
    def sources(self) -> int:
        return max(cell.interval.sources for cell in self.cells.values())


@dataclass(frozen=True)
class Table:
    benchmark: str
    layout: Layout
    columns: list[str]
    rows: dict[str, list[Line]]

    @property
    def key(self) -> str:
        return f"{self.benchmark}_{self.layout.key}"

    @property
    def runs(self) -> list[Run]:
        return list(dict.fromkeys(line.run for lines in self.rows.values() for line in lines))

    def published(self, row: str) -> Published | None:
        figures = (published(self.benchmark, name) for name in self.layout.grid[row].values())
        return next(filter(None, figures), None)

    @property
    def has_published(self) -> bool:
        return any(map(self.published, self.rows))

    @property
    def has_verdicts(self) -> bool:
        return self.layout.key in ("drops", "depth_drops")

    def verdict(self, line: Line) -> str:
        """On a table of drops: whether the overall one, or the deepest, is real."""
        found = line.cells.get("All", list(line.cells.values())[-1]).interval
        return {1: "real loss", -1: "real gain"}.get(found.sign) or settling(found, brief=True)


def tables_of(benchmark: str, runs: Sequence[Run]) -> Iterator[Table]:
    """Rows, columns and whole tables that no run has a figure for are left out."""
    for layout in LAYOUTS[benchmark].layouts:
        rows = {}
        for row, names in layout.grid.items():
            lines = [
                Line(
                    run,
                    {
                        c: Cell(name, run.intervals[name])
                        for c, name in names.items()
                        if name in run.intervals
                    },
                )
                for run in runs
            ]
            if lines := [line for line in lines if line.cells]:
                rows[row] = lines
        filled = {column for lines in rows.values() for line in lines for column in line.cells}
        columns = dict.fromkeys(
            column for names in layout.grid.values() for column in names if column in filled
        )
        if len(columns) > (layout.chart == "scatter"):
            yield Table(benchmark, layout, list(columns), rows)
