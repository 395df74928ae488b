"""What one update learns from: each source in four conditions, which weigh the same."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from turnabout.data.records import Record
from turnabout.training.admission import Admission
from turnabout.training.loss import jensen_shannon, negative_log_likelihood
from turnabout.training.rollouts import Rollout, Rollouts

TEACHER_TASK = {
    "original": "single_original",
    "neutral": "single_original",
    "retained": "single_original",
    "revised": "single_direct",
}
"""For each of the student's conditions, the single-turn task that is active when it ends."""
CONDITIONS = tuple(TEACHER_TASK)


def accumulate(
    rollouts: Rollouts, admissions: Sequence[Admission], records: Mapping[str, Record], step: int
) -> list[dict[str, float]]:
    """Add the gradient of each source's mean loss to the adapter's, and give its losses by condition.

    A source is left out whole if one of its conversations does not fit, to keep the weights equal.
    """
    on_policy = rollouts.settings.method == "opsd"
    played = rollouts.histories([records[admission.source] for admission in admissions], CONDITIONS, step)
    if on_policy:
        rollouts.answer(played, step)
    losses = []
    for admission in admissions:
        tree = [one for one in played if one.case.source == admission.source]
        if all(_fits(rollouts, one, admission) for one in tree):
            found = {}
            for one in tree:
                loss = _distilled(rollouts, one) if on_policy else _imitated(rollouts, one, admission)
                torch.autograd.backward(loss / len(tree))
                found[one.case.condition] = loss.item()
            losses.append(found)
    return losses


def _distilled(rollouts: Rollouts, rollout: Rollout) -> Tensor:
    learner, answer = rollouts.learner, rollout.final.tokens
    with learner.as_teacher():
        teacher = learner.states(_teacher_prompt(rollouts, rollout), answer)
    return jensen_shannon(learner.head, learner.states(rollout.final.prompt, answer), teacher)


def _imitated(rollouts: Rollouts, rollout: Rollout, admission: Admission) -> Tensor:
    learner, answer = rollouts.learner, _target(rollout, admission)
    student = learner.states(rollout.final.prompt, answer)
    return negative_log_likelihood(learner.head, student, torch.tensor(answer, device=learner.device))


def _teacher_prompt(rollouts: Rollouts, rollout: Rollout) -> list[int]:
    return rollouts.single_turn_prompt(rollout.case.record, TEACHER_TASK[rollout.case.condition])


def _target(rollout: Rollout, admission: Admission) -> list[int]:
    return admission.tokens[TEACHER_TASK[rollout.case.condition]]


def _fits(rollouts: Rollouts, rollout: Rollout, admission: Admission) -> bool:
    if not rollout.conversation.finished:
        return False
    if rollouts.settings.method == "opsd":
        length = len(_teacher_prompt(rollouts, rollout)) + len(rollout.final.tokens)
    else:
        length = len(rollout.final.prompt) + len(_target(rollout, admission))
    return length <= rollouts.sequence_limit(rollout.case.domain)
