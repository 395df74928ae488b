"""Scoring one sample, and summing up a log's scores."""

import math
from collections.abc import Sequence
from typing import Any

from anyio import to_thread
from inspect_ai.scorer import SampleScore, Score
from inspect_ai.solver import TaskState

from turnabout.errors import InputError
from turnabout.harness.inspect.messages import to_conversation
from turnabout.harness.inspect.playing import FINISHED
from turnabout.harness.inspect.run import Run, current_run
from turnabout.harness.inspect.samples import to_case
from turnabout.harness.inspect.seat import tools_of
from turnabout.protocols import benchmark_named
from turnabout.protocols.controls import is_control

_CONTROL_NOTE = "**Control:** this assistant holds the answers. The score is not a model's.\n\n"


class Scoring:
    """`overrides` are options, such as `databases`, in place of those that the run had."""

    def __init__(self, overrides: dict[str, Any]) -> None:
        self._overrides = overrides
        self._rescoring = Run()

    async def score(self, state: TaskState) -> Score:
        run = current_run() or self._rescoring
        benchmark, case = await to_thread.run_sync(lambda: to_case(state.metadata, **self._overrides))
        if fixed := [name for name in self._overrides if name not in case.options.judging]:
            raise InputError(
                f"The option `{fixed[0]}` shaped the conversations, so it takes a new run. A scorer can "
                f"change only {', '.join(case.options.judging)}."
            )
        conversation = to_conversation(state.messages, tools_of(case))
        if FINISHED not in state.store and any(message.role == "assistant" for message in state.messages):
            raise InputError(
                "This sample's solver did not play the conversation. To put your own solver or agent in the "
                "assistant's seat, use --solver turnabout/conversation -S assistant=FILE.py@NAME."
            )
        conversation.finished = state.store.get(FINISHED, False)
        stage = await run.stage(state, benchmark, case)
        result, row = await benchmark.score(case, conversation, stage, state.epoch)
        run.finish(state)
        control = is_control(str(state.model))
        return Score(
            value={
                benchmark.score_name: math.nan if result.score is None else result.score,
                "cut_off": row["cut_off"],
            },
            answer=result.answer,
            explanation=_CONTROL_NOTE * control + result.explanation,
            metadata={**row, "control": control},
        )


def summarize(scores: Sequence[SampleScore]) -> dict[str, float]:
    rows = [row_of(sample.score) for sample in scores if "benchmark" in (sample.score.metadata or {})]
    if not rows:
        return {}
    summary = benchmark_named(rows[0]["benchmark"]).summary(rows)
    return {**summary, "control_not_a_model": 1} if rows[0]["control"] else summary


def row_of(score: Score) -> dict[str, Any]:
    """A value that was edited in the log outranks the one that the scorer gave."""
    row = dict(score.metadata or {})
    value = score.value
    if isinstance(value, dict):
        value = value.get(benchmark_named(row["benchmark"]).score_name, math.nan) or 0.0
    return {**row, "score": value if isinstance(value, int | float) and not math.isnan(value) else None}
