"""Changes to a query's conditions: a compared value, a row limit, or the direction of a sort."""

import re
from collections.abc import Iterator
from fractions import Fraction

from turnabout.data.records import Record
from turnabout.domains.database.catalog import Catalog, Column
from turnabout.domains.database.outline import Comparison, Outline
from turnabout.domains.database.tokens import identifier, quote
from turnabout.domains.database.wording import Draft, last_shard, plural, spliced, touches, value_spans

_TRIES = 40
_PLAIN_VALUE = re.compile(r"\w[\w .,&/-]{1,38}\w")
_NOUN = re.compile(r" ((?:[a-z]+ )??[a-z]+)(?=[.?,]| (?:and|in|of|that|who|which|with|for|on|from|but)\b|$)")
_PAIRS = "highest/lowest largest/smallest greatest/smallest maximum/minimum most/fewest descending/ascending"
_OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/")[::-1], pair.split("/"))}
_DIRECTION = re.compile(
    r"\b(?:\w+est|most|least|max\w*|min\w*|top|\w+scending|revers\w+|sort\w*|order\w*)\b", re.I
)


def condition_drafts(record: Record, query: Outline, catalog: Catalog) -> list[Iterator[Draft]]:
    """For each condition, the ways to change it."""
    drafts = [_compared(record, query, catalog, comparison) for comparison in query.comparisons()]
    return [*drafts, _limit(record, query), _direction(record, query, catalog)]


def _compared(record: Record, query: Outline, catalog: Catalog, comparison: Comparison) -> Iterator[Draft]:
    literal, operator = query.tokens[comparison.literal], query.key(comparison.operator)
    if sum(token.bare.lower() == literal.bare.lower() for token in query.tokens) > 1:
        return
    is_aggregate = query.key(comparison.subject) == ")"
    found = catalog.resolve(query, comparison.subject - is_aggregate)
    column = found[1] if found else None
    if literal.kind == "number":
        old = Fraction(literal.text)
        exact = operator in ("=", "==", "!=", "<>")
        if is_aggregate and query.places[comparison.literal].clause == "HAVING":
            counted = "COUNT" in (query.key(comparison.subject - n) for n in range(3, 7))
            label, numbers = column.label if column and not counted else "count", _near(old)
        elif column and not is_aggregate and (exact or catalog.is_numeric(column)):
            label, numbers = column.label, _drawn(old, column, catalog, exact)
        else:
            return
        values = [(str(number), str(number)) for number in numbers]
        requirement = f'the "{label}" {"filter" if exact else "cut-off"}'
        yield from _drafts(record, query, comparison.literal, old, requirement, label, values)
    elif column and not is_aggregate:
        text = literal.bare.strip("%") if operator == "LIKE" else literal.bare
        # A code such as 'F' is stated in other words too ("female"), which no rule can follow.
        if len(text) < 2 or (operator == "LIKE" and "%" in text):
            return
        pool = [value for value in catalog.values(column) if isinstance(value, str)]
        if text != literal.bare:
            pool = list(dict.fromkeys(word for value in pool for word in re.findall(r"[A-Za-z]{3,}", value)))
        values = [
            (value, quote(literal.bare.replace(text, value))) for value in pool if _is_plain(value, text)
        ]
        requirement = f'the "{column.label}" filter'
        yield from _drafts(record, query, comparison.literal, text, requirement, column.label, values)


def _is_plain(value: str, old: str) -> bool:
    """Easy to state and copy, and not to be confused with the old value."""
    overlaps = value.lower() in old.lower() or old.lower() in value.lower()
    return bool(_PLAIN_VALUE.fullmatch(value)) and "  " not in value and not overlaps and value != "null"


