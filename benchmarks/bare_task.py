"""The yardstick for run_cost.py: scripted conversations in plain Inspect, unshared and unscored."""

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver


@solver
def scripted() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.messages = [ChatMessageSystem(content=state.input_text)]
        for line in state.metadata["lines"]:
            state.messages.append(ChatMessageUser(content=line))
            state = await generate(state)
        return state

    return solve


@task
def bare(scripts: str) -> Task:
    return Task(dataset=json_dataset(scripts), solver=scripted())
