"""Where two versions of a task differ, and whether a reply or a change is true to that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from turnabout.data.records import Record
from turnabout.domains.actions.functions import (
    OMITTED,
    Allowed,
    Schema,
    functions_of,
    options_of,
    property_of,
    reference_of,
)
from turnabout.domains.actions.literals import Call
from turnabout.domains.actions.matching import LEFT_OUT, accepts, wrong_keys


@dataclass(frozen=True)
class Difference:
    """One parameter of one call, or one key of an object in it, whose allowed values differ."""

    index: int
    function: str
    path: tuple[str, ...]
    schema: Schema
    """That of the function or object which holds the parameter."""
    first: list[Any]
    second: list[Any]

    def allows(self, options: list[Any], call: Call) -> bool:
        value: Any = call.arguments
        for key in self.path:
            value = value.get(key, LEFT_OUT) if isinstance(value, Mapping) else LEFT_OUT
        return accepts({self.path[-1]: options}, self.schema, self.path[-1], value)


def differences(first: Record, second: Record) -> list[Difference]:
    """Compares the references call by call, in the order written."""
    functions = functions_of(first)
    pairs = zip(reference_of(first), reference_of(second), strict=False)
    return [
        Difference(index, name, *found)
        for index, ((name, one), (_, other)) in enumerate(pairs)
        for found in _differing(one, other, functions[name], ())
    ]


def _differing(
    one: Allowed, other: Allowed, schema: Schema, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Schema, list[Any], list[Any]]]:
    for name in {**one, **other}:
        first, second = options_of(one.get(name, OMITTED)), options_of(other.get(name, OMITTED))
        if first == second:
            continue
        if (
            len(first) == len(second) == 1
            and isinstance(first[0], Mapping)
            and isinstance(second[0], Mapping)
        ):
            yield from _differing(first[0], second[0], property_of(schema, name), (*path, name))
        else:
            yield (*path, name), schema, first, second


def holds_inactive(calls: Sequence[Call], active: Record, inactive: Record) -> bool:
    """Whether a call has the inactive value in the changed parameter, where the active task does not."""
    reference, functions = reference_of(active), functions_of(active)
    for difference in differences(active, inactive):
        parameter, schema = difference.path[0], functions[difference.function]
        rivals = {
            index: allowed for index, (name, allowed) in enumerate(reference) if name == difference.function
        }
        holders = [
            call
            for call in calls
            if call.name == difference.function
            and not call.fault
            and difference.allows(difference.second, call)
            and not difference.allows(difference.first, call)
        ]
        # Another call may rightly have this value. It explains one holder that is nearer to it.
        spare = set(rivals) - {difference.index}
        for call in holders:
            faults = {index: wrong_keys(call.arguments, allowed, schema) for index, allowed in rivals.items()}
            distance = len(faults[difference.index])
            homes = [
                index for index in spare if parameter not in faults[index] and len(faults[index]) < distance
            ]
            if not homes:
                return True
            spare.remove(min(homes, key=lambda index: len(faults[index])))
    return False
