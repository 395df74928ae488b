"""Reading single-turn tasks, and refusing before any call those that could not be run."""

from dataclasses import dataclass
from pathlib import Path

from turnabout.data.files import Entry, json_line, read_entries
from turnabout.data.records import Record
from turnabout.data.schema import check, check_unique_ids, entry_error
from turnabout.data.tasks import checked_tasks
from turnabout.domains import DOMAINS, domain_of
from turnabout.domains.base import Resources
from turnabout.errors import InputError
from turnabout.sharding.material import material_shards

MAX_TASK_CHARS = 20_000


@dataclass(frozen=True)
class Source:
    record: Record
    """It has `shards` if it came with them, or if they need no model."""
    place: str
    came_sharded: bool


def read_sources(path: Path, domain: str | None, resources: Resources, limit: int | None) -> list[Source]:
    """`domain` is that of the records that name none."""
    entries = [_named(entry, domain, number) for number, entry in enumerate(read_entries(path)[:limit], 1)]
    check_unique_ids(entries)
    return [
        Source(_checked(entry, resources), entry.place, bool(entry.value.get("shards"))) for entry in entries
    ]


def _named(entry: Entry, domain: str | None, number: int) -> Entry:
    given = {name: value for name, value in entry.value.items() if value is not None}
    task = given.pop("task", domain)
    task = task.strip().lower() if isinstance(task, str) else task
    if task not in DOMAINS:
        problem = "is missing" if task is None else f"is {task!r}"
        mend = f"make it one of {', '.join(DOMAINS)}" + ", or pass --domain" * (task is None)
        raise entry_error(entry, "task", f"{problem}; {mend}")
    task_id = given.pop("task_id", f"{task}-{number}")
    task_id = str(task_id) if isinstance(task_id, int) else task_id
    named = Entry({"task_id": task_id, "task": task, **given}, entry.place)
    check(
        Entry({"task_id": task_id, "task": task, "shards": [{"shard_id": 1, "shard": ""}]}, entry.place),
        "task",
    )
    return named


def _checked(entry: Entry, resources: Resources) -> Record:
    record, domain = dict(entry.value), domain_of(entry.value)
    try:
        json_line(record).encode()
    except (TypeError, ValueError) as error:
        raise entry_error(entry, "", f"cannot be written as JSON ({error}); use plain values") from None
    if not record.get("shards"):
        record.pop("shards", None)
        if record.get("changes"):
            raise entry_error(entry, "changes", "refers to shards, and there are none; remove it")
        check(entry, record["task"])
        if domain.fixed_wording:
            record["shards"] = material_shards(record)
    if "shards" in record:
        checked_tasks([Entry(record, entry.place)], None)
    elif len(domain.full_prompt(record)) > MAX_TASK_CHARS:
        raise entry_error(entry, "", f"asks a task of over {MAX_TASK_CHARS:,} characters; shorten it")
    try:
        domain.check_record(record, resources)
    except InputError as error:
        raise InputError(f"{entry.place}: {error}") from None
    return record
