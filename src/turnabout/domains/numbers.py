"""Finding the numbers in a text, however they are written."""

import re
from dataclasses import dataclass
from fractions import Fraction

_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_WORD_VALUES = {word: value for value, word in enumerate(_WORDS.split())}
_NUMBER = re.compile(
    rf"(?<![\w.])(?:-?\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|-?\d+(?:\.\d+)?|(?:{'|'.join(_WORD_VALUES)})\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Number:
    """A number and where it stands. The span leaves out currency signs, percent signs and units."""

    value: Fraction
    start: int
    end: int


def numbers_in(text: str) -> list[Number]:
    return [
        Number(Fraction(_WORD_VALUES.get(found[0].lower(), found[0].replace(",", ""))), *found.span())
        for found in _NUMBER.finditer(text)
    ]
