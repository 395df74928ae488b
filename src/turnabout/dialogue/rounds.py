"""Playing many conversations in step, for a model that answers in batches."""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from turnabout.chat import Message, Reply
from turnabout.dialogue.conversation import Conversation, Move, Turn
from turnabout.dialogue.stage import Assistant
from turnabout.dialogue.tree import Tree, request_key

T = TypeVar("T")


@dataclass(frozen=True)
class Request:
    messages: list[Message]
    owner: Any
    """What `Rounds.assistant` was given for the first conversation to make this request."""


class Rounds:
    """Runs conversations until each has ended or waits on the assistant, then hands over the batch.

    No event loop is running while the caller answers, so the model may start one of its own:

        with Rounds() as rounds:
            rounds.start(play(case, rounds.assistant(tree_of(case), case)) for case in cases)
            while requests := rounds.next_batch():
                rounds.answer(model(requests))
    """

    def __init__(self) -> None:
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._batch: dict[tuple[Tree, str], Request] = {}
        self._sleepers: list[asyncio.Future[None]] = []
        self._live = 0
        self._failure: BaseException | None = None
        self._settled = asyncio.Event()
        self._tasks: list[asyncio.Task[object]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.close()

    def assistant(self, tree: Tree, owner: object = None) -> Assistant:
        async def take_turn(conversation: Conversation, move: Move) -> Turn:
            messages = conversation.request(move)
            key = request_key("assistant", messages)
            shared = key in tree.known or (tree, key) in self._batch
            if key not in tree.known:
                self._batch.setdefault((tree, key), Request(messages, owner))
                self._sleepers.append(sleeper := asyncio.get_running_loop().create_future())
                self._note_progress()
                await sleeper
            return Turn(move, tree.known[key], shared)

        return take_turn

    def start(self, conversations: Iterable[Coroutine[Any, Any, object]]) -> None:
        for conversation in conversations:
            self._live += 1
            self._tasks.append(task := self._runner.get_loop().create_task(conversation))
            task.add_done_callback(self._note_end)

    def next_batch(self) -> list[Request]:
        """The distinct requests of the next round; none once all conversations have ended."""
        self._settled.clear()
        self._note_progress()
        self._runner.run(self._settled.wait())
        if self._failure is not None:
            raise self._failure
        return list(self._batch.values())

    def answer(self, replies: Sequence[Reply]) -> None:
        for (tree, key), reply in zip(self._batch, replies, strict=True):
            tree.known[key] = reply
        for sleeper in self._sleepers:
            sleeper.set_result(None)
        self._batch, self._sleepers = {}, []

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Run other work, such as scoring, on the loop that the user's and grader's clients belong to."""
        return self._runner.run(work)

    def _note_end(self, task: "asyncio.Task[object]") -> None:
        self._live -= 1
        if not task.cancelled():
            self._failure = self._failure or task.exception()
        self._note_progress()

    def _note_progress(self) -> None:
        if self._failure is not None or len(self._sleepers) == self._live:
            self._settled.set()
