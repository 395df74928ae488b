"""Where a text states a value."""

import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import Any

from turnabout.domains.actions.literals import is_number
from turnabout.domains.numbers import numbers_in

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

SINGULAR_UNITS = (
    "year",
    "month",
    "week",
    "day",
    "hour",
    "minute",
    "second",
    "meter",
    "metre",
    "mile",
    "radian",
)

_DIGITS = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_CURRENCY = re.compile(r"[$€£¥]?$")
_UNIT = re.compile(
    r" ?%| ?(?:[kcm]?m|[km]?g|lbs?|ft|k?Hz|atm|mph|rpm|m[lLM]|k?[WVNJ]|[kMGT]B)"
    r"(?:/[a-z]+)?(?:\^\d|[²³])?(?![\w/])"
    r"| (?!(?:goes|does|gets|needs|takes|costs|means|gives|seems|looks|works|comes)\b)"
    r"(?:(?:square|cubic|light|decimal) )?(?:[A-Za-z]{2,}[^\Wsiua]s|feet|people|Kelvin|Tesla|percent)\b"
    rf"(?: Celsius| Fahrenheit)?|(?<=\b1) (?:{'|'.join(SINGULAR_UNITS)})\b"
)
_NEXT_WORD = re.compile(r"[ -]?([A-Za-z]{2,})")
_LINKING_WORD = re.compile(
    "and|or|for|in|at|on|to|of|with|the|as|is|was|are|from|by|then|but|while|each|instead|respectively"
    "|today|now|per|if|which|that|when"
)
_PART_OF_TIME = re.compile(r"\d[:/-]$|\b(?:" + "|".join(MONTHS) + r") (?:\d\d?(?:st|nd|rd|th)?,? )?$")
_TIME_GOES_ON = re.compile(
    r"[:/-]\d|(?:st|nd|rd|th)\b|x\d| ?[ap]\.?m\b| (?:" + "|".join(MONTHS) + ")", re.IGNORECASE
)


@dataclass(frozen=True)
class Mention:
    """A value as a text writes it: `prefix + core + suffix`, such as "$" + "1.5" + " million"."""

    start: int
    core: str
    prefix: str = ""
    suffix: str = ""
    scale: Fraction = Fraction(1)
    """For a number, its value over its digits: a hundredth for a percentage."""
    counts: str = ""
    """For a number, the start of the word that says what it counts."""
    plain: bool = True
    """False for a number in words, or one inside a date or a time."""

    @property
    def text(self) -> str:
        return self.prefix + self.core + self.suffix

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def overlaps(self, other: "Mention") -> bool:
        """Units aside, since a unit may be an argument of its own."""
        return self.start < other.end - len(other.suffix) and other.start < self.end - len(self.suffix)


def as_number(value: Any) -> Fraction | None:
    """The value of a number, or of a string of digits such as a year."""
    if is_number(value) or (isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,15}", value)):
        return Fraction(str(value))
    return None


def as_date(value: Any) -> date | None:
    try:
        return date.fromisoformat(value) if isinstance(value, str) and value.count("-") == 2 else None
    except ValueError:
        return None


def date_spellings(day: date) -> list[str]:
    """The same formats in the same order for any day, so that a spelling's place names its format."""
    month = MONTHS[day.month - 1]
    ending = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    worded = [
        form.format(name=name, number=number, year=day.year)
        for name in (month, month[:3], f"{month[:3]}.")
        for number in (day.day, f"{day.day}{ending}")
        for form in ("{name} {number}, {year}", "{name} {number} {year}", "{number} {name} {year}")
    ]
    return [day.isoformat(), f"{day:%m/%d/%Y}", f"{day:%d/%m/%Y}", *worded]


def mentions_of(options: list[Any], text: str) -> list[Mention]:
    if (number := as_number(options[0])) is not None:
        return number_mentions(number, text)
    if day := as_date(options[0]):
        return phrase_mentions(date_spellings(day), text)
    return phrase_mentions([option for option in options if isinstance(option, str)], text)


def phrase_mentions(phrases: list[str], text: str) -> list[Mention]:
    """Whole words in any case, but for codes as short as "A" or "LA", whose case must match."""
    patterns = [
        re.escape(phrase) if len(phrase) <= 2 else f"(?i:{re.escape(phrase).replace('_', '[_ ]')})"
        for phrase in sorted(filter(str.strip, phrases), key=len, reverse=True)
    ]
    found = (
        re.finditer(rf"(?<!\w)(?<!\d[.,:])(?:{'|'.join(patterns)})(?!\w|[.,:]\d)", text) if patterns else ()
    )
    return [Mention(phrase.start(), phrase[0]) for phrase in found]


def number_mentions(value: Fraction, text: str) -> list[Mention]:
    mentions = []
    for number in numbers_in(text):
        written = text[number.start : number.end]
        unit = _UNIT.match(text, number.end)
        percent = bool(unit and unit[0].strip() in ("%", "percent"))
        if number.value != value and not (percent and number.value == value * 100):
            continue
        word = _NEXT_WORD.match(text, number.end)
        counts = word[1].lower() if word and not _LINKING_WORD.fullmatch(word[1].lower()) else ""
        digits = _DIGITS.match(written)
        before = text[: number.start]
        if (
            not digits
            or "/" in written
            or _PART_OF_TIME.search(before)
            or _TIME_GOES_ON.match(text, number.end)
        ):
            mentions.append(Mention(number.start, written, counts=counts[:3], plain=False))
            continue
        prefix = currency[0] if (currency := _CURRENCY.search(before)) else ""
        suffix = written[digits.end() :] + (unit[0] if unit and not (prefix or is_year(written)) else "")
        scale = value / Fraction(digits[0].replace(",", "")) if value else Fraction(1)
        kind = "%" if percent and scale == 1 else prefix or counts[:3]
        mentions.append(Mention(number.start - len(prefix), digits[0], prefix, suffix, scale, kind))
    return mentions


def is_year(digits: str) -> bool:
    return bool(re.fullmatch(r"19\d\d|20[0-3]\d", digits))
