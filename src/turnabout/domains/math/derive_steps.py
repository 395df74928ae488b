"""Recomputing a premise through GSM8K's worked steps, such as `<<48/2=24>>`.

The steps hold bare numbers, so each is traced to the question, to an earlier step or to a conversion
that the question calls for. A premise may change only if every number that it reaches has one source.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from turnabout.data.records import Record
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.math.formula import FormulaError, as_premise, evaluate, exact, parse
from turnabout.domains.math.premises import locate, sums_stated, with_changes
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import in_digits, stated, word_after
from turnabout.domains.numbers import Number, number_text

_STEP = re.compile(r"<<([^<>=]*)=([^<>=]*)>>")
_CONVERSIONS = {
    r"%|percent": (1, 100, Fraction(1, 100)),
    r"\bcents?\b|\b(?:centi)?met(?:er|re)s?\b": (100,),
    r"\b(?:kilo|milli)\w+|\b(?:kg|km|ml)\b": (1000,),
    r"\bminutes?\b|\bseconds\b": (60,),
    r"\bweek": (7,),
    r"(?s)\bweek.*\byear|\byear.*\bweek": (52,),
    r"\byear|\bannual|\bdozen|\binch": (12,),
    r"\bhours?\b": (24,),
    r"\bpairs?\b|\bdoubl|\bhalf|\bhalv|\bboth\b|\bround[ -]trip": (2,),
    r"\btripl": (3,),
    r"\bquarter|\bquadrupl": (4,),
}
# A choice, a bound or a rounding is settled in the solver's head, where the steps don't show it.
_JUDGEMENT = re.compile(
    r"\b(?:whichever|better|best|cheape\w+|choose|maximum|minimum|at (?:least|most)|up to|nearest|rounded"
    r"|rounding|overtime|free|capacity|limit|average"
    r"|(?:rest of the|remaining|other) (?:hour|day|week|month|year)s?)\b",
    re.IGNORECASE,
)
_CLOCK_OR_DATE = re.compile(
    r"\d:\d|\d ?[ap]\.?m\b|\bo.clock|\b(?:January|February|March|April|June|July|August|September|October"
    r"|November|December) \d",
    re.IGNORECASE,
)
# Counts that a solver supplies unasked: working days, legs, days in a month.
_COMMONPLACE = {*range(13), 24, 30, 31, 52, 60, 100, 365, 1000, Fraction(1, 2), Fraction(1, 4)}


@dataclass
class _Source:
    """Where a number in a step may come from."""

    readings: set[Fraction]
    expression: ast.expr | None = None
    premises: set[str] = field(default_factory=set)
    uses: int = 0


class _Tracer(ast.NodeTransformer):
    """Rewrites each step in terms of the premises, and notes those whose role is in doubt."""

    def __init__(self, question: str) -> None:
        self.places = {f"n{index}": number for index, number in enumerate(stated(question), 1)}
        self.given = {name: _given(question, name, number) for name, number in self.places.items()}
        self.conversions = [
            _Source(set(map(Fraction, factors)))
            for pattern, factors in _CONVERSIONS.items()
            if re.search(pattern, question, re.IGNORECASE)
        ]
        self.steps: list[_Source] = []
        self.doubtful: set[str] = set()

    def add_step(self, expression: str, result: Fraction) -> None:
        # Printing and parsing again bounds the formula, which doubles when a result is used twice.
        traced = parse(ast.unparse(self.visit(parse(expression))))
        names = {node.id for node in ast.walk(traced) if isinstance(node, ast.Name)}
        self.steps.append(_Source({result}, traced, names))

    def sources(self, value: Fraction) -> list[_Source]:
        return [s for s in (*self.given.values(), *self.steps, *self.conversions) if value in s.readings]

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        value = evaluate(ast.unparse(node), {})
        sources = self.sources(value)
        if not sources:
            raise NoSafeChangeError(f"a worked step uses {number_text(value)}, which has no stated source")
        for source in sources:
            source.uses += 1
            if len(sources) > 1:
                self.doubtful |= source.premises
        return (sources[0].expression if len(sources) == 1 else None) or node


def derive_from_steps(record: Record) -> Record:
    question = record["question"]
    if found := _JUDGEMENT.search(question) or _CLOCK_OR_DATE.search(question):
        raise NoSafeChangeError(f'"{found[0]}" calls for reasoning that worked steps do not show')
    try:
        tracer = _trace(record)
        formula = ast.unparse(tracer.steps[-1].expression or ast.Constant(0))
        used = {name: place for name, place in tracer.places.items() if name in tracer.steps[-1].premises}
        premises = {name: as_premise(place.value) for name, place in used.items()}
        evaluate(formula, premises)
    except FormulaError as error:
        raise NoSafeChangeError(f"a worked step {error}") from None
    except RecursionError:
        raise NoSafeChangeError("the worked steps are too long to follow") from None
    _require_all_used(record, tracer)
    fixed = {value for group in sums_stated(record) for value in group} | set(_list_lengths(parse(formula)))
    # "4 friends" become 5 people with no step, and that 5 may pass for another that the steps also use.
    reused = [*tracer.conversions, *(s for s in (*tracer.given.values(), *tracer.steps) if s.uses > 1)]
    fixed |= {value + shift for s in reused if s.uses for value in s.readings for shift in (-1, 1)}
    derived = {**record, "premises": premises, "formula": formula}
    located = [
        locate(derived, name, place)
        for name, place in used.items()
        if name not in tracer.doubtful
        and place.value not in fixed
        and (tracer.given[name].uses == 1 or place.value not in _COMMONPLACE)
    ]
    if not any(located):
        raise NoSafeChangeError("no number has one clear role in the question, the shards and the steps")
    return with_changes(derived, [premise for premise in located if premise])


def _trace(record: Record) -> _Tracer:
    tracer = _Tracer(record["question"])
    for line in str(record["answer"]).rpartition("####")[0].splitlines():
        steps = _STEP.findall(line)
        if not steps and ("=" in line or not all(tracer.sources(n.value) for n in stated(line))):
            raise NoSafeChangeError("a worked step has no <<...>> annotation")
        for expression, result in steps:
            value = evaluate(expression, {})
            if value != evaluate(result, {}):
                raise NoSafeChangeError(f"the worked step {expression}={result} is not exact")
            tracer.add_step(expression, value)
    if not tracer.steps or reference_value(record) not in tracer.steps[-1].readings:
        raise NoSafeChangeError(
            "no formula or <<...>> steps lead to the answer; add `premises` and `formula`"
        )
    return tracer


def _require_all_used(record: Record, tracer: _Tracer) -> None:
    """A number that the steps pass over may rest on the others, and would be false once one changed."""
    if not all(step.uses for step in tracer.steps[:-1]):
        raise NoSafeChangeError("the result of a worked step is never used")
    given = {place.value for place in tracer.places.values()}
    idle = [place.value for name, place in tracer.places.items() if not tracer.given[name].uses]
    idle += [n.value for shard in record["shards"] for n in stated(shard["shard"]) if n.value not in given]
    if idle := [value for value in idle if value != 1]:
        raise NoSafeChangeError(f"{number_text(idle[0])} is stated but unused, so it may depend on a premise")


def _given(question: str, name: str, number: Number) -> _Source:
    """A plain number stands for itself. A share or a word has many readings, so it is held fixed."""
    value = number.value
    if word_after(question, number) in ("%", "percent", "cents"):
        shares = {value, 100 - value, 100 + value}
        return _Source(shares | {share / 100 for share in shares})
    rate_base = question.endswith(" per ", 0, number.start)  # As in "litres per 100 km".
    if in_digits(question, number) and value not in (0, 1) and not rate_base:
        return _Source({value}, ast.Name(name), {name})
    if value.denominator == 1:
        return _Source({value, 1 / value} if value else {value})
    parts = value.numerator, value.denominator, value.denominator - value.numerator, 1
    return _Source({value, 1 - value, 1 / value, *map(Fraction, parts)})


def _list_lengths(node: ast.AST) -> Iterator[Fraction]:
    """How many terms each sum has. A premise of that size may count them, as in "3 tests: 70, 80, 90"."""
    for part in ast.walk(node):
        if (terms := _terms(part)) > 1:
            yield exact(terms)


def _terms(node: ast.AST) -> int:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _terms(node.left) + _terms(node.right)
    return 1
