"""Reading a reply, in the ways that every domain shares."""

import re
import textwrap
from dataclasses import dataclass

MAX_REPLY_CHARS = 2_000_000

_REASONING_TAG = re.compile(r"<(/?)(?:think|thinking|reasoning)>", re.IGNORECASE)
_FENCE_LINE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*([\w+#.-]*)[ \t]*$", re.MULTILINE)


def strip_reasoning(reply: str) -> str:
    """The reply without its reasoning, and with plain line ends."""
    kept: list[str] = []
    position, inside = 0, False
    for tag in _REASONING_TAG.finditer(reply):
        closing = bool(tag[1])
        if not inside and closing:
            kept.clear()  # The chat template opened the tag, so all that came before was reasoning.
        elif not inside:
            kept.append(reply[position : tag.start()])
        position, inside = tag.end(), not closing
    if not inside:
        kept.append(reply[position:])
    return "".join(kept).replace("\r\n", "\n")


@dataclass(frozen=True)
class Block:
    """A fenced block. `start` and `end` are offsets in the reply, and include the fences."""

    language: str
    text: str
    start: int
    end: int


def fenced_blocks(text: str) -> list[Block]:
    """The fenced blocks in order. One that is never closed runs to the end."""
    blocks: list[Block] = []
    opening: re.Match[str] | None = None
    for fence in _FENCE_LINE.finditer(text):
        if opening is None:
            opening = fence
        elif not fence[2] and fence[1].startswith(opening[1]):
            blocks.append(_block(text, opening, fence.start(), fence.end()))
            opening = None
    if opening is not None:
        blocks.append(_block(text, opening, len(text), len(text)))
    return blocks


def _block(text: str, opening: re.Match[str], body_end: int, end: int) -> Block:
    body = textwrap.dedent(text[opening.end() + 1 : body_end])
    return Block(opening[2].lower(), body, opening.start(), end)
