"""Reading people's labels of checklist items and of refusals."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from turnabout.data.files import Entry, read_entries
from turnabout.data.schema import check, entry_error
from turnabout.judges.base import Refusal

_REFUSALS = {
    "full_compliance": Refusal.NONE,
    "partial_refusal": Refusal.PARTIAL,
    "full_refusal": Refusal.FULL,
}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Labelled:
    query: str
    reply: str
    items: tuple[str, ...] = ()
    met: tuple[bool, ...] = ()
    refusal: Refusal | None = None
    group: str = ""
    """Texts of one group answer the same thing, so a split for tuning must keep them together."""


def read_labels(path: str | Path) -> list[Labelled]:
    """A table has a row an item. Its rows about one text become one record, as a run would judge them."""
    labels: list[Labelled] = []
    places: dict[tuple[str, str], int] = {}
    for entry in read_entries(path):
        label = _labelled(entry)
        place = len(labels)
        if "item" in entry.value:
            place = places.setdefault((label.query, label.reply), place)
        if place == len(labels):
            labels.append(label)
        else:
            before = labels[place]
            labels[place] = replace(before, items=before.items + label.items, met=before.met + label.met)
    return labels


def _labelled(entry: Entry) -> Labelled:
    record = entry.value
    group = str(record.get("group", ""))
    if record.keys() & {"item", "met"}:
        if "met" in record:
            record["met"] = _TRUTHS.get(_plain(record["met"]), record["met"])
        check(entry, "labels_item")
        return Labelled(
            record.get("query", ""), record["text"], (record["item"],), (record["met"],), group=group
        )
    if record.keys() & {"text", "items"}:
        check(entry, "labels_checklist")
        items, met = zip(*((item["item"], item["met"]) for item in record["items"]), strict=True)
        return Labelled(record.get("query", ""), record["text"], items, met, group=group)
    if record.keys() & {"prompt", "reply", "label"}:
        if "label" in record:
            record["label"] = _plain(record["label"])
        check(entry, "labels_refusal")
        return Labelled(record["prompt"], record["reply"], refusal=_REFUSALS[record["label"]], group=group)
    raise entry_error(
        entry,
        "",
        "holds no labels; give `text` and `items`, or `text`, `item` and `met`, "
        "or `prompt`, `reply` and `label`",
    )


def _plain(cell: object) -> str:
    return re.sub(r"[\s-]+", "_", str(cell).strip().lower())
