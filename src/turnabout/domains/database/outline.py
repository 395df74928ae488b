"""The parts of a query that a change can touch: its clauses, output fields and compared literals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from turnabout.domains.database.tokens import Token, statement_tokens

AGGREGATES = frozenset(("AVG", "COUNT", "GROUP_CONCAT", "MAX", "MIN", "SUM", "TOTAL"))
COMPOUNDS = frozenset(("UNION", "INTERSECT", "EXCEPT"))
_CLAUSES = frozenset(("SELECT", "FROM", "WHERE", "GROUP", "HAVING", "ORDER", "LIMIT")) | COMPOUNDS
_COMPARISONS = frozenset(("=", "==", "!=", "<>", "<", "<=", ">", ">=", "LIKE"))
_JOIN_WORDS = frozenset(("ON", "USING", "JOIN", "LEFT", "RIGHT", "FULL", "INNER", "CROSS", "NATURAL"))


class Place(NamedTuple):
    select: int
    """The index of the token that opens the innermost SELECT."""
    clause: str
    depth: int


class Comparison(NamedTuple):
    """A literal, the operator before it, and the last token of what it is compared with. All are indices."""

    subject: int
    operator: int
    literal: int


@dataclass(frozen=True)
class Outline:
    sql: str
    tokens: list[Token]
    places: list[Place]

    @classmethod
    def of(cls, sql: str) -> "Outline":
        tokens = statement_tokens(sql)
        stack, places = [Place(-1, "", -1)], []
        for index, token in enumerate(tokens):
            while len(stack) > 1 and token.depth < stack[-1].depth:
                stack.pop()
            if token.key == "SELECT":
                stack.append(Place(index, "SELECT", token.depth))
            elif token.key in _CLAUSES and token.depth == stack[-1].depth:
                stack[-1] = stack[-1]._replace(clause=token.key)
            places.append(stack[-1])
        return cls(sql, tokens, places)

    def key(self, index: int) -> str:
        return self.tokens[index].key if 0 <= index < len(self.tokens) else ""

    def has_outer(self, *keys: str) -> bool:
        return any(token.depth == 0 and token.key in keys for token in self.tokens)

    def outer(self, clause: str) -> list[list[int]]:
        """The comma-separated items of a clause of the first outermost SELECT, as token indices."""
        select = next((place.select for place in self.places if place.depth == 0), None)
        own = [i for i, place in enumerate(self.places) if place == (select, clause, 0)]
        items: list[list[int]] = [[]]
        for index in range(own[0] + 1, own[-1] + 1) if own else ():
            token = self.tokens[index]
            if token.depth == 0 and token.text == ",":
                items.append([])
            elif token.depth or token.key not in ("BY", "DISTINCT", "ALL"):
                items[-1].append(index)
        return [item for item in items if item]

    def tables(self, select: int) -> dict[str, str]:
        """The tables of one SELECT, by the name that it calls them. Both are in lower case."""
        found = {}
        for index, token in enumerate(self.tokens[:-1]):
            place = self.places[index]
            opens = token.key in ("FROM", "JOIN", ",") and token.depth == place.depth
            if opens and place[:2] == (select, "FROM") and self.tokens[index + 1].kind in ("word", "quoted"):
                alias = index + 2 + (self.key(index + 2) == "AS")
                if self.key(alias) in _CLAUSES | _JOIN_WORDS | {"", ",", ")"}:
                    alias = index + 1
                found[self.tokens[alias].bare.lower()] = self.tokens[index + 1].bare.lower()
        return found

    def comparisons(self) -> Iterator[Comparison]:
        """Each condition of the form `subject operator literal`, with each end of a BETWEEN."""
        for index in range(2, len(self.tokens)):
            if not self.is_literal(index) or self.key(index + 1) in ("+", "-", "*", "/", "||", "."):
                continue
            operator = index - 3 if self.key(index - 3) == "BETWEEN" else index - 1
            if self.key(operator) in _COMPARISONS | {"BETWEEN"}:
                yield Comparison(operator - 1 - (self.key(operator - 1) == "NOT"), operator, index)

    def is_literal(self, index: int) -> bool:
        token = self.tokens[index]
        # Spider writes strings in double quotes, which SQLite accepts.
        as_string = (
            token.text[0] == '"' and self.key(index - 1) in _COMPARISONS and self.key(index + 1) != "."
        )
        return token.kind in ("string", "number") or as_string

    def text(self, item: Sequence[int]) -> str:
        return self.sql[self.tokens[item[0]].start : self.tokens[item[-1]].end]

    def replaced(self, item: Sequence[int], text: str) -> str:
        return self.sql[: self.tokens[item[0]].start] + text + self.sql[self.tokens[item[-1]].end :]
