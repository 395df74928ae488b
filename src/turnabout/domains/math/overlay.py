"""Model-written formulas and changes for public records, which the repository does not hold."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from functools import cache
from importlib.resources import files

import yaml

from turnabout.data.records import Change, Record, digest
from turnabout.domains.math.formula import exact
from turnabout.domains.math.premises import Premise
from turnabout.domains.math.values import mentions


def derive_from_overlay(record: Record) -> Record | None:
    """The record with the overlay's changes, if the overlay has an entry that was written for it."""
    entry = entries().get(str(record.get("task_id")))
    if entry is None or entry["fits"] != fingerprint(record):
        return None
    derived = {**record, "premises": dict(entry["premises"]), "formula": entry["formula"]}
    return {**derived, "changes": [asdict(_change(derived, change)) for change in entry["changes"]]}


@cache
def entries() -> Mapping[str, Record]:
    text = files("turnabout.domains.math").joinpath("overlay.yaml").read_text(encoding="utf-8")
    loaded: dict[str, Record] = yaml.safe_load(text)
    return loaded


def fingerprint(record: Record) -> str:
    """A hash of the question, the answer and the shards, blind to case, spacing and punctuation."""
    shards = [[shard["shard_id"], _bare(shard["shard"])] for shard in record["shards"]]
    return digest([_bare(record["question"]), _bare(str(record["answer"])), shards])


def _bare(text: str) -> list[str]:
    """Letters and whole numerals, so that 1.5 is not 15."""
    return re.findall(r"\d+(?:[./]\d+)*|[^\W\d_]", re.sub(r"(?<=\d),(?=\d{3})", "", text.casefold()))


def _change(record: Record, change: Record) -> Change:
    places = mentions(record["question"], exact(record["premises"][change["premise"]]))
    chosen = [places[index] for index in change.get("at", [0])]
    premise = Premise(
        change["premise"], chosen, change["shard"], change["requirement"], change.get("unit", "#")
    )
    return premise.change(record, Fraction(change["to"]))
