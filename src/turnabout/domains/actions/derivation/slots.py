"""The values in a reference, each with the calls that share it."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from turnabout.data.records import Record
from turnabout.domains.actions.functions import (
    OMITTED,
    Schema,
    default_of,
    functions_of,
    item_of,
    options_of,
    property_of,
    reference_of,
)
from turnabout.domains.actions.matching import fits


@dataclass(eq=False)
class Slot:
    """One value of one parameter, or one item of a list."""

    function: str
    path: tuple[str, ...]
    holder: Schema
    """The schema of the function or object that has the parameter."""
    options: list[Any]
    """The allowed spellings of the value."""
    items: list[Any] = field(default_factory=list)
    """The whole list, if the value is an item of one."""
    calls: list[int] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def value(self) -> Any:
        return self.options[0]

    @property
    def schema(self) -> Schema:
        parameter = property_of(self.holder, self.name)
        return item_of(parameter) if self.items else parameter

    def is_default(self, value: Any) -> bool:
        return not self.items and fits(default_of(self.holder, self.name), value, self.schema)

    def shares_parameter(self, other: "Slot") -> bool:
        return (self.function, self.path) == (other.function, other.path)


def slots_of(record: Record) -> list[Slot]:
    functions = functions_of(record)
    slots: dict[str, Slot] = {}
    for index, (name, allowed) in enumerate(reference_of(record)):
        for position, slot in _slots(name, (), allowed, functions[name]):
            key = repr((name, slot.path, slot.value, slot.items, position))
            slots.setdefault(key, slot).calls.append(index)
    return list(slots.values())


def _slots(
    function: str, path: tuple[str, ...], allowed: Schema, holder: Schema
) -> Iterator[tuple[int, Slot]]:
    for name, values in allowed.items():
        options = [option for option in options_of(values) if option != OMITTED]
        if len(options) == 1 and isinstance(options[0], Mapping):
            yield from _slots(function, (*path, name), options[0], property_of(holder, name))
        elif options and isinstance(options[0], list):
            for position, item in enumerate(options[0]):
                yield position, Slot(function, (*path, name), holder, [item], options[0])
        elif options:
            yield 0, Slot(function, (*path, name), holder, options)


def reference_with(record: Record, slot: Slot, options: list[Any]) -> list[Any]:
    """The record's reference, with these allowed values in the slot."""
    reference = [copy.deepcopy(call) for call in record["reference_answer"]]
    for index in slot.calls:
        allowed = reference[index][slot.function]
        for key in slot.path[:-1]:
            allowed[key] = [option for option in options_of(allowed[key]) if option != OMITTED]
            allowed = allowed[key][0]
        if slot.items:
            allowed[slot.name] = [
                [new if item == slot.value else item for item in items]
                for items in allowed[slot.name]
                if isinstance(items, list) and slot.value in items
                for new in options
            ]
        else:
            allowed[slot.name] = [*options, OMITTED] if slot.is_default(options[0]) else list(options)
    return reference
