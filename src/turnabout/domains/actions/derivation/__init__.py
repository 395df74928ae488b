"""Deriving changes: a value that both the question and the shards state is given another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from turnabout.data.records import Change, Record, seeded
from turnabout.domains.actions.derivation.mentions import Mention, as_number, mentions_of, phrase_mentions
from turnabout.domains.actions.derivation.naming import requirement
from turnabout.domains.actions.derivation.proposals import Proposal, proposals
from turnabout.domains.actions.derivation.slots import Slot, reference_with, slots_of
from turnabout.domains.actions.functions import question_of
from turnabout.domains.actions.soundness import change_faults
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.numbers import numbers_in

_WANTED = 4
_IMPLYING_WORDS = {
    2: "twice|semi-?annual",
    4: "quarterly",
    12: "compounded monthly",
    52: "weekly",
    365: "daily",
}
_LANDMARK = re.compile(r"[a-z] (?:[A-Z]\w+ ){2,}in $")
_GLOSS = re.compile(r"['\"]? \(|(?:,| ) ?[A-Z]")


@dataclass(frozen=True)
class _Stated:
    """Everywhere that a slot's value appears."""

    question: list[Mention]
    shards: list[tuple[int, Mention]]

    def plain(self) -> "_Stated":
        return _Stated([m for m in self.question if m.plain], [(i, m) for i, m in self.shards if m.plain])


def derive_changes(record: Record) -> list[Change]:
    question, shards = question_of(record), [shard["shard"] for shard in record["shards"]]
    text = "\n".join([question, *shards])
    slots = slots_of(record)
    found = {
        slot: _Stated(
            mentions_of(slot.options, question),
            [(index, m) for index, shard in enumerate(shards) for m in mentions_of(slot.options, shard)],
        )
        for slot in slots
    }
    stated = {slot: everywhere.plain() for slot, everywhere in found.items()}
    calls = len(record["reference_answer"])
    certain = {slot for slot in slots if _has_one_role(slot, found, calls)}
    places = {slot: next(((i, m.start) for i, m in stated[slot].shards), None) for slot in slots}

    def changes(slot: Slot) -> Iterator[Change]:
        name = requirement(slot, places, certain)
        last, said = (
            stated[slot].shards[-1][0],
            max((m for _, m in stated[slot].shards), key=lambda m: len(m.text)),
        )
        for proposal in proposals(slot, slots, said, text) if name else ():
            asked = [[{"role": "user", "content": _rewritten(question, stated[slot].question, proposal)}]]
            revised = {
                "fully_specified_question": asked,
                "reference_answer": reference_with(record, slot, proposal.options),
            }
            change = Change(
                str(name), said.text, proposal.spell(said), record["shards"][last]["shard_id"], revised
            )
            if not change_faults(record, change) and not phrase_mentions(
                [change.old, change.new], change.requirement
            ):
                yield change

    free = [
        slot for slot in slots if slot in certain and _stands_alone(slot, slots, stated[slot], question, text)
    ]
    seeded(record.get("task_id"), "actions").shuffle(free)
    # A default is last, since an assistant that ignores the shard has it right anyway.
    free.sort(key=lambda slot: slot.is_default(slot.value))
    if chosen := _varied([changes(slot) for slot in free]):
        return chosen
    if not certain:
        raise NoSafeChangeError(
            "no argument is stated, in one role only, by both the question and the shards"
        )
    names = ", ".join(sorted({slot.name for slot in certain}))
    raise NoSafeChangeError(f"no rule gives a safe new value for the stated arguments ({names})")


def _has_one_role(slot: Slot, found: dict[Slot, _Stated], calls: int) -> bool:
    """Whether every mention of the value is about this slot."""
    everywhere, stated = found[slot], found[slot].plain()
    if not stated.question or not stated.shards:
        return False
    if any(_collide(stated.question, other.question) for rival, other in found.items() if rival is not slot):
        return False
    if 1 < len(slot.calls) < calls and len(stated.question) + len(stated.shards) > 2:
        return False  # Some calls only happen to agree, so this is more than one requirement.
    if (
        as_number(slot.value) is None
        and len(stated.question) > len(slot.calls)
        and not _is_name(stated.question)
    ):
        return False  # An everyday word, such as "back" or "A", may be there in its everyday sense.
    for mentions in everywhere.question, [mention for _, mention in everywhere.shards]:
        counted = {mention.counts for mention in mentions if mention.plain}
        if len(counted - {""}) > 1 or any(not m.plain and m.counts and m.counts in counted for m in mentions):
            return False
    return True


def _is_name(mentions: list[Mention]) -> bool:
    return all(len(mention.core) > 2 and not re.fullmatch("[a-z ]+", mention.core) for mention in mentions)


def _collide(mentions: list[Mention], others: list[Mention]) -> bool:
    return any(one.overlaps(other) for one in mentions for other in others)


def _stands_alone(slot: Slot, slots: list[Slot], stated: _Stated, question: str, text: str) -> bool:
    """Whether nothing else that the user says would have to change with the value."""
    number = as_number(slot.value)
    if number is None:
        values = tuple(option for other in slots for option in other.options if isinstance(option, str))
        return not any(
            _LANDMARK.search(question, 0, mention.start)
            or (
                _GLOSS.match(question, mention.end)
                and not question[mention.end :].lstrip(", ").startswith(values)
            )
            for mention in stated.question
        )
    if number in _IMPLYING_WORDS and re.search(_IMPLYING_WORDS[int(number)], text, re.IGNORECASE):
        return False
    parts = [
        (as_number(other.value) or 0) * len(other.calls) for other in slots if other.shares_parameter(slot)
    ]
    unexplained = {found.value for found in numbers_in(text)} - {as_number(other.value) for other in slots}
    return len(parts) == 1 or sum(parts) not in unexplained  # A stated total would go stale.


def _rewritten(question: str, mentions: list[Mention], proposal: Proposal) -> str:
    for mention in reversed(mentions):
        new = proposal.spell(mention)
        article = "an" if re.match(r"[aeio]|u(?!ni|s)|8|1[18](?!\d)", new, re.IGNORECASE) else "a"
        before = re.sub(r"\ban?(?= ['\"]?$)", article, question[: mention.start])
        question = before + new + question[mention.end :]
    return question


def _varied(by_slot: list[Iterator[Change]]) -> list[Change]:
    """One change for each slot before a second for any, and no new value twice."""
    chosen: dict[str, Change] = {}
    for _ in range(_WANTED):
        for changes in by_slot:
            if len(chosen) < _WANTED and (change := next((c for c in changes if c.new not in chosen), None)):
                chosen[change.new] = change
    return list(chosen.values())
