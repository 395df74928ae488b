"""Comparing calls with the reference."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from turnabout.domains.actions.functions import (
    NO_DEFAULT,
    OMITTED,
    Allowed,
    Schema,
    default_of,
    item_of,
    options_of,
    property_of,
    type_of,
)
from turnabout.domains.actions.literals import Call, Symbol, is_number
from turnabout.domains.actions.strings import canonical

LEFT_OUT = Symbol("<left out>")


def mismatch(
    calls: Sequence[Call], reference: Sequence[tuple[str, Allowed]], functions: Mapping[str, Schema]
) -> str:
    """Why the calls cannot be paired one to one with the reference's, or "" if they can."""
    if len(calls) != len(reference):
        return f"the number of calls is {len(calls)}, and should be {len(reference)}"
    fitting = [
        [
            index
            for index, (name, allowed) in enumerate(reference)
            if call.name == name and not wrong_keys(call.arguments, allowed, functions[name])
        ]
        for call in calls
    ]
    holders: dict[int, int] = {}
    unpaired = [call for index, call in enumerate(calls) if not _assign(index, fitting, holders, set())]
    if not unpaired:
        return ""
    call = unpaired[0]
    faults = [
        wrong_keys(call.arguments, allowed, functions[name])
        for index, (name, allowed) in enumerate(reference)
        if index not in holders and name == call.name
    ]
    if not faults:
        return f"a call to {call.name} is not wanted"
    fewest = min(faults, key=len)
    return f"a call to {call.name} is wrong in {', '.join(fewest)}"


def _assign(call: int, fitting: list[list[int]], holders: dict[int, int], tried: set[int]) -> bool:
    """Give the call a place, moving others along an augmenting path if need be."""
    for place in sorted(fitting[call], key=holders.__contains__):
        if place not in tried:
            tried.add(place)
            if place not in holders or _assign(holders[place], fitting, holders, tried):
                holders[place] = call
                return True
    return False


def wrong_keys(given: Mapping[str, Any], allowed: Allowed, schema: Schema) -> list[str]:
    """The arguments, or an object's keys, that are wrong, missing or invented."""
    known = {*allowed, *schema.get("properties", ())}
    return [
        name
        for name in {**allowed, **given}
        if name not in known or not accepts(allowed, schema, name, given.get(name, LEFT_OUT))
    ]


def accepts(allowed: Allowed, schema: Schema, name: str, value: Any) -> bool:
    """Whether one parameter may have this value, which may be `LEFT_OUT`."""
    parameter = property_of(schema, name)
    options = options_of(allowed.get(name, OMITTED))
    stated = [option for option in options if option != OMITTED]
    if value is not LEFT_OUT and any(fits(value, option, parameter) for option in stated):
        return True
    default = default_of(schema, name)
    if value is LEFT_OUT:
        return OMITTED in options or any(fits(default, option, parameter) for option in stated)
    if OMITTED not in options:
        return False
    if default is NO_DEFAULT:
        return value is None or (value == OMITTED and type_of(parameter) == "string")
    # Some public references allow "" beside a value that is not the described default, which is then wrong.
    return ("default" in parameter or not stated) and fits(value, _as_option(default), parameter)


def _as_option(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_option(item) for item in value]
    return {key: [_as_option(item)] for key, item in value.items()} if isinstance(value, Mapping) else value


def fits(value: Any, option: Any, schema: Schema) -> bool:
    """Whether a value equals one allowed value."""
    if isinstance(option, Mapping):
        return isinstance(value, Mapping) and not wrong_keys(value, option, schema)
    if isinstance(option, list | tuple):
        return (
            isinstance(value, list)
            and len(value) == len(option)
            and all(fits(item, wanted, item_of(schema)) for item, wanted in zip(value, option, strict=True))
        )
    if isinstance(option, str):
        text = value.text if isinstance(value, Symbol) and value.text.isidentifier() else value
        return isinstance(text, str) and _same_text(text, option, schema.get("enum", ()))
    if is_number(option) and is_number(value):
        exact = isinstance(option, int) and isinstance(value, int)
        return bool(value == option) if exact else math.isclose(value, option, rel_tol=1e-12)
    return value is option


def _same_text(text: str, option: str, choices: Sequence[Any]) -> bool:
    if text in choices and option in choices:
        return text == option  # An enum such as AA, Aa and aa gives case a meaning.
    return canonical(text) == canonical(option)
