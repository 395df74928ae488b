"""The number that a math record expects."""

from fractions import Fraction
from functools import lru_cache

from turnabout.data.records import Record, record_error, required
from turnabout.domains.numbers import numbers_in

_cached_numbers = lru_cache(maxsize=4096)(numbers_in)


def reference_value(record: Record) -> Fraction:
    """The number after the last `####` in `answer`, or all of `answer` if it is a bare number."""
    numbers = _cached_numbers(str(required(record, "answer")).rpartition("####")[2])
    if len(numbers) != 1:
        raise record_error(record, "answer", 'does not end in one number; end it like "#### 42"')
    return numbers[0].value
