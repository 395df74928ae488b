"""Loading CarryOn scenarios: the bundled ones or a user's files."""

import ast
import re
from pathlib import Path

from turnabout.data.files import Entry, read_entries
from turnabout.data.records import Record
from turnabout.data.schema import check, check_unique_ids
from turnabout.data.tasks import BUNDLED, SUITES

_NUMBERED_ITEM = re.compile(r"checklist_?(\d+)")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def load_scenarios(data: str | Path) -> list[Record]:
    entries = read_entries(SUITES / "carryon" if data == BUNDLED else data)
    for entry in entries:
        _gather_checklist(entry)
        check(entry, "scenario")
    check_unique_ids(entries)
    return [entry.value for entry in entries]


def is_scenario(entry: Entry) -> bool:
    return "shards" not in entry.value and any(
        name.startswith(("checklist", "intent")) for name in entry.value
    )


def _gather_checklist(entry: Entry) -> None:
    """A table has no lists: it holds the items one a line in a cell, or in numbered columns."""
    scenario = entry.value
    cell = scenario.get("checklist")
    if isinstance(cell, str):
        scenario["checklist"] = _items_in_cell(cell)
    columns = {int(found[1]): name for name in scenario if (found := _NUMBERED_ITEM.fullmatch(str(name)))}
    if columns and cell is None:
        scenario["checklist"] = [scenario.pop(columns[number]) for number in sorted(columns)]


def _items_in_cell(cell: str) -> object:
    if cell.startswith("["):  # As pandas writes a list, or as JSON.
        try:
            return ast.literal_eval(cell)
        except (SyntaxError, ValueError):
            return cell
    return [_BULLET.sub("", line).strip() for line in cell.splitlines() if line.strip()]
