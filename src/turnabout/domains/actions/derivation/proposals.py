"""Plausible new values for a slot, and how each is written in the place of the old one."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from typing import Any

from turnabout.domains.actions.derivation.kinds import members_by_cue
from turnabout.domains.actions.derivation.mentions import (
    SINGULAR_UNITS,
    Mention,
    as_date,
    as_number,
    date_spellings,
    is_year,
    phrase_mentions,
)
from turnabout.domains.actions.derivation.naming import words_of
from turnabout.domains.actions.derivation.slots import Slot
from turnabout.domains.actions.strings import canonical
from turnabout.domains.numbers import number_text, numbers_in

_STEPS = (1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6)
_COMPARISON = re.compile(
    r"\b(?:higher|lower|more|less|fewer|larger|smaller|drops?|rises?|(?:in|de)creases?)\b"
)
_RANGE_WORDS = {
    "start",
    "end",
    "min",
    "max",
    "minimum",
    "maximum",
    "lower",
    "upper",
    "initial",
    "final",
    "total",
}
_DESCRIBED_RANGE = re.compile(r"(?<![\w.])(-?\d+(?:\.\d+)?)(?: to | and | ?[-–] ?)(\d+(?:\.\d+)?)\b")
_CEILINGS = {"month": 12, "hour": 23, "minute": 59, "day": 28, "latitude": 90, "longitude": 180, "rating": 5}
_RELATIVE_DAY = re.compile(
    r"\b(?:today|yesterday|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|later|nights?)\b", re.I
)


@dataclass(frozen=True)
class Proposal:
    options: list[Any]
    spell: Callable[[Mention], str]


def proposals(slot: Slot, slots: list[Slot], said: Mention, text: str) -> Iterator[Proposal]:
    """New values, best first. `said` is how the user put the old one, and `text` is all that they said."""
    if (number := as_number(slot.value)) is not None:
        return _numbers(number, slot, slots, said, text)
    if day := as_date(slot.value):
        return _dates(day, slot, slots, text)
    return _phrases(slot, slots, said, text)


def _numbers(old: Fraction, slot: Slot, slots: list[Slot], said: Mention, text: str) -> Iterator[Proposal]:
    if not old or any(as_number(option) != old for option in slot.options):
        return
    digits = said.core.replace(",", "")
    if len(digits.strip("0.")) > 4 and (slot.is_default(slot.value) or digits in _about(slot)):
        return  # A default with so many digits is a constant of nature.
    numbers = {other: value for other in slots if (value := as_number(other.value)) is not None}
    taken = {
        *numbers.values(),
        *(number.value * scale for number in numbers_in(text) for scale in (1, said.scale)),
    }
    fresh = [new for new in _near(old, slot, said) if new not in taken and _in_range(new, old, slot, said)]
    peers = [other for other in numbers if other is not slot and slot.shares_parameter(other)]
    bounds = [numbers[other] for other in numbers if other is not slot and _bounds(other, slot)]
    order = [numbers[other] for other in peers]
    if _COMPARISON.search(text):
        bounds += order
    for new in sorted(fresh, key=lambda new: _crosses(old, new, order)):
        if not _crosses(old, new, bounds):
            yield _number_proposal(new, slot.value)


def _near(old: Fraction, slot: Slot, said: Mention) -> list[Fraction]:
    """Values a few round steps away, about as precise as the one that the user wrote."""
    if "enum" in slot.schema:
        return [value for choice in slot.schema["enum"] if (value := as_number(choice)) is not None]
    if is_year(said.core) and not said.prefix and re.search("year|season", _about(slot)):
        return [old - step for step in range(1, 9)]  # Earlier, so that a year with records keeps them.
    measured = isinstance(slot.value, float) and said.scale == 1 and abs(old) < 10
    finest = Fraction(1, 10 ** max(len(said.core.partition(".")[2]), measured))
    twentieth = abs(old / said.scale) / 20
    power = Fraction(10) ** math.floor(math.log10(twentieth))
    step = max(finest, *(power * size for size in (1, 2, 5) if power * size <= twentieth)) * said.scale
    near = [old + step * count for count in _STEPS]
    return [
        new for new in near if abs(new / said.scale) != 1 and (isinstance(slot.value, float) or new % 1 == 0)
    ]


def _in_range(new: Fraction, old: Fraction, slot: Slot, said: Mention) -> bool:
    limits: list[Fraction | int] = [
        0,
        *(_CEILINGS[word] for word in words_of(slot.name) if word in _CEILINGS),
    ]
    limits += [1] if abs(old) < 1 else []
    limits += [100 * said.scale] if "%" in said.suffix or "percent" in _about(slot) else []
    low, high = slot.schema.get("minimum", -math.inf), slot.schema.get("maximum", math.inf)
    for first, last in _DESCRIBED_RANGE.findall(_about(slot)):
        if Fraction(first) <= old <= Fraction(last):
            low, high = max(low, Fraction(first)), min(high, Fraction(last))
    return low <= new <= high and all(new < limit if old <= limit else new > limit for limit in limits)


def _bounds(other: Slot, slot: Slot) -> bool:
    """Whether two parameters of a call may have an order to keep, as a start and an end do."""
    if slot.shares_parameter(other) or not set(slot.calls) & set(other.calls):
        return False
    one, two = set(words_of(slot.name)), set(words_of(other.name))
    return bool(
        one & two or (one & _RANGE_WORDS and two & _RANGE_WORDS) or {"successes", "success"} & (one | two)
    )


def _crosses(old: Any, new: Any, others: list[Any]) -> bool:
    return any(min(old, new) <= other <= max(old, new) for other in others)


def _number_proposal(new: Fraction, old: Any) -> Proposal:
    def spell(mention: Mention) -> str:
        whole, _, decimals = number_text(new / mention.scale).partition(".")
        decimals = decimals.ljust(len(mention.core.partition(".")[2]), "0")
        digits = f"{int(whole):,}" if "," in mention.core else whole
        plural = "s" if mention.core == "1" and mention.suffix.strip() in SINGULAR_UNITS else ""
        return f"{mention.prefix}{digits}{'.' * bool(decimals)}{decimals}{mention.suffix}{plural}"

    return Proposal([type(old)(new)], spell)


def _dates(old: date, slot: Slot, slots: list[Slot], text: str) -> Iterator[Proposal]:
    if _RELATIVE_DAY.search(text):
        return  # Other days may hang on this one.
    others = [day for other in slots if other is not slot and (day := as_date(other.value))]
    before = date_spellings(old)
    formats = {canonical(spelling): place for place, spelling in reversed(list(enumerate(before)))}
    places = {spelling.lower(): place for place, spelling in reversed(list(enumerate(before)))}
    for new in (old + timedelta(days) for days in _STEPS[2:]):
        if not _crosses(old, new, others):
            after = date_spellings(new)
            kept = [after[formats[key]] for key in map(canonical, slot.options) if key in formats]
            spellings = {text: after[place] for text, place in places.items()}
            yield Proposal(list(dict.fromkeys(kept + after[3:9] * (len(kept) > 1))), _looked_up(spellings))


def _looked_up(spellings: dict[str, str]) -> Callable[[Mention], str]:
    return lambda mention: spellings[mention.core.lower()]


def _phrases(slot: Slot, slots: list[Slot], said: Mention, text: str) -> Iterator[Proposal]:
    if not isinstance(slot.value, str):
        return
    if re.search(r"\b(?:units?|system|currency)\b", _about(slot)) and any(as_number(s.value) for s in slots):
        return  # The numbers may be in this unit.
    used = {canonical(option) for other in slots for option in other.options if isinstance(option, str)}
    for options in _alternatives(slot):
        if not used & set(map(canonical, options)) and not phrase_mentions(options, text):
            # "Denver, CO" takes the place of "Seattle, WA", and "Denver" that of "Seattle".
            full = sorted(options, key=lambda option: ("," in option) != ("," in said.core))
            yield _phrase_proposal(full, slot)


def _phrase_proposal(options: list[str], slot: Slot) -> Proposal:
    def spell(mention: Mention) -> str:
        spoken = "enum" in slot.schema and "_" not in mention.core
        new = options[0].replace("_", " ") if spoken else options[0]
        return new.lower() if mention.core.islower() and not slot.value.islower() else new

    return Proposal(options, spell)


def _alternatives(slot: Slot) -> list[list[str]]:
    """Other values of the same kind, each as its accepted spellings."""
    description = str(slot.schema.get("description", ""))
    quoted = re.findall(r"(?<!\w)'([^']+)'(?!\w)", description)
    if "enum" in slot.schema or slot.value in quoted:
        return [
            [choice] for choice in slot.schema.get("enum", dict.fromkeys(quoted)) if isinstance(choice, str)
        ]
    for cue, members in members_by_cue():
        known = {canonical(spelling) for member in members for spelling in member}
        if re.search(cue, _about(slot)) and canonical(slot.value) in known:
            return members
    if {"data", "dataset", "file", "filename", "path"} & set(words_of(slot.name)) and " " not in slot.value:
        stem, extension = re.split(r"(?=\.\w+$)|$", slot.value, maxsplit=1)
        return [[f"{stem}_{version}{extension}"] for version in ("v2", "clean", "final", "sample")]
    return []


def _about(slot: Slot) -> str:
    return " ".join([*words_of(slot.name), str(slot.schema.get("description", "")).lower()])
