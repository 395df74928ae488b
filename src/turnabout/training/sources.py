"""The tasks of a run: none from an evaluation suite, and whole families held out for validation."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from turnabout.data.records import Record, changes_of, digest, revise
from turnabout.data.tasks import BUNDLED, PUBLIC, load_tasks
from turnabout.domains import CHANGEABLE_DOMAINS, domain_of
from turnabout.domains.base import Resources
from turnabout.errors import InputError
from turnabout.protocols.base import describe_skipped
from turnabout.protocols.intent_eval.changes import with_changes
from turnabout.protocols.options import TaskOptions
from turnabout.protocols.sharded import choose_sources, load_domains
from turnabout.training.settings import Settings

_PUBLIC_ID = re.compile(r"sharded-(GSM8K/|BFCL/|HumanEval/|livecodebench/|spider-val-)")
_IGNORED = re.compile(r"[\s'\"‘’“”]")
_VALIDATION_SHARE = 0.1
_NAMED = 5


@dataclass(frozen=True)
class Sources:
    candidates: list[Record]
    """In a seeded order that takes from each domain in turn."""
    validation: list[Record]
    resources: Resources
    notices: list[str]

    @property
    def data_hash(self) -> str:
        return digest([list(map(digest, part)) for part in (self.candidates, self.validation)])


def load_sources(
    options: TaskOptions, settings: Settings, evaluation: Sequence[str] = (), *, drop_overlap: bool = False
) -> Sources:
    """`evaluation` names the user's own evaluation suites, as `data` would."""
    if options.data in (BUNDLED, PUBLIC):
        raise InputError(
            f"`{options.data}` is an evaluation suite, so it cannot be trained on. "
            "Make tasks with `turnabout generate`, or give a file of your own."
        )
    records = load_domains(options, CHANGEABLE_DOMAINS)
    overlap = _overlap(records, evaluation)
    if overlap and (not drop_overlap or len(overlap) == len(records)):
        raise InputError(_refusal(overlap, options.data, len(records)))
    chosen, skipped = choose_sources(
        options,
        [record for record in records if record["task_id"] not in overlap],
        lambda record, resources: with_changes(record, 1, resources),
    )
    notices = [describe_skipped(left_out) for left_out in (overlap, skipped) if left_out]
    held_out: set[str] = set()
    validation: list[Record] = []
    for domain in sorted({record["task"] for record in chosen}):
        held = _held_out([record for record in chosen if record["task"] == domain], settings)
        held_out |= {record["task_id"] for record in held}
        validation += held[: settings.validation_sources]
        if settings.validation_sources and not held:
            notices.append(f"The {domain} tasks are all of one family, so none is held out for validation.")
    candidates = [record for record in chosen if record["task_id"] not in held_out]
    return Sources(candidates, validation, Resources(options.databases_folder), notices)


def _overlap(records: Sequence[Record], evaluation: Sequence[str]) -> dict[str, str]:
    """The ids of the records that are in an evaluation suite, each with where."""
    domains = {record["task"] for record in records}
    known = {
        text: f"it is {other['task_id']} of the evaluation suite `{suite}`"
        for suite in (BUNDLED, *evaluation)
        for other in load_tasks(suite, domains)
        for text in _statements(other)
    }
    found = {}
    for record in records:
        if _PUBLIC_ID.match(record["task_id"]):
            found[record["task_id"]] = f"its id is from the evaluation suite `{PUBLIC}`"
        elif text := next((text for text in _statements(record) if text in known), None):
            found[record["task_id"]] = known[text]
    return found


def _statements(record: Record) -> Iterator[str]:
    """Each way in which a model can be told this task, whatever the case, spacing and quotes."""
    yield _plain(record["task"], *sorted(_plain(shard["shard"]) for shard in record["shards"]))
    for version in (record, *(revise(record, change) for change in changes_of(record))):
        yield _plain(record["task"], domain_of(record).full_prompt(version))


def _plain(*texts: str) -> str:
    return _IGNORED.sub("", normalize("NFKC", "".join(texts)).casefold())


def _refusal(overlap: dict[str, str], data: str, total: int) -> str:
    named = "".join(f"\n  {source}: {reason}" for source, reason in list(overlap.items())[:_NAMED])
    more = f"\n  and {len(overlap) - _NAMED} more" if len(overlap) > _NAMED else ""
    mend = (
        "Make tasks with `turnabout generate`, under a seed of their own."
        if len(overlap) == total
        else "Take them out, or pass --drop-overlap to train without them."
    )
    return (
        f"{len(overlap)} of the {total} tasks in {data} are evaluation sources, and training on them "
        f"would inflate the scores:{named}{more}\n{mend}"
    )


def _held_out(records: Sequence[Record], settings: Settings) -> list[Record]:
    """Whole families of one domain. A task that names none is a family with its own copies."""
    families: defaultdict[str, list[Record]] = defaultdict(list)
    for record in records:
        families[str(record.get("family") or _plain(domain_of(record).full_prompt(record)))].append(record)
    wanted = min(settings.validation_sources, math.ceil(len(records) * _VALIDATION_SHARE))
    # The largest family always trains, so that a lopsided file keeps most of its tasks.
    names = sorted(families, key=lambda name: digest([settings.seed, name]))
    names.remove(max(names, key=lambda name: len(families[name])))
    held: set[str] = set()
    for name in names:
        if len(held) < wanted:
            held |= {record["task_id"] for record in families[name]}
    return [record for record in records if record["task_id"] in held]
