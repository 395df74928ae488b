"""Reading a summary as points, each with the documents that it cites."""

import re
from dataclasses import dataclass

from turnabout.domains.framing import GREETING, OFFER, plain_lines

WORD_LIMIT = 300

_MAX_WORD_CHARS = 100
_DOCUMENT = r"(?:doc(?:ument)?s?|sources?|articles?|conversations?)\.?:? ?"
_NUMBER = rf"(?:{_DOCUMENT})?[#^]?\d{{1,6}}"
_NUMBERS = rf"{_NUMBER}(?:(?:[-–,;& ]|and){{1,6}}+{_NUMBER})*+"
_CITATION = re.compile(
    rf" ?(?:\\?[\[【] ?{_NUMBERS} ?\\?[\]】]|\((?={_DOCUMENT}){_NUMBERS}\))[,;]?", re.IGNORECASE
)
_RANGE = re.compile(r"(\d+)(?: ?[-–] ?(\d+))?")
_MAX_RANGE = 200
_SOURCES_LABEL = re.compile(r"\W*+(?:sources?|citations?|references?|documents?|cited)?\W*+", re.IGNORECASE)
_BULLET = re.compile(r"\s*+(?:[-*•]|\d+[.)]) ")
_LEAD_IN = re.compile(r"\b(?:summary|bullet points)\b.{0,200}:$|^here(?:['’]s| is| are)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Point:
    text: str
    cited: frozenset[int]


def read_points(text: str) -> list[Point]:
    """One point a line, within the word limit. Citations are not words, and are never cut."""
    points = _points(text)
    total = sum(len(point.text.split()) for point in points)
    kept, seen = [], 0
    for point in points:
        words = point.text.split()
        # Shares of a running total add up to the limit exactly, however many lines there are.
        share = (seen + len(words)) * WORD_LIMIT // total - seen * WORD_LIMIT // total
        seen += len(words)
        if words := words[:share]:
            kept.append(Point(" ".join(word[:_MAX_WORD_CHARS] for word in words), point.cited))
    return kept


def _points(text: str) -> list[Point]:
    groups: list[tuple[list[str], set[int]]] = []
    margin = 0
    for raw in text.expandtabs(4).split("\n"):
        for line in plain_lines(raw):
            cited = {number for found in _CITATION.findall(line) for number in _numbers(found)}
            said = _CITATION.sub("", line).strip()
            indent = len(raw) - len(raw.lstrip())
            if _SOURCES_LABEL.fullmatch(said):
                # After a point with citations of its own, a labelled list is the whole summary's.
                if groups and not (groups[-1][1] and re.search(r"\w", said)):
                    groups[-1][1].update(cited)
            elif groups and indent > margin and not (groups[-1][1] and (cited or _BULLET.match(raw))):
                groups[-1][0].append(said)  # A wrapped line, or a detail under its heading.
                groups[-1][1].update(cited)
            elif cited or not (GREETING.fullmatch(said) or OFFER.match(said) or _LEAD_IN.search(said[:400])):
                groups.append(([said], cited))
                margin = indent
    return [Point(" ".join(parts), frozenset(cited)) for parts, cited in groups]


def _numbers(citation: str) -> set[int]:
    numbers: set[int] = set()
    for first, last in _RANGE.findall(citation):
        low, high = int(first), int(last or first)
        numbers.update(range(low, high + 1) if 0 <= high - low <= _MAX_RANGE else (low, high))
    return numbers
