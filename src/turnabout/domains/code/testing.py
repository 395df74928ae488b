"""Running a program on a record's tests, and comparing the results outside its process."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from turnabout.data.records import Record
from turnabout.domains.code.cases import Case, all_cases
from turnabout.domains.code.guest import RAISED, RETURNED
from turnabout.domains.verdict import Reason
from turnabout.isolation.runner import Ending, Job, Runner

_BATCH_CHARS = 1 << 20

Failure = tuple[Reason, str]


def same(got: Any, expected: Any, tolerance: float) -> bool:
    """Python's equality, but for noise in floats. Whole numbers are exact however large."""
    if got == expected:
        return True
    if isinstance(expected, list) and isinstance(got, list):
        return len(got) == len(expected) and all(
            same(*pair, tolerance) for pair in zip(got, expected, strict=True)
        )
    if isinstance(expected, dict) and isinstance(got, dict):
        return got.keys() == expected.keys() and all(same(got[k], expected[k], tolerance) for k in expected)
    if {type(got), type(expected)} not in ({float}, {float, int}):
        return False
    if isinstance(expected, int):
        return math.isfinite(got) and round(got) == expected and abs(got - expected) <= tolerance
    if math.isnan(expected):
        return isinstance(got, float) and math.isnan(got)
    return abs(got) < 1e308 and math.isclose(got, expected, rel_tol=1e-9, abs_tol=tolerance)


def brief(text: str) -> str:
    text = text[:101].strip().replace("\n", ", ")
    return text if len(text) <= 100 else f"{text[:100]}…"


@cache
def _guest() -> str:
    return files(__package__).joinpath("guest.py").read_text(encoding="utf-8")


def _batches(cases: Sequence[Case]) -> Iterator[list[Case]]:
    """Small enough for a sandbox to carry, and for wrong code to be stopped early."""
    batch: list[Case] = []
    size = 0
    for case in cases:
        size += len(case.input) + len(case.output)
        if batch and size > _BATCH_CHARS:
            yield batch
            batch, size = [], len(case.input) + len(case.output)
        batch.append(case)
    yield batch


def _judge(line: str, case: Case, expected: Any, tolerance: float) -> Failure | None:
    mark, text = line[:1], line[1:]
    call = f"{case.name} ({brief(case.input)})"
    if mark == RAISED:
        return Reason.COULD_NOT_RUN, f"{call} raised {text[:200]}"
    try:
        if mark == RETURNED and same(json.loads(text), expected, tolerance):
            return None
    except (ValueError, RecursionError):
        text = "data that cannot be read"
    return Reason.WRONG, f"{call} gave {brief(text)}, not {brief(case.output)}"


def first_failure(record: Record, source: str, entry: str, runner: Runner, seconds: float) -> Failure | None:
    """Test the function that the expression `entry` names once `source` has run."""
    # LeetCode rounds its expected values to five places.
    tolerance = 1e-5 if str(record.get("source")).startswith("lcb") else 1e-6
    for batch in _batches(all_cases(record)):
        calls, results = zip(*(case.packed(record) for case in batch), strict=True)
        room = (4 << 20) + 3 * sum(len(case.output) for case in batch)
        finished = runner.run(Job(_guest(), (source, entry, list(calls)), len(batch), seconds, room))
        for line, case, expected in zip(finished.lines, batch, results, strict=False):
            if failure := _judge(line, case, expected, tolerance):
                return failure
        if len(finished.lines) < len(batch):
            name = batch[len(finished.lines)].name
            if finished.ending is Ending.TIMED_OUT:
                return Reason.TIMED_OUT, f"{name} took more than {seconds:g} s"
            return Reason.COULD_NOT_RUN, f"{name}: {finished.detail}"
    return None
