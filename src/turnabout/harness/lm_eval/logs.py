"""Reading lm-eval's logs for the report: a task's samples file, and the results file of the same date."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import fsspec

from turnabout.chat import Reply, Stop
from turnabout.dialogue.conversation import Conversation, Kind, Move, Turn
from turnabout.errors import InputError
from turnabout.harness import logged
from turnabout.harness.logged import Entry, Found, Key, Logged, Usage

_DATE = r"(?P<date>\d{4}-\d\d-\d\dT[\d.-]+)"
_RESULTS = re.compile(rf"(?P<folder>(?:.*/)?)[^/]+_{_DATE}\.json")
_SAMPLES = re.compile(rf"(?P<folder>(?:.*/)?)samples_(?P<task>[^/]+)_{_DATE}\.jsonl")
_DAMAGE = (AttributeError, KeyError, TypeError, ValueError)
_NOT_SETTINGS = {"model", "pretrained", "batch_size", "device", "max_retries", "num_concurrent", "timeout"}


def is_log(location: str) -> bool:
    return bool(_RESULTS.fullmatch(location) or _SAMPLES.fullmatch(location))


def samples_files(location: str) -> list[str]:
    """A results file stands for the samples of our tasks in it. One that has none stands for itself."""
    name = _RESULTS.fullmatch(location)
    try:
        tasks = _our_tasks(_load(location)) if name else []
    except _DAMAGE:
        tasks = []
    return [f"{name['folder']}samples_{task}_{name['date']}.jsonl" for task in tasks if name] or [location]


def read_logs(locations: Sequence[str]) -> Found:
    found = Found()
    seen: dict[tuple[str, str], str] = {}
    for location in locations:
        try:
            name = _SAMPLES.fullmatch(location)
            results = _results_beside(name) if name else _load(location)
            if not name or name["task"] not in _our_tasks(results):
                found.notes.append(f"{location} is passed over: it is not of a turnabout task.")
            elif (first := seen.setdefault((name["task"], name["date"]), location)) != location:
                found.notes.append(f"{location} is passed over: it is a copy of {first}.")
            else:
                found.logs.append(_read(location, results, name["task"]))
        except InputError as error:
            found.damaged.append(str(error))
        except FileNotFoundError:
            found.damaged.append(f"{location} is missing. lm-eval writes it only with --log_samples.")
        except _DAMAGE as error:
            found.damaged.append(f"{location} cannot be read as an lm-eval log ({error!r:.200}).")
    return found


def _load(location: str) -> Any:
    with fsspec.open(location, expand=False) as file:
        return json.load(file)


def _our_tasks(results: Any) -> list[str]:
    return [
        task
        for task, config in results["configs"].items()
        if "turnabout_version" in config.get("metadata", {})
    ]


def _results_beside(samples: re.Match[str]) -> Any:
    store, folder = fsspec.url_to_fs(samples["folder"] or ".")
    for path in store.ls(folder, detail=False):
        if path.endswith(f"_{samples['date']}.json"):
            return _load(samples["folder"] + path.rpartition("/")[2])
    raise InputError(f"{samples.string} needs its results file, results_{samples['date']}.json, beside it.")


def _docs(location: str) -> Iterator[Any]:
    with fsspec.open(location, "rt", encoding="utf-8-sig", expand=False) as file:
        yield from (json.loads(line)["doc"] for line in file if line.strip())


def _read(location: str, results: Any, task: str) -> Logged:
    metadata, config = results["configs"][task]["metadata"], results["config"]
    log = Logged(
        location=location,
        benchmark=metadata["benchmark"],
        version=str(metadata["version"]),
        model=results["model_name"] or config["model"],
        started=datetime.fromtimestamp(results["date"], UTC),
        planned=0,
        usage={role: Usage(calls) for role, calls in metadata["calls"].items() if calls},
        skipped_sources=metadata["skipped_sources"],
        notices=list(metadata["notices"]),
    )
    model_args = config["model_args"] if isinstance(config["model_args"], dict) else {}
    chosen = {
        "harness": "lm-eval",
        **{name: value for name, value in model_args.items() if name not in _NOT_SETTINGS},
        **(config["gen_kwargs"] or {}),
        "system_instruction": (results["system_instruction_sha"] or "")[:8] or None,
        "user": metadata["roles"]["user"],
    }
    log.settings = logged.shareable(chosen) | logged.chosen_options(log.benchmark, metadata["options"])
    read = partial(_conversations, location)
    for doc in _docs(location):
        if doc["source"] in log.record_hashes:
            continue  # lm-eval appends to a samples file that is already there.
        log.record_hashes[doc["source"]] = doc["record_hash"]
        log.planned = len(doc["conversations"]) * metadata["sources"]
        for one in doc["conversations"]:
            if "row" not in one:
                log.lost["never_scored"] += 1
                continue
            row, answer = (
                logged.checked(one["row"], location),
                (one["answer"] or "")[: logged.MAX_ANSWER_CHARS],
            )
            log.entries.append(
                Entry((one["id"], one["epoch"]), row, answer, sys.intern(one["expected"]), read)
            )
    if metadata["judge"] and (log.benchmark == "carryon" or "grader" in log.usage):
        log.judges.add(metadata["judge"])
    if len(log.record_hashes) < metadata["sources"]:
        log.ending = "unfinished"
    return log


def _conversations(location: str, keys: Sequence[Key]) -> list[Conversation]:
    wanted = set(keys)
    messages = {
        key: [message for message in one["messages"] if message["role"] != "system"]
        for doc in _docs(location)
        for one in doc["conversations"]
        if (key := (one["id"], one["epoch"])) in wanted
    }
    return [
        Conversation(
            turns=[_turn(*pair) for pair in zip(messages[key][::2], messages[key][1::2], strict=True)]
        )
        for key in keys
    ]


def _turn(said: Any, reply: Any) -> Turn:
    move = Move(Kind(said["move"]), said["content"], said.get("shard_id"), said.get("fallback"))
    return Turn(move, Reply(reply["content"], Stop(reply["stop"])), reply["shared"])
