"""Explanations for a log's reader, in which a model's text stays text."""

import re
import textwrap

from turnabout.chat import Stop
from turnabout.dialogue.conversation import Conversation
from turnabout.domains.verdict import Verdict

_MAX_SHOWN = 2_000


def inline(text: str, width: int = 200) -> str:
    short = textwrap.shorten(text[: 2 * width], width, placeholder=" …")
    ticks = _ticks(short, 1)
    return f"{ticks} {short} {ticks}"


def literal(text: str) -> str:
    """Inline if it is one short line, and otherwise a block."""
    text = text.strip()
    if "\n" not in text and len(text) <= 100:
        return inline(text)
    shown = text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}\n…"
    ticks = _ticks(shown, 3)
    return f"\n\n{ticks}\n{shown}\n{ticks}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def verdict_lines(verdict: Verdict, expected: str) -> list[str]:
    detail = f" {inline(verdict.detail, 400)}" if verdict.detail else ""
    return [
        f"**{verdict.reason.capitalize()}.**{detail}",
        f"**Answer read:** {literal(verdict.answer) if verdict.answer else 'none'}",
        f"**Expected:** {literal(expected)}",
    ]


def flag_lines(conversation: Conversation) -> list[str]:
    """The turns that did not go as planned."""
    flags = {Stop.CUT_OFF: "was cut off by the token limit", Stop.FILTERED: "was blocked by a content filter"}
    lines = []
    for number, turn in enumerate(conversation.turns, 1):
        if turn.reply.stop in flags:
            lines.append(f"⚠ Reply {number} {flags[turn.reply.stop]}.")
        if turn.move.fallback:
            lines.append(f"⚠ User message {number} is the scripted line ({turn.move.fallback}).")
    return lines
