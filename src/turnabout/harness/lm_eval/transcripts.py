"""A conversation as `--log_samples` holds it."""

from typing import Any

from turnabout.dialogue.conversation import Conversation


def logged_messages(conversation: Conversation) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    if conversation.system:
        messages.append({"role": "system", "content": conversation.system})
    for turn in conversation.turns:
        move, reply = turn.move, turn.reply
        notes = {"move": str(move.kind), "shard_id": move.shard_id, "fallback": move.fallback}
        messages += [
            {"role": "user", "content": move.text, **{k: v for k, v in notes.items() if v is not None}},
            {"role": "assistant", "content": reply.text, "stop": str(reply.stop), "shared": turn.shared},
        ]
    return messages
