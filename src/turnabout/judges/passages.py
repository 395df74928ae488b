"""Cutting a Markdown reply into plain sentences that keep their context."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MAX_PASSAGE_CHARS = 400
_OVERLAP_CHARS = 120
_MAX_LEAD_CHARS = 160

_HEADING = re.compile(r"\s*#{1,6}\s+|\s*(\*\*|__)[^*_]{1,80}(?<![.!])\1:?\s*$")
_BULLET = re.compile(r"[ \t]*(?:[-*+•–]|\d{1,3}[.)])[ \t]+(?:\[[ xX]\] )?")
_LINE_MARK = re.compile(rf"^[ \t>]*(?:#{{1,6}}[ \t]+)?(?:{_BULLET.pattern})?", re.MULTILINE)
_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)")
_INLINE_MARK = re.compile(
    r"[*`]+|~~|(?<!\w)_+|(?<!_)_+(?!\w)|</?(?:b|i|u|em|strong|code)>|\[\d+(?:, ?\d+)*\]"
)
_SENTENCE_END = re.compile(r"[.!?][\"'”’)]{0,2} |[。！？]")
_ABBREVIATION = re.compile(r"(?:\b(?:[A-Z]|Mrs?|Ms|Dr|St|vs|approx)|\b[A-Za-z]\.[A-Za-z])\. $")


@dataclass(frozen=True)
class Passage:
    text: str
    lead: str = ""
    """What a list entry or table row stands under: its lead-in line, parent entry or heading."""


def without_markup(text: str) -> str:
    return _INLINE_MARK.sub("", _LINK.sub(r"\1", _LINE_MARK.sub("", text)))


def passages(reply: str) -> list[Passage]:
    """Every word of the reply, in order. A very long sentence becomes overlapping pieces."""
    found: list[Passage] = []
    heading = ""
    leads: list[tuple[int, str]] = []  # The open lead-ins, each with its line's indent.
    for line in _unwrapped(reply):
        is_row = line.lstrip().startswith("|")
        plain = without_markup(line.strip("| \t").replace("|", ",") if is_row else line)
        sentences = list(_sentences(" ".join(plain.split())))
        if not sentences:
            continue
        last = sentences[-1][-_MAX_LEAD_CHARS:]
        if is_row or _BULLET.match(line):
            indent = len(line) - len(line.lstrip())
            leads = [(depth, text) for depth, text in leads if depth < indent]
            lead = leads[-1][1] if leads else heading
            leads.append((indent, last))
        elif _HEADING.match(line):
            lead, heading, leads = "", last, []
        else:
            lead = ""
            leads = [(-1, last)] if last.endswith(":") else []
        found += [Passage(piece, lead) for sentence in sentences for piece in _pieces(sentence)]
    return found


def _unwrapped(reply: str) -> Iterator[str]:
    """The lines, with one that was wrapped in mid-sentence joined again."""
    parts: list[str] = []
    for line in reply.splitlines():
        continues = parts and parts[-1].rstrip()[-1:] not in ".!?:|" and line.lstrip()[:1].islower()
        if not continues or _HEADING.match(parts[0]):
            yield " ".join(parts)
            parts = []
        parts.append(line)
    yield " ".join(parts)


def _sentences(line: str) -> Iterator[str]:
    start = 0
    ends = [
        mark.end()
        for mark in _SENTENCE_END.finditer(line)
        if not _ABBREVIATION.search(line, max(0, mark.end() - 10), mark.end())
    ]
    for end in [*ends, len(line)]:
        sentence, start = line[start:end].strip(), end
        if any(character.isalnum() for character in sentence):
            yield sentence


def _pieces(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > _MAX_PASSAGE_CHARS:
        end = _at_space(sentence, start + _MAX_PASSAGE_CHARS)
        yield sentence[start:end].strip()
        start = _at_space(sentence, end - _OVERLAP_CHARS)
    yield sentence[start:].strip()


def _at_space(text: str, position: int) -> int:
    space = text.rfind(" ", position - 40, position)
    return position if space < 0 else space