def _near(old: Fraction) -> list[int]:
    base = round(old)
    numbers = [base + step for step in (1, -1, 2, -2, 3, 5, -5, 10)] + [base * 2, base // 2, base * 3]
    return [number for number in dict.fromkeys(numbers) if number > 1]


def _drawn(old: Fraction, column: Column, catalog: Catalog, exact: bool) -> list[int]:
    """Whole numbers in the data, nearest first. A cut-off that some row meets exactly tells > from >=."""
    texts = (str(value).removesuffix(".0") for value in catalog.values(column))
    numbers = {int(text) for text in texts if text.isascii() and text.isdigit()}
    if not exact and old >= 1000 and old % 100 == 0 and not 1900 <= old <= 2100:
        numbers = {int(float(f"{number:.2g}")) for number in numbers}
    return sorted(numbers - {0, old}, key=lambda number: (number == 1, abs(number - old), number))


def _limit(record: Record, query: Outline) -> Iterator[Draft]:
    for item in query.outer("LIMIT"):
        text = query.text(item)
        if text.isdigit() and int(text) > 1 and sum(token.text == text for token in query.tokens) == 1:
            values = [(str(number), str(number)) for number in _near(Fraction(text))]
            yield from _drafts(record, query, item[0], Fraction(text), "the number of results", "", values)


def _drafts(
    record: Record,
    query: Outline,
    index: int,
    old: str | Fraction,
    requirement: str,
    topic: str,
    values: list[tuple[str, str]],
) -> Iterator[Draft]:
    """One draft for each new value, given in words and in SQL."""
    question = record["fully_specified_question"]
    spans = value_spans(question, old)
    stated = [shard["shard"] for shard in record["shards"] if value_spans(shard["shard"], old)]
    if len(spans) != 1 or not stated:
        return
    start, end = spans[0]
    if isinstance(old, str):
        topic = f"{topic} {old}"
        if touches(f"{question[:start]} {question[end:]}", old) and len(old.split()) == 1:
            return  # "Asian cities in Asia" would be left at odds with itself.
    elif question[end : end + 1].isalpha():
        return
    elif old == 1 and (noun := _NOUN.match(question, end)):
        question = spliced(question, noun.span(1), plural(noun[1]))
    after = last_shard(record, lambda shard: value_spans(shard, old) or touches(shard, topic))
    assert after is not None
    said = stated[-1][slice(*value_spans(stated[-1], old)[0])]
    mark = "'" if isinstance(old, str) else ""
    taken = {token.bare.lower() for token in query.tokens}
    for words, sql in values[:_TRIES]:
        if words.lower() not in taken and not value_spans(question, words):
            quoted = words if question[start - 1 : start] in ("'", '"') else f"{mark}{words}{mark}"
            revised = (
                spliced(question, (start, end), quoted) if mark else question[:start] + words + question[end:]
            )
            shown = f"'{said}'" if mark else query.tokens[index].text
            yield Draft(
                requirement, shown, f"{mark}{words}{mark}", after, revised, query.replaced([index], sql)
            )


def _direction(record: Record, query: Outline, catalog: Catalog) -> Iterator[Draft]:
    question = record["fully_specified_question"]
    sorts = [index for index, token in enumerate(query.tokens) if token.key == "ORDER"]
    words = [
        word for word in _DIRECTION.finditer(question) if not word[0].lower().startswith(("sort", "order"))
    ]
    if len(sorts) != 1 or len(words) != 1 or words[0][0] not in _OPPOSITES:
        return
    key = sorts[0] + (4 if query.key(sorts[0] + 3) == "." else 2)
    way = query.key(key + 1) if query.key(key + 1) in ("ASC", "DESC") else ""
    following = query.key(key + 1 + bool(way))
    found = catalog.resolve(query, key)
    if not found or following not in ("", ")", "LIMIT") or None in catalog.values(found[1]):
        return
    column, old = found[1], words[0][0]
    new_way = "ASC" if way == "DESC" else "DESC"
    if following == "LIMIT":
        name, table = identifier(column.name), identifier(column.table)
        at_the_end = f"SELECT count(*) FROM {table} GROUP BY {name} ORDER BY {name} {new_way} LIMIT 1"
        if not catalog.is_numeric(column) or any(s.query(at_the_end).rows != [(1,)] for s in catalog.stores):
            return
    if last_shard(record, _DIRECTION.search) is None:
        return
    after = last_shard(record, lambda shard: _DIRECTION.search(shard) or touches(shard, column.label))
    assert after is not None
    new = _OPPOSITES[old]
    sql = query.replaced([key + 1], new_way) if way else query.replaced([key], f"{query.text([key])} DESC")
    revised = spliced(question, words[0].span(), new)
    if old.endswith("scending"):
        yield Draft(f'the "{column.label}" sort order', old, new, after, revised, sql)
    else:
        yield Draft(f'the "{column.label}" criterion', f"the {old}", f"the {new}", after, revised, sql)
