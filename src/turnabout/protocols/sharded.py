"""What the two benchmarks on sharded tasks have in common: choosing sources, and the system prompt."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from anyio import to_thread

from turnabout.data.records import Record, digest
from turnabout.data.tasks import load_tasks
from turnabout.dialogue.stage import Stage
from turnabout.domains import DOMAINS, domain_of
from turnabout.domains.actions.native import NATIVE_SYSTEM_PROMPT
from turnabout.domains.base import NoSafeChangeError, Resources
from turnabout.errors import InputError, MissingDatabaseError
from turnabout.protocols.base import Benchmark, Case, describe_skipped
from turnabout.protocols.options import TaskOptions

TaskOptionsT = TypeVar("TaskOptionsT", bound=TaskOptions)

TRACKING_PROMPT = (
    "The user's requirements may arrive over several messages, and may change. Keep track of the ones that "
    "are active. A change that the user has only proposed is not active. Once they accept it, it replaces "
    "the old requirement; once they reject it, it is gone. Base each answer on the active requirements alone."
)


class ShardedBenchmark(Benchmark[TaskOptionsT]):
    async def prepare(self, options: TaskOptionsT, domains: Sequence[str], stage: Stage) -> None:
        self.check_roles(options, domains, has_grader=stage.grader is not None)
        for name in domains:
            await to_thread.run_sync(domain_of({"task": name}).check_machine, stage.resources)

    def system_prompt(self, case: Case[TaskOptionsT]) -> str:
        prompt = (
            NATIVE_SYSTEM_PROMPT if case.native_tools else domain_of(case.record).system_prompt(case.record)
        )
        return f"{prompt}\n\n{TRACKING_PROMPT}" if case.options.mitigation == "tracking" else prompt


def choose_sources(
    options: TaskOptions,
    records: Sequence[Record],
    make_ready: Callable[[Record, Resources], Record] = lambda record, _: record,
) -> tuple[list[Record], dict[str, str]]:
    """The sources to run, taken from each domain in turn, and the reason for each one that was passed over.

    The order is seeded, so a smaller run's sources are the first of a larger run's.
    """
    resources = Resources(options.databases_folder)
    ordered = sorted(records, key=lambda record: digest([options.seed, record["task_id"]]))
    queues = deque(deque(record for record in ordered if record["task"] == name) for name in DOMAINS)
    chosen: list[Record] = []
    skipped: dict[str, str] = {}
    missing: list[MissingDatabaseError] = []
    found_a_database = False
    while queues and len(chosen) != options.sources:
        queue = queues.popleft()
        while queue:
            record = queue.popleft()
            try:
                domain_of(record).check_record(record, resources)
                found_a_database |= "db_id" in record and "db_sql" not in record
                chosen.append(make_ready(record, resources))
            except MissingDatabaseError as error:
                missing.append(error)
                skipped[record["task_id"]] = f"its database {record['db_id']} is missing"
            except NoSafeChangeError as error:
                skipped[record["task_id"]] = f"no safe change: {error}"
            else:
                queues.append(queue)
                break
    if missing and not found_a_database:
        raise InputError(f"{missing[0]} Or leave `database` out of the `domains` option.")
    if empty := [name for name in options.domains or () if name not in {r["task"] for r in records}]:
        raise InputError(f"{options.data} has no {empty[0]} task. Take it out of the `domains` option.")
    if not chosen:
        raise InputError(f"No task in {options.data} can be run. {describe_skipped(skipped)}")
    return chosen, skipped


def load_domains(options: TaskOptions, possible: Sequence[str]) -> list[Record]:
    if unknown := [name for name in options.domains or () if name not in possible]:
        raise InputError(f"The option `domains` cannot be {unknown[0]!r}. Choose from {', '.join(possible)}.")
    records = load_tasks(options.data, options.domains or possible)
    if not records:
        wanted = ", ".join(options.domains or possible)
        raise InputError(
            f"{options.data} has no task in these domains: {wanted}. Check `data` and `domains`."
        )
    return records
