"""A run from start to end: admit, validate, update, save."""

import time
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import timedelta
from functools import partial
from statistics import fmean

import torch

from turnabout.domains import domain_of
from turnabout.errors import InputError, MachineError
from turnabout.protocols.estimates import by_source, estimate, score_of
from turnabout.training import admission
from turnabout.training.admission import Admission
from turnabout.training.folder import Event, RunFolder
from turnabout.training.learner import Learner
from turnabout.training.objective import CONDITIONS, accumulate
from turnabout.training.rollouts import Rollouts
from turnabout.training.settings import Schedule, Settings
from turnabout.training.sources import Sources
from turnabout.training.team import Team

_MAX_GRADIENT_NORM = 1.0


def train(settings: Settings, schedule: Schedule, sources: Sources, team: Team) -> None:
    folder = RunFolder(schedule.out)
    identity = {**settings.model_dump(exclude={"dtype"}), "data_hash": sources.data_hash}
    for record in {record["task"]: record for record in sources.candidates}.values():
        domain_of(record).check_machine(sources.resources)
    folder.check(identity)
    try:
        learner = Learner(settings, team.device)
        identity |= {"dtype": str(learner.dtype).removeprefix("torch."), "weights_hash": learner.weights_hash}
        lent = RunFolder(schedule.match).lend(identity) if schedule.match else []
        team.wait()
        with folder.locked() if team.leads else nullcontext():
            if team.leads:
                folder.begin(identity, lent)
            team.wait()
            team.say(f"{settings.model} in {identity['dtype']}, on {team.size} x {team.device.type}")
            rollouts = Rollouts(learner, settings, sources.resources, schedule.batch_size)
            Run(rollouts, schedule, sources, team).finish()
    except torch.OutOfMemoryError as error:
        raise MachineError(
            "The device ran out of memory. Resume with a smaller --batch-size, or start again with a "
            "smaller --sequence-tokens."
        ) from error


