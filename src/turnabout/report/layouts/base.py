"""A table's layout: which measure stands in each cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from turnabout.domains import DOMAINS
from turnabout.report.runs import Run

Grid = Mapping[str, Mapping[str, str]]
"""A measure's name, by row and then by column."""


@dataclass(frozen=True)
class Layout:
    key: str
    title: str
    note: str
    grid: Grid
    chart: Literal["dots", "curves", "scatter"] | None = None
    """Dots show the first column, a scatter the first two, and curves all of them."""
    axis: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    layouts: Sequence[Layout]
    compared: Mapping[str, str]
    """The measures on which runs are compared, with labels. The first that a run has is its headline."""

    def headline(self, run: Run) -> str:
        return next((name for name in self.compared if name in run.series), next(iter(self.compared)))


def grid(rows: Mapping[str, str], columns: Mapping[str, str]) -> Grid:
    return {
        row: {column: form.format(name) for column, form in columns.items()} for row, name in rows.items()
    }


BY_DOMAIN = {"All": "{}", **{domain: f"{domain}/{{}}" for domain in DOMAINS}}
