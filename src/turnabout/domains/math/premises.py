"""Turning a premise that is located in a record into changes."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from itertools import combinations

from turnabout.data.records import Change, Record, seeded
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.math.changes import change_faults
from turnabout.domains.math.formula import as_premise, evaluate, exact
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import (
    fits_article,
    mentions,
    nearby,
    replace,
    spell,
    stated,
    stays_sensible,
    word_after,
)
from turnabout.domains.numbers import CURRENCY_SIGNS, Number, number_text

MAX_CHANGES = 4
# A value that fits in a week, a day, a year or a whole must go on fitting.
_LIMITS = {"days": 7, "nights": 7, "hours": 24, "weeks": 52, "months": 12, "%": 100, "percent": 100}


@dataclass(frozen=True)
class Premise:
    """One of a record's `premises`, with where it stands and how to speak of it."""

    name: str
    places: Sequence[Number]
    """Each statement of it in the question."""
    after_shard: int
    requirement: str
    unit: str
    """The value's setting, with # for the number, as in "$#" or "# hours"."""

    def revised_premises(self, record: Record, new: Fraction) -> dict[str, float]:
        # A premise of 0.2 may be stated as 20%.
        scale = exact(record["premises"][self.name]) / self.places[0].value
        return {**record["premises"], self.name: as_premise(new * scale)}

    def change(self, record: Record, new: Fraction) -> Change:
        question, place = record["question"], self.places[0]
        premises = self.revised_premises(record, new)
        old_text, new_text = (self.unit.replace("#", spell(v, question, place)) for v in (place.value, new))
        revised = {
            "question": replace(question, self.places, new),
            "answer": f"#### {number_text(evaluate(record['formula'], premises))}",
            "premises": premises,
        }
        return Change(self.requirement, old_text, new_text, self.after_shard, revised)


def locate(record: Record, name: str, place: Number) -> Premise | None:
    """The premise, if the question and the shards each state its value just once."""
    found = [(shard, at) for shard in record["shards"] for at in mentions(shard["shard"], place.value)]
    if len(found) != 1 or len(mentions(record["question"], place.value)) != 1:
        return None
    [(shard, at)] = found
    text = shard["shard"]
    sign = text[at.start - 1] if text.endswith(tuple(CURRENCY_SIGNS), 0, at.start) else ""
    percent = "%" if word_after(text, at) == "%" else ""
    # Quoting the user's own words names the premise without having to understand them.
    quote = " ".join(f"{text[: at.start]}___{text[at.end :]}".split()).rstrip(".?!")
    return Premise(name, [place], shard["shard_id"], f'the number in "{quote}"', f"{sign}#{percent}")


def sums_stated(record: Record) -> Iterator[set[Fraction]]:
    """Each group of stated values in which one is the total of the others, so that none can move alone."""
    values = [number.value for number in stated(record["question"]) if number.value > 0]
    for size in (2, 3, 4):
        for parts in combinations(values, size):
            if sum(parts) in values:
                yield {*parts, sum(parts, Fraction(0))}


def with_changes(record: Record, premises: Sequence[Premise]) -> Record:
    """The record, which holds a formula, with a change to each premise in turn until there are four."""
    order = seeded(record.get("task_id"), "premises").sample(premises, len(premises))
    # A change after the opening or the last shard says least about holding it through a conversation.
    ends = record["shards"][0]["shard_id"], record["shards"][-1]["shard_id"]
    order.sort(key=lambda premise: premise.after_shard in ends)
    sources = [_sound_changes(record, premise) for premise in order]
    changes: list[Change] = []
    for source in sources * MAX_CHANGES:
        answers = [change.revised["answer"] for change in changes]
        if len(changes) < MAX_CHANGES and (
            fresh := next((change for change in source if change.revised["answer"] not in answers), None)
        ):
            changes.append(fresh)
    if not changes:
        raise NoSafeChangeError("no nearby value of a premise gives a new answer that makes sense")
    return {**record, "changes": [asdict(change) for change in changes]}


def _sound_changes(record: Record, premise: Premise) -> Iterator[Change]:
    question, place = record["question"], premise.places[0]
    old = place.value
    # Passing a like quantity could break a bound that the formula doesn't show, such as a part and its whole.
    unit = word_after(question, place)
    like = [number.value for number in stated(question) if word_after(question, number) == unit]
    for new in nearby(old):
        if (
            not any(min(old, new) < bound < max(old, new) for bound in like)
            and not old <= _LIMITS.get(unit, 0) < new
            and fits_article(question, place, new)
            and not mentions(premise.requirement, new)
            and stays_sensible(record["formula"], record["premises"], premise.revised_premises(record, new))
        ):
            change = premise.change(record, new)
            if reference_value(change.revised) != reference_value(record) and not change_faults(
                record, change
            ):
                yield change
