"""The models and resources on which one conversation is played and scored."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from turnabout.chat import Chat, Reply, Stop
from turnabout.dialogue.conversation import Conversation, Move, Turn
from turnabout.dialogue.tree import Tree
from turnabout.domains.base import Resources

Assistant = Callable[[Conversation, Move], Awaitable[Turn]]


class ContextOverflowError(Exception):
    """The history no longer fits the assistant's context, so the conversation cannot go on."""


@dataclass(frozen=True)
class Stage:
    """`user` and `grader` are None when unbound, and otherwise already shared through `tree`."""

    tree: Tree = field(default_factory=Tree)
    user: Chat | None = None
    grader: Chat | None = None
    grader_name: str = ""
    resources: Resources = field(default_factory=Resources)


@dataclass(frozen=True)
class Player:
    """Adds turns to one conversation."""

    conversation: Conversation
    assistant: Assistant

    async def say(self, move: Move) -> Reply:
        turn = await self.assistant(self.conversation, move)
        self.conversation.turns.append(turn)
        if turn.reply.stop is Stop.OVERFLOW:
            raise ContextOverflowError
        return turn.reply
