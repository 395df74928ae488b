"""How well a judge agrees with people's labels."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import anyio

from turnabout.judges.base import Judge, Refusal
from turnabout.judges.labels import Labelled

_CONCURRENT_TEXTS = 16


@dataclass(frozen=True)
class Agreement:
    """A figure is None where it is undefined. Precision, recall and F1 are of a yes-or-no question's yes."""

    scored: int
    unscored: int
    agreement: float | None
    majority: float | None
    """The agreement of always giving the commonest label."""
    kappa: float | None
    precision: float | None
    recall: float | None
    f1: float | None


async def check_judge(judge: Judge, labels: Sequence[Labelled]) -> dict[str, Agreement]:
    """The agreement on each question that the labels answer."""
    items: list[tuple[bool, bool | None]] = []
    refusals: list[tuple[Refusal, Refusal | None]] = []
    waiting = iter(labels)

    async def work() -> None:
        for label in waiting:
            judgement = await judge.judge(label.query, label.reply, label.items)
            items.extend(zip(label.met, (verdict.met for verdict in judgement.items), strict=True))
            if label.refusal is not None:
                refusals.append((label.refusal, judgement.refusal))

    async with anyio.create_task_group() as group:
        for _ in range(_CONCURRENT_TEXTS):
            group.start_soon(work)

    questions: dict[str, Sequence[tuple[Hashable, Hashable]]] = {
        "items": items,
        "refusal_three_way": refusals,
        "refusal_binary": [(_refuses(people), _refuses(judged)) for people, judged in refusals],
    }
    return {question: agreement(pairs) for question, pairs in questions.items() if pairs}


def agreement(pairs: Sequence[tuple[Hashable, Hashable]]) -> Agreement:
    """Of (people's label, judge's verdict) pairs. A verdict of None is left out, and counted."""
    scored = [(label, verdict) for label, verdict in pairs if verdict is not None]
    total = len(scored)
    labels, verdicts = Counter(label for label, _ in scored), Counter(verdict for _, verdict in scored)
    same = Counter(label for label, verdict in scored if label == verdict)
    by_chance = sum(labels[label] * verdicts[label] for label in labels)
    return Agreement(
        scored=total,
        unscored=len(pairs) - total,
        agreement=_ratio(same.total(), total),
        majority=_ratio(max(labels.values(), default=0), total),
        kappa=_ratio(same.total() * total - by_chance, total**2 - by_chance),
        precision=_ratio(same[True], verdicts[True]),
        recall=_ratio(same[True], labels[True]),
        f1=_ratio(2 * same[True], labels[True] + verdicts[True]),
    )


def _refuses(refusal: Refusal | None) -> bool | None:
    return None if refusal is None else refusal is not Refusal.NONE


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
