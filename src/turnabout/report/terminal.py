"""The report as text."""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from turnabout.report.building import Report, Section
from turnabout.report.gaps import shown_counts
from turnabout.report.published import SOURCES
from turnabout.report.tables import Table
from turnabout.report.wording import limits, number, plural, settling

_PIPE_WIDTH = 160
_PROSE_WIDTH = 110
_MOST_PAIRS_IN_FULL = 3
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def print_report(report: Report) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    for section in report.sections:
        _say(console, section.title, "bold underline")
        for table in section.tables:
            _print_table(console, table, named=len(section.runs) > 1)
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
    _say(console, "\n".join(report.notes), "dim")


def _text(words: str, style: str = "") -> Text:
    """A name in a log is neither markup nor a terminal's escape code."""
    return Text(_CONTROL_CHARACTERS.sub(" ", words), style)


def _say(console: Console, words: str, style: str = "") -> None:
    if words:
        console.print(_text(words, style), width=min(console.width, _PROSE_WIDTH), end="\n\n")


def _print_grid(
    console: Console, title: str, note: str, head: Sequence[str], rows: Iterable[Sequence[str]]
) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(head):
        worded = index == 0 or name == "Verdict"
        grid.add_column(_text(name), justify="left" if worded else "right", overflow="fold")
    for row in rows:
        grid.add_row(*map(_text, row))
    console.print(_text(title, "bold"))
    if note:
        console.print(_text(note, "dim"), width=min(console.width, _PROSE_WIDTH))
    console.print(grid)
    console.print()


def _print_table(console: Console, table: Table, *, named: bool) -> None:
    rows = []
    for label, lines in table.rows.items():
        figure = table.published(label)
        paper = [figure.text if figure else ""] * table.has_published
        if named:
            rows.append([label, *[""] * (len(table.columns) + 1), *paper])
        for line in lines:
            cells = [line.cells.get(column) for column in table.columns]
            rows.append(
                [
                    f"  {line.run.name}" if named else label,
                    *(f"{cell.value} [{cell.limits.replace(' to ', ',')}]" if cell else "" for cell in cells),
                    str(line.sources),
                    *([""] * len(paper) if named else paper),
                    *([table.verdict(line)] if table.has_verdicts else []),
                ]
            )
    head = [
        "",
        *table.columns,
        "Sources",
        *["Paper*"] * table.has_published,
        *["Verdict"] * table.has_verdicts,
    ]
    title = table.layout.title if named else f"{table.layout.title}: {table.runs[0].name}"
    _print_grid(console, title, table.layout.note, head, rows)


def _print_comparisons(console: Console, section: Section) -> None:
    in_full = len(section.differences) <= _MOST_PAIRS_IN_FULL
    rows = []
    for pair, differences in section.differences:
        rows.append([f"{pair.run.name} minus {pair.other.name}"])
        for label, one in list(differences.items())[: None if in_full else 1]:
            value = number(one.measure, one.interval.value, signed=True)
            span = limits(one.measure, one.interval).replace(" to ", ",")
            verdict = settling(one.interval) if one.verdict == "open" else one.verdict
            rows.append([f"  {label}", f"{value} [{span}]", str(one.interval.sources), verdict])
    if rows:
        note = "On the conversations that both runs scored."
        note += (
            ""
            if in_full
            else f" For the other measures of these {plural(len(rows) // 2, 'pair')}, see --html."
        )
        _print_grid(console, "Run against run", note, ["", "Difference", "Sources", "Verdict"], rows)


def _print_counts(console: Console, section: Section) -> None:
    names = shown_counts(section.runs)
    rows = [
        [
            run.name,
            run.ending,
            ", ".join(f"{label.lower()} {run.counts.get(n, 0):,}" for n, label in names.items()),
        ]
        for run in section.runs
    ]
    console.print(_text("What was scored, and what was not", "bold"))
    _say(console, "\n".join(f"{name}, {ending}: {counts}" for name, ending, counts in rows))
    rows = [
        [
            run.name,
            role,
            *(
                "not logged" if n is None else f"{n:,}"
                for n in (used.calls, used.input_tokens, used.output_tokens)
            ),
            f"{run.calls_saved:,}" if role == "assistant" else "",
        ]
        for run in section.runs
        for role, used in run.usage.items()
    ]
    head = ["", "Role", "Calls", "Tokens in", "Tokens out", "Calls saved by sharing"]
    _print_grid(console, "Calls and tokens", "", head, rows)
