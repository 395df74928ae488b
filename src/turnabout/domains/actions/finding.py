"""Finding every call in a reply, in Python's style or as JSON, in one pass."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from turnabout.domains.actions.functions import Schema
from turnabout.domains.actions.literals import Call, Parser, Symbol, UnreadableError

_NAME_KEYS = (
    "name",
    "function",
    "tool",
    "tool_name",
    "function_name",
    "func_name",
    "recipient_name",
    "action",
)
_ARGUMENT_KEYS = (
    "arguments",
    "parameters",
    "args",
    "params",
    "input",
    "tool_input",
    "action_input",
    "kwargs",
)
_ENVELOPE_KEYS = ("type", "id")
_NAMESPACES = ("functions.", "default_api.", "tools.")
_UNREADABLE = "its arguments cannot be read"


@dataclass(frozen=True)
class Found:
    """The calls in one Python call or one JSON object, and where that stands."""

    calls: list[Call]
    start: int
    end: int
    mention: bool
    """Whether prose could hold this without calling anything, as it does a signature or `f(x)`."""


def find_calls(text: str, functions: Mapping[str, Schema]) -> Iterator[Found]:
    names = "|".join(map(re.escape, sorted(functions, key=len, reverse=True)))
    opening = re.compile(
        r"(?:(?<!\S)(?:#|//)(?![#\d])|\bdef )[^\n]*+"  # Comments and definitions call nothing.
        rf"|(?<![\w.])(?P<name>(?:{names})(?: (?=\(\w+=)|\*\*)?|[^\W\d][\w.]*+)\("
        # Llama's, Mistral's and ReAct's ways to put a name before JSON arguments.
        r"|(?:<function=|\[TOOL_CALLS\] ?|\bAction: ?)(?P<tagged>[\w.-]++)"
        r"(?:>|\[ARGS\]|\s*+Action Input: ?|(?=\{))"
        r"""|(?P<object>\{)(?=\s*+["'\w])"""
    )
    position = 0
    while found := opening.search(text, position):
        parser = Parser(text, found.start() if found["object"] else found.end())
        calls = _read(found, parser, functions) if found.lastgroup else []
        position = max(parser.position, found.end())
        if calls:
            calls = [_bound(call, functions) for call in calls]
            mention = bool(found["name"]) and all(_is_mention(call, functions) for call in calls)
            yield Found(calls, found.start(), position, mention)


def _read(opening: re.Match[str], parser: Parser, functions: Mapping[str, Schema]) -> list[Call]:
    name = _plain_name((opening["name"] or opening["tagged"] or "").strip(" *"), functions)
    try:
        if opening["tagged"]:
            return [_json_call(name, parser.atom())]
        if opening["object"]:
            return list(_calls_within(parser.atom(), functions))
        call = parser.call(name)
    except UnreadableError:
        read = parser.text[opening.end() : parser.position]
        if opening["object"]:
            return [Call(known, fault=_UNREADABLE) for known in functions if f'"{known}"' in read][:1]
        begun = re.search(r"""[="'\d\[{]""", read) or parser.position == len(parser.text)
        return [Call(name, fault=_UNREADABLE)] if name in functions and begun else []
    if name not in functions and (wrapped := list(_calls_within(call.positional, functions))):
        return wrapped
    return [call]


def _plain_name(name: str, functions: Mapping[str, Schema]) -> str:
    return name.partition(".")[2] if name not in functions and name.startswith(_NAMESPACES) else name


def _calls_within(value: Any, functions: Mapping[str, Schema]) -> Iterator[Call]:
    """The calls in a JSON value, whatever envelope a provider's format puts around them."""
    if isinstance(value, Call) and value.name in functions:
        yield value
    elif isinstance(value, str) and value.partition("(")[0] in functions:
        yield from (call for found in find_calls(value, functions) for call in found.calls)
    elif isinstance(value, list):
        for item in value:
            yield from _calls_within(item, functions)
    elif isinstance(value, dict) and not _is_definition(value):
        if call := _named_call(value, functions):
            yield call
            return
        for key, inner in value.items():
            if key in functions and isinstance(inner, dict):
                yield _json_call(key, inner)
            else:
                yield from _calls_within(inner, functions)


def _is_definition(value: dict[str, Any]) -> bool:
    parameters = value.get("parameters")
    return (
        isinstance(parameters, dict)
        and "type" in parameters
        and isinstance(parameters.get("properties"), dict)
    )


def _named_call(value: dict[str, Any], functions: Mapping[str, Schema]) -> Call | None:
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if name_key is None:
        return None
    name = _plain_name(value[name_key], functions)
    for key in _ARGUMENT_KEYS:
        if key in value:
            return _json_call(name, value[key])
    if name not in functions:
        return None
    properties = functions[name].get("properties", {})
    envelope = {name_key, *(key for key in _ENVELOPE_KEYS if key not in properties)}
    return Call(name, {key: inner for key, inner in value.items() if key not in envelope})


def _json_call(name: str, arguments: Any) -> Call:
    if isinstance(arguments, str):  # OpenAI's format holds the arguments as JSON text.
        try:
            arguments = Parser(arguments or "{}").atom()
        except UnreadableError:
            return Call(name, fault=_UNREADABLE)
    if isinstance(arguments, list):
        return Call(name, positional=arguments)
    return Call(name, arguments) if isinstance(arguments, dict) else Call(name, fault=_UNREADABLE)


def _bound(call: Call, functions: Mapping[str, Schema]) -> Call:
    """The call with its positional arguments named, in the schema's order."""
    if call.name not in functions or not call.positional:
        return call
    properties = functions[call.name].get("properties", {})
    first = call.positional[0]
    if isinstance(first, dict) and first and len(call.positional) == 1 and first.keys() <= properties.keys():
        named = first
    else:
        named = dict(zip(properties, call.positional, strict=False))
    if len(named) < len(call.positional) or named.keys() & call.arguments.keys():
        return Call(call.name, call.arguments, call.positional, "its positional arguments don't fit")
    return Call(call.name, named | call.arguments, fault=call.fault)


def _is_mention(call: Call, functions: Mapping[str, Schema]) -> bool:
    if call.name not in functions:
        return not call.arguments
    values = [*call.positional, *call.arguments.values()]
    if not values:
        return not call.fault and bool(functions[call.name].get("required"))
    return all(isinstance(value, Symbol) for value in values)
