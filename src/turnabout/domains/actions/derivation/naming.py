"""Naming a slot so that the name points to one thing in the conversation so far."""

import re
from collections.abc import Mapping

from turnabout.domains.actions.derivation.slots import Slot
from turnabout.domains.actions.functions import Schema, property_of

Place = tuple[int, int]
"""A shard's index, and an offset in it."""

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_PREAMBLE = re.compile(
    r"^(?:optional(?: parameter)?[.:]? )?(?:(?:the|an?) )?(?:name of (?:the |an? )?)?", re.I
)
_CLAUSE = re.compile(
    r"[.,:;(]|(?<!change) in\b|(?<=s)(?<!times) the\b"
    r"| (?:for|to|that|which|where|whose|with|you|from|on|at|as|is|are|within|used|involved|requested)\b",
    re.I,
)
_INSTRUCTION = re.compile(
    r"(?:whether|if|set|specif(?:y|ies)|determines?|how|why|what|when|where|who|to|true)\b", re.I
)
_ABBREVIATIONS = {
    "num": "number of",
    "n": "number of",
    "min": "minimum",
    "max": "maximum",
    "temp": "temperature",
}


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)]


def requirement(slot: Slot, places: Mapping[Slot, Place | None], certain: set[Slot]) -> str | None:
    """A noun phrase for the slot, or None if it cannot be told from its like.

    Args:
        slot: The slot to name.
        places: Where the shards first state each slot's value, if they do.
        certain: The slots whose mentions can mean nothing else.
    """
    if slot.items and not isinstance(slot.value, str):
        return _list_item(slot, list(places))
    noun = _noun(slot.holder, slot.name) + "".join(f" under `{key}`" for key in reversed(slot.path[:-1]))
    own = {other: place for other, place in places.items() if other.function == slot.function}
    calls = len({call for other in own for call in other.calls})
    case = "case" if len(own) == len(places) else f"`{slot.function}` call"
    rivals = [other for other in places if other.shares_parameter(slot)]
    if len(slot.items) > 1:
        position = _ordinal(slot, [other for other in rivals if other.items == slot.items], places)
        if not position:
            return None
        noun = f"{position} item in the {noun}"
    if calls == 1:
        return f"the {noun}" if len(own) == len(places) else f"the {noun} in the {case}"
    if len(slot.calls) == calls:
        return f"the {noun} in all {case}s"
    cases = _cases(own, certain)
    if len(slot.calls) == 1 and len(cases) == calls <= len(_ORDINALS):
        return f"the {noun} in the {_ORDINALS[cases.index(slot.calls[0])]} {case}"
    if len(rivals) == 1:
        return f"the {noun}"
    ordinal = _ordinal(slot, rivals, places)
    if not ordinal or len(slot.items) > 1:
        return None
    return f"the {ordinal} {noun}" if " " not in noun else f"the {ordinal} value for the {noun}"


def _ordinal(slot: Slot, among: list[Slot], places: Mapping[Slot, Place | None]) -> str | None:
    """Where the slot comes in the order in which the user states these, if they state them all."""
    stated = sorted(place for other in among if (place := places[other]))
    place = places[slot]
    return _ORDINALS[stated.index(place)] if place and len(stated) == len(among) <= len(_ORDINALS) else None


def _cases(places: Mapping[Slot, Place | None], certain: set[Slot]) -> list[int]:
    """The calls in the order in which the user brings them up, of those that have a value of their own."""
    own = [
        (place, slot.calls[0])
        for slot, place in places.items()
        if place and slot in certain and len(slot.calls) == 1
    ]
    return list(dict.fromkeys(call for _, call in sorted(own)))


def _list_item(slot: Slot, slots: list[Slot]) -> str | None:
    position = slot.items.index(slot.value)
    alike = any(other.items[:1] == slot.items[:1] and other.items != slot.items for other in slots)
    if alike or not position or len(_ORDINALS) <= position < len(slot.items) - 1:
        return None
    ordinal = "last" if position == len(slot.items) - 1 else _ORDINALS[position]
    return f"the {ordinal} number in the list that starts with {slot.items[0]}"


def _noun(holder: Schema, name: str) -> str:
    """The head of the parameter's description, or its name if that says more."""
    heads = {other: _head(schema) for other, schema in holder.get("properties", {}).items()}
    head = heads.get(name, "")
    words = words_of(name)
    readable = all(len(word) > 2 or word in ("of", "in", "id") for word in words)
    distinct = head and list(heads.values()).count(head) == 1
    if distinct and len(head.split()) <= 9 and (" " in head or len(words) == 1 or not readable):
        return head
    if not readable or (not head and property_of(holder, name).get("description")):
        return f"`{name}` argument"
    return " ".join(_ABBREVIATIONS.get(word, word) if len(words) > 1 else word for word in words)


def _head(schema: Schema) -> str:
    head = _CLAUSE.split(_PREAMBLE.sub("", str(schema.get("description", "")).strip()))[0].strip()
    if _INSTRUCTION.match(head):
        return ""
    return head if head[1:2].isupper() else head[:1].lower() + head[1:]
