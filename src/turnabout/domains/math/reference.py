"""The number that a math record expects."""

import re
from fractions import Fraction
from functools import lru_cache

from turnabout.data.records import Record, record_error, required
from turnabout.domains.numbers import numbers_in

_cached_numbers = lru_cache(maxsize=4096)(numbers_in)
_SPREADSHEET_ERROR = re.compile(r"#DIV/0!|Err:\d")


def reference_value(record: Record) -> Fraction:
    """The number after the last `####` in `answer`, or all of `answer` if it is a bare number."""
    final = str(required(record, "answer")).rpartition("####")[2]
    numbers = _cached_numbers(final)
    if len(numbers) != 1 or _SPREADSHEET_ERROR.search(final):
        raise record_error(record, "answer", 'does not end in one number; end it like "#### 42"')
    return numbers[0].value
