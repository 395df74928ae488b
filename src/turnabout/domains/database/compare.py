"""Whether a result is one that the reference query could have given."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from turnabout.domains.database.tokens import statement_tokens
from turnabout.isolation.sql import LIMITS, QueryError, Result, Store
from turnabout.isolation.sql_engine import Row

TOLERANCE = 1e-9


class Tie(NamedTuple):
    """A stretch of places in a result, which any of `rows` may fill in any order."""

    places: int
    rows: list[Row]


def difference(store: Store, reference: str, expected: Result, given: Result) -> str | None:
    """How `given` differs from `expected`, the result of `reference`. None if it does not."""
    if len(given.columns) != len(expected.columns):
        return f"it returns {len(given.columns)} columns, not {len(expected.columns)}"
    if len(given.rows) != len(expected.rows):
        return f"it returns {len(given.rows)} rows, not {len(expected.rows)}"
    if given.rows == expected.rows or _fits(ties(store, reference, expected), given.rows):
        return None
    if _fits([Tie(len(expected.rows), expected.rows)], given.rows):
        return "its rows are in the wrong order"
    return "it returns other values"


def ties(store: Store, sql: str, result: Result) -> list[Tie]:
    """The result, cut wherever the outermost ORDER BY puts one row before the next."""
    tokens = statement_tokens(sql)
    outer = {token.key: token for token in tokens if token.depth == 0}
    if "ORDER" not in outer and "LIMIT" not in outer:
        return [Tie(len(result.rows), result.rows)]
    body = sql[: outer["LIMIT"].start if "LIMIT" in outer else tokens[-1].end]
    body += "\n, " if "ORDER" in outer else "\nORDER BY "
    try:
        skipped = 0
        if "OFFSET" in outer and "LIMIT" in outer and outer["OFFSET"].start > outer["LIMIT"].start:
            skipped = _whole_number(store, sql[outer["OFFSET"].end : tokens[-1].end])
        elif "LIMIT" in outer and "," in outer and outer[","].start > outer["LIMIT"].start:
            skipped = _whole_number(store, sql[outer["LIMIT"].end : outer[","].start])
        found = _ties_in_window(store, body, len(result.columns), skipped, skipped + len(result.rows))
    except QueryError:
        found = []
    if found and _fits(found, result.rows):
        return found
    # The ties are too many to list, or the reference's rows depend on its plan: its result is all we know.
    return (
        [Tie(1, [row]) for row in result.rows] if "ORDER" in outer else [Tie(len(result.rows), result.rows)]
    )


def _whole_number(store: Store, expression: str) -> int:
    return max(0, int(store.query(f"SELECT CAST(({expression}\n) AS INTEGER)").rows[0][0]))


def _ties_in_window(store: Store, body: str, width: int, start: int, end: int) -> list[Tie]:
    """Break the ties both ways: a tie ends where the two orders have given the same rows.

    SQLite does the sorting, so this holds for aliases, collations and keys that are not selected.
    """
    for spare in (50, 5_000, LIMITS.rows - end):
        rising, falling = (
            store.query(
                body
                + ", ".join(f"{n + 1} COLLATE BINARY {way}" for n in range(width))
                + f" LIMIT {end + spare}"
            ).rows
            for way in ("ASC", "DESC")
        )
        edges = _edges(rising, falling)
        if edges[-1] >= end:
            return [
                Tie(min(last, end) - max(first, start), rising[first:last])
                for first, last in pairwise(edges)
                if first < end and last > start
            ]
        if len(rising) < end + spare:
            break
    return []


def _edges(rising: list[Row], falling: list[Row]) -> list[int]:
    edges = [0]
    owed: dict[Row, int] = {}
    for position, pair in enumerate(zip(rising, falling, strict=False), 1):
        for row, step in zip(pair, (1, -1), strict=True):
            if balance := owed.pop(row, 0) + step:
                owed[row] = balance
        if not owed:
            edges.append(position)
    return edges


def _fits(expected: Sequence[Tie], rows: list[Row]) -> bool:
    """Whether some order of the columns of `rows` fills every tie."""
    allowed = [row for tie in expected for row in tie.rows]
    allowed_ties = [number for number, tie in enumerate(expected) for _ in tie.rows]
    given_ties = [number for number, tie in enumerate(expected) for _ in range(tie.places)]
    alike = _alike_numbers(set(chain.from_iterable(chain(allowed, rows))))
    wanted, given = (
        [tuple(map(alike.get, column, column)) for column in zip(*table, strict=True)]
        for table in (allowed, rows)
    )

    # Each partial order of columns is dropped as soon as its rows are not among the allowed ones.
    orders: list[tuple[int, ...]] = [()]
    while orders:
        order = orders.pop()
        if len(order) == len(given):
            return True
        room = Counter(zip(allowed_ties, *wanted[: len(order) + 1], strict=True))
        unused = {column: index for index, column in enumerate(given) if index not in order}
        for column, index in unused.items():
            taken = Counter(zip(given_ties, *(given[i] for i in order), column, strict=True))
            if taken.items() <= room.items() or all(room[row] >= count for row, count in taken.items()):
                orders.append((*order, index))
    return False


def _alike_numbers(values: set[object]) -> dict[object, object]:
    """Maps each number to the lowest that differs from it by float noise alone."""
    alike: dict[object, object] = {}
    lowest = math.nan
    for number in sorted(value for value in values if isinstance(value, int | float)):
        close = math.isclose(number, lowest, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        # Large ids and totals that are 1 apart are not noise, unless a float cannot hold them exactly.
        inexact = abs(number) > 2**53 and float in (type(number), type(lowest))
        if close and (number - lowest < 0.005 or inexact):
            alike[number] = lowest
        else:
            lowest = number
    return alike
