"""What would make a set of scenarios measure the wrong thing."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from turnabout.data.records import Record
from turnabout.dialogue.fidelity import coverage, stems

_USER_LINES = ("query", "intent", "purpose", "situation", "narrow", "rephrase")
_GIVEN_AWAY = 0.8
_SAME_QUERY = 0.8
_SAME_PART = 0.6


def faults(scenarios: Sequence[Record]) -> Iterator[str]:
    for scenario in scenarios:
        for number, item in enumerate(scenario["checklist"], 1):
            for field in _USER_LINES:
                if stems(item) and coverage(stems(item), scenario.get(field, "")) >= _GIVEN_AWAY:
                    yield f"{scenario['task_id']}: `{field}` gives away checklist item {number}; reword one"
    words = {scenario["task_id"]: _parts(scenario) for scenario in scenarios}
    for (one, parts), (other, other_parts) in combinations(words.items(), 2):
        query, *rest = map(_overlap, parts, other_parts)
        if query >= _SAME_QUERY or max(rest) >= _SAME_PART:
            yield f"{other}: it is a near-duplicate of {one}; rewrite or remove one"


def _parts(scenario: Record) -> list[set[str]]:
    lines = " ".join(scenario.get(field, "") for field in _USER_LINES)
    return [stems(text) for text in (scenario["query"], lines, " ".join(scenario["checklist"]))]


def _overlap(words: set[str], others: set[str]) -> float:
    return len(words & others) / max(len(words | others), 1)
