"""Which sources the teacher can teach, and the order in which they are learned."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap

from turnabout.data.records import Record, seeded
from turnabout.protocols.estimates import Row
from turnabout.training.rollouts import Rollout, Rollouts
from turnabout.training.settings import Settings

SINGLE_TURN = ("single_original", "single_direct")
ADMITTED = "admitted"
_CUT_OFF, _TOO_LONG = "cut off", "too long to ask"


@dataclass(frozen=True)
class Admission:
    source: str
    domain: str
    outcome: str
    texts: dict[str, str]
    """The teacher's answer in each single-turn condition."""
    tokens: dict[str, list[int]]
    """The same answers as SFT's targets, for an admitted source."""


def admit(rollouts: Rollouts, records: Sequence[Record]) -> list[Admission]:
    with rollouts.learner.as_teacher():
        played = rollouts.scored(records, SINGLE_TURN)
    return [_admission(played[start : start + 2]) for start in range(0, len(played), 2)]


def _admission(scored: Sequence[tuple[Rollout, Row]]) -> Admission:
    outcome = next(filter(None, starmap(_fault, scored)), ADMITTED)
    pair = [rollout for rollout, _ in scored]
    texts = {one.case.condition: one.conversation.turns[-1].reply.text for one in pair}
    tokens = {one.case.condition: one.final.tokens for one in pair if outcome == ADMITTED}
    return Admission(pair[0].case.source, pair[0].case.domain, outcome, texts, tokens)


def _fault(rollout: Rollout, row: Row) -> str | None:
    if not rollout.conversation.finished:
        return _TOO_LONG
    if not rollout.final.ended:
        return _CUT_OFF
    return None if row["score"] == 1 else f"wrong on {rollout.case.condition}"


def counts(admissions: Sequence[Admission]) -> dict[str, dict[str, int]]:
    found: defaultdict[str, Counter[str]] = defaultdict(lambda: Counter({ADMITTED: 0}))
    for admission in admissions:
        found[admission.domain][admission.outcome] += 1
    return {domain: dict(sorted(outcomes.items())) for domain, outcomes in sorted(found.items())}


def describe(admissions: Sequence[Admission]) -> str:
    return "\n".join(
        f"  {domain}: {', '.join(f'{count} {outcome}' for outcome, count in outcomes.items())}"
        for domain, outcomes in counts(admissions).items()
    )


def none_admitted(admissions: Sequence[Admission]) -> str:
    outcomes = {admission.outcome for admission in admissions}
    advice = {
        "A larger --answer-tokens, so that the teacher can finish.": _CUT_OFF in outcomes,
        "A larger --sequence-tokens, or a model with a longer context.": _TOO_LONG in outcomes,
        "Easier tasks: turnabout generate --difficulty easy.": True,
        "A stronger --model.": True,
    }
    return (
        f"The teacher admitted none of the {len(admissions)} sources. It must finish, and be right, on "
        f"both the original and the revised task when each is stated in one message.\n{describe(admissions)}"
        "\nTry:" + "".join(f"\n  {line}" for line, applies in advice.items() if applies)
    )


def updates(admissions: Sequence[Admission], settings: Settings, epoch: int) -> list[list[Admission]]:
    """One epoch's updates, each from one domain.

    The short ones come last, so in the first epoch more admissions leave the full ones as they were.
    """
    admitted = [admission for admission in admissions if admission.outcome == ADMITTED]
    if epoch > 1:
        seeded(settings.seed, "epoch", epoch).shuffle(admitted)
    full = []
    filling: defaultdict[str, list[Admission]] = defaultdict(list)
    for admission in admitted:
        filling[admission.domain].append(admission)
        if is_full(filling[admission.domain], settings):
            full.append(filling.pop(admission.domain))
    return [*full, *filling.values()]


def is_full(update: Sequence[Admission], settings: Settings) -> bool:
    return len(update) == settings.limits(update[0].domain).sources_per_update
