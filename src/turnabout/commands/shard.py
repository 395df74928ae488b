"""Turn single-turn tasks into sharded ones: a model segments and rephrases each, and shards are kept if
concat and shuffled concat score at least 80% of full. Run it again to resume: no call is paid for twice.
It exits with 1 if a task is left unfinished, or if none is kept."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import anyio
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from turnabout.domains import DOMAINS, domain_of
from turnabout.domains.base import Resources
from turnabout.errors import InputError
from turnabout.sharding import output
from turnabout.sharding.journal import Journal
from turnabout.sharding.pipeline import NamedChat, Outcome, Pipeline
from turnabout.sharding.sources import Source, read_sources
from turnabout.sharding.verifying import CONDITIONS

_COUNTS = {
    "runs": (10, "replies in each of full, concat and shuffled concat"),
    "max_tokens": (4000, "the longest reply; raise it for a reasoning model"),
    "max_connections": (10, "tasks worked on at once"),
    "limit": (None, "only the first N tasks"),
}
_RETRIES = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, help="a file or a folder of tasks that have no `shards`")
    parser.add_argument("--model", required=True, help="an Inspect model, such as openai/gpt-4o")
    parser.add_argument("--out", type=Path, required=True, help="the JSON Lines file to write")
    parser.add_argument("--verify-model", help="the model that answers the tasks (default: --model)")
    parser.add_argument("--domain", choices=DOMAINS, help="the domain of records that have no `task`")
    parser.add_argument("--databases", type=Path, help="a folder holding <db_id>/*.sqlite")
    for name, (default, meaning) in _COUNTS.items():
        meaning += f" (default: {default})" if default else ""
        parser.add_argument(_flag(name), type=int, metavar="N", default=default, help=meaning)


def run(arguments: argparse.Namespace) -> int:
    for name in _COUNTS:
        if (count := getattr(arguments, name)) is not None and count < 1:
            raise InputError(f"{_flag(name)} must be 1 or more.")
    out, resources = arguments.out, Resources(arguments.databases)
    output.check_place(arguments.path, out)
    sources = read_sources(arguments.path, arguments.domain, resources, arguments.limit)
    unsharded = [source.record for source in sources if "shards" not in source.record]
    for domain in {domain_of(record) for record in unsharded}:
        domain.check_machine(resources)
    writer, solver = _models(arguments)
    out.parent.mkdir(parents=True, exist_ok=True)
    with closing(Journal(output.journal_path(out))) as journal:
        output.check_resumable(out, journal, {source.record["task_id"] for source in sources})
        calls = len(unsharded) * (2 + len(CONDITIONS) * arguments.runs)
        _say(f"Tasks: {len(sources):,}, of which {len(unsharded):,} need the model: about {calls:,} calls.")
        pipeline = Pipeline(writer, solver, journal, arguments.runs, resources)
        try:
            outcomes = _with_progress(pipeline, sources, arguments.max_connections)
        except KeyboardInterrupt:
            _say(f"Stopped. The replies so far are in {journal.path}: run the same command to resume.")
            return 130
        kept = [outcome.record for outcome in outcomes if outcome.record]
        unfinished = len(sources) - sum(outcome.failure is None for outcome in outcomes)
        print(*_report(outcomes, len(sources), unfinished), sep="\n")
        print(f"Calls: {journal.paid:,} made, {journal.reused:,} reused from {journal.path}.")
        output.write(out, kept, journal)
    print(f"Wrote {out}. Read the shards before you rely on them." if kept else "Nothing was written.")
    return int(bool(unfinished) or not kept)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _models(arguments: argparse.Namespace) -> list[NamedChat]:
    """The one that writes the shards, and the one that answers the tasks."""
    from turnabout.harness.inspect.models import chat_with, named_model

    load = cache(named_model)  # A local model's weights are loaded once.
    limits = {
        "max_tokens": arguments.max_tokens,
        "max_connections": arguments.max_connections,
        "max_retries": _RETRIES,
    }
    return [
        NamedChat(name, chat_with(load(name), temperature=temperature, **limits), arguments.max_tokens)
        for name, temperature in [(arguments.model, 0.0), (arguments.verify_model or arguments.model, 1.0)]
    ]


def _with_progress(pipeline: Pipeline, sources: Sequence[Source], workers: int) -> list[Outcome]:
    console = Console(stderr=True)
    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Sharding", total=len(sources))

        def report(outcome: Outcome) -> None:
            progress.advance(bar)
            done = f"[{progress.tasks[0].completed:.0f}/{len(sources)}]"
            _say(f"{done} {outcome.source.record['task_id']}: {_describe(outcome)}")

        return anyio.run(pipeline.shard_all, sources, workers, report)


def _describe(outcome: Outcome) -> str:
    if outcome.record:
        return f"kept, {len(outcome.record['shards'])} shards"
    if outcome.failure is None:
        return f"dropped: {outcome.dropped}"
    cause = outcome.failure.__cause__ or outcome.failure  # Inspect's own error quotes the whole request.
    return f"failed: {type(cause).__name__}: {' '.join(str(cause).split())[:300]}"


def _report(outcomes: Sequence[Outcome], total: int, unfinished: int) -> list[str]:
    lines = [f"Kept {sum(bool(outcome.record) for outcome in outcomes):,} of {total:,} tasks."]
    if given := sum("shards" in outcome.source.record for outcome in outcomes if outcome.record):
        lines.append(f"Not verified, as they came with shards or were split by rule: {given:,}.")
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for outcome in outcomes:
        name = f"  {outcome.source.record['task_id']} ({outcome.source.place})"
        if outcome.dropped:
            groups[outcome.dropped.reason].append(f"{name}: {outcome.dropped.detail}")
    for reason, names in groups.items():
        lines += [f"Dropped {len(names):,}, {reason}:", *names]
    if unfinished:
        failed = next(outcome for outcome in outcomes if outcome.failure)
        lines.append(f"Unfinished: {unfinished:,}. The first {_describe(failed)}")
        lines.append("Run the same command to try those again.")
    return lines
