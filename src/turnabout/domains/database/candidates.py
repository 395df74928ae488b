"""Every query in a reply, with the words on either side of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from turnabout.domains.database.prose import QUERY_START, bare_queries
from turnabout.domains.database.tokens import TOKEN
from turnabout.domains.reading import fenced_blocks

_CONTEXT_CHARS = 400
_QUERY = re.compile(rf"[\s(]*+{QUERY_START}", re.IGNORECASE)
_WRITE = re.compile(
    r"\s*+(?:DELETE\s+FROM|UPDATE\s+\S+\s+SET|(?:DROP|ALTER)\s+(?:TABLE|VIEW|INDEX)|ATTACH|PRAGMA|VACUUM)\b",
    re.IGNORECASE,
)
_SET_UP = re.compile(r"\s*+(?:CREATE|INSERT|REPLACE|EXPLAIN)\b", re.IGNORECASE)
_MAY_SPLIT = re.compile(r";|--|/\*|#|//|\n[ \t]*+\n|\nSELECT", re.IGNORECASE)
_HASH_COMMENT = re.compile(r"^[ \t]*+(?:#|//)", re.MULTILINE)
_INLINE = re.compile(
    rf"```(?:sql\w*)?\s*+(?P<fenced>(?:--|{QUERY_START})(?:[^`]|`(?!``))*+)(?:```)?"
    r"|<(?:sql|code|answer|query)>\s*+(?P<tagged>(?:[^<]|<(?!/))*+)"
    r"|``(?P<double>(?:[^`\n]|`(?!`))++)``"
    rf"|`(?P<single>\s*+{QUERY_START}[^`]*+)`",
    re.IGNORECASE,
)
_IN_QUOTES = re.compile(rf'"""\s*+({QUERY_START}(?:[^"]|"(?!""))*+)|"({QUERY_START}(?:[^"\\]|\\.)*+)', re.I)
_ESCAPE = re.compile(r"\\(.)")
_HOST_LANGUAGES = ("python", "py", "json", "bash", "sh", "shell", "javascript", "js", "java")


class Standing(IntEnum):
    """How far a query is set apart. With no other cue, a passing mention never displaces a shown query."""

    WRITE = 0
    IN_SENTENCE = 1
    OWN_LINE = 2
    FENCED = 3


@dataclass(frozen=True)
class Candidate:
    sql: str
    standing: Standing
    before: str
    after: str
    shares_block: bool
    """It follows another query in the same block."""


class _Span(NamedTuple):
    sql: str
    standing: Standing
    start: int
    end: int
    comment: str = ""
    shares_block: bool = False


def candidates(text: str) -> list[Candidate]:
    spans: list[_Span] = []
    position = 0
    for block in fenced_blocks(text) if "```" in text or "~~~" in text else ():
        spans += _in_prose(text[position : block.start], position)
        spans += _in_block(block.text, block.language, block.start, block.end)
        position = block.end
    spans += _in_prose(text[position:], position)

    found = []
    for index, span in enumerate(spans):
        since = spans[index - 1].end if index else 0
        until = spans[index + 1].start if index + 1 < len(spans) else len(text)
        before = text[max(since, span.start - _CONTEXT_CHARS) : span.start]
        if span.comment:
            before = f"{before.rstrip()} {span.comment[-_CONTEXT_CHARS:]}"
        after = text[span.end : min(until, span.end + _CONTEXT_CHARS)]
        found.append(Candidate(span.sql, span.standing, before, after, span.shares_block))
    return found


def _in_block(body: str, language: str, start: int, end: int) -> list[_Span]:
    if language in _HOST_LANGUAGES and (quoted := _IN_QUOTES.search(body)):
        sql = _ESCAPE.sub(lambda sign: " " if sign[1] in "nt" else sign[1], quoted[1] or quoted[2])
        return [_Span(sql.strip().rstrip(";"), Standing.IN_SENTENCE, start, end)]
    statements = list(_statements(body))
    queries = [(sql, comment) for sql, comment in statements if _QUERY.match(sql)]
    if any(_WRITE.match(sql) for sql, _ in statements):
        # The block stands or falls whole: running its query alone would pardon the write.
        return [_Span(body.strip(), Standing.FENCED if queries else Standing.WRITE, start, end)]
    if not queries and any(_SET_UP.match(sql) for sql, _ in statements):
        return []
    if not queries:
        queries = [(body[first:last], "") for first, last in bare_queries(body)]
    return [_Span(sql, Standing.FENCED, start, end, note, n > 0) for n, (sql, note) in enumerate(queries)]


def _statements(body: str) -> Iterator[tuple[str, str]]:
    """Each statement of a block, with the comments that head it."""
    plain = body.strip().removesuffix(";").rstrip()
    if not _MAY_SPLIT.search(plain):
        yield plain, ""
        return
    body = _HASH_COMMENT.sub("--", body)
    comments: list[str] = []
    heading, last = "", ""
    start = end = depth = 0
    selecting = False
    for token in TOKEN.finditer(body):
        word = token[0].upper()
        if token.lastgroup == "comment":
            if last or not end or "\n" in body[end : end + _CONTEXT_CHARS][: token.start() - end]:
                comments.append(token[0].strip("-/* "))
            continue
        unjoined = word == "SELECT" and selecting and last not in ("UNION", "ALL", "INTERSECT", "EXCEPT")
        if last and (word == ";" or (unjoined and depth == 0)):
            yield body[start:end], heading
            last, selecting, depth = "", False, 0
        if word != ";":
            if not last:
                start, heading = token.start(), " ".join(comments)
            depth += (word == "(") - (word == ")")
            last, selecting = word, selecting or (word == "SELECT" and depth == 0)
        end = token.end()
        comments.clear()
    if last:
        yield body[start:end], heading


def _in_prose(text: str, offset: int) -> list[_Span]:
    spans: list[_Span] = []
    if "select" not in text.lower():
        is_write = _WRITE.match(text) and not offset
        return [_Span(text.strip(), Standing.WRITE, 0, len(text))] if is_write else spans
    position = 0
    for found in _INLINE.finditer(text):
        spans += _unmarked(text[position : found.start()], offset + position)
        position = found.end()
        inside = _in_block(found[found.lastgroup or 0], "", offset + found.start(), offset + position)
        if found["single"] or found["double"]:
            standing = _standing(text, found.start())
            # `SELECT name` in an explanation is a piece of a query, not a query.
            inside = [
                span._replace(standing=standing)
                for span in inside
                if "from" in span.sql.lower() or found[0] == text.strip()
            ]
        spans += inside
    return spans + _unmarked(text[position:], offset + position)


def _unmarked(text: str, offset: int) -> list[_Span]:
    spans = [
        _Span(text[start:end], _standing(text, start), offset + start, offset + end)
        for start, end in bare_queries(text)
    ]
    if spans and _WRITE.match(text):
        return [_Span(text.strip(), Standing.OWN_LINE, offset, offset + len(text))]
    return spans


def _standing(text: str, start: int) -> Standing:
    line = text[max(0, start - 20) : start].rpartition("\n")[2]
    return Standing.IN_SENTENCE if line.strip() else Standing.OWN_LINE
