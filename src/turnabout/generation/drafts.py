"""From a family and one draw of its slots to a record with changes."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import asdict
from itertools import chain, islice
from typing import Any, ClassVar

from turnabout.data.records import Change, Record, digest
from turnabout.domains.base import Resources
from turnabout.generation.family import Family, UnfitError, Values, filled, forms, slots_in, worded
from turnabout.protocols.intent_eval.changes import faults
from turnabout.protocols.intent_eval.script import MAX_DEPTH

_TRIES_A_SLOT = 12
_EARLY_SHARE = 0.6
"""How often a change to the last shard is kept from being the first change."""


class Draft(ABC):
    """One task in the making. Its wording is fixed, so that a change alters nothing but a value."""

    defining: ClassVar[str]
    """The field whose value tells a task from the others of its family, however each is worded."""

    def __init__(self, family: Family, chance: random.Random) -> None:
        self.family, self.spec, self.chance = family, family.spec, chance
        self.values = family.draw(chance)
        self.lines: list[str] = self.spec["shards"].splitlines()
        self.question = worded(self.spec.get("question") or self.joined(), chance)
        self.fields = self._fields_if_fit(self.values)

    @abstractmethod
    def fields_for(self, values: Values) -> dict[str, Any]:
        """The fields that depend on the slots, or `UnfitError`."""

    def fixed_fields(self) -> dict[str, Any]:
        """The fields that no change touches, which are only worked out for a task that is new."""
        return {}

    def joined(self) -> str:
        return sentences(self.lines)

    def shard_lines(self) -> list[str]:
        return self.lines

    def identity(self) -> str:
        return digest(self.fields[self.defining])

    def record(self, task_id: str) -> Record:
        """The task with its changes, each one proved, or `UnfitError`."""
        templates = self._shuffled()
        record = {
            "task_id": task_id,
            "task": self.family.name.partition("/")[0],
            "family": self.family.name,
            "shards": [
                {"shard_id": number, "shard": filled(template, self.values)}
                for number, template in enumerate(templates, 1)
            ],
            **self.fields,
            **self.fixed_fields(),
        }
        return self.with_changes(record, templates)

    def with_changes(self, record: Record, templates: list[str]) -> Record:
        last = {slot: number for number, line in enumerate(templates, 1) for slot in slots_in(line)}
        slots = self.chance.sample(list(self.spec["changes"]), len(self.spec["changes"]))
        if self.chance.random() < _EARLY_SHARE:
            slots.sort(key=lambda slot: last[slot] == len(templates))
        sources = [self._sound_changes(record, slot, last[slot]) for slot in slots]
        turns = chain.from_iterable(islice(source, 1) for source in sources * MAX_DEPTH)
        changes = [asdict(change) for change in islice(turns, MAX_DEPTH)]
        if len(changes) < (1 if self.family.easy else MAX_DEPTH):
            raise UnfitError
        return {**record, "changes": changes}

    def _fields_if_fit(self, values: Values) -> dict[str, Any]:
        if self.family.repeats(values):
            raise UnfitError
        return self.fields_for(values)

    def _shuffled(self) -> list[str]:
        groups: list[list[str]] = []
        for line in self.shard_lines():
            if not line.startswith("+ "):
                groups.append([])
            groups[-1].append(worded(line.removeprefix("+ "), self.chance))
        opening, *rest = groups
        self.chance.shuffle(rest)
        return list(chain(opening, *rest))

    def _sound_changes(self, record: Record, slot: str, after_shard: int) -> Iterator[Change]:
        requirement, _, setting = filled(self.spec["changes"][slot], self.values).partition(" = ")
        old = self.values[slot]
        tried = dict.fromkeys(self.family.pick(slot, self.values, self.chance) for _ in range(_TRIES_A_SLOT))
        for new in (value for value in tried if value != old):
            try:
                fields = self._fields_if_fit({**self.values, slot: new})
            except UnfitError:
                continue
            before, after = ((setting or "#").replace("#", forms(value)[0]) for value in (old, new))
            revised = {name: value for name, value in fields.items() if value != record[name]}
            change = Change(requirement, before, after, after_shard, revised)
            if not any(faults({**record, "changes": [asdict(change)]}, Resources())):
                yield change


def sentences(lines: list[str]) -> str:
    return " ".join(line.removeprefix("+ ") for line in lines)
