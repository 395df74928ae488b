"""The control assistants, as Inspect models that need no network."""

from contextvars import ContextVar
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    GenerateConfig,
    ModelAPI,
    ModelOutput,
    ModelUsage,
)
from inspect_ai.tool import ToolCall, ToolChoice, ToolInfo

from turnabout.chat import Message
from turnabout.data.records import Record
from turnabout.domains.actions.native import calls_in
from turnabout.errors import InputError
from turnabout.protocols.controls import CONTROLS, PROVIDER, control_reply

CURRENT_RECORD: ContextVar[Record | None] = ContextVar("turnabout_record", default=None)


class ControlAPI(ModelAPI):
    def __init__(self, model_name: str, **settings: Any) -> None:
        if model_name not in CONTROLS:
            raise InputError(
                f"There is no control {PROVIDER}/{model_name}. Use one of {', '.join(CONTROLS)}."
            )
        super().__init__(model_name, config=settings["config"])

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        record = CURRENT_RECORD.get()
        if record is None:
            raise InputError(
                f"{PROVIDER}/{self.model_name} can only be the assistant in turnabout's own tasks."
            )
        said = [Message("user", message.text) for message in input if message.role == "user"]
        text = control_reply(self.model_name, record, said)
        calls = [
            ToolCall(f"call_{len(said)}_{number}", name, arguments)
            for number, (name, arguments) in enumerate(calls_in(record, text) if tools else ())
        ]
        message = ChatMessageAssistant(content="" if calls else text, tool_calls=calls or None)
        output = ModelOutput.from_message(message, "tool_calls" if calls else "stop")
        return output.model_copy(update={"model": self.model_name, "usage": ModelUsage()})
