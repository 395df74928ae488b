"""Exact arithmetic over a task's premises. A formula is parsed and walked, never run."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from turnabout.errors import InputError

MAX_FORMULA_CHARS = 4_000
MAX_BITS = 2_000
"""The largest numerator or denominator that a formula may reach."""

Premises = Mapping[str, float]


class FormulaError(InputError):
    """A formula has no value. The message reads on from the word "formula"."""


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise FormulaError("has a power that is not whole, so it has no exact value")
    if abs(exponent) * _bits(base) > 2 * MAX_BITS:
        raise FormulaError("has a power that is too large; use a smaller one")
    return base**exponent.numerator


_OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction | int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}


def evaluate(formula: str, premises: Premises) -> Fraction:
    """The value of an expression of numbers, premises, `+ - * / // % **`, min, max, ceil and floor."""
    return quantities(formula, premises)[-1]


def quantities(formula: str, premises: Premises) -> list[Fraction]:
    """The result of each operation in turn, ending with the answer. What gets rounded is left out."""
    results: list[Fraction] = []
    try:
        answer = _value(parse(formula), premises, results)
    except ZeroDivisionError:
        raise FormulaError("divides by zero") from None
    except RecursionError:
        raise FormulaError("is nested too deeply; shorten it") from None
    return results or [answer]


def parse(formula: str) -> ast.expr:
    if len(formula) > MAX_FORMULA_CHARS:
        raise FormulaError(f"is over the limit of {MAX_FORMULA_CHARS:,} characters; shorten it")
    try:
        return ast.parse(" ".join(formula.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise FormulaError("is not an arithmetic expression; write one such as `price * count`") from None


def exact(number: float) -> Fraction:
    """The number that was meant: 0.1 is a tenth, and 0.3333333333333333 a third."""
    if isinstance(number, int) and not isinstance(number, bool):
        return Fraction(number)
    if not isinstance(number, float) or not math.isfinite(number):
        raise FormulaError(f"uses {number!r}, which is not a finite number")
    simple = Fraction(number).limit_denominator(1_000)
    return simple if float(simple) == number else Fraction(repr(number))


def as_premise(value: Fraction) -> float:
    """The JSON number that `exact` reads back as this value."""
    return value.numerator if value.denominator == 1 else float(value)


def _value(node: ast.expr, premises: Premises, results: list[Fraction]) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return exact(number)
        case ast.Name(id=name):
            if name not in premises:
                raise FormulaError(f"uses `{name}`; add it to `premises`")
            return exact(premises[name])
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            value = _value(operand, premises, results) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            sides = _value(left, premises, results), _value(right, premises, results)
            value = Fraction(_OPERATORS[type(op)](*sides))
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_] as options, keywords=[]):
            value = (min if name == "min" else max)(_value(each, premises, results) for each in options)
        case ast.Call(func=ast.Name(id="ceil" | "floor" as name), args=[argument], keywords=[]):
            unrounded = _value(argument, premises, results)
            if not isinstance(argument, ast.Name | ast.Constant):
                results.pop()
            value = Fraction(math.ceil(unrounded) if name == "ceil" else math.floor(unrounded))
        case _:
            raise FormulaError(
                f"holds `{ast.unparse(node)[:60]}`; use only arithmetic, min, max, ceil and floor"
            )
    if _bits(value) > MAX_BITS:
        raise FormulaError("reaches a number that is too large; use smaller ones")
    results.append(value)
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
