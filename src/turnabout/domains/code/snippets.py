"""The pieces of code in a reply, and what the words around each say about it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from turnabout.domains.code.statements import Statement, parse, statements_in
from turnabout.domains.reading import fenced_blocks
from turnabout.domains.remarks import (
    ALTERNATIVE,
    CONDITIONAL,
    FINAL,
    OFFERED,
    OPTION,
    RECALLED,
    REFUSED,
    REJECTED,
    cue,
    is_withdrawn,
    lead_in,
)


class Role(Enum):
    PLAIN = auto()
    CORRECTION = auto()
    """Replaces the code before it."""
    OLD = auto()
    """Shown as an earlier version."""
    REJECTED = auto()
    """Shown as wrong."""
    WITHDRAWN = auto()
    """Taken back by the words after it."""
    OPTIONAL = auto()
    """Offered besides the answer."""
    OFFERED = auto()
    """Led by "To do this or that": either something more, or the next step of a solution."""
    CONDITIONAL = auto()
    """Right only on one reading of the task."""
    OPTION = auto()
    """One of a numbered set."""


_REWRITTEN = cue(r"\b(?:fix(?:ed)?|corrected|final|updated|revised|renamed|improved|rewritten|use this)\b")
_INFERIOR = cue(
    r"^\W*(?:an?|the) (?:naive|buggy|broken|flawed) \w+|\b(?:for|by) (?:comparison|contrast)\b",
    r"\b(?:would|will) (?:fail|not work)\W*$",
)
_EXPLAINS = cue(r"\b(?:explanation|how it works|breakdown|walk-?through)\b|(?:^|\n)\W*(?:\d+\.|- )")
_OTHER_LANGUAGES = "bash sh shell console diff javascript js typescript java cpp c ruby go sql"
_NOT_PYTHON = frozenset(_OTHER_LANGUAGES.split())
_STRAY_MARKUP = re.compile(
    r"(?<![`'\"])```(?:python3?|py)\b[ \t]*|(?<![`'\"])```[ \t]*$|</?(?:code|pre|answer)>[ \t]*$|"
    r"^(?:<(?:code|pre|answer)>)+",
    re.IGNORECASE | re.MULTILINE,
)
_SPARE_DEFINITION = re.compile(
    r"^(?=#[ #]*+(?:alternative|or\b|variant|bonus)[^\n]*+\n(?:def|class) )", re.IGNORECASE | re.MULTILINE
)
_INLINE_DEFINITION = re.compile(r"`((?:def \w++\(|\w++ ?= ?lambda\b)[^`\n]*+)`")
_PROMPTED = re.compile(r"^(?:>>>|\.\.\.)(?: (.*))?$", re.MULTILINE)
_ODD_INDENT = re.compile(r"^[ \u00a0\u2002\u2003]++", re.MULTILINE)
_CONTEXT_CHARS = 400


@dataclass(frozen=True, eq=False)
class Snippet:
    statements: list[Statement]
    before: str = ""
    after: str = ""
    follows_code: bool = False
    """An earlier snippet defines something."""

    @cached_property
    def lead(self) -> str:
        return lead_in(self.before)

    @cached_property
    def role(self) -> Role:
        lead = self.lead
        if is_withdrawn(self.after):
            return Role.WITHDRAWN
        if ALTERNATIVE.search(lead):
            return Role.OPTIONAL
        if CONDITIONAL.search(lead):
            return Role.CONDITIONAL
        if REFUSED.search(lead) or REJECTED.search(lead):
            return Role.REJECTED
        if RECALLED.search(lead):
            return Role.OLD
        if FINAL.search(lead) or _REWRITTEN.search(lead):
            return Role.CORRECTION
        if _INFERIOR.search(lead):
            return Role.OLD
        if OPTION.search(lead):
            return Role.OPTION
        if FINAL.search(self.before):
            return Role.CORRECTION
        if self.follows_code and OFFERED.search(lead):
            return Role.OFFERED
        return Role.OPTION if OPTION.search(self.before) else Role.PLAIN


def _defines(snippet: Snippet) -> bool:
    return any(re.search(r"\b(?:def|lambda)\b", statement.source) for statement in snippet.statements)


def _as_typed(code: str) -> str:
    """The code without an interpreter's prompts, or the wide spaces of a web page."""
    if code.startswith(">>> ") and ">>> def " in code:
        code = "\n".join(_PROMPTED.findall(code))
    return code if code.isascii() else _ODD_INDENT.sub(lambda indent: " " * len(indent[0]), code)


def _lines_of_code(code: str) -> set[str]:
    return {line for line in map(str.strip, code.split("\n")) if line and not line.startswith(("#", "..."))}


def _between_fences(text: str) -> list[Snippet]:
    blocks = fenced_blocks(text)
    edges = [0, *(edge for block in blocks for edge in (block.start, block.end)), len(text)]
    prose = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    snippets: list[Snippet] = []
    shown: set[str] = set()
    follows_code = False
    for block, (before, after) in zip(blocks, pairwise(prose), strict=True):
        if block.language in _NOT_PYTHON:
            continue
        lines = _lines_of_code(block.text)
        if lines < shown and _EXPLAINS.search(before) and not FINAL.search(before):
            continue  # An explanation that walks through the answer in pieces.
        first, *spares = _SPARE_DEFINITION.split(_as_typed(block.text))
        if spares and not ("def " in first and parse(first)):
            first, spares = "".join([first, *spares]), []
        snippet = Snippet(
            statements_in(first), before[-_CONTEXT_CHARS:], after[:_CONTEXT_CHARS], follows_code
        )
        snippets += [snippet, *(Snippet(statements_in(spare), "Alternatively:") for spare in spares)]
        if _defines(snippet):
            follows_code, shown = True, lines if snippet.role in (Role.PLAIN, Role.CORRECTION) else set()
    return snippets


def snippets_in(text: str) -> list[Snippet]:
    """The fenced blocks, or failing those, the code that stands among the prose."""
    snippets = _between_fences(text)
    sound = all(statement.node for snippet in snippets for statement in snippet.statements)
    if sound and any(map(_defines, snippets)):
        return snippets
    # Fences that share a line with code or prose.
    mended = _STRAY_MARKUP.sub(lambda mark: "\n```\n" if "`" in mark[0] else "\n", text)
    snippets = _between_fences(mended)
    if any(map(_defines, snippets)):
        return snippets
    bare = Snippet(statements_in(_as_typed(mended.strip("`") if "\n" not in text else mended), prose=True))
    if _defines(bare):
        return [bare]
    return [
        Snippet(statements_in(found[1]), text[max(0, found.start() - _CONTEXT_CHARS) : found.start()])
        for found in _INLINE_DEFINITION.finditer(text)
    ]
