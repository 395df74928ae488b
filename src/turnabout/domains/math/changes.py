"""Proving that a change alters one numeric premise, and leaves a problem that makes sense."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from turnabout.data.records import Change, Record, revise
from turnabout.domains.math.formula import FormulaError, evaluate, exact
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import HUNDREDTHS, absurdity, stated, word_after
from turnabout.domains.numbers import CURRENCY_SIGNS, Number, number_text

# Words that follow a number's size or form: "a 7", "an 8", "twice", "3 times", "1 box is", "2 boxes are".
_AGREEING = {"a", "an", "of", "times", "is", "are", "was", "were", "has", "have"}


class _Swap(NamedTuple):
    old: Fraction
    new: Fraction

    def matches(self, other: "_Swap") -> bool:
        """The same two values, if one side may count in cents or per cent."""
        return any((self.old * scale, self.new * scale) == other for scale in (1, 100, Fraction(1, 100)))

    def __str__(self) -> str:
        return f"from {number_text(self.old)} to {number_text(self.new)}"


def change_faults(record: Record, change: Change) -> list[str]:
    """What is unsound about a change. A record with no formula gets the checks that need none."""
    missing = [field for field in ("question", "answer") if field not in change.revised]
    if missing:
        return [f"`revised` has no `{field}`; add it" for field in missing]
    revised = revise(record, change)
    faults = list(_formula_faults(record, revised))
    if absurd := absurdity(reference_value(record), reference_value(revised)):
        faults.append(f"the revised answer {absurd}; choose another value")
    swaps = _swaps(stated(change.old), stated(change.new))
    if len(swaps) != 1:
        return [*faults, "`old` and `new` must differ in exactly one number"]
    [swap] = swaps
    return [
        *faults,
        *_premise_faults(record, revised, swap),
        *_question_faults(record["question"], revised["question"], swap),
        *_shard_faults(record, revised, change.after_shard, swap),
    ]


def _swaps(before: Sequence[Number], after: Sequence[Number]) -> set[_Swap]:
    pairs = zip(before, after, strict=False)
    return {_Swap(old.value, new.value) for old, new in pairs if old.value != new.value}


def _formula_faults(record: Record, revised: Record) -> Iterator[str]:
    if "formula" not in record:
        return
    if revised["formula"] != record["formula"]:
        yield "`revised` has a formula of its own; change a premise instead"
    for name, task in (("original", record), ("revised", revised)):
        try:
            value = evaluate(task["formula"], task.get("premises", {}))
        except FormulaError as error:
            yield f"in the {name} task, `formula` {error}"
            continue
        if value != (reference := reference_value(task)):
            yield f"`formula` gives {number_text(value)}, but the {name} answer is {number_text(reference)}"


def _premise_faults(record: Record, revised: Record, swap: _Swap) -> Iterator[str]:
    if "premises" not in record:
        return
    before, after = record["premises"], revised["premises"]
    if before.keys() != after.keys():
        yield "the revised `premises` have other names than the original's; list them all"
        return
    differing = [name for name in before if before[name] != after[name]]
    if len(differing) != 1:
        yield f"exactly one of the revised `premises` must differ, but {len(differing)} do"
        return
    [name] = differing
    actual = _Swap(exact(before[name]), exact(after[name]))
    if not swap.matches(actual):
        yield f"the premise `{name}` goes {actual}, but `old` and `new` go {swap}"


def _question_faults(original: str, revised: str, swap: _Swap) -> Iterator[str]:
    before, after = stated(original), stated(revised)
    swaps = _swaps(before, after)
    if len(before) != len(after) or _wording(original, before) != _wording(revised, after):
        yield "the revised question differs in more than a number; keep the rest of its words"
    elif not swaps:
        yield "the revised question states the same numbers as the original; put the new value in it"
    else:
        for other in sorted(other for other in swaps if not swap.matches(other)):
            yield f"the revised question changes a number {other}, but `old` and `new` go {swap}"


def _wording(text: str, numbers: Sequence[Number]) -> list[str]:
    """The words around the numbers, without the grammar that agrees with them."""
    for number in reversed(numbers):
        text = f"{text[: number.start]} {text[number.end :]}"
    words = [word for word in re.findall(r"\w+", text.casefold()) if word not in _AGREEING]
    return [word.rstrip("iesy") for word in words]


def _shard_faults(record: Record, revised: Record, after_shard: int, swap: _Swap) -> Iterator[str]:
    ids = [shard["shard_id"] for shard in record["shards"]]
    if after_shard not in ids:
        yield f"`after_shard` is {after_shard}, which is no shard's id"
        return
    own, *later = record["shards"][ids.index(after_shard) :]
    own_units = _units(own["shard"], swap.old)
    if not own_units:
        yield f"shard {after_shard} does not state the old value; set `after_shard` to the last that does"
    # What the revised question still states belongs to other premises, which later shards may give.
    others = _units(revised["question"], swap.old)
    telltale = set(_units(record["question"], swap.old)) - {"", *others, *own_units}
    allowance = len(others)
    for shard in later:
        units = _units(shard["shard"], swap.old)
        allowance -= len(units)
        if allowance < 0 or telltale.intersection(units):
            yield f"shard {shard['shard_id']} states the old value after the change; move `after_shard` there"
            return


def _units(text: str, value: Fraction) -> list[str]:
    """For each statement of a value, the noun that it counts, or "" where none is plain."""
    units = []
    for number in stated(text):
        word = word_after(text, number)
        money = text.endswith(tuple(CURRENCY_SIGNS), 0, number.start)
        if (
            number.value == value
            or (word in HUNDREDTHS and number.value == 100 * value)
            or (money and number.value.denominator != 1 and 100 * number.value == value)
        ):
            units.append(word if word.endswith("s") and len(word) > 3 and not money else "")
    return units
