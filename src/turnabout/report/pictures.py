"""The report's pictures. Each is drawn from a table, so it shows the same figures."""

import io
import math
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from turnabout.report.building import Report
from turnabout.report.charts import CHARTS, PAPER
from turnabout.report.layouts import LAYOUTS
from turnabout.report.runs import Run
from turnabout.report.tables import Table

# Okabe and Ito's colours, which colour-blind readers can tell apart. Seven and four give 28 looks.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222")
_MARKERS = ("o", "s", "^", "v")
_WIDTH = 10.0
_UNDATED: dict[str, Any] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_STYLE: Any = {
    "font.size": 9.5,
    "text.parse_math": False,
    "svg.hashsalt": "turnabout",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "figure.constrained_layout.wspace": 0.05,
    "grid.color": "#e6e6e6",
}


def opening_tables(report: Report) -> list[Table]:
    """The first picture of each benchmark, and the second too if there is room."""
    charted = [[table for table in section.tables if table.layout.chart] for section in report.sections]
    firsts = [tables[0] for tables in charted if tables]
    seconds = [table for table in charted[0][1:2] if len(charted) == 1 and len(_panels(table)) == 1]
    return firsts + seconds


def draw(report: Report, tables: Sequence[Table], file_format: str) -> bytes:
    """One picture of these tables. A run keeps its look in all pictures of a report."""
    names = list(dict.fromkeys(run.name for run in report.runs))
    styles = {
        name: {"color": _COLOURS[n % len(_COLOURS)], "marker": _MARKERS[n % len(_MARKERS)]}
        for n, name in enumerate(names)
    }
    looks: dict[Run, Any] = {run: styles[run.name] for run in report.runs}
    panels = [panel for table in tables for panel in _panels(table)]
    several = len({table.benchmark for table in tables}) > 1
    across = len(panels) if len(panels) <= 4 else 3
    down = math.ceil(len(panels) / across)
    dots = [sum(len(lines) + 1 for lines in t.rows.values()) for t in tables if t.layout.chart == "dots"]
    legend_lines = len({run.name for table in tables for run in table.runs}) // 2 + 1
    height = down * max(2.9, 1.4 + 0.115 * max(dots, default=0)) + 0.22 * legend_lines
    with rc_context(_STYLE):
        figure = Figure(figsize=(_WIDTH if across > 1 else 0.7 * _WIDTH, height), layout="constrained")
        for place, (title, table) in enumerate(panels, 1):
            axes = figure.add_subplot(down, across, place)
            CHARTS[str(table.layout.chart)](axes, table, looks)
            title = LAYOUTS[table.benchmark].title if several and table in tables else title
            axes.set_title(textwrap.fill(title, 96 // across))
        _add_legend(figure, tables, looks)
        stream = io.BytesIO()
        figure.savefig(stream, format=file_format, dpi=150, metadata=_UNDATED.get(file_format))
    return stream.getvalue()


def _panels(table: Table) -> list[tuple[str, Table]]:
    """Each with its title. Curves would tangle, so depth gets a panel a path, and turns a panel a run."""
    if table.layout.key == "depth":
        return [(row, replace(table, rows={row: lines})) for row, lines in table.rows.items()]
    if table.layout.key == "turns" and len(table.runs) > 1:
        rows = table.rows.items()
        return [
            (run.name, replace(table, rows={row: [n for n in lines if n.run is run] for row, lines in rows}))
            for run in table.runs
        ]
    return [(table.layout.title.removesuffix(" and domain"), table)]


def _add_legend(figure: Figure, tables: Sequence[Table], looks: dict[Run, Any]) -> None:
    plain = {"marker": ""} if tables[0].layout.chart == "scatter" else {}
    keys = {run.name: Line2D([], [], **looks[run] | plain) for table in tables for run in table.runs}
    if any(table.has_published and table.layout.chart == "dots" for table in tables):
        keys["The paper: other data, other models"] = Line2D([], [], linestyle="", **PAPER)
    figure.legend(
        keys.values(),
        keys.keys(),
        loc="outside lower center",
        ncols=max(1, int(figure.get_figwidth() * 13 / (max(map(len, keys)) + 6))),
        frameon=False,
        title="Bars are 95% intervals",
        title_fontsize="small",
    )
