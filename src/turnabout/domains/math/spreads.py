"""Telling a spread of candidates from one answer in two forms."""

from fractions import Fraction
from itertools import pairwise, starmap

from turnabout.domains.math.evidence import amends, is_no_amount, period
from turnabout.domains.math.mentions import Mention
from turnabout.domains.math.wording import (
    MEASURES,
    Cue,
    cues_in,
    stem,
    words,
)

_LINKING = words(", - – to and or maybe perhaps possibly either could might may also otherwise ±")
_ALTERNATIVE = words("or maybe perhaps possibly either")


def is_spread(mentions: list[Mention], index: int) -> bool:
    """Whether a neighbour is offered beside the chosen number, as in "6 or 7", "6-8" or "5, 6, 7"."""
    return any(starmap(_are_rivals, pairwise(mentions[max(0, index - 1) : index + 2])))


def _is_bare(mention: Mention) -> bool:
    """Whether nothing says what the number is of, as in a list of guesses."""
    return mention.unit in ("", "$") and mention.after[:1] in ([], [","], ["and"], ["or"])


def _are_rivals(left: Mention, right: Mention) -> bool:
    if right.operand or (right.lead and _LINKING.isdisjoint(right.before)):
        return False
    if left.value == right.value or amends(right) or is_no_amount(right):
        return False
    if left.before[:2] == ["%", "of"]:
        return False  # "75% of $80, or $60".
    measured = left.unit in MEASURES or right.unit in MEASURES
    if "%" in (left.unit, right.unit) and 100 in (
        left.value and right.value / left.value,
        right.value and left.value / right.value,
    ):
        return False
    if left.units and right.units and left.unit != right.unit and (measured or "or" in right.before):
        return False  # A conversion.
    if period(left) != period(right):
        return False  # One rate over two spans of time.
    if (
        "±" in right.before
        or "otherwise" in right.before + right.after[:3]
        or ("if" in left.after and "if" in right.after[:3])
    ):
        return True
    if "/" in left.spelling + right.spelling and abs(left.value - right.value) < Fraction(1, 100):
        return False  # A fraction and its rounded decimal.
    gap = [token for token in right.lead if stem(token) not in left.units]
    if gap in (["-"], ["–"], ["to"]):
        if gap != ["to"] and not (left.value < right.value and right.spelling[0].isdigit()):
            return False
        return (
            left.lead[-1:] not in (["from"], ["by"])
            or "anywhere" in left.lead
            or "range" in map(stem, left.lead)
        )
    if gap == ["and"]:
        return "between" in left.lead or (left.boxed and right.boxed)
    if gap in ([], [","]):
        return (left.boxed and right.boxed) or (gap == [","] and _is_bare(left) and _is_bare(right))
    wavers = Cue.WAVERS in cues_in(["#", *right.before])
    return wavers or (not _ALTERNATIVE.isdisjoint(gap[:2] + gap[-1:]) and len(gap) < 7)
