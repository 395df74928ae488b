"""What separates two versions of a task: whether that is one sound change, and whether a reply holds it."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from fractions import Fraction
from typing import Any

from turnabout.data.records import Change, Record, revise
from turnabout.domains.database.answer import committed_queries
from turnabout.domains.database.catalog import Catalog
from turnabout.domains.database.outline import AGGREGATES, COMPOUNDS, Outline
from turnabout.domains.database.outputs import as_lookup
from turnabout.domains.database.scoring import judge
from turnabout.domains.database.stores import reference_of, reference_result
from turnabout.domains.database.wording import value_spans
from turnabout.errors import InputError
from turnabout.isolation.sql import Result, Store

_Value = str | Fraction
_LONGEST_NUMBER = 30


def is_empty(result: Result) -> bool:
    return all(value is None for row in result.rows for value in row)


def change_faults(record: Record, change: Change, stores: Sequence[Store]) -> list[str]:
    revised = revise(record, change)
    faults = [
        f"it revises `{field}`, but a change must keep the database"
        for field in ("db_id", "db_sql", "schema_sql")
        if revised.get(field) != record.get(field)
    ]
    if revised.get("fully_specified_question") == record.get("fully_specified_question"):
        faults.append("the revised question is the same as the original")
    for name, task in (("original", record), ("revised", revised)):
        try:
            if all(is_empty(reference_result(task, store)) for store in stores):
                faults.append(f"the {name} query returns nothing")
        except InputError as error:
            return [*faults, f"the {name} query does not run: {error}"]

    old, new = Outline.of(reference_of(record)), Outline.of(reference_of(revised))
    if old.has_outer(*COMPOUNDS) and not new.has_outer(*COMPOUNDS):
        old = as_lookup(old, Catalog(stores)) or old
    if (count := _requirements_apart(old, new)) != 1:
        faults.append(f"the two queries differ in {count} requirements, not one")

    dropped: list[_Value] = [value for value in _literals(old) if value not in _literals(new)]
    if _fields(old).keys() - {token.bare.upper() for token in new.tokens}:
        dropped.append(change.old)
    order = [shard["shard_id"] for shard in record["shards"]]
    later = record["shards"][order.index(change.after_shard) + 1 :] if change.after_shard in order else []
    return faults + [
        f"shard {shard['shard_id']} restates the old value after the change"
        for shard in later
        if any(value_spans(shard["shard"], value) for value in dropped if value != "")
    ]


def uses_inactive(active: Record, inactive: Record, text: str, stores: Sequence[Store]) -> bool:
    if judge(active, text, stores).correct:
        return False
    if judge(inactive, text, stores).correct:
        return True
    queries = committed_queries(text)
    if len(queries) != 1:
        return False
    versions = [Outline.of(sql) for sql in (queries[0], reference_of(active), reference_of(inactive))]
    return _leans(*map(_fields, versions)) or _leans(*map(_literals, versions))


def _leans(given: Counter[Any], wanted: Counter[Any], unwanted: Counter[Any]) -> bool:
    return any(given[part] > wanted[part] for part in unwanted - wanted)


def _value(query: Outline, index: int) -> _Value:
    token = query.tokens[index]
    text = token.bare.strip("%").lower()
    is_number = text.isascii() and text.replace(".", "", 1).isdigit() and len(text) < _LONGEST_NUMBER
    return Fraction(text) if is_number else text


def _literals(query: Outline) -> Counter[_Value]:
    """The values that a query states. The 1 of `SELECT 1` and a column's position are not among them."""
    return Counter(
        _value(query, index)
        for index, place in enumerate(query.places)
        if query.is_literal(index)
        and not (
            query.key(index - 1) in ("SELECT", "BY", ",") and place.clause in ("SELECT", "GROUP", "ORDER")
        )
    )


def _fields(query: Outline) -> Counter[str]:
    """The columns and aggregates that a query returns, without their tables or aliases."""
    return Counter(
        query.tokens[index].bare.upper()
        for item in query.outer("SELECT")
        for index in item
        if query.tokens[index].kind in ("word", "quoted")
        and "AS" not in (query.key(index), query.key(index - 1))
        and query.key(index + 1) != "."
        and (query.key(index + 1) != "(" or query.key(index) in AGGREGATES)
    )


def _shape(query: Outline, indices: Sequence[int]) -> tuple[str, ...]:
    """These tokens with every literal masked."""
    return tuple("?" if query.is_literal(index) else query.tokens[index].bare.upper() for index in indices)


def _requirements_apart(old: Outline, new: Outline) -> int:
    before, after = (Counter(_shape(q, item) for item in q.outer("SELECT")) for q in (old, new))
    outputs = max((before - after).total(), (after - before).total())

    # A new output field may bring its own join, grouping and sort key, and a place in every subquery.
    follows_output = ("", "SELECT", "FROM", "GROUP", "ORDER") if outputs else ()
    left, right = (
        [i for i, place in enumerate(q.places) if place.clause not in follows_output] for q in (old, new)
    )
    matcher = SequenceMatcher(None, _shape(old, left), _shape(new, right), autojunk=False)
    subjects = {found.literal: old.key(found.subject) for found in old.comparisons()}
    values: dict[tuple[_Value, _Value], str] = {}
    rewritten = set()
    for action, i, i_end, j, j_end in matcher.get_opcodes():
        if action != "equal":
            place = old.places[left[i]] if i < i_end else new.places[right[j]]
            rewritten.add((place.depth, place.clause))
            continue
        for a, b in zip(left[i:i_end], right[j:j_end], strict=True):
            if old.is_literal(a) and old.tokens[a].bare != new.tokens[b].bare:
                values.setdefault((_value(old, a), _value(new, b)), subjects.get(a, str(a)))
    # One value may stand in several places, and one period moves both of its ends.
    dates = {
        subject for (value, _), subject in values.items() if isinstance(value, str) and value[:4].isdigit()
    }
    return outputs + len(rewritten) + len(dates) + sum(subject not in dates for subject in values.values())
