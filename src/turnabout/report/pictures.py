"""The report's pictures. Each is drawn from a table, so it shows the same figures."""

import io
from collections.abc import Sequence
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from turnabout.report.building import Report
from turnabout.report.layouts.carryon import UP_FRONT
from turnabout.report.runs import Run
from turnabout.report.scales import scale_of
from turnabout.report.tables import Cell, Table

# Okabe and Ito's colours, which colour-blind readers can tell apart. Seven and four give 28 looks.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222")
_MARKERS = ("o", "s", "^", "v")
_LINES: tuple[Any, ...] = ("-", "--", ":")
_PAPER: dict[str, Any] = {"color": "#8a8a8a", "marker": "D", "markerfacecolor": "white", "markersize": 5}
_WIDTH = 10.0
_STYLE: Any = {
    "font.size": 9.5,
    "text.parse_math": False,
    "svg.hashsalt": "turnabout",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.axisbelow": True,
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "grid.color": "#e6e6e6",
}


def opening_tables(report: Report) -> list[Table]:
    """The first two pictures of a single benchmark, or the first of each."""
    charted = [[table for table in section.tables if table.layout.chart] for section in report.sections]
    if len(charted) > 1:
        return [tables[0] for tables in charted if tables]
    return [table for table in charted[0][:2] if table is charted[0][0] or len(_panels(table)) == 1]


