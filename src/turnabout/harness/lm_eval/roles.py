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
        self.label = str(named_model(name))
        self._sampling, self._cache = sampling, cache
        self._has_answered = False

    async def connect(self, stack: AsyncExitStack) -> None:
        """A client belongs to one event loop, and each task has its own."""
        from inspect_ai.model import GenerateConfig

        from turnabout.harness.inspect.models import as_chat, named_model

        config = GenerateConfig(
            max_tokens=self._sampling.max_tokens,
            temperature=self._sampling.temperature,
            max_retries=_MAX_RETRIES,
        )
        self._chat = as_chat(await stack.enter_async_context(named_model(self.name)), config)

    def chat(self, source: str, epoch: int) -> Chat:
        async def cached(messages: Sequence[Message]) -> Reply:
            self.calls += 1
            if self._cache is None:
                return await self._ask(messages)
            key = request_key(f"turnabout {self.role} {self.name} {source} {epoch}", messages)
            if key not in self._cache:
                reply = await self._ask(messages)
                self._cache[key] = (reply.text, str(reply.stop))
            text, stop = self._cache[key]
            return Reply(text, Stop(stop))

        return cached

    async def _ask(self, messages: Sequence[Message]) -> Reply:
        """A model that never answered ends the run. A later failure costs only its conversation."""
        try:
            reply = await self._chat(messages)
        except Exception as error:
            # Inspect's own message quotes the whole request.
            cause = f"{error.__cause__ or error!r:.300}"
            if self._has_answered:
                raise MachineError(f"The {self.role} model failed.") from error
            raise InputError(f"The {self.role} model {self.name} does not answer: {cause}") from None
        self._has_answered = True
        return reply
