"""Giving a plain record its changes: draft them by rule, and keep those that the data bears out."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from turnabout.data.records import Change, Record
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.database.catalog import Catalog
from turnabout.domains.database.compare import difference, ties
from turnabout.domains.database.conditions import condition_drafts
from turnabout.domains.database.faults import change_faults, is_empty
from turnabout.domains.database.outline import Outline
from turnabout.domains.database.outputs import output_drafts
from turnabout.domains.database.stores import reference_of, reference_result
from turnabout.domains.database.wording import Draft
from turnabout.isolation.sql import QueryError, Result, Store

CHANGES = 4

_Answer = tuple[str, list[Result]]
"""A query, and its result on each database."""


def derive(record: Record, stores: Sequence[Store]) -> Record:
    sql = reference_of(record)
    answers: list[_Answer] = [(sql, [reference_result(record, store) for store in stores])]
    if all(is_empty(result) for result in answers[0][1]):
        raise NoSafeChangeError("the reference returns nothing, so any query that finds nothing would pass")
    try:
        query, catalog = Outline.of(sql), Catalog(stores)
        sources = [*condition_drafts(record, query, catalog), *output_drafts(record, query, catalog)]
    except QueryError as error:
        raise NoSafeChangeError(f"the database's tables cannot be read ({error})") from None
    changes: list[Change] = []
    # Each requirement gives one change before any gives a second.
    while sources and len(changes) < CHANGES:
        source = sources.pop(0)
        unused = (draft for draft in source if all(draft.new != change.new for change in changes))
        if change := _next_sound(record, unused, stores, answers):
            changes.append(change)
            sources.append(source)
    if not changes:
        raise NoSafeChangeError("no stated value or output field can change to give a new, non-empty result")
    return {**record, "changes": [asdict(change) for change in changes]}


def _next_sound(
    record: Record, drafts: Iterator[Draft], stores: Sequence[Store], answers: list[_Answer]
) -> Change | None:
    """The first draft that is sound. Its answer joins `answers`."""
    try:
        for draft in drafts:
            answer = (draft.sql, [store.query(draft.sql) for store in stores])
            revised = {"fully_specified_question": draft.question, "reference_sql": draft.sql}
            change = Change(draft.requirement, draft.old, draft.new, draft.after_shard, revised)
            is_new = all(_fails(answer, known, stores) and _fails(known, answer, stores) for known in answers)
            if is_new and _is_clear(answer, answers[0], stores) and not change_faults(record, change, stores):
                answers.append(answer)
                return change
    except QueryError:
        pass  # The rule misread this query, so its other drafts are not to be trusted either.
    return None


def _fails(given: _Answer, expected: _Answer, stores: Sequence[Store]) -> bool:
    results = zip(stores, expected[1], given[1], strict=True)
    return any(difference(store, expected[0], wanted, got) for store, wanted, got in results)


def _is_clear(answer: _Answer, original: _Answer, stores: Sequence[Store]) -> bool:
    """Whether the change raises no question of its own: repeats, ties, zeros or a blank column."""
    for store, result, before in zip(stores, answer[1], original[1], strict=True):
        if _repeats(result) and not _repeats(before):
            return False
        if len(result.columns) > len(before.columns) and len(result.rows) != len(before.rows):
            return False
        if _ends_in_tie(store, answer[0], result) and not _ends_in_tie(store, original[0], before):
            return False
        if _counts_nothing(result) or _blank_columns(result) > _blank_columns(before):
            return False
    return True


def _counts_nothing(result: Result) -> bool:
    return len(result.rows) == 1 and not any(result.rows[0])


def _blank_columns(result: Result) -> int:
    return sum(set(column) <= {None, ""} for column in zip(*result.rows, strict=True))


def _repeats(result: Result) -> bool:
    return len(set(result.rows)) < len(result.rows)


def _ends_in_tie(store: Store, sql: str, result: Result) -> bool:
    return any(len(tie.rows) > tie.places for tie in ties(store, sql, result))
