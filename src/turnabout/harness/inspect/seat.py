"""The assistant's seat: the model under test, or a user's own solver or agent."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any, cast

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageTool,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.tool import ToolInfo, ToolParams

from turnabout.chat import Chat, Message, Reply
from turnabout.data.records import Record
from turnabout.domains.actions import native
from turnabout.harness.inspect.internals import chosen_config
from turnabout.harness.inspect.messages import reply_text
from turnabout.harness.inspect.models import ask, is_local, to_inspect, to_reply, workable
from turnabout.protocols.base import Case, Sampling

_TOOL_RESULT = "The call is noted. It will run once the user's request is complete."


def tools_of(case: Case[Any]) -> Record | None:
    """The case's record, if its functions are offered as native tools."""
    return case.record if case.native_tools else None


def model_seat(case: Case[Any], sampling: Sampling) -> Chat:
    model = get_model()
    config = _config(model, sampling)
    record = tools_of(case)
    tools = [
        ToolInfo(name=tool.name, description=tool.description, parameters=ToolParams(**tool.parameters))
        for tool in (native.tools(record) if record else ())
    ]

    async def chat(messages: Sequence[Message]) -> Reply:
        reply = await ask(model, messages, config, tools)
        if reply.native is None:
            return reply
        (message,) = cast(list[ChatMessageAssistant], reply.native)
        # Providers refuse a history in which a call has no result.
        results = [
            ChatMessageTool(content=_TOOL_RESULT, tool_call_id=call.id, function=call.function)
            for call in message.tool_calls or ()
        ]
        answer: list[ChatMessage] = [message, *results]
        return replace(reply, text=reply_text(answer, record), native=answer)

    return chat


def solver_seat(solver: Solver, state: TaskState, generate: Generate) -> Chat:
    """Each turn, the solver gets the history so far. Its last assistant message is the reply."""

    async def chat(messages: Sequence[Message]) -> Reply:
        history = [message.model_copy(deep=True) for message in to_inspect(messages)]
        turn = TaskState(
            model=state.model,
            sample_id=state.sample_id,
            epoch=state.epoch,
            input=messages[-1].text,
            messages=copy(history),
        )  # With no target and no metadata, so that the reference is out of its reach.
        turn = await solver(turn, generate)
        ids = [message.id for message in turn.messages]
        answer = turn.messages[ids.index(history[-1].id) + 1 :] if history[-1].id in ids else []
        if not any(message.role == "assistant" for message in answer):
            return Reply("") if turn.output.empty else to_reply(turn.output)
        reply = to_reply(turn.output if not turn.output.empty else ModelOutput.from_message(answer[-1]))
        return reply if reply.native is None else replace(reply, text=reply_text(answer, None), native=answer)

    return chat


def _config(model: Model, sampling: Sampling) -> GenerateConfig:
    defaults = GenerateConfig(max_tokens=sampling.max_tokens)
    if is_local(model):
        defaults.temperature = sampling.temperature
    return workable(model, defaults.merge(chosen_config(model)))
