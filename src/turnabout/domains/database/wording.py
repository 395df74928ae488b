"""Matching a query's names and values with the user's words."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from turnabout.data.records import Record
from turnabout.domains.numbers import numbers_in

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_SPELLED_OUT = {"fname": "first name", "lname": "last name", "num": "number", "indep": "independence"}
_SMALL_WORDS = frozenset(("of", "by", "in", "at", "on", "is", "the", "to"))
_QUANTITY = re.compile(r"\b(?:than|least|most|exactly|only|over|under|above|below)\s+$", re.IGNORECASE)


class Draft(NamedTuple):
    """A change that reads well, before its query has been tried."""

    requirement: str
    old: str
    new: str
    after_shard: int
    question: str
    sql: str


def words_of(name: str) -> list[str]:
    words = [name] if name.lower() in _SPELLED_OUT else _WORD.findall(name)
    return " ".join(_SPELLED_OUT.get(word.lower(), word.lower()) for word in words).split()


def value_spans(text: str, value: str | Fraction) -> list[tuple[int, int]]:
    """Where the text states a value."""
    if isinstance(value, str):
        return [
            found.span() for found in re.finditer(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE)
        ]
    return [
        (number.start, number.end)
        for number in numbers_in(text)
        # "One" is as often a pronoun.
        if number.value == value
        and (text[number.start : number.end].lower() != "one" or _QUANTITY.search(text[: number.start]))
    ]


def touches(text: str, phrase: str) -> bool:
    """Whether the text holds a word of the phrase, in any of its forms."""
    stems = [word[:5] for word in words_of(phrase) if word not in _SMALL_WORDS]
    return any(word.startswith(stem) for word in words_of(text) for stem in stems)


def last_shard(record: Record, mentions: Callable[[str], object]) -> int | None:
    found = [shard["shard_id"] for shard in record["shards"] if mentions(shard["shard"])]
    return found[-1] if found else None


def spliced(text: str, span: tuple[int, int], new: str) -> str:
    """The text with `new` in place of the span, and its article to match."""
    article = "n" if new[0].lower() in "aeiou" else ""
    before = re.sub(r"\b([Aa])n?( ['\"]?)$", rf"\g<1>{article}\2", text[: span[0]])
    return before + new + text[span[1] :]


def plural(noun: str) -> str:
    if re.search(r"(?:ss|x|ch|sh|us)$", noun):
        return f"{noun}es"
    return noun if noun.endswith("s") else re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"
