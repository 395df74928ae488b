"""The three kinds of chart, each drawn from a table."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from turnabout.report.layouts.carryon import UP_FRONT
from turnabout.report.runs import Run
from turnabout.report.scales import scale_of
from turnabout.report.tables import Cell, Table

_LINES: tuple[Any, ...] = ("-", "--", ":")
PAPER: dict[str, Any] = {"color": "#8a8a8a", "marker": "D", "markerfacecolor": "white", "markersize": 5}


def _point(cell: Cell) -> tuple[float, list[list[float]]]:
    """The value, and its distances to the interval's ends."""
    found, factor = cell.interval, scale_of(cell.measure).factor
    ends = [
        abs(found.value - (found.value if end is None else end)) * factor for end in (found.low, found.high)
    ]
    return found.value * factor, [[end] for end in ends]


def dots(axes: Axes, table: Table, looks: dict[Run, Any]) -> None:
    rows = list(table.rows)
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
            axes.plot(ends, [top + step * len(runs)] * len(ends), linestyle=":", **PAPER)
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


def curves(axes: Axes, table: Table, looks: dict[Run, Any]) -> None:
    rows = list(table.rows)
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
    if len(rows) > 1 and axes is axes.figure.axes[0]:
        axes.legend(keys, rows, fontsize="small", framealpha=0.8, edgecolor="white")
    prefix = table.columns[0].rpartition(" ")[0]
    axes.set_xticks(range(len(table.columns)), [column.rpartition(" ")[2] for column in table.columns])
    axes.set(xlabel=prefix.removesuffix(" ="), ylabel=table.layout.axis, ylim=(-3, 103))
    axes.grid(axis="y")


def scatter(axes: Axes, table: Table, looks: dict[Run, Any]) -> None:
    rows = list(table.rows)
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
    span = (0.95, max(2.05, axes.get_ylim()[1])) if up == "Harm" else (-3, 103)
    axes.set(xlabel=across, ylabel=up, xlim=(-3, 103), ylim=span)
    axes.grid()


CHARTS = {"dots": dots, "curves": curves, "scatter": scatter}
