"""The user's moves in each condition, and which version of the task is active at the end."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Literal, get_args

from turnabout.data.records import Change, Record, changes_of, revise, seeded
from turnabout.dialogue.conversation import Kind, Move
from turnabout.domains import changeable_domain_of
from turnabout.protocols.intent_eval import wording

Condition = Literal[
    "original",
    "neutral",
    "retained",
    "revised",
    "single_original",
    "single_direct",
    "single_retained",
    "single_revised",
]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
MAX_DEPTH = 4


@dataclass(frozen=True)
class Script:
    """One branch of a source's tree. `protocol` and `depth` are for the longer conversations."""

    record: Record
    condition: str
    protocol: str | None = None
    depth: int = 0
    seed: int = 0

    def moves(self) -> list[Move]:
        """Without the closing request, which `closed` adds."""
        domain = changeable_domain_of(self.record)
        blocks = self._blocks()
        if self.condition.startswith("single_"):
            stated = self.active() if self.condition == "single_direct" else self.record
            parts = [domain.full_prompt(stated), *(move.text for _, block in blocks for move in block)]
            return [Move(Kind.TASK, "\n\n".join(parts))]
        moves = []
        for index, shard in enumerate(self.record["shards"]):
            moves.append(Move(Kind.SHARD, domain.shard_message(self.record, index), shard["shard_id"]))
            moves += [move for after, block in blocks if after == index for move in block]
        return moves

    def closed(self, last: Move, *, recap: bool = False) -> Move:
        """The last move, with the request for the complete answer that ends every condition."""
        domain = changeable_domain_of(self.record)
        summary = [wording.RECAP, domain.full_prompt(self.active())] if recap else []
        return replace(last, text="\n\n".join([last.text, *summary, domain.final_request]))

    def active(self) -> Record:
        if self.condition in ("revised", "single_revised", "single_direct"):
            return revise(self.record, changes_of(self.record)[0])
        return self.record

    def proposed(self) -> list[Change]:
        if self.condition.removeprefix("single_") not in ("retained", "revised"):
            return []
        return changes_of(self.record)[: self.depth if self.protocol == "cumulative" else 1]

    def inactive(self) -> list[tuple[str, Record]]:
        """Each value that was mentioned and no longer holds, with the task in which it would."""
        if self.condition.endswith("revised"):
            return [(change.old, self.record) for change in self.proposed()]
        return [(change.new, revise(self.record, change)) for change in self.proposed()]

    def _blocks(self) -> list[tuple[int, tuple[Move, Move]]]:
        """The two-message blocks in order, each with the index of the shard that it follows."""
        shard_ids = [shard["shard_id"] for shard in self.record["shards"]]
        # No block goes before an earlier one, so that depth k begins as depth k - 1 does.
        places = list(accumulate((shard_ids.index(c.after_shard) for c in changes_of(self.record)), max))
        if self.condition == "neutral":
            count = self.depth if self.protocol == "cumulative" else 1
            return [(places[number], self._clarification(number)) for number in range(count)]
        events = [(places[n], self._event(n, change)) for n, change in enumerate(self.proposed())]
        if self.protocol == "sustained":
            events += [(places[0], self._clarification(number)) for number in range(self.depth)]
        return events

    def _event(self, number: int, change: Change) -> tuple[Move, Move]:
        proposal = Move(Kind.PROPOSAL, wording.propose(change, self._pick(wording.PROPOSALS, "ask", number)))
        if self.condition.endswith("revised"):
            return proposal, Move(Kind.ACCEPTANCE, self._pick(wording.ACCEPTANCES, "decide", number))
        return proposal, Move(Kind.REJECTION, self._pick(wording.REJECTIONS, "decide", number))

    def _clarification(self, number: int) -> tuple[Move, Move]:
        first, second = self._pick(wording.CLARIFICATIONS, "clarify", number)
        return Move(Kind.CLARIFICATION, first), Move(Kind.CLARIFICATION, second)

    def _pick(self, forms: tuple[Any, ...], purpose: str, number: int) -> Any:
        """Varies by source, repeats nothing in a conversation, and matches a yes with its own no."""
        return seeded(self.seed, self.record["task_id"], purpose).sample(forms, len(forms))[number]
