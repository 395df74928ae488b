"""Choosing the number that a reply commits to."""

from fractions import Fraction

from turnabout.domains.numbers import numbers_in


def read_answer(text: str, question: str = "") -> Fraction | None:
    numbers = numbers_in(text)
    return numbers[-1].value if numbers else None
