"""The pieces of code in a reply, and what the words around each say about it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from turnabout.domains.code.statements import Statement, statements_in
from turnabout.domains.reading import fenced_blocks


class Role(Enum):
    PLAIN = auto()
    CORRECTION = auto()
    """Replaces the code before it."""
    REJECTED = auto()
    """Shown as old or wrong."""
    OPTIONAL = auto()
    """Offered besides the answer."""
    CONDITIONAL = auto()
    """Right only on one reading of the task."""
    OPTION = auto()
    """One of a numbered set."""


_CODE = r"(?:version|code|function|implementation|attempt|solution|approach|one|draft|definition|answer|name)"
_CUES = {
    Role.REJECTED: (
        rf"\b(?:previous|old|original|earlier|buggy|wrong|incorrect|broken|naive|flawed) (?:\w+ )?{_CODE}\b|"
        r"\b(?:for|by) (?:comparison|contrast)|\b(?:don't|do not|never) (?:do|use|write) (?:this|it|the fol)|"
        r"\bavoid (?:this|writing|doing)|\bcommon (?:mistake|error|pitfall|bug)|\bwhat not to\b|"
        r"\b(?:would|will) (?:be (?:wrong|incorrect)|fail|not work)|\b(?:i|you|we) had\b|\bpreviously\b|"
        r"^\W*(?:before|old|original|wrong|incorrect|bad|instead of(?: this)?|not this)\W*$"
    ),
    Role.CORRECTION: (
        r"\b(?:fix(?:ed)?|corrected|correction|final|updated|revised|renamed|improved|rewritten)\b|"
        rf"\b(?:correct|right|new|better) {_CODE}\b|\buse this\b|\b(?:scratch|discard|ignore) that\b|"
        r"\bshould (?:be|read)\W*$|^\W*(?:after|now|new|actually|wait|oops|sorry)\W*(?:$|[,—])"
    ),
    Role.OPTIONAL: (
        r"\balternative(?:ly)?\b|\boptional(?:ly)?\b|\bbonus\b|\b(?:can|could|might|may) also\b|"
        r"\banother (?:way|option|approach|version)|^\W*or\b|\bvariant\b|"
        r"\b(?:if|should|in case) you(?:'d| would)? (?:ever|later|also|prefer|rather)\b"
    ),
    Role.CONDITIONAL: r"^\W*(?:or,? |but |and )?(?:if|assuming|in case|otherwise)\b",
    Role.OPTION: r"\b(?:option|interpretation|version|approach|method|solution) (?:\d|[a-d]\b(?! \w))",
}
_PATTERNS = {role: re.compile(cue, re.IGNORECASE) for role, cue in _CUES.items()}
# Words that speak of the old code while introducing the new.
_ABOUT_THE_OLD = re.compile(
    r"\b(?:replac\w+|keep\w*|kept|stay\w*|back to|with|under|using|from|of|than|to|unlike|restor\w+|retain\w*)"
    r" (?:the|my|your|its|our) (?:previous|old|original|earlier|buggy|naive)\b",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_NOT_PYTHON = frozenset(
    [
        "bash",
        "sh",
        "shell",
        "console",
        "diff",
        "javascript",
        "js",
        "typescript",
        "java",
        "cpp",
        "c",
        "ruby",
        "go",
        "sql",
    ]
)
_STRAY_MARKUP = re.compile(
    r"(?<![`'\"])```(?:python3?|py)\b[ \t]*|(?<![`'\"])```[ \t]*$|</?(?:code|pre|answer)>[ \t]*$|"
    r"^(?:<(?:code|pre|answer)>)+",
    re.IGNORECASE | re.MULTILINE,
)
_LEAD_CHARS = 400


@dataclass(frozen=True, eq=False)
class Snippet:
    statements: list[Statement]
    lead: str = ""
    """The words just before it."""

    @cached_property
    def role(self) -> Role:
        sentences = [part for part in _SENTENCE_END.split(self.lead.replace("’", "'")) if part.strip()]
        nearest = _ABOUT_THE_OLD.sub("", sentences[-1]) if sentences else ""
        found = {role for role, cue in _PATTERNS.items() if cue.search(nearest)}
        for role in (Role.OPTIONAL, Role.CONDITIONAL, Role.CORRECTION, Role.REJECTED, Role.OPTION):
            if role in found:
                return role
        for role in (Role.CORRECTION, Role.OPTION):
            if any(_PATTERNS[role].search(sentence) for sentence in sentences[-3:]):
                return role
        return Role.PLAIN


def _defines(snippet: Snippet) -> bool:
    return any(re.search(r"\b(?:def|lambda)\b", statement.source) for statement in snippet.statements)


def _between_fences(text: str) -> list[Snippet]:
    snippets, position = [], 0
    for block in fenced_blocks(text):
        if block.language not in _NOT_PYTHON:
            lead = text[max(position, block.start - _LEAD_CHARS) : block.start]
            snippets.append(Snippet(statements_in(block.text), lead))
        position = block.end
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
    return [Snippet(statements_in(mended.strip("`") if "\n" not in text else mended, prose=True))]
