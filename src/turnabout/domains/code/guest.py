"""Runs in isolation: loads a reply's code and reports what each call returns. It sees no expected value."""

from __future__ import annotations
import __future__

import sys
from _json import encode_basestring_ascii, make_encoder  # `json` would double the time to start.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

RETURNED, UNREADABLE, RAISED = "=", "?", "!"


def _as_number(value: Any) -> float:
    if type(value).__name__ not in ("Decimal", "Fraction"):
        raise TypeError(f"a value of type {type(value).__name__}")
    return int(value) if value == int(value) else float(value)


def _describe(value: object) -> str:
    encode = make_encoder({}, _as_number, encode_basestring_ascii, None, ":", ",", False, False, True)
    try:
        return RETURNED + "".join(encode(value, 0))
    except Exception as error:
        return UNREADABLE + ascii(str(error)[:200])[1:-1]


def main(data: tuple[str, str, list[bytes]], emit: Callable[[str], None]) -> None:
    from marshal import loads

    source, entry, calls = data
    sys.setrecursionlimit(100_000)
    module = sys.modules["solution"] = type(sys)("solution")
    try:
        exec(compile(source, "<reply>", "exec", __future__.annotations.compiler_flag), vars(module))
        for arguments in calls:
            emit(_describe(eval(entry, vars(module))(*loads(arguments))))
    except BaseException as error:
        emit(RAISED + ascii(f"{type(error).__name__}: {error}"[:200])[1:-1])
