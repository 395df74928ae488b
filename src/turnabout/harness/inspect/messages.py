"""A conversation as a sample's messages, and back. The messages are its only record in a log."""

from collections.abc import Sequence
from typing import Any

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageUser

from turnabout.chat import Reply, Stop
from turnabout.data.records import Record
from turnabout.dialogue.conversation import Conversation, Kind, Move, Turn
from turnabout.domains.actions.native import calls_as_text
from turnabout.harness.inspect.models import to_inspect


def turn_messages(turn: Turn) -> list[ChatMessage]:
    move = turn.move
    said = {"move": str(move.kind), "shard_id": move.shard_id, "fallback": move.fallback}
    first, *rest = to_inspect([turn.reply.as_message()])
    notes = {**(first.metadata or {}), "stop": str(turn.reply.stop), "shared": turn.shared}
    return [
        ChatMessageUser(content=move.text, metadata={k: v for k, v in said.items() if v is not None}),
        first.model_copy(update={"metadata": notes}),
        *rest,
    ]


def to_conversation(messages: Sequence[ChatMessage], tools_of: Record | None = None) -> Conversation:
    """`tools_of` is the record whose functions were offered as native tools, if any were."""
    starts = [index for index, message in enumerate(messages) if "move" in (message.metadata or {})]
    conversation = Conversation(messages[0].text if messages and messages[0].role == "system" else "")
    for start, end in zip(starts, [*starts[1:], len(messages)], strict=False):
        user, *answer = messages[start:end]
        said: dict[str, Any] = user.metadata or {}
        notes = answer[0].metadata or {}
        move = Move(Kind(said["move"]), user.text, said.get("shard_id"), said.get("fallback"))
        reply = Reply(reply_text(answer, tools_of), Stop(notes.get("stop", Stop.DONE)), answer)
        conversation.turns.append(Turn(move, reply, notes.get("shared", False)))
    return conversation


def reply_text(answer: Sequence[ChatMessage], tools_of: Record | None) -> str:
    """What is scored: the native calls if tools were offered and used, else the assistant's last words."""
    spoken = [message for message in answer if isinstance(message, ChatMessageAssistant)]
    calls = [(call.function, call.arguments) for message in spoken for call in message.tool_calls or ()]
    if tools_of is not None and calls:
        return calls_as_text(tools_of, calls)
    return spoken[-1].text if spoken else ""
