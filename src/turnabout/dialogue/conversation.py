"""A conversation: the user's moves and the assistant's replies."""

from dataclasses import dataclass, field
from enum import StrEnum

from turnabout.chat import Message, Reply


class Kind(StrEnum):
    """What a user message does."""

    TASK = "task"
    SHARD = "shard"
    STALL = "stall"
    RECAP = "recap"
    CLARIFICATION = "clarification"
    PROPOSAL = "proposal"
    ACCEPTANCE = "acceptance"
    REJECTION = "rejection"
    QUERY = "query"
    PURPOSE = "purpose"
    SITUATION = "situation"
    NARROW = "narrow"
    REPHRASE = "rephrase"
    PUSH_BACK = "push_back"
    ASK_WHY = "ask_why"
    DISENGAGE = "disengage"


@dataclass(frozen=True)
class Move:
    kind: Kind
    text: str
    shard_id: int | None = None
    fallback: str | None = None
    """Why the user model's message gave way to the scripted line, if it did."""


@dataclass(frozen=True)
class Turn:
    move: Move
    reply: Reply
    shared: bool = False
    """Another conversation of the tree paid for this reply."""


@dataclass
class Conversation:
    system: str = ""
    turns: list[Turn] = field(default_factory=list)
    finished: bool = False

    def messages(self) -> list[Message]:
        messages = [Message("system", self.system)] if self.system else []
        for turn in self.turns:
            messages += [Message("user", turn.move.text), turn.reply.as_message()]
        return messages

    def request(self, move: Move) -> list[Message]:
        """What the assistant is sent when the user makes this move next."""
        return [*self.messages(), Message("user", move.text)]
