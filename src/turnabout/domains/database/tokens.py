"""SQLite's tokens, read in linear time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TOKEN = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?(?:\*/|\Z))
      | (?P<string>'(?:[^']|'')*+'?)
      | (?P<quoted>"(?:[^"]|"")*+"?|`[^`]*`?|\[[^\]]*\]?)
      | (?P<number>(?:\d++(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?(?!\w))
      | (?P<word>\w+)
      | (?P<sign><=|>=|<>|!=|==|\|\||\S)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    key: str
    """The text in upper case, to compare with keywords."""
    start: int
    end: int
    depth: int
    """How many brackets hold it. A bracket is outside itself."""

    @property
    def bare(self) -> str:
        """A string's value, or a name without its quotes."""
        if self.kind not in ("string", "quoted"):
            return self.text
        return self.text[1:-1].replace(self.text[-1] * 2, self.text[-1])


def scan(text: str, start: int = 0) -> Iterator[Token]:
    """The tokens from `start` on, without comments."""
    depth = 0
    for found in TOKEN.finditer(text, start):
        if found.lastgroup != "comment":
            word = found[0]
            depth -= word == ")"
            yield Token(found.lastgroup or "", word, word.upper(), *found.span(), depth)
            depth += word == "("


def statement_tokens(sql: str) -> list[Token]:
    return [token for token in scan(sql) if token.text != ";"]


def quote(value: object) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else repr(value)


def identifier(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"
