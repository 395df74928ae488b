"""The conversations behind a drop: a source's two branches, side by side from the turn where they part."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from turnabout.dialogue.conversation import Conversation, Turn
from turnabout.harness.logged import Entry
from turnabout.protocols.estimates import Row, paired
from turnabout.protocols.intent_eval.measures import DROPS, INACTIVE, PATHS
from turnabout.protocols.intent_eval.script import MAX_DEPTH
from turnabout.protocols.lost_in_conversation.measures import CONDITIONS
from turnabout.report.runs import Run

MAX_MESSAGE_CHARS = 4_000
_TOKEN = re.compile(r"\d+(?:\.\d+)?(?!\w)|\w+")
Pieces = list[tuple[str, bool]]
"""A text in pieces, each with whether it is inactive content."""


@dataclass(frozen=True)
class Exchange:
    number: int
    turn: Turn
    said: Pieces
    reply: Pieces


@dataclass(frozen=True)
class Branch:
    entry: Entry
    exchanges: list[Exchange]

    @property
    def name(self) -> str:
        row = self.entry.row
        return str(row["condition"]) + (f", k = {row['depth']}" if "depth" in row else "")


@dataclass(frozen=True)
class Pair:
    shared: list[Exchange]
    base: Branch
    other: Branch


@dataclass(frozen=True)
class Evidence:
    run: Run
    measure: str
    pairs: list[Pair]
    trees: int
    worse: int
    better: int


def evidence_of(run: Run, most: int) -> Iterator[Evidence]:
    """For each drop, up to `most` pairs in which the second branch did worse, from each domain in turn."""
    branches: defaultdict[tuple[Any, ...], list[Entry]] = defaultdict(list)
    for entry in run.entries.values():
        branches[_branch(entry.row)].append(entry)
    expected = {
        (entry.row["source"], entry.row["condition"]): entry.expected for entry in run.entries.values()
    }
    pairs = {name: _paired(branches[a], branches[b]) for name, (a, b) in _contrasts(run).items()}
    chosen = {name: _spread(pair for pair in pairs[name] if _gap(pair) > 0)[:most] for name in pairs}
    texts = _read(list({id(e): e for some in chosen.values() for pair in some for e in pair}.values()))
    for measure, some in chosen.items():
        if shown := [_pair(a, b, texts[id(a)], texts[id(b)], _telltales(b, expected)) for a, b in some]:
            gaps = list(map(_gap, pairs[measure]))
            yield Evidence(run, measure, shown, len(gaps), sum(g > 0 for g in gaps), sum(g < 0 for g in gaps))


def _paired(bases: Sequence[Entry], others: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    of_row = {id(entry.row): entry for entry in (*bases, *others)}
    rows = paired((entry.row for entry in others), (entry.row for entry in bases))
    return [(of_row[id(base)], of_row[id(other)]) for other, base in rows]


def _branch(row: Row) -> tuple[Any, ...]:
    return (row["condition"], row["protocol"], row["depth"]) if "protocol" in row else (row["condition"],)


def _contrasts(run: Run) -> dict[str, tuple[tuple[Any, ...], tuple[Any, ...]]]:
    found: dict[str, tuple[tuple[Any, ...], tuple[Any, ...]]] = {
        **{f"{name}_drop": ((base,), (other,)) for name, (base, other) in DROPS.items()},
        **{f"{condition}_drop": (("full",), (condition,)) for condition in CONDITIONS[1:]},
        "recovery_over_upfront": (("upfront",), ("clarified",)),
    }
    for protocol, condition in PATHS:
        base = ("original" if protocol == "cumulative" else condition, protocol, 0)
        for depth in range(1, MAX_DEPTH + 1):
            found[f"{protocol}_{condition}_drop_k{depth}"] = base, (condition, protocol, depth)
    return {name: pair for name, pair in found.items() if name in run.series}


def _gap(pair: tuple[Entry, Entry]) -> float:
    return float(pair[0].row["score"] - pair[1].row["score"])


def _spread(pairs: Iterable[tuple[Entry, Entry]]) -> list[tuple[Entry, Entry]]:
    """One pair a source, the largest gaps first. The kind of error plays no part in the choice."""
    by_domain: defaultdict[str, dict[str, tuple[Entry, Entry]]] = defaultdict(dict)
    for pair in sorted(pairs, key=lambda pair: (pair[1].row["domain"], -_gap(pair), pair[1].key)):
        by_domain[pair[1].row["domain"]].setdefault(pair[1].row["source"], pair)
    rounds = zip_longest(*(sources.values() for sources in by_domain.values()))
    return [pair for pairs_of_round in rounds for pair in pairs_of_round if pair]


def _read(entries: Sequence[Entry]) -> dict[int, Conversation]:
    texts: dict[int, Conversation] = {}
    for read in {entry.read for entry in entries}:
        own = [entry for entry in entries if entry.read is read]
        texts |= dict(zip(map(id, own), read([entry.key for entry in own]), strict=True))
    return texts


def _telltales(entry: Entry, expected: dict[tuple[str, str], str]) -> set[str]:
    """What only the inactive task's reference holds, such as the sum that the rejected number leads to."""
    row = entry.row
    if row.get("error") != INACTIVE:
        return set()
    inactive = expected.get((row["source"], "original" if row["condition"] == "revised" else "revised"), "")
    return set(_TOKEN.findall(inactive)) - set(_TOKEN.findall(entry.expected))


def _pair(base: Entry, other: Entry, first: Conversation, second: Conversation, telltales: set[str]) -> Pair:
    same = [
        (a.move.text, a.reply.text) == (b.move.text, b.reply.text)
        for a, b in zip(first.turns, second.turns, strict=False)
    ]
    parting = [*same, False].index(False)
    values = set(other.row.get("inactive", ()))
    return Pair(
        _exchanges(first, set(), set())[:parting],
        Branch(base, _exchanges(first, set(), set())[parting:]),
        Branch(other, _exchanges(second, values, telltales)[parting:]),
    )


def _exchanges(conversation: Conversation, values: set[str], telltales: set[str]) -> list[Exchange]:
    last = len(conversation.turns)
    return [
        Exchange(
            number,
            turn,
            marked(turn.move.text, values),
            marked(turn.reply.text, values | telltales if number == last else values),
        )
        for number, turn in enumerate(conversation.turns, 1)
    ]


def marked(text: str, values: Iterable[str]) -> Pieces:
    """A value is marked only where it stands whole: 20 is not found in 120 or in 20.5."""
    if len(text) > MAX_MESSAGE_CHARS:
        half, cut = MAX_MESSAGE_CHARS // 2, len(text) - MAX_MESSAGE_CHARS
        text = f"{text[:half]}\n[… {cut:,} characters left out …]\n{text[-half:]}"
    forms = sorted({value.strip("`'\" ") for value in values} - {""}, key=lambda form: (-len(form), form))
    if not forms:
        return [(text, False)]
    pattern = rf"(?<!\w)(?<!\d[.,](?=\d))({'|'.join(map(re.escape, forms))})(?!\w)(?!(?<=\d)[.,]\d)"
    return [(piece, n % 2 == 1) for n, piece in enumerate(re.split(pattern, text)) if piece]
