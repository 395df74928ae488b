"""Drawing from each family of a domain in turn, and keeping the tasks that are new and sound."""

import random
from collections import deque
from collections.abc import Iterator
from pkgutil import resolve_name

from turnabout.data.files import Entry
from turnabout.data.records import Record, seeded
from turnabout.data.schema import check
from turnabout.errors import InputError
from turnabout.generation.drafts import Draft
from turnabout.generation.family import Family, UnfitError, families

MAX_COUNTS = {"easy": 5_000, "standard": 10_000}
"""Tasks a domain, by difficulty. More would use up the easy families, or make a file too large to load."""

_PATIENCE = 2_000
"""A family is used up once this many draws in a row give nothing new."""


def generate(domain: str, count: int, seed: int, difficulty: str = "standard") -> Iterator[Record]:
    """`count` different tasks. A larger count starts with the same ones."""
    sources = deque(tasks_of(family, seed) for family in families(domain, difficulty))
    made = 0
    while made < count:
        if not sources:
            raise InputError(
                f"The {difficulty} {domain} families ran out after {made:,} tasks. Ask for fewer."
            )
        source = sources.popleft()
        if record := next(source, None):
            sources.append(source)
            made += 1
            yield record


def tasks_of(family: Family, seed: int) -> Iterator[Record]:
    chance = seeded("generate", family.name, seed)
    seen: set[str] = set()
    misses = 0
    while misses < _PATIENCE:
        try:
            draft = draft_of(family, chance)
            if draft.identity() in seen:
                raise UnfitError
            record = draft.record(f"{family.name}/seed{seed}/{len(seen) + 1}")
        except UnfitError:
            misses += 1
            continue
        for schema in ("task", record["task"]):
            check(Entry(dict(record), family.name), schema)
        seen.add(draft.identity())
        misses = 0
        yield record


def draft_of(family: Family, chance: random.Random) -> Draft:
    domain = family.name.partition("/")[0]
    draft: Draft = resolve_name(f"turnabout.generation.{domain}:{domain.capitalize()}Draft")(family, chance)
    return draft
