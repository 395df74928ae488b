"""A family of tasks: templates, and the slots that fill them.

Every family under `families/` may have these fields. Each domain's module names its own.

- `slots`: what to draw, by name. Each is a list, a range (`10..90 by 5`) or a list's name in `pools.yaml`.
  A value may have two forms, as in `box = boxes`. A drawn mapping lends its entries to later slots.
- `shards`: one sentence a line. The first opens the conversation and the rest come in any order, except
  that a line which starts with `+` stays behind the one above it.
- `question`: the task as one message. By default it is the shards, in the order written.
- `changes`: for each slot that may change, what to call it, and after ` = ` how to write its value `#`.

In a template, `{this|that}` is a choice of wording, `<slot>` is a value, `<slot.2>` is its second form
and `<Slot>` starts with a capital.
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent / "families"
_RANGE = re.compile(r"(-?\d+)\.\.(\d+)(?: by (\d+))?")
_SLOT = re.compile(r"(\b[Aa] )?<([A-Za-z_]\w*)(\.2)?>")
_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_TAKES_AN = re.compile(r"[aeiouAEIOU8]|1[18]\b")

Values = Mapping[str, Any]


class UnfitError(Exception):
    """These values make a poor task, so others should be drawn."""


@dataclass(frozen=True)
class Family:
    name: str
    """With its domain, as in `math/unit-price`."""
    easy: bool
    spec: Mapping[str, Any]

    def options(self, slot: str, values: Values) -> Sequence[Any]:
        return options(self.spec["slots"][slot], values)

    def pick(self, slot: str, values: Values, chance: random.Random) -> Any:
        found = self.options(slot, values)
        if self.easy and isinstance(found, range):  # Small numbers are the likeliest.
            return found[int(len(found) * chance.random() ** 2)]
        return chance.choice(found)

    def draw(self, chance: random.Random) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for slot in self.spec["slots"]:
            value = self.pick(slot, values, chance)
            values |= value if isinstance(value, dict) else {slot: value}
        return values

    def repeats(self, values: Values) -> bool:
        """Whether two slots share a value, which would make a change to one of them ambiguous."""
        drawn = [values[slot] for slot in self.spec["slots"] if slot in values]
        return len(set(drawn)) < len(drawn)


@cache
def _read(name: str) -> Any:
    return yaml.safe_load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


def families(domain: str, difficulty: str) -> list[Family]:
    specs = _read(f"{difficulty}/{domain}")
    return [Family(f"{domain}/{name}", difficulty == "easy", spec) for name, spec in specs.items()]


def options(source: str | list[Any], values: Values) -> Sequence[Any]:
    if isinstance(source, list):
        return source
    if bounds := _RANGE.fullmatch(source):
        return range(int(bounds[1]), int(bounds[2]) + 1, int(bounds[3] or 1))
    return options(values[source] if source in values else _read("pools")[source], values)


def forms(value: object) -> list[str]:
    return str(value).split(" = ")


def worded(template: str, chance: random.Random) -> str:
    return _CHOICE.sub(lambda choice: chance.choice(choice[1].split("|")), template)


def slots_in(template: str) -> set[str]:
    return {found[2].lower() for found in _SLOT.finditer(template)}


def filled(template: str, values: Values) -> str:
    def text(found: re.Match[str]) -> str:
        article, name, second = found.groups()
        words = forms(values[name.lower()])[-1 if second else 0]
        if name[0].isupper():
            words = words[0].upper() + words[1:]
        if article and _TAKES_AN.match(words):
            article = f"{article[0]}n "
        return f"{article or ''}{words}"

    return _SLOT.sub(text, template)
