"""A parser for Python and JSON literals and calls. It runs nothing, and never steps back.

`ast` won't do: replies name parameters `from`, write `true`, and go on in prose after the last bracket.
"""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

MAX_DEPTH = 60
MAX_MAGNITUDE = 10**300

_SPACE = re.compile(r"(?:\s++|#[^\n]*+|//[^\n\d][^\n]*+)*+")
_NAME = re.compile(r"[^\W\d][\w.]*+")
_KEYWORD = re.compile(r"""(["']?)([^\W\d][\w-]*+)\1\s*+(?:=(?!=)|:)""")
_NUMBER = re.compile(r"(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?")
_STRING = re.compile(
    r'''([rRuU]?)(?:"""((?:[^"\\]|\\.|"(?!""))*+)"""|\'\'\'((?:[^'\\]|\\.|'(?!''))*+)\'\'\''''
    r"""|"((?:[^"\\\n]|\\.)*+)"|'((?:[^'\\\n]|\\.)*+)'|“([^“”\n]*+)”|‘([^‘’\n]*+)’)""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\n": ""} | {c: c for c in "\\'\"/"}
_PLACEHOLDER = re.compile(r"\.\.\.|…|\?++|<[^<>\n]*+>")
_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}
_OPERATOR = re.compile(r"\*\*|//|[-+*/%^]")
_SIGN_PRECEDENCE = _POWER_PRECEDENCE = 3


def _power(base: float, exponent: float) -> Any:
    estimate = float(base) ** exponent  # Overflows at once, where a whole number would fill the memory.
    return base**exponent if 1 <= abs(estimate) < MAX_MAGNITUDE else estimate


_OPERATIONS: dict[str, tuple[int, Callable[[Any, Any], Any]]] = {
    "+": (1, operator.add),
    "-": (1, operator.sub),
    "*": (2, operator.mul),
    "/": (2, operator.truediv),
    "//": (2, operator.floordiv),
    "%": (2, operator.mod),
    "**": (_POWER_PRECEDENCE, _power),
    "^": (_POWER_PRECEDENCE, _power),
}


@dataclass(frozen=True)
class Symbol:
    """Something that is no constant: a bare name, a placeholder, or arithmetic that has no value."""

    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass
class Call:
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    positional: list[Any] = field(default_factory=list)
    fault: str = ""
    """Why the call could not be made as written."""

    def __repr__(self) -> str:
        named = (f"{name}={value!r}" for name, value in self.arguments.items())
        return f"{self.name}({', '.join([*map(repr, self.positional), *named])})"


class UnreadableError(Exception):
    """The text at the parser's position is not a literal."""


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


class Parser:
    """Reads from `position`, and leaves it after what was read, or at the fault."""

    def __init__(self, text: str, position: int = 0) -> None:
        self.text = text
        self.position = position
        self._depth = 0
        self._token_start = -1

    def call(self, name: str) -> Call:
        """The call whose opening bracket has just been read."""
        call = Call(name)
        for _ in self._items(")"):
            if keyword := self._match(_KEYWORD):
                named = {keyword[2]: self.value()}
            elif self._take("**"):
                named = self._mapping() if self._take("{") else {"**": self.value()}
            else:
                call.positional.append(self.value())
                continue
            if any(key in call.arguments for key in named):
                call.fault = "an argument is given twice"
            call.arguments.update(named)
        return call

    def value(self, precedence: int = 0) -> Any:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise UnreadableError
        left = self.atom()
        while is_number(left) or isinstance(left, Symbol):
            self._skip_space()
            sign = _OPERATOR.match(self.text, self.position)
            if not sign or _OPERATIONS[sign[0]][0] < precedence:
                break
            self.position = sign.end()
            level, operation = _OPERATIONS[sign[0]]
            left = _compute(operation, left, self.value(min(level + 1, _POWER_PRECEDENCE)))
        self._depth -= 1
        return left

    def atom(self) -> Any:
        if string := self._match(_STRING):
            return _string_value(string)
        if number := self._match(_NUMBER):
            return _number_value(number[0].replace("_", ""))
        if self._take("["):
            return [self.value() for _ in self._items("]")]
        if self._take("{"):
            return self._mapping()
        if self._take("("):
            return self._bracketed()
        if name := self._match(_NAME):
            if self._take("("):
                call = self.call(name[0])
                return call.arguments if call.name == "dict" and not call.positional else call
            return _CONSTANTS.get(name[0].lower(), Symbol(name[0]))
        for sign, factor in ("-", -1), ("−", -1), ("+", 1):
            if self._take(sign):
                return _compute(operator.mul, factor, self.value(_SIGN_PRECEDENCE))
        if placeholder := self._match(_PLACEHOLDER):
            return Symbol(placeholder[0])
        raise UnreadableError

    def _bracketed(self) -> Any:
        if self._take(")"):
            return []
        first = self.value()
        if self._take(")"):
            return first
        self._expect(",")
        return [first, *(self.value() for _ in self._items(")"))]

    def _mapping(self) -> dict[str, Any]:
        mapping = {}
        for _ in self._items("}"):
            key = self.value()
            self._expect(":")
            mapping[str(key)] = self.value()
        return mapping

    def _items(self, closer: str) -> Iterator[None]:
        """Yield once before each item of a comma-separated sequence."""
        while not self._take(closer):
            yield
            if not self._take(","):
                self._expect(closer)
                return

    def _skip_space(self) -> None:
        if self.position != self._token_start and (space := _SPACE.match(self.text, self.position)):
            self.position = self._token_start = space.end()

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._skip_space()
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def _take(self, token: str) -> bool:
        self._skip_space()
        found = self.text.startswith(token, self.position)
        self.position += len(token) * found
        return found

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise UnreadableError


def _compute(operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    try:
        result = operation(left, right) if is_number(left) and is_number(right) else None
    except ArithmeticError:
        result = None
    return (
        result if isinstance(result, int | float) and abs(result) < MAX_MAGNITUDE else Symbol("<expression>")
    )


def _number_value(digits: str) -> Any:
    if len(digits) > 300:
        return Symbol("<long number>")
    return int(digits) if digits.isdecimal() else float(digits)


def _string_value(string: re.Match[str]) -> str:
    body = string[string.lastindex or 0]
    if string[1].lower() == "r" or "\\" not in body:
        return body
    # The round trip joins the surrogate pairs in which JSON writes emoji.
    return _ESCAPE.sub(_unescaped, body).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, escape[0])
