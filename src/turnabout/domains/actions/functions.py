"""The functions that a record offers, and the calls that its reference allows."""

import re
from collections.abc import Mapping
from typing import Any

from turnabout.data.records import Record, record_error, required
from turnabout.domains.actions.literals import Call, Symbol

Schema = Mapping[str, Any]
Allowed = Mapping[str, Any]
"""Each parameter's list of allowed values. An object among them has this form too."""

OMITTED = ""
NO_DEFAULT = Symbol("<no default>")

_TYPE_NAMES = {
    "object": ("dict", "hashmap"),
    "array": ("tuple", "list", "arraylist"),
    "number": ("float", "double"),
    "integer": ("int", "long"),
    "boolean": ("bool",),
    "string": ("str", "char"),
    "null": (),
}
_JSON_TYPES = {name: standard for standard, names in _TYPE_NAMES.items() for name in (standard, *names)}
_DESCRIBED_DEFAULT = re.compile(
    r"""\bdefaults?(?: value)?(?: is set to| is| to|:)\s*(?:'([^']*)'|"([^"]*)"|\$?([\w/-]+(?:\.\d+)?))"""
    r"\s*(?:[.,;](?!\d)|[()]|$|if\b)",
    re.IGNORECASE,
)


def functions_of(record: Record) -> dict[str, Schema]:
    """Each function's parameters, as an object's schema, by name."""
    functions = required(record, "function")
    if not isinstance(functions, list | tuple) or not all(map(_is_function, functions)):
        raise record_error(record, "function", "must be a list of {name, parameters: {properties}}")
    return {function["name"]: function.get("parameters", {}) for function in functions}


def _is_function(function: object) -> bool:
    return (
        isinstance(function, Mapping)
        and isinstance(function.get("name"), str)
        and function["name"] != ""
        and _is_schema(function.get("parameters", {}))
    )


def _is_schema(schema: object) -> bool:
    if not isinstance(schema, Mapping):
        return False
    properties = schema.get("properties", {})
    return isinstance(properties, Mapping) and all(map(_is_schema, properties.values()))


def reference_of(record: Record) -> list[tuple[str, Allowed]]:
    """The name and the allowed values of each call that a right answer makes."""
    reference = required(record, "reference_answer")
    if (
        not isinstance(reference, list | tuple)
        or not reference
        or not all(map(_is_reference_call, reference))
    ):
        form = "must be a list of calls, each {function: {parameter: [allowed values]}}"
        raise record_error(record, "reference_answer", form)
    calls = [next(iter(call.items())) for call in reference]
    offered = functions_of(record)
    for name, _ in calls:
        if name not in offered:
            raise record_error(
                record, "reference_answer", f"calls {name}; add it to `function`, or mend the name"
            )
    return calls


def _is_reference_call(call: object) -> bool:
    return (
        isinstance(call, Mapping)
        and len(call) == 1
        and isinstance(allowed := next(iter(call.values())), Mapping)
        and all(isinstance(values, list) and values for values in allowed.values())
    )


def options_of(values: Any) -> list[Any]:
    """The allowed values of an object's key, where a lone value may stand for a list of one."""
    return values if isinstance(values, list) and values else [values]


def example_of(option: Any) -> Any:
    """A value that an allowed value accepts: inside objects, each key's first choice."""
    if isinstance(option, list):
        return [example_of(item) for item in option]
    if not isinstance(option, Mapping):
        return option
    stated = {
        key: [value for value in options_of(values) if value != OMITTED] for key, values in option.items()
    }
    return {key: example_of(values[0]) for key, values in stated.items() if values}


def reference_calls(record: Record) -> list[Call]:
    return [Call(name, example_of(allowed)) for name, allowed in reference_of(record)]


def property_of(schema: Schema, name: str) -> Schema:
    found: Schema = schema.get("properties", {}).get(name, {})
    return found


def item_of(schema: Schema) -> Schema:
    items = schema.get("items")
    return items if isinstance(items, Mapping) else {}


def type_of(schema: Schema) -> str | None:
    """The JSON Schema name for the type, which BFCL names after Python's."""
    return _JSON_TYPES.get(str(schema.get("type")).lower())


def default_of(schema: Schema, name: str) -> Any:
    """What leaving the parameter out means: its `default`, or one that its description plainly states."""
    parameter = property_of(schema, name)
    if "default" in parameter:
        return _typed(parameter["default"], parameter)
    stated = _DESCRIBED_DEFAULT.findall(str(parameter.get("description", "")))
    if len(stated) != 1 or name in schema.get("required", ()):
        return NO_DEFAULT
    return _typed("".join(stated[0]), parameter)


def _typed(default: Any, parameter: Schema) -> Any:
    """BFCL writes some defaults as text, such as "false" for a boolean."""
    kind = type_of(parameter)
    if isinstance(default, str) and kind == "boolean":
        return {"true": True, "false": False}.get(default.lower(), NO_DEFAULT)
    if isinstance(default, str) and kind in ("integer", "number"):
        return float(default) if re.fullmatch(r"-?\d+(\.\d+)?", default) else NO_DEFAULT
    return default


def json_schema(schema: Schema) -> dict[str, Any]:
    """A BFCL schema as standard JSON Schema."""
    standard = {key: value for key, value in schema.items() if key not in ("type", "optional", "default")}
    kind = schema["type"] if isinstance(schema.get("type"), list) else type_of(schema)
    if kind:
        standard["type"] = kind
    if "default" in schema and (default := _typed(schema["default"], schema)) is not NO_DEFAULT:
        standard["default"] = default
    if "properties" in schema:
        standard["properties"] = {name: json_schema(inner) for name, inner in schema["properties"].items()}
    if kind == "array":
        standard["items"] = json_schema(item_of(schema))
    return standard


def question_of(record: Record) -> str:
    return str(required(record, "fully_specified_question")[0][0]["content"])
