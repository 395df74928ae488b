"""The user and the grader, which are Inspect models. Inspect is imported only when one is named."""

from collections.abc import MutableMapping, Sequence
from contextlib import AsyncExitStack
from typing import Any

from turnabout.chat import Chat, Message, Reply, Stop
from turnabout.dialogue.tree import request_key
from turnabout.errors import InputError, MachineError
from turnabout.protocols.base import Sampling

_MAX_RETRIES = 6
"""About three minutes. Inspect's default is to try for ever, which nothing on screen would explain."""


class Role:
    """`cache` is that of `--use_cache`. If a rerun drew new user messages, no later turn would be found."""

    def __init__(
        self, role: str, name: str, sampling: Sampling, cache: MutableMapping[str, Any] | None
    ) -> None:
        from turnabout.harness.inspect.models import named_model

        self.role, self.name, self.calls = role, name, 0
        self.model = named_model(name)
        self._sampling, self._cache = sampling, {} if cache is None else cache
        self._has_answered = False
        self._failure: BaseException | None = None

    async def connect(self, stack: AsyncExitStack) -> None:
        from inspect_ai.model import GenerateConfig

        from turnabout.harness.inspect.models import as_chat

        config = GenerateConfig(
            max_tokens=self._sampling.max_tokens,
            temperature=self._sampling.temperature,
            max_retries=_MAX_RETRIES,
        )
        self._chat = as_chat(await stack.enter_async_context(self.model), config)

    def chat(self, source: str, epoch: int) -> Chat:
        async def cached(messages: Sequence[Message]) -> Reply:
            self.calls += 1
            key = request_key(f"turnabout {self.role} {self.name} {source} {epoch}", messages)
            if (found := self._cache.get(key)) is None:
                reply = await self._ask(messages)
                self._cache[key] = found = (reply.text, str(reply.stop))
            self._has_answered = True
            text, stop = found
            return Reply(text, Stop(stop))

        return cached

    def check(self) -> None:
        """A model that has only ever failed ends the run. A later failure costs only its conversation."""
        if self._failure is not None and not self._has_answered:
            raise InputError(f"The {self.role} model {self.name} does not answer: {self._failure!r:.300}")

    async def _ask(self, messages: Sequence[Message]) -> Reply:
        try:
            return await self._chat(messages)
        except Exception as error:
            self._failure = error.__cause__ or error  # Inspect's own message quotes the whole request.
            raise MachineError(f"The {self.role} model failed.") from self._failure
