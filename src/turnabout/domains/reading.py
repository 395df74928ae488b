"""Reading a reply, in the ways that every domain shares."""

import re
import textwrap
from dataclasses import dataclass

MAX_REPLY_CHARS = 2_000_000

# A tag in quotes or backticks is being talked about, as in code that handles such tags.
_REASONING_TAG = re.compile(
    r"""[<\[](?!(?<=["'`].)/?\w{1,9}[>\]]["'`](?!`))"""
    r"(/?)(?:(?i:think|thinking|thought|reasoning)>|THINK\])"
)
_FENCE = re.compile(r"`{3,}+|~{3,}+")
_INFO = re.compile(r"[ \t]*+\{?\.?([\w+#.-]*+)")
_BARE_INFO = re.compile(r"[ \t]*+[\w+#.-]*+[ \t]*+")
_ATTRIBUTES = re.compile(
    r"""[ \t]*+(?:\{.*\}|:\S++|(?:[\w-]++=(?:"[^"]*+"|'[^']*+'|\S++)[ \t]*+)*+|\S+\.\w+)\s*+"""
)
_STATEMENT = re.compile(r"(?:select|with|def|import|from|class)\b|\[", re.IGNORECASE)
_COMMENT = re.compile(r"[ \t]*+(?:#|--|//)")
_QUOTE_MARK = re.compile(r"^ {0,8}> ?", re.MULTILINE)
_LANGUAGE = re.compile(
    r"(?:python3?|py|sql|sqlite|mysql|postgresql|json|text|plaintext|tool_code)\b", re.IGNORECASE
)


def strip_reasoning(reply: str) -> str:
    """The reply without its reasoning, and with plain line ends."""
    kept: list[str] = []
    position, inside = 0, False
    for tag in _REASONING_TAG.finditer(reply) if ">" in reply or "]" in reply else ():
        closing = bool(tag[1])
        if not inside and closing:
            kept.clear()  # The chat template opened the tag, so all that came before was reasoning.
        elif not inside:
            kept.append(reply[position : tag.start()])
        position, inside = tag.end(), not closing
    if not inside:
        kept.append(reply[position:])
    text = "".join(kept)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


@dataclass(frozen=True)
class Block:
    """A fenced block. `start` and `end` are offsets in the reply, and include the fences."""

    language: str
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class _Opening:
    fence: str
    language: str
    start: int
    column: int
    body_start: int
    quoted: bool = False

    def block(self, text: str, body_end: int, end: int) -> Block:
        body = text[self.body_start : body_end]
        body = textwrap.dedent(_QUOTE_MARK.sub("", body) if self.quoted else body).rstrip(" \t")
        if body and not body.endswith("\n"):
            body += "\n"
        return Block(self.language, body, self.start, end)


def fenced_blocks(text: str) -> list[Block]:
    """The fenced blocks in order. One that is never closed runs to the end.

    Models are looser than Markdown: a fence may open after prose, close at the end of a line of code,
    or do both on one line. Backticks in a string or a comment stay code.
    """
    blocks: list[Block] = []
    opening: _Opening | None = None
    offset = 0
    for line in text.split("\n"):
        fences = list(_FENCE.finditer(line))
        for index, fence in enumerate(fences):
            following = fences[index + 1] if index + 1 < len(fences) else None
            if opening is None:
                opening = _opening(line, fence, following, offset)
            elif _closes(opening, line, fence, offset, last=following is None):
                blocks.append(opening.block(text, offset + fence.start(), offset + fence.end()))
                opening = None
        offset += len(line) + 1
    if opening is not None:
        blocks.append(opening.block(text, len(text), len(text)))
    return blocks


def _opening(
    line: str, fence: re.Match[str], following: re.Match[str] | None, offset: int
) -> _Opening | None:
    rest = line[fence.end() : following.start() if following else len(line)]
    after_prose = bool(following) or bool(line[: fence.start()].strip())
    start, rest_start = offset + fence.start(), offset + fence.end()
    if after_prose and fence[0].startswith("~"):
        return None
    if not following and (info := _INFO.match(rest)):
        named = bool(info[1]) and not rest[0].isspace()
        attributes = rest[info.end() :].removeprefix("}")
        if _BARE_INFO.fullmatch(rest) or ((named or not after_prose) and _ATTRIBUTES.fullmatch(attributes)):
            if after_prose and info[1] and not named:
                return None
            if not _STATEMENT.match(info[1]):
                quoted = line[: fence.start()].strip() == ">"
                return _Opening(
                    fence[0], info[1].lower(), start, fence.start(), offset + len(line) + 1, quoted
                )
    # The code begins on the fence's own line.
    language = _LANGUAGE.match(rest)
    if after_prose and not (following or language or _STATEMENT.match(rest)):
        return None  # Prose that mentions a fence.
    code = rest[language.end() if language else 0 :].lstrip()
    return _Opening(
        fence[0],
        language[0].lower() if language else "",
        start,
        fence.start(),
        rest_start + len(rest) - len(code),
    )


def _closes(opening: _Opening, line: str, fence: re.Match[str], offset: int, *, last: bool) -> bool:
    if not fence[0].startswith(opening.fence):
        return False
    if opening.start >= offset:
        return True
    if not last:
        return False
    code, rest = line[: fence.start()], line[fence.end() :]
    if not code.strip():
        # A fence that names a language, or stands deeper than the opening one, is inside a string.
        return len(code.expandtabs(4)) < opening.column + 4 and not re.match(r"""[\w"']""", rest)
    in_string = code.count('"') % 2 or code.count("'") % 2
    return fence[0].startswith("`") and not in_string and not rest.strip(" \t.") and not _COMMENT.match(code)
