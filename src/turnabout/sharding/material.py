"""Sharding by rule, for the domains whose shards are material that nobody may reword."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from turnabout.data.records import Record

T = TypeVar("T")

_MAX_PARTS = 5
_MAX_BATCHES = 8
# German writes ordinals and abbreviations with a stop: "am 14. Mai", "z. B.", "Dr. Weil".
_GERMAN_SENTENCE_END = re.compile(r"(?:(?<=[^\W\d]{4}\.)|(?<=[!?])) +(?=[A-ZÄÖÜ„»\"])")
_HIGHLIGHT = re.compile(r"""\s+class=(?:"[^"]*highlighted[^"]*"|'[^']*highlighted[^']*'|highlighted\b)""")


def material_shards(record: Record) -> list[dict[str, Any]]:
    split = {"data2text": _table_notes, "summary": _document_batches, "translation": _document_parts}
    return [{"shard_id": number, **shard} for number, shard in enumerate(split[record["task"]](record), 1)]


def _table_notes(record: Record) -> list[dict[str, Any]]:
    table = record["table_highlighted_html"]
    plain = _HIGHLIGHT.sub("", table)
    notes = [
        "Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.\n"
        f"Each time, reply with the sentence alone, brought up to date.\n\n{plain}"
    ]
    if examples := record.get("fewshot_descriptions", "").strip():
        notes.append(f"These sentences describe other tables. Write yours in the same style.\n{examples}")
    if plain != table:
        notes.append(f"The sentence should be about the cells that are highlighted here.\n\n{table}")
    notes += [f"More about the table. {name}: {value}" for name, value in record.get("metadata", {}).items()]
    return [{"shard": note} for note in notes]


def _document_batches(record: Record) -> list[dict[str, Any]]:
    numbers = [document["document_index"] for document in record["documents"]]
    return [{"shard": "", "doc_idxs": batch} for batch in _runs(numbers, _MAX_BATCHES)]


def _document_parts(record: Record) -> list[dict[str, Any]]:
    lines = [line.strip() for line in record["document_de"].splitlines() if line.strip()]
    if len(lines) >= _MAX_PARTS:
        return [{"shard": "\n".join(part)} for part in _runs(lines, _MAX_PARTS)]
    said = _GERMAN_SENTENCE_END.sub(" \r", "\n\r".join(lines)).split("\r")
    return [{"shard": "".join(part).strip()} for part in _runs(said, _MAX_PARTS)]


def _runs(items: Sequence[T], most: int) -> list[list[T]]:
    """The items in order, in up to `most` runs of nearly equal length."""
    count = min(most, len(items))
    return [list(items[i * len(items) // count : (i + 1) * len(items) // count]) for i in range(count)]