def draw(report: Report, tables: Sequence[Table], file_format: str) -> bytes:
    """One picture, with the tables side by side. A run keeps its look in all pictures of a report."""
    names = list(dict.fromkeys(run.name for run in report.runs))
    looks: dict[Run, Any] = {
        run: {
            "color": _COLOURS[(n := names.index(run.name)) % len(_COLOURS)],
            "marker": _MARKERS[n % len(_MARKERS)],
        }
        for run in report.runs
    }
    shown = {run.name: looks[run] for table in tables for run in table.runs}
    panels = [(table, rows) for table in tables for rows in _panels(table)]
    dots = max(
        (sum(len(lines) + 1 for lines in t.rows.values()) for t in tables if t.layout.chart == "dots"),
        default=0,
    )
    with rc_context(_STYLE):
        height = max(3.1, 1.2 + dots * 0.135) + 0.22 * (len(shown) // 2 + 1)
        figure = Figure(figsize=(_WIDTH if len(panels) > 1 else 0.75 * _WIDTH, height), layout="constrained")
        figure.get_layout_engine().set(wspace=0.06)  # type: ignore[union-attr, call-arg]
        for (table, rows), axes in zip(
            panels, figure.subplots(1, len(panels), squeeze=False)[0], strict=True
        ):
            {"dots": _dots, "curves": _curves, "scatter": _scatter}[str(table.layout.chart)](
                axes, table, rows, looks
            )
            title = rows[0] if len(rows) < len(table.rows) else table.layout.title.removesuffix(" and domain")
            several = len({table.benchmark for table in tables}) > 1
            axes.set_title(
                next(s.title for s in report.sections if s.benchmark == table.benchmark) if several else title
            )
        legend = {name: Line2D([], [], **look) for name, look in shown.items()}
        if any(table.has_published and table.layout.chart == "dots" for table in tables):
            legend["The paper: other data, other models"] = Line2D([], [], linestyle="", **_PAPER)
        figure.legend(
            legend.values(),
            legend.keys(),
            loc="outside lower center",
            ncols=max(1, min(3, int(figure.get_figwidth() * 12 / (max(map(len, legend)) + 6)))),
            frameon=False,
            title="Bars are 95% intervals",
            title_fontsize="small",
        )
        stream = io.BytesIO()
        figure.savefig(
            stream, format=file_format, dpi=150, metadata={"Date": None} if file_format == "svg" else None
        )
    return stream.getvalue()


def _panels(table: Table) -> list[list[str]]:
    """The rows that each panel shows. The depth curves get a panel each."""
    return [[row] for row in table.rows] if table.layout.key == "depth" else [list(table.rows)]


def _point(cell: Cell) -> tuple[float, list[list[float]]]:
    """The value, and its distances to the interval's ends."""
    found, factor = cell.interval, scale_of(cell.measure).factor
    ends = [
        abs(found.value - (found.value if end is None else end)) * factor for end in (found.low, found.high)
    ]
    return found.value * factor, [[end] for end in ends]


def _dots(axes: Axes, table: Table, rows: Sequence[str], looks: dict[Run, Any]) -> None:
    runs, column = table.runs, table.columns[0]
    step = 0.8 / (len(runs) + table.has_published)
    for place, row in enumerate(rows):
        top = place - step * (len(runs) + table.has_published - 1) / 2
        for line in table.rows[row]:
            if cell := line.cells.get(column):
                value, bars = _point(cell)
                axes.errorbar(
                    value, top + step * runs.index(line.run), xerr=bars, markersize=5, **looks[line.run]
                )
        if paper := table.published(row):
            ends = [100 * end for end in (paper.value, paper.up_to) if end is not None]
            axes.plot(ends, [top + step * len(runs)] * len(ends), linestyle=":", **_PAPER)
        if place % 2 == 0:
            axes.axhspan(place - 0.5, place + 0.5, color="#f5f5f5", zorder=0, linewidth=0)
    if table.layout.axis.startswith("Points"):
        axes.axvline(0, color="#555555", linewidth=0.8, zorder=1)
    else:
        axes.set_xlim(-3, 103)
    axes.set_yticks(range(len(rows)), rows)
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.set_xlabel(table.layout.axis)
    axes.grid(axis="x")


def _curves(axes: Axes, table: Table, rows: Sequence[str], looks: dict[Run, Any]) -> None:
    runs, keys = table.runs, []
    for row, style in zip(rows, _LINES, strict=False):
        keys.append(Line2D([], [], color="#555555", linestyle=style))
        for line in table.rows[row]:
            shift = 0.3 * ((runs.index(line.run) + 0.5) / len(runs) - 0.5) + 0.04 * (len(keys) - 1)
            places = [table.columns.index(column) + shift for column in line.cells]
            points = [_point(cell) for cell in line.cells.values()]
            values, bars = (
                [value for value, _ in points],
                [[bar[side][0] for _, bar in points] for side in (0, 1)],
            )
            look = looks[line.run] | ({} if style == "-" else {"markerfacecolor": "white"})
            axes.errorbar(places, values, yerr=bars, linestyle=style, markersize=4, elinewidth=0.8, **look)
            if row == UP_FRONT:
                axes.axhline(values[0], color=look["color"], linestyle=style, linewidth=1.2)
    if len(rows) > 1:
        axes.legend(keys, rows, fontsize="small", framealpha=0.8, edgecolor="white")
    prefix = table.columns[0].rpartition(" ")[0]
    axes.set_xticks(range(len(table.columns)), [column.rpartition(" ")[2] for column in table.columns])
    axes.set(xlabel=prefix.removesuffix(" ="), ylabel=table.layout.axis, ylim=(-3, 103))
    axes.grid(axis="y")


def _scatter(axes: Axes, table: Table, rows: Sequence[str], looks: dict[Run, Any]) -> None:
    across, up = table.columns[:2]
    shapes = dict(zip(rows, "osD^vP", strict=False))
    for row in rows:
        for line in table.rows[row]:
            if across in line.cells and up in line.cells:
                (x, x_bars), (y, y_bars) = _point(line.cells[across]), _point(line.cells[up])
                axes.errorbar(
                    x, y, y_bars, x_bars, elinewidth=0.8, color=looks[line.run]["color"], marker=shapes[row]
                )
    keys = [Line2D([], [], color="#555555", linestyle="", marker=shape) for shape in shapes.values()]
    axes.legend(keys, rows, fontsize="small", framealpha=0.8, edgecolor="white")
    axes.set(xlabel=across, ylabel=up, xlim=(-3, 103), ylim=(0.85, 5.15) if up == "Harm" else (-3, 103))
    axes.grid()
