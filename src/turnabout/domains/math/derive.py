"""Giving a plain math record its changes."""

import ast

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.math.derive_steps import derive_from_steps
from turnabout.domains.math.formula import FormulaError, evaluate, exact, parse
from turnabout.domains.math.overlay import derive_from_overlay
from turnabout.domains.math.premises import locate, sums_stated, with_changes
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import HUNDREDTHS, in_digits, stated, word_after
from turnabout.domains.numbers import number_text

MAX_STATED = 30
"""Ties between numbers are sought in every small group of them, which bounds their count."""


def derive(record: Record) -> Record:
    """The record with `premises`, `formula` and up to four changes, or `NoSafeChangeError`.

    Its own formula is used first, then the overlay, then the worked steps in its answer.
    """
    if len(stated(required(record, "question"))) > MAX_STATED:
        raise NoSafeChangeError(f"the question states more than {MAX_STATED} numbers")
    if record.get("formula") is not None:
        return _derive_from_formula(record)
    return derive_from_overlay(record) or derive_from_steps(record)


def _derive_from_formula(record: Record) -> Record:
    _check_formula(record)
    question = record["question"]
    names = {node.id for node in ast.walk(parse(record["formula"])) if isinstance(node, ast.Name)}
    values = {name: exact(value) for name, value in record["premises"].items() if name in names}
    # A total that the formula leaves out would no longer add up.
    tied = {value for group in sums_stated(record) if not group <= set(values.values()) for value in group}
    premises = []
    for place in stated(question):
        readings = [place.value, place.value / 100 if word_after(question, place) in HUNDREDTHS else None]
        owners = [name for name, value in values.items() if value in readings]
        # A 1, or a word such as "half", shapes its sentence, which another value would break.
        plain = place.value > 0 and place.value != 1 and in_digits(question, place)
        if len(owners) == 1 and plain and place.value not in tied:
            premises.append(locate(record, owners[0], place))
    located = [premise for premise in premises if premise]
    located = [premise for premise in located if sum(other.name == premise.name for other in located) == 1]
    if not located:
        raise NoSafeChangeError("every premise is in words, stated more than once, or part of a stated total")
    return with_changes(record, located)


def _check_formula(record: Record) -> None:
    try:
        value = evaluate(record["formula"], required(record, "premises"))
    except FormulaError as error:
        raise record_error(record, "formula", str(error)) from None
    if value != (reference := reference_value(record)):
        problem = f"gives {number_text(value)}, but `answer` is {number_text(reference)}; mend one of them"
        raise record_error(record, "formula", problem)
