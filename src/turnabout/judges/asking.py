"""Asking a model about untrusted text, and reading its answer as JSON."""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from turnabout.chat import Chat, Message, Stop
from turnabout.domains.reading import strip_reasoning

T = TypeVar("T")

_log = logging.getLogger(__name__)

_DATA_BLOCK = re.compile(r"<(\w+-[0-9a-f]{12})>\n(.*?)\n</\1>", re.DOTALL)
_REASONING_TAG_START = re.compile(r"<(?=/?(?:think|thinking|reasoning)>)", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*"')
_MAX_OBJECT_STARTS = 20_000  # Bounds the work on a text that is all braces.
_DECODER = json.JSONDecoder(strict=False)  # Models put raw line breaks inside quotes.


def as_data(label: str, text: str) -> str:
    """`text` between tags that it cannot close, since their name holds its own hash.

    `label` is one word. The same text gives the same block, so requests stay cacheable.
    """
    tag = f"{label}-{fingerprint(text)}"
    text = _REASONING_TAG_START.sub("< ", text)  # If echoed, such a tag would hide the model's answer.
    return f"<{tag}>\n{text}\n</{tag}>"


def fingerprint(text: str) -> str:
    """A short token that the author of `text` cannot have put in it."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]


async def ask_json(
    chat: Chat, messages: Sequence[Message], parse: Callable[[dict[str, Any]], T | None], tries: int = 3
) -> T | None:
    """What `parse` makes of the JSON object that the model answers with, or None after `tries` calls.

    `parse` rejects an object by returning None or raising ValueError, KeyError or TypeError. A
    ValueError's message goes to the model with the next try. Of several acceptable objects the last
    counts. One that merely echoes text given through `as_data` is never an answer. Whatever `chat`
    raises is passed on.
    """
    data = [block[2] for message in messages for block in _DATA_BLOCK.finditer(message.text)]
    request, fault = list(messages), ""
    for attempt in range(1, tries + 1):
        reply = await chat(request)
        try:
            if reply.stop is not Stop.DONE:
                raise ValueError(f"it did not finish ({reply.stop}), so keep it short")
            return _read(reply.text, data, parse)
        except ValueError as error:
            fault = str(error)
        # The request must differ each time, or a cache or a greedy model would repeat the fault.
        note = (
            f"Answer {attempt} to this request could not be used: {fault}. "
            "Answer with exactly one JSON object, in the format asked for, and nothing else."
        )
        request = [*messages[:-1], Message(messages[-1].role, f"{messages[-1].text}\n\n{note}")]
    _log.info("No usable answer in %d tries: %s", tries, fault)
    return None


def _read(answer: str, data: Sequence[str], parse: Callable[[dict[str, Any]], T | None]) -> T:
    echoes = [found for text in data for found in _objects(text, nested=True)]
    answer = _without_reasoning(answer)
    outer = list(_objects(answer))
    inner = [found for found in _objects(answer, nested=True) if found not in outer]
    faults: list[str] = []
    for candidate in reversed(inner + outer):  # Inner ones too, since an echo can wrap the answer.
        if candidate in echoes:
            faults.append("it only repeated the data, so word it afresh and add a short `note` field")
            continue
        try:
            parsed = parse(candidate)
        except ValueError as error:
            faults.append(str(error))
        except (KeyError, TypeError):
            continue
        else:
            if parsed is not None:
                return parsed
    raise ValueError(faults[0] if faults else "it held no JSON object in that format")


def _without_reasoning(answer: str) -> str:
    """A reasoning tag inside a JSON string is a quotation, so it is escaped before the rest are read."""
    parts, position = [], 0
    for start, end, _ in _spans(answer):
        parts += [answer[position:start], answer[start:end].replace("<", r"\u003c")]
        position = end
    return strip_reasoning("".join([*parts, answer[position:]]))


def _objects(text: str, *, nested: bool = False) -> Iterator[dict[str, Any]]:
    return (found for _, _, found in _spans(text, nested=nested))


def _spans(text: str, *, nested: bool = False) -> Iterator[tuple[int, int, dict[str, Any]]]:
    position = 0
    for _ in range(_MAX_OBJECT_STARTS):
        opening = _OBJECT_START.search(text, position)
        if opening is None:
            return
        position = opening.start() + 1
        try:
            found, end = _DECODER.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            continue
        yield opening.start(), end, found
        if not nested:
            position = end
