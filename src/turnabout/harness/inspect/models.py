"""Inspect's models as `Chat`s."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from dotenv import find_dotenv, load_dotenv
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelName,
    ModelOutput,
    get_model,
    model_roles,
)
from inspect_ai.tool import ToolInfo

from turnabout.chat import Chat, Message, Reply, Stop
from turnabout.errors import InputError, MachineError
from turnabout.harness.overflow import TOO_LONG

_LOCAL_PROVIDERS = {"hf", "llama-cpp-python", "ollama", "sglang", "vllm"}
_STOPS = {"max_tokens": Stop.CUT_OFF, "content_filter": Stop.FILTERED, "model_length": Stop.OVERFLOW}


def to_inspect(messages: Sequence[Message]) -> list[ChatMessage]:
    converted: list[ChatMessage] = []
    for message in messages:
        if message.native is not None:
            converted.extend(cast(list[ChatMessage], message.native))
        elif message.role == "system":
            converted.append(ChatMessageSystem(content=message.text))
        elif message.role == "user":
            converted.append(ChatMessageUser(content=message.text))
        else:
            converted.append(ChatMessageAssistant(content=message.text))
    return converted


async def ask(
    model: Model, messages: Sequence[Message], config: GenerateConfig, tools: Sequence[ToolInfo] = ()
) -> Reply:
    try:
        output = await model.generate(to_inspect(messages), tools, config=config)
    except RuntimeError as error:
        # Inspect's `openai-api` knows only OpenAI's way. The error's own text would quote the history.
        if TOO_LONG.search(f"{error.__cause__} {getattr(error.__cause__, 'body', '')}"):
            return Reply("", Stop.OVERFLOW)
        raise
    if output.empty:
        raise MachineError(f"The provider of {model} answered with no message: {output.error or 'no cause'}.")
    # The `hf` provider reads on past a model's last position, where it writes nonsense.
    weights = getattr(model.api, "model", None)
    positions = getattr(getattr(weights, "config", None), "max_position_embeddings", None)
    if positions and output.usage and output.usage.input_tokens >= positions:
        return Reply("", Stop.OVERFLOW)
    return to_reply(output, config.max_tokens)


def to_reply(output: ModelOutput, max_tokens: int | None = None) -> Reply:
    stop = _STOPS.get(output.stop_reason, Stop.DONE)
    if stop in (Stop.FILTERED, Stop.OVERFLOW):
        return Reply("", stop)  # The content is the provider's notice, not the model's words.
    # The `hf` provider gives no reason for stopping.
    if (
        output.stop_reason == "unknown"
        and max_tokens
        and output.usage
        and output.usage.output_tokens >= max_tokens
    ):
        stop = Stop.CUT_OFF
    return Reply(output.message.text, stop, [output.message])


def is_local(model: Model) -> bool:
    return ModelName(model).api in _LOCAL_PROVIDERS


def workable(model: Model, config: GenerateConfig) -> GenerateConfig:
    """The `hf` provider raises at temperature 0; keeping only the likeliest token comes to the same."""
    if config.temperature == 0 and ModelName(model).api == "hf":
        return config.merge(GenerateConfig(temperature=1.0, top_k=1))
    return config


def as_chat(model: Model, defaults: GenerateConfig) -> Chat:
    """`defaults` fill in what the model was not given by its user."""
    return partial(ask, model, config=workable(model, defaults.merge(model.config)))


def bound_role(role: str) -> Model | None:
    """Inspect would hand an unbound role to the model under test."""
    return get_model(role=role, required=True) if role in model_roles() else None


def named_model(name: str) -> Model:
    """An Inspect model, such as `openai/gpt-4o-mini`, for use outside an evaluation."""
    load_dotenv(find_dotenv(usecwd=True))  # As `inspect eval` does, so that the same keys are found.
    try:
        return get_model(name, memoize=False)  # A kept client would belong to an event loop that has ended.
    except Exception as error:  # Each provider has its own way to say that a key or package is missing.
        raise InputError(f"The model {name!r} cannot be used: {error}") from error


def chat_with(model: Model, **defaults: Any) -> Chat:
    """`as_chat` for callers that do not import Inspect."""
    return as_chat(model, GenerateConfig(**defaults))
