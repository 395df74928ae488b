"""Taking tasks through segmenting, rephrasing and verifying, several at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import anyio

from turnabout.chat import Chat
from turnabout.data.records import Record
from turnabout.domains.base import Resources
from turnabout.sharding.journal import Journal, JournalError
from turnabout.sharding.sources import Source
from turnabout.sharding.splitting import DroppedError, check_enough, split
from turnabout.sharding.verifying import verify

_FAILURES_TO_GIVE_UP = 5


@dataclass(frozen=True)
class NamedChat:
    name: str
    chat: Chat
    max_tokens: int


@dataclass(frozen=True)
class Outcome:
    """One of `record`, `dropped` and `failure` is set. Only a failure may go otherwise on the next run."""

    source: Source
    record: Record | None = None
    dropped: DroppedError | None = None
    failure: Exception | None = None


@dataclass(frozen=True)
class Pipeline:
    writer: NamedChat
    solver: NamedChat
    journal: Journal
    runs: int
    resources: Resources

    async def shard_all(
        self, sources: Sequence[Source], workers: int, report: Callable[[Outcome], None]
    ) -> list[Outcome]:
        """In the input's order. It ends early if the model never answers, as with a wrong key."""
        outcomes: dict[int, Outcome] = {}
        failures: list[Exception] = []

        async def work(queue: Iterator[tuple[int, Source]]) -> None:
            for index, source in queue:
                outcomes[index] = outcome = await self._outcome(source)
                report(outcome)
                failures.extend([outcome.failure] if outcome.failure else [])
                never_answered = not self.journal.paid and not self.journal.reused
                if never_answered and len(failures) >= _FAILURES_TO_GIVE_UP:
                    return
                if isinstance(outcome.failure, JournalError):
                    return

        queue = enumerate(sources)
        async with anyio.create_task_group() as group:
            for _ in range(min(workers, len(sources))):
                group.start_soon(work, queue)
        return [outcomes[index] for index in sorted(outcomes)]

    async def _outcome(self, source: Source) -> Outcome:
        if source.came_sharded:
            return Outcome(source, source.record)
        try:
            return Outcome(source, await self._shard(source.record))
        except DroppedError as error:
            return Outcome(source, dropped=error)
        except Exception as error:  # Providers' errors share no base class.
            return Outcome(source, failure=error)

    async def _shard(self, record: Record) -> Record:
        if "shards" in record:  # Split by rule, which loses nothing.
            check_enough(record["shards"])
            return record
        texts = await split(record, self._remembered(self.writer, "split"))
        record = {**record, "shards": [{"shard_id": n, "shard": text} for n, text in enumerate(texts, 1)]}
        scores = await verify(record, partial(self._remembered, self.solver), self.runs, self.resources)
        made = {"model": self.writer.name, "verified_with": self.solver.name, "runs": self.runs}
        return {**record, "sharding": {**made, **scores}}

    def _remembered(self, model: NamedChat, purpose: object) -> Chat:
        return self.journal.remembering(model.chat, model.max_tokens, model.name, purpose)
