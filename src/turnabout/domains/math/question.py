"""What a question asks for and what it gives, which helps tell an answer from the numbers around it."""

import re
from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from turnabout.domains.math.wording import FILLERS, MEASURES, stem, tokens_in
from turnabout.domains.numbers import CURRENCY_SIGNS, SCALES, numbers_in

_ASK = re.compile(r"\b(?:how \w+|what|calculate|find|determine)\b")
_ASK_END = re.compile(r"[.?]|\b(?:if|assuming|given|when|after|considering)\b")
_NAMED_UNIT = re.compile(r"\bin (?:square |cubic )?([a-z]+)|\b(percent)")
_COUNTED = re.compile(r"(?:how many|number of) ([a-z' -]{1,60})")
_KIND_ASKED = {"how long": ("time", "length"), "how much time": ("time",), "how far": ("length",)}
_SIGNS = tuple(CURRENCY_SIGNS)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]++|\b[A-Z][a-z]++(?='s| (?:has|had|is|was|and [A-Z]))")
_NOTHING = frozenset[str]()
_REACH = 40


@dataclass(frozen=True, eq=False)
class Question:
    units: frozenset[str]
    """Words that may follow the answer, such as "egg" or "$". Empty when the question does not say."""
    topic: frozenset[str]
    """The content words of the part that asks."""
    premises: dict[tuple[int, int], set[str]]
    """Each given number, as a ratio since fractions hash slowly, with what it counts."""
    nouns: frozenset[str]
    """All that the given numbers count."""
    asks_rate: bool
    bystanders: frozenset[str]
    """Signs of some other quantity: a name that is not asked about, or "total" when it asks for "each"."""
    subjects: frozenset[str]

    def given(self, value: Fraction) -> Set[str]:
        """What this number counts in the question; empty if it is not there."""
        return self.premises.get(value.as_integer_ratio(), _NOTHING)


@lru_cache(maxsize=4096)
def read_question(question: str) -> Question:
    text = question.lower()
    asks = list(_ASK.finditer(text))
    request = text[asks[-1].start() :] if asks else ""
    topic = tokens_in(_ASK_END.split(request)[0])
    premises: dict[tuple[int, int], set[str]] = {}
    for number in numbers_in(text):
        following = tokens_in(text[number.end : number.end + _REACH].lstrip("-"))
        unit = "$" if text.endswith(_SIGNS, 0, number.start) else stem(following[0]) if following else ""
        premises.setdefault(number.value.as_integer_ratio(), set()).add(unit)
    nouns = frozenset(unit for units in premises.values() for unit in units) - FILLERS
    names = frozenset(stem(name.lower()) for name in _NAME.findall(question) if name.lower() not in FILLERS)
    subjects = names.intersection(map(stem, topic))
    if "each" in topic and "total" not in topic and not subjects:
        names, subjects = frozenset({"total"}), frozenset({"each"})
    return Question(
        subjects=subjects,
        bystanders=names - subjects if subjects else frozenset(),
        units=_units(request, priced="$" in nouns),
        topic=frozenset(stem(word) for word in topic if word[0].isalpha() and word not in FILLERS),
        premises=premises,
        nouns=frozenset(noun for noun in nouns if noun.isalpha()),
        asks_rate=not topic
        or not {"per", "each", "every", "a", "average", "daily", "weekly", "speed"}.isdisjoint(topic),
    )


def _units(request: str, *, priced: bool) -> frozenset[str]:
    if counted := _COUNTED.search(request):
        phrase = takewhile(lambda word: word not in FILLERS or word == "of", counted[1].split()[:4])
        if nouns := frozenset(map(stem, phrase)) - {"of", "more", "total", "left"}:
            return nouns.intersection(MEASURES) or nouns
    for named in _NAMED_UNIT.finditer(request):
        if (unit := stem(named[1] or named[2])) in MEASURES or unit in SCALES:
            return frozenset({unit})
    for opening, kinds in _KIND_ASKED.items():
        if request.startswith(opening):
            return frozenset(unit for unit, kind in MEASURES.items() if kind in kinds)
    if request.startswith("how old"):
        return frozenset({"year"})
    return frozenset({"$"} if priced and not request.startswith("how many") else ())
