"""Reading Inspect's logs for the report.

Inspect's sample summaries drop the long fields of a row, and its whole samples take milliseconds each to
build. So the samples are read as JSON, into models that name only what the report needs.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal
from zipfile import ZipFile

import fsspec
from inspect_ai.log import EvalLog, read_eval_log, read_eval_log_samples_by_id
from inspect_ai.scorer import Score
from pydantic import BaseModel, Field

from turnabout.data.records import digest
from turnabout.dialogue.conversation import Conversation
from turnabout.errors import InputError
from turnabout.harness import logged
from turnabout.harness.inspect.messages import to_conversation
from turnabout.harness.inspect.scoring import row_of
from turnabout.harness.logged import Entry, Found, Key, Logged, Usage
from turnabout.protocols import BENCHMARKS

_ENDINGS = {"success": "finished", "error": "failed", "cancelled": "cancelled", "started": "unfinished"}
_TRANSPORT = {
    *("adaptive_connections", "attempt_timeout", "batch", "cache", "cache_prompt"),
    *("max_connections", "max_retries", "timeout"),
}


class _Tokens(BaseModel):
    input_tokens: int = 0
    input_tokens_cache_read: int | None = None
    input_tokens_cache_write: int | None = None
    output_tokens: int = 0

    @property
    def read(self) -> int:
        return self.input_tokens + (self.input_tokens_cache_read or 0) + (self.input_tokens_cache_write or 0)


class _Output(BaseModel):
    usage: _Tokens | None = None


class _Call(BaseModel):
    event: Literal["model"]
    model: str
    role: str | None = None
    cache: str | None = None
    error: str | None = None
    output: _Output


class _OtherEvent(BaseModel):
    pass


class _Sample(BaseModel):
    id: str | int
    epoch: int
    target: str | list[str]
    metadata: dict[str, Any]
    scores: dict[str, Score] | None = None
    events: list[Annotated[_Call | _OtherEvent, Field(union_mode="left_to_right")]] = []
    error: Any = None
    invalidation: Any = None


class _WholeLog(BaseModel):
    samples: list[_Sample] | None = None


def read_logs(locations: Sequence[str]) -> Found:
    """Of the logs of one evaluation, its retries and its re-scored copies, only the last is read."""
    found = Found()
    attempts: defaultdict[str, list[EvalLog]] = defaultdict(list)
    for location in locations:
        try:
            header = read_eval_log(location, header_only=True)
        except Exception as error:  # Each store, compression and parser has its own.
            found.damaged.append(_damage(location, error))
            continue
        header.location = location
        metadata = header.eval.metadata or {}
        if "turnabout_version" in metadata and metadata.get("benchmark") in BENCHMARKS:
            attempts[header.eval.task_id].append(header)
        else:
            found.notes.append(f"{location} is passed over: {header.eval.task} is not a turnabout task.")
    for headers in attempts.values():
        *earlier, last = sorted(headers, key=_recency) if len(headers) > 1 else headers
        found.notes += [f"{h.location} is passed over: {last.location} supersedes it." for h in earlier]
        try:
            found.logs.append(_read(last))
        except InputError as error:
            found.damaged.append(str(error))
        except Exception as error:
            found.damaged.append(_damage(last.location, error))
    return found


def _damage(location: str, error: Exception) -> str:
    return f"{location} cannot be read as an Inspect log ({str(error).partition(chr(10))[0]:.200})."


def _recency(header: EvalLog) -> tuple[Any, ...]:
    """A re-scored copy keeps its original's date, and copying a folder scrambles the files' own times."""
    store, path = fsspec.url_to_fs(header.location)
    scorings = len(header.results.scores) if header.results else 0
    created = datetime.fromisoformat(header.eval.created)
    return created, header.status == "success", path.count("-scored"), scorings, store.modified(path)


def _read(header: EvalLog) -> Logged:
    spec, metadata = header.eval, header.eval.metadata or {}
    log = Logged(
        location=header.location,
        benchmark=metadata["benchmark"],
        version=str(spec.task_version),
        model=spec.model,
        started=datetime.fromisoformat(spec.created),
        planned=len(spec.dataset.sample_ids or ()) * (spec.config.epochs or 1),
        ending=_ENDINGS[header.status],
        skipped_sources=metadata["skipped_sources"],
        notices=list(metadata["notices"]),
    )
    read = partial(_conversations, header.location)
    options, scorers = dict(spec.task_args), set()
    for sample in _samples(header.location):
        own, source = sample.metadata["turnabout"], sample.metadata["source"]
        if source not in log.record_hashes:
            log.record_hashes[source] = digest(json.loads(own["record"]))
            options = json.loads(own["options"])
        grader = _count_calls(sample, log.usage)
        ours = [(n, s) for n, s in (sample.scores or {}).items() if "benchmark" in (s.metadata or {})]
        if sample.invalidation or sample.error or not ours:
            cause = "invalidated" if sample.invalidation else "errors" if sample.error else "never_scored"
            log.lost[cause] += 1
            continue
        scorer, score = ours[-1]  # `inspect score` appends, so the last one is the newest.
        scorers.add(scorer)
        row = logged.checked(row_of(score), header.location)
        log.judges |= {row.get("judge") or grader} - {""}
        answer, expected = (score.answer or "")[: logged.MAX_ANSWER_CHARS], sys.intern(str(sample.target))
        log.entries.append(Entry((str(sample.id), sample.epoch), row, answer, expected, read))
    for result in header.results.scores if header.results else ():
        if result.name in scorers:
            options |= {name: value for name, value in result.params.items() if name != "domain"}
    log.settings = {**_settings(header), **logged.chosen_options(log.benchmark, options)}
    return log


def _samples(location: str) -> Iterator[_Sample]:
    with fsspec.open(location, expand=False) as file:
        if not location.endswith(".eval"):
            yield from _WholeLog.model_validate_json(file.read()).samples or ()
            return
        with ZipFile(file) as archive:
            # A sample that was run again has two members of one name, and the name gives the later.
            for name in dict.fromkeys(archive.namelist()):
                if name.startswith("samples/") and name.endswith(".json"):
                    yield _Sample.model_validate_json(archive.read(name))


def _count_calls(sample: _Sample, usage: dict[str, Usage]) -> str:
    """Add the sample's answered calls to `usage`, and give the name of its last grader, if it had one."""
    grader = ""
    for call in (event for event in sample.events if isinstance(event, _Call)):
        grader = call.model if call.role == "grader" else grader
        if call.error is None and call.cache != "read":
            tokens = call.output.usage
            counts = (tokens.read, tokens.output_tokens) if tokens else (None, None)
            usage.setdefault(call.role or "assistant", Usage()).add(1, *counts)
    return grader


def _settings(header: EvalLog) -> dict[str, Any]:
    spec = header.eval
    config = spec.model_generate_config.merge(header.plan.config).model_dump(mode="json", exclude=_TRANSPORT)
    solving = {name: value for step in header.plan.steps for name, value in step.params.items()}
    user = (spec.model_roles or {}).get("user")
    return logged.shareable(
        {
            "harness": "inspect",
            **spec.model_args,
            **config,
            "solver": spec.solver if spec.solver != "turnabout/conversation" else None,
            "assistant": solving.get("assistant"),
            "user": None if solving.get("user") == "scripted" else getattr(user, "model", None),
        }
    )


def _conversations(location: str, keys: Sequence[Key]) -> list[Conversation]:
    conversations = []
    for sample in read_eval_log_samples_by_id(location, keys):
        own = sample.metadata["turnabout"]
        native = sample.metadata["domain"] == "actions" and json.loads(own["options"]).get("native_tools")
        conversations.append(to_conversation(sample.messages, json.loads(own["record"]) if native else None))
    return conversations
