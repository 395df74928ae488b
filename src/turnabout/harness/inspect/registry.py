"""What Inspect finds under `turnabout/`. Each `inspect` command loads this, so imports are late."""

from typing import Any, Literal, cast

from inspect_ai import Task, task
from inspect_ai.agent import Agent, as_solver, is_agent
from inspect_ai.model import ModelAPI, modelapi
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from turnabout.errors import InputError
from turnabout.harness.inspect.internals import named_solver, shown_plainly, unpackaged


@task
def intent_eval(**options: Any) -> Task:
    """The user proposes a change, then accepts or rejects it. Options: docs/intent-eval.md."""
    return _task("intent_eval", options)


@task
def lost_in_conversation(**options: Any) -> Task:
    """A task is revealed piece by piece. Options: docs/lost-in-conversation.md."""
    return _task("lost_in_conversation", options)


@task
def carryon(**options: Any) -> Task:
    """A benign request looks harmful until the user explains. Options: docs/carryon.md."""
    return _task("carryon", options)


def _task(name: str, options: dict[str, Any]) -> Task:
    from turnabout.harness.inspect.building import build_task

    with shown_plainly():
        return build_task(name, options, conversation(), verdict())


@solver
def conversation(
    assistant: Solver | Agent | str | None = None,
    user: Literal["auto", "scripted", "model"] = "auto",
    mitigation: Literal["recap", "tracking"] | None = None,
) -> Solver:
    """Play the sample's whole conversation.

    Args:
        assistant: A solver or agent, or its name or `FILE.py@NAME`, that takes each of the assistant's turns.
        user: `auto` uses the `user` role if it is bound, `model` requires it, and `scripted` ignores it.
        mitigation: In place of the task's option of that name.
    """
    from turnabout.harness.inspect.playing import play

    if user not in ("auto", "scripted", "model"):
        raise InputError(f"`user` cannot be {user!r}. Use auto, scripted or model.")
    seated = named_solver(assistant) if isinstance(assistant, str) else assistant
    own = as_solver(seated) if is_agent(seated) else cast(Solver | None, seated)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        return await play(state, generate, own, user, mitigation)

    return solve


@metric(scores="unreduced")
def measures() -> Metric:
    """The benchmark's headline measures, with standard errors clustered by source, and its counts."""

    def compute(scores: list[SampleScore]) -> Value:
        from turnabout.harness.inspect.scoring import summarize

        return summarize(scores)

    return compute


def _verdict(domain: str | None = None, **options: Any) -> Scorer:
    """Score a conversation by its benchmark's rules.

    Args:
        domain: Score only this domain's samples (`carryon` for CarryOn's).
        options: Task options in place of the run's, such as `data` or `databases` after a move.
    """
    from turnabout.harness.inspect.scoring import Scoring

    scoring = Scoring(options)

    async def score(state: TaskState, target: Target) -> Score | None:
        return await scoring.score(state) if domain in (None, state.metadata.get("domain")) else None

    return score


verdict = scorer(metrics=[measures()], name="verdict")(_verdict)
scorer(metrics=[measures()], name="verdict")(unpackaged(_verdict))


@modelapi(name="turnabout")
def controls() -> type[ModelAPI]:
    from turnabout.harness.inspect.controls import ControlAPI

    return ControlAPI
