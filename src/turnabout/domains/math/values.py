"""The values that a word problem states, and the others that could stand in their place."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from turnabout.domains.math.formula import FormulaError, Premises, quantities
from turnabout.domains.numbers import CURRENCY_SIGNS, Number, number_text, numbers_in

_MULTIPLES = {"twice": 2, "double": 2, "thrice": 3, "triple": 3}
_MULTIPLE = re.compile(rf"\b(?:{'|'.join(_MULTIPLES)})\b", re.IGNORECASE | re.ASCII)
_DIGITS = re.compile(r"[\d,]*\.?\d+")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b")
HUNDREDTHS = ("%", "percent", "cent", "cents")


def stated(text: str) -> list[Number]:
    """Every value in a text, in order, with words such as "twice" among them."""
    multiples = [Number(Fraction(_MULTIPLES[m[0].lower()]), *m.span()) for m in _MULTIPLE.finditer(text)]
    return sorted([*numbers_in(text), *multiples], key=lambda number: number.start)


def mentions(text: str, value: Fraction) -> list[Number]:
    return [number for number in stated(text) if number.value == value]


def in_digits(text: str, number: Number) -> bool:
    """Whether a number is a plain numeral: not a word, a fraction or an ordinal."""
    return bool(_DIGITS.fullmatch(text, number.start, number.end)) and not _ORDINAL.match(text, number.end)


def word_after(text: str, number: Number) -> str:
    """The word or sign that follows a number, which is often its unit."""
    found = re.match(r"[ -]?(%|[^\W\d_]+)", text[number.end :])
    return found[1].casefold() if found else ""


def spell(value: Fraction, text: str, like: Number) -> str:
    """A value in the style of one that stands in a text."""
    model = text[like.start : like.end]
    if model.lower() in _MULTIPLES:
        return f"{number_text(value)} times"
    if like.value.denominator != 1 and not in_digits(text, like):
        return str(value)
    whole, _, decimals = number_text(value).partition(".")
    if text.endswith(tuple(CURRENCY_SIGNS), 0, like.start) and (decimals or model.endswith(".00")):
        decimals = decimals.ljust(2, "0")
    if "," in model and whole.isdecimal():
        whole = f"{int(whole):,}"
    return f"{whole}.{decimals}" if decimals else whole


def replace(text: str, places: Sequence[Number], value: Fraction) -> str:
    for place in reversed(places):
        text = text[: place.start] + spell(value, text, place) + text[place.end :]
    return text


def fits_article(text: str, place: Number, value: Fraction) -> bool:
    """False where the new value would give "an 70-foot tree" or "a 8-foot log"."""
    article = re.search(rf"\b(an?) [{CURRENCY_SIGNS}]?\Z", text[: place.start], re.IGNORECASE)
    vowel = re.match(r"8|1[18](?:\d{3})*(?!\d)", number_text(value))
    return not article or (len(article[1]) == 2) == bool(vowel)


def nearby(value: Fraction) -> Iterator[Fraction]:
    """Values from half to twice a positive one, nearest first, and the round ones before the rest."""
    steps = [Fraction(10) ** power / part for power in range(9, -3, -1) for part in (1, 2, 4)]
    steps = [step for step in steps if step.denominator == 1 or value.denominator != 1]
    steps = [step for step in steps if value % step == 0 and (step == 1 or 4 * step <= value)]
    seen = {value, Fraction(1)}  # "1 boxes" would not read.
    for step in steps[:4]:
        if (100 * step).denominator != 1:
            return
        for distance in range(1, 41):
            for other in (value + distance * step, value - distance * step):
                if other not in seen and value / 2 <= other <= value * 2:
                    seen.add(other)
                    yield other


def absurdity(original: Fraction, revised: Fraction) -> str | None:
    """Why a quantity could not take its revised value, to judge by its original one."""
    if original.denominator == 1 and revised.denominator != 1:
        return "is fractional where the original is whole"
    if original > 0 >= revised:
        return "is zero or negative where the original is positive"
    return None


def stays_sensible(formula: str, original: Premises, revised: Premises) -> bool:
    """Whether every quantity on the way keeps its sign and its wholeness, and the answer its cents."""
    try:
        before, after = quantities(formula, original), quantities(formula, revised)
    except FormulaError:
        return False
    return (100 * after[-1]).denominator == 1 and not any(
        absurdity(old, new) or old <= 0 < new or old == 0 > new
        for old, new in zip(before, after, strict=True)
    )
