"""What the samples of one evaluation share: the checks before the first call, and the trees."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from logging import getLogger
from typing import Any

import anyio
from inspect_ai.log import (
    read_eval_log_async,
    read_eval_log_sample_async,
    read_eval_log_sample_summaries_async,
)
from inspect_ai.model import GenerateConfig
from inspect_ai.solver import TaskState

from turnabout.chat import Chat, Message, Reply, Stop
from turnabout.dialogue.stage import Stage
from turnabout.dialogue.tree import Tree, request_key
from turnabout.harness.inspect.internals import running_log
from turnabout.harness.inspect.messages import to_conversation
from turnabout.harness.inspect.models import as_chat, bound_role
from turnabout.harness.inspect.samples import own_metadata, to_case
from turnabout.harness.inspect.sandbox import code_runner
from turnabout.harness.inspect.seat import tools_of
from turnabout.protocols.base import GRADER_SAMPLING, Benchmark, Case, Sampling
from turnabout.protocols.controls import is_control

logger = getLogger(__name__)

_ASIDES = "turnabout_asides"
"""The key in a sample's store for the user's and the grader's replies, which a retry takes up."""
_TreeKey = tuple[str, int]


class Run:
    def __init__(self, log: str | None = None) -> None:
        self._log = log
        self._trees: defaultdict[_TreeKey, Tree] = defaultdict(Tree)
        self._finished: Counter[_TreeKey] = Counter()
        self._lock = anyio.Lock(fast_acquire=True)
        self._begun = False

    async def stage(self, state: TaskState, benchmark: Benchmark[Any], case: Case[Any]) -> Stage:
        """No sample gets its stage until the run has been found fit to go ahead."""
        tree = self._trees[case.source, state.epoch]
        stage = Stage(
            tree=tree,
            user=_aside("user", benchmark.user_sampling, tree, state),
            grader=_aside("grader", GRADER_SAMPLING, tree, state),
            grader_name=str(bound_role("grader") or ""),
            resources=replace(case.resources, runner=await code_runner()),
        )
        async with self._lock:
            if not self._begun and self._log is not None:
                await benchmark.prepare(case.options, own_metadata(state.metadata)["domains"], stage)
                await self._begin(self._log, benchmark)
            self._begun = True
        return stage

    def finish(self, state: TaskState) -> None:
        """Forget a tree once all its conversations are scored, so that memory does not grow with the run."""
        key = (state.metadata["source"], state.epoch)
        self._finished[key] += 1
        if self._finished[key] == own_metadata(state.metadata)["siblings"]:
            del self._trees[key], self._finished[key]

    async def _begin(self, log: str, benchmark: Benchmark[Any]) -> None:
        header = (await read_eval_log_async(log, header_only=True)).eval
        if is_control(header.model):
            logger.warning(
                f"{header.model} is a control that holds the answers. Its scores are not a model's."
            )
        if notice := benchmark.epoch_notice(header.config.epochs or 1):
            logger.warning(notice)
        await self._take_up_earlier_attempt(log)

    async def _take_up_earlier_attempt(self, log: str) -> None:
        """Inspect starts a retry's log with the earlier attempt's samples, the unfinished ones too."""
        earlier = defaultdict(list)
        for summary in await read_eval_log_sample_summaries_async(log):
            earlier[summary.metadata["source"], summary.epoch].append(summary)
        for key, summaries in earlier.items():
            samples = [
                await read_eval_log_sample_async(
                    log, summary.id, summary.epoch, resolve_attachments=True, exclude_fields={"events"}
                )
                for summary in summaries
            ]
            samples = [sample for sample in samples if sample.invalidation is None]
            finished = sum(sample.error is None for sample in samples)
            if not samples or finished == own_metadata(samples[0].metadata)["siblings"]:
                continue
            self._finished[key] = finished
            tree, record = self._trees[key], tools_of(to_case(samples[0].metadata)[1])
            for sample in samples:
                tree.adopt(to_conversation(sample.messages, record))
                for request, (text, stop) in sample.store.get(_ASIDES, {}).items():
                    tree.known.setdefault(request, Reply(text, Stop(stop)))


_runs: dict[str, Run] = {}


def current_run() -> Run | None:
    """None when a finished log is being scored again."""
    log = running_log()
    if log is not None and log not in _runs:
        _runs[log] = Run(log)
    return None if log is None else _runs[log]


def _aside(role: str, sampling: Sampling, tree: Tree, state: TaskState) -> Chat | None:
    if (model := bound_role(role)) is None:
        return None
    config = GenerateConfig(max_tokens=sampling.max_tokens, temperature=sampling.temperature)
    shared = tree.share(role, as_chat(model, config))

    async def recorded(messages: Sequence[Message]) -> Reply:
        reply = await shared(messages)
        asides: dict[str, list[str]] = state.store.get(_ASIDES, {})
        asides[request_key(role, messages)] = [reply.text, str(reply.stop)]
        return reply

    return recorded