class Run:
    def __init__(self, rollouts: Rollouts, schedule: Schedule, sources: Sources, team: Team) -> None:
        self.rollouts, self.schedule, self.sources, self.team = rollouts, schedule, sources, team
        self.learner, self.settings = rollouts.learner, rollouts.settings
        self.records = {record["task_id"]: record for record in sources.candidates}
        self.folder = RunFolder(schedule.out)
        self.parameters = list(self.learner.adapter.values())
        self.optimizer = torch.optim.AdamW(self.parameters, self.settings.learning_rate, weight_decay=0.0)
        self.step, self.log = self.folder.restore(self.learner, self.optimizer)
        self.admissions = self.folder.admissions()
        team.wait()

    def finish(self) -> None:
        plan = self._admit()
        if self.step > len(plan):
            raise InputError(
                f"{self.schedule.out} is at step {self.step}, past the {len(plan)} that this command asks "
                "for. Raise --max-steps or --epochs, or give another --out."
            )
        if self.step:
            self.team.say(f"Resuming after step {self.step} of {len(plan)}.")
        if self.team.leads:
            self.folder.save_log(self.log)
        for update in plan[self.step :]:
            if self.step % self.schedule.validate_every == 0:
                self._validate()
            self._update(update, len(plan))
            if self.team.leads and (
                self.step % self.schedule.checkpoint_every == 0 or self.step == len(plan)
            ):
                keep = self.schedule.keep_checkpoints
                self.folder.save_checkpoint(self.step, self.log, self.learner, self.optimizer, keep)
        if not any(event["event"] == "update" and event["sources"] for event in self.log):
            raise InputError(
                "Every conversation outgrew the sequence limit, so nothing was learned. Start again with a "
                "smaller --history-tokens, a larger --sequence-tokens, or a model with a longer context."
            )
        if self.team.leads:
            self.folder.save_adapter(self.learner)
        self._validate()

    def _admit(self) -> list[list[Admission]]:
        """Every update of the run. With `max_steps`, the teacher is asked only until those are full."""
        candidates, wanted = self.sources.candidates, self.schedule.max_steps
        block = self.schedule.batch_size * self.team.size
        while (asked := len(self.admissions)) < len(candidates):
            first = admission.updates(self.admissions, self.settings, epoch=1)
            if wanted and sum(admission.is_full(update, self.settings) for update in first) >= wanted:
                break
            admitted = sum(one.outcome == admission.ADMITTED for one in self.admissions)
            self.team.say(f"admission: {asked}/{len(candidates)} sources asked, {admitted} admitted")
            ask = partial(admission.admit, self.rollouts)
            self.admissions += self.team.divide(candidates[asked : asked + block], ask)
            if self.team.leads:
                self.folder.save_admissions(self.admissions)
        epochs = range(1, self.schedule.epochs + 1)
        plan = [u for epoch in epochs for u in admission.updates(self.admissions, self.settings, epoch)]
        if not plan:
            raise InputError(admission.none_admitted(self.admissions))
        self.team.say(f"The teacher was asked {asked} sources:\n{admission.describe(self.admissions)}")
        return plan[:wanted]

    def _update(self, update: Sequence[Admission], steps: int) -> None:
        started = time.monotonic()
        self.step += 1
        losses = self.team.divide(
            update, partial(accumulate, self.rollouts, records=self.records, step=self.step)
        )
        event: Event = {"domain": update[0].domain, "sources": len(losses)}
        event["too_long"] = len(update) - len(losses)
        shown = []
        if losses:
            self.team.sum_gradients(self.parameters, len(losses))
            norm = torch.nn.utils.clip_grad_norm_(self.parameters, _MAX_GRADIENT_NORM)
            if not norm.isfinite():
                raise MachineError(
                    f"The gradient at step {self.step} is not finite. Start again with a smaller "
                    "--learning-rate, or with --dtype float32."
                )
            self.optimizer.step()
            self.optimizer.zero_grad()
            means = {condition: fmean(loss[condition] for loss in losses) for condition in CONDITIONS}
            event |= {"loss": fmean(means.values()), "losses": means, "gradient_norm": norm.item()}
            shown.append(f"loss {event['loss']:.4f}")
        if event["too_long"]:
            shown.append(f"{event['too_long']} of {len(update)} sources left out as too long")
        self._record("update", {**event, "seconds": round(time.monotonic() - started, 2)})
        pace = fmean(past["seconds"] for past in self.log if past["event"] == "update")
        shown.append(f"{timedelta(seconds=round(pace * (steps - self.step)))} of updates left")
        self.team.say(f"step {self.step}/{steps} ({event['domain']}): {', '.join(shown)}")

    def _validate(self) -> None:
        held_out, rows = self.sources.validation, []
        if not held_out:
            return
        block = self.schedule.batch_size * self.team.size
        for start in range(0, len(held_out), block):
            self.team.say(f"validation at step {self.step}: {start}/{len(held_out)} sources")
            rows += self.team.divide(
                held_out[start : start + block],
                lambda share: [row for _, row in self.rollouts.scored(share, CONDITIONS)],
            )
        found = {
            c: estimate(by_source((r for r in rows if r["condition"] == c), score_of)) for c in CONDITIONS
        }
        unscored = sum(row["score"] is None for row in rows)
        self._record(
            "validation",
            {
                "sources": len(held_out),
                "accuracy": {condition: one and one.value for condition, one in found.items()},
                "stderr": {condition: one and one.stderr for condition, one in found.items()},
                "unscored": unscored,
            },
        )
        shown = [f"{condition} {one.value:.1%}" for condition, one in found.items() if one]
        shown += [f"{unscored} conversations unscored as too long"] * bool(unscored)
        self.team.say(f"validation at step {self.step}: {', '.join(shown)}")

    def _record(self, kind: str, facts: Event) -> None:
        self.log.append({"event": kind, "step": self.step, **facts})
        if self.team.leads:
            self.folder.save_log(self.log)
