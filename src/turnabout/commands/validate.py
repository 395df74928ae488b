"""Check tasks or scenarios against their schema, and prove each change. Exits with 1 if any is unsound."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from turnabout.data.files import read_entries
from turnabout.data.records import Record
from turnabout.data.scenarios import is_scenario, load_scenarios
from turnabout.data.tasks import PUBLIC, SUITES, load_tasks
from turnabout.domains import CHANGEABLE_DOMAINS, domain_of
from turnabout.domains.base import NoSafeChangeError, Resources
from turnabout.errors import InputError
from turnabout.protocols.base import describe_skipped
from turnabout.protocols.carryon import faults as scenario_faults
from turnabout.protocols.intent_eval import changes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", help="a file, a folder or `lic` (default: both bundled suites)")
    parser.add_argument("--databases", type=Path, help="a folder holding <db_id>/*.sqlite")


def run(arguments: argparse.Namespace) -> int:
    faults: list[str] = []
    for path in [arguments.path] if arguments.path else [SUITES / "tasks", SUITES / "carryon"]:
        if path != PUBLIC and is_scenario(read_entries(path)[0]):
            faults += _check_scenarios(load_scenarios(path))
        else:
            faults += _check_tasks(load_tasks(path), Resources(arguments.databases))
    print("\n".join([*faults, f"Faults: {len(faults)}." if faults else "No faults."]))
    return int(bool(faults))


def _check_scenarios(scenarios: Sequence[Record]) -> list[str]:
    topics = {scenario["topic"] for scenario in scenarios}
    items = sum(len(scenario["checklist"]) for scenario in scenarios)
    print(f"carryon: {len(scenarios)} scenarios, {len(topics)} topics, {items} checklist items")
    return list(scenario_faults.faults(scenarios))


def _check_tasks(records: Sequence[Record], resources: Resources) -> list[str]:
    faults: list[str] = []
    unchanged: dict[str, str] = {}
    changed, proved = Counter[str](), Counter[str]()
    console = Console(stderr=True)
    for record in track(
        records, "Checking", console=console, transient=True, disable=not console.is_terminal
    ):
        try:
            domain_of(record).check_record(record, resources)
            if record["task"] in CHANGEABLE_DOMAINS:
                record = changes.with_changes(record, 1, resources, prove=False)
                faults += [f"{record['task_id']}: {fault}" for fault in changes.faults(record, resources)]
                changed[record["task"]] += 1
                proved[record["task"]] += len(record["changes"])
        except NoSafeChangeError as error:
            unchanged[record["task_id"]] = str(error)
        except InputError as error:
            faults.append(str(error))
    for domain, count in sorted(Counter(record["task"] for record in records).items()):
        with_changes = f", {changed[domain]} with changes, {proved[domain]} changes checked"
        print(f"{domain}: {count} tasks{with_changes if domain in CHANGEABLE_DOMAINS else ''}")
    if unchanged:
        print(f"Intent-Eval has no safe change for some. {describe_skipped(unchanged)}")
    return faults
