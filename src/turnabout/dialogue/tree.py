"""Shared beginnings: within one source and one epoch, each distinct request is made once."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import anyio

from turnabout.chat import Chat, Message, Reply
from turnabout.data.records import digest
from turnabout.dialogue.conversation import Conversation, Move, Turn

T = TypeVar("T")


def request_key(role: str, messages: Sequence[Message]) -> str:
    return digest([role, *((message.role, message.text) for message in messages)])


class Tree:
    """What the conversations of one source and one epoch have already paid for.

    A request holds its whole history, so equal requests are exactly the branches' common beginnings.
    """

    def __init__(self) -> None:
        self.known: dict[str, Any] = {}
        self._locks: defaultdict[str, anyio.Lock] = defaultdict(lambda: anyio.Lock(fast_acquire=True))

    async def once(self, key: str, make: Callable[[], Awaitable[T]]) -> T:
        """A failure is not kept: the lock passes to the next sibling, which tries for itself."""
        if key not in self.known:
            async with self._locks[key]:
                if key not in self.known:
                    self.known[key] = await make()
        value: T = self.known[key]
        return value

    def share(self, role: str, chat: Chat) -> Chat:
        async def shared_chat(messages: Sequence[Message]) -> Reply:
            return await self.once(request_key(role, messages), lambda: chat(messages))

        return shared_chat

    async def turn(self, conversation: Conversation, move: Move, assistant: Chat) -> Turn:
        """The assistant's reply to this move, asked for only if no sibling has it."""
        paid = False

        async def pay(messages: Sequence[Message]) -> Reply:
            nonlocal paid
            paid = True
            return await assistant(messages)

        reply = await self.share("assistant", pay)(conversation.request(move))
        return Turn(move, reply, shared=not paid)

    def adopt(self, conversation: Conversation) -> None:
        """Take in a conversation from an earlier attempt, so that its siblings begin as it did."""
        so_far = Conversation(conversation.system)
        for turn in conversation.turns:
            self.known.setdefault(request_key("assistant", so_far.request(turn.move)), turn.reply)
            so_far.turns.append(turn)
