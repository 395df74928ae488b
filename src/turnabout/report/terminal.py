"""The report as text."""

import re
from collections.abc import Sequence
from dataclasses import astuple

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from turnabout.report.building import Report, Section
from turnabout.report.gaps import shown_counts
from turnabout.report.intervals import Interval
from turnabout.report.published import SOURCES
from turnabout.report.tables import Table
from turnabout.report.wording import limits, number

_PIPE_WIDTH = 160
_PROSE_WIDTH = 110
_MOST_PAIRS_IN_FULL = 3
_MOST_NOTES = 5
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def print_report(report: Report) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    for section in report.sections:
        _say(console, section.title, "bold underline")
        for table in section.tables:
            _print_table(console, table)
        if any(table.has_published for table in section.tables):
            _say(console, f"* From other data and other models. {SOURCES[section.benchmark]}", "dim")
        _print_comparisons(console, section)
        _print_counts(console, section)
    # The findings come last, where the eye lands when the command ends.
    _say(console, "Ranges are 95% intervals, clustered by source.", "dim")
    for section in report.sections:
        _say(console, f"Findings: {section.title}", "bold")
        for finding in section.findings:
            _say(console, finding)
        _say(console, "\n".join(f"! {warning}" for warning in section.warnings), "yellow")
    _say(console, "\n".join(f"! {fault}" for fault in report.damaged), "yellow")
    more = len(report.notes) - _MOST_NOTES
    _say(console, "\n".join(report.notes[:_MOST_NOTES] + [f"--json lists {more} more."] * (more > 0)), "dim")


def _text(words: str, style: str = "") -> Text:
    """A name in a log is neither markup nor a terminal's escape code."""
    return Text(_CONTROL_CHARACTERS.sub(" ", words), style)


def _say(console: Console, words: str, style: str = "") -> None:
    if words:
        console.print(_text(words, style), width=min(console.width, _PROSE_WIDTH), end="\n\n")


def _heading(console: Console, title: str, note: str = "") -> None:
    console.print(_text(title, "bold"))
    if note:
        console.print(_text(note, "dim"), width=min(console.width, _PROSE_WIDTH))


def _print_grid(console: Console, head: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """No figure is broken across lines. In a narrow terminal, intervals go below and columns go on anew."""
    if len(_blocks([head, *rows], console.width)) > 1:
        rows = [[cell.replace(" [", "\n[") for cell in row] for row in rows]
    for block in _blocks([head, *rows], console.width):
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for index in block:
            worded = head[index] in ("", "Role", "Verdict")
            grid.add_column(_text(head[index]), justify="left" if worded else "right", overflow="fold")
        for row in rows:
            grid.add_row(*(_text(row[index]) for index in block))
        console.print(grid)
        console.print()


def _blocks(rows: Sequence[Sequence[str]], room: int) -> list[list[int]]:
    """The columns in groups that fit, each led by the first."""
    widths = [
        max(len(line) for cell in column for line in cell.split("\n")) + 2
        for column in zip(*rows, strict=True)
    ]
    blocks = [[0, 1]]
    for index in range(2, len(widths)):
        if sum(widths[column] for column in [*blocks[-1], index]) - 2 > room:
            blocks.append([0])
        blocks[-1].append(index)
    return blocks


def _figure(measure: str, found: Interval, *, signed: bool = False) -> str:
    return f"{number(measure, found.value, signed=signed)} [{limits(measure, found).replace(' to ', ',')}]"


def _print_table(console: Console, table: Table) -> None:
    _heading(console, table.layout.title, table.layout.note)
    head = [
        "",
        *table.columns,
        "Sources",
        *["Paper*"] * table.has_published,
        *["Verdict"] * table.has_verdicts,
    ]
    parts = table.columns[1:] if table.columns[0] == "All" else []
    order = sorted(range(len(head)), key=lambda n: head[n] in parts)  # The whole first, then its parts.
    for run in table.runs:
        rows = []
        for label, lines in table.rows.items():
            for line in (line for line in lines if line.run is run):
                cells, paper = map(line.cells.get, table.columns), table.published(label)
                rows.append(
                    [
                        label,
                        *(_figure(cell.measure, cell.interval) if cell else "" for cell in cells),
                        str(line.sources),
                        *[paper.text if paper else ""] * table.has_published,
                        *[table.verdict(line)] * table.has_verdicts,
                    ]
                )
        console.print(_text(run.name, "cyan"))
        _print_grid(console, [head[n] for n in order], [[row[n] for n in order] for row in rows])


def _print_comparisons(console: Console, section: Section) -> None:
    in_full = len(section.differences) <= _MOST_PAIRS_IN_FULL
    if section.differences:
        more = "" if in_full else " --html and --json have the other measures."
        _heading(console, "Run against run", f"On the conversations that both runs scored.{more}")
    for pair, differences in section.differences:
        title = f"{pair.run.name} minus {pair.other.name}"
        rows = [
            [label, _figure(one.measure, one.interval, signed=True), str(one.interval.sources), one.in_brief]
            for label, one in differences.items()
        ]
        if in_full:
            console.print(_text(title, "cyan"))
            _print_grid(console, ["", "Difference", "Sources", "Verdict"], rows)
        else:
            console.print(_text("{}: {} {} on {} sources, {}".format(title, *rows[0])))
    if not in_full:
        console.print()


def _print_counts(console: Console, section: Section) -> None:
    names = shown_counts(section.runs)
    _heading(console, "What was scored, what was not, and what it cost")
    for run in section.runs:
        console.print(_text(f"{run.name}, {run.ending}", "cyan"))
        _say(console, "; ".join(f"{label} {run.counts.get(name, 0):,}" for name, label in names.items()))
        rows = [
            [
                role,
                *("not logged" if count is None else f"{count:,}" for count in astuple(used)),
                f"{run.calls_saved:,}" if role == "assistant" else "",
            ]
            for role, used in run.usage.items()
        ]
        _print_grid(console, ["Role", "Calls", "Tokens in", "Tokens out", "Calls saved by sharing"], rows)
