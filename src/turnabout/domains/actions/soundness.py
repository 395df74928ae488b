"""What can be unsound about a change to a function-calling task."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from turnabout.data.records import Change, Record, revise
from turnabout.domains.actions.differences import Difference, differences
from turnabout.domains.actions.functions import (
    OMITTED,
    example_of,
    json_schema,
    property_of,
    question_of,
    reference_calls,
    reference_of,
)
from turnabout.domains.numbers import numbers_in


def change_faults(record: Record, change: Change) -> list[str]:
    revised = revise(record, change)
    if revised["function"] != record["function"]:
        return ["it alters the functions; change only the question and the reference"]
    if [name for name, _ in reference_of(revised)] != [name for name, _ in reference_of(record)]:
        return ["it adds, drops or reorders calls; keep the reference's calls, in their order"]
    found = differences(record, revised)
    faults = [*_scope_faults(found), *dict.fromkeys(_schema_faults(found))]
    if question_of(revised) == question_of(record):
        faults.append("its question is the original's; state the new value in it")
    if _distinct_calls(revised) < _distinct_calls(record):
        faults.append("it makes two calls the same")
    return [*faults, *_restatements(record, revised, change)]


def _scope_faults(found: list[Difference]) -> Iterator[str]:
    names = sorted({".".join(difference.path) for difference in found})
    if len(names) != 1:
        yield f"one parameter should differ, and {len(names)} do" + (
            f" ({', '.join(names)})" if names else ""
        )
    elif len({repr(_examples(one.first)[:1] + _examples(one.second)[:1]) for one in found}) > 1:
        yield f"it alters {names[0]} differently in different calls; change one value"


def _examples(options: list[Any]) -> list[Any]:
    return [example_of(option) for option in options if option != OMITTED]


def _schema_faults(found: list[Difference]) -> Iterator[str]:
    for difference in found:
        name = difference.path[-1]
        validator = Draft202012Validator(json_schema(property_of(difference.schema, name)))
        # Some public references break their own schema, which is no fault of a change.
        if all(map(validator.is_valid, _examples(difference.first))):
            for value in _examples(difference.second):
                if error := best_match(validator.iter_errors(value)):
                    yield f"the new value of {name} does not fit its schema: {error.message}"
        if OMITTED in difference.first and OMITTED in difference.second:
            yield f'leaving {name} out passes both tasks; allow "" only where the default is wanted'


def _distinct_calls(record: Record) -> int:
    return len(set(map(repr, reference_calls(record))))


def _restatements(record: Record, revised: Record, change: Change) -> Iterator[str]:
    ids = [shard["shard_id"] for shard in record["shards"]]
    # If the revised question still has these words, they belong to another requirement too.
    if change.after_shard in ids and not _states(question_of(revised), change.old):
        for shard in record["shards"][ids.index(change.after_shard) + 1 :]:
            if _states(shard["shard"], change.old):
                yield f"shard {shard['shard_id']} restates {change.old}; move `after_shard` to it"


def _states(text: str, value: str) -> bool:
    """Whether the text has the value, with its numbers spelled in any way."""
    return bool(re.search(rf"(?<!\w){re.escape(_plain(value))}(?!\w)", _plain(text)))


def _plain(text: str) -> str:
    for number in reversed(numbers_in(text)):
        token = f"n{number.value.numerator}_{number.value.denominator}"
        text = f"{text[: number.start]} {token} {text[number.end :]}"
    return " ".join(word.removesuffix("s") for word in re.findall(r"\w+|[%$€£]", text.casefold()))
