"""Give sharded tasks their changes, and write them as JSON Lines for review. Given changes are kept."""

import argparse
from collections import Counter
from pathlib import Path

from turnabout.data.files import json_line
from turnabout.errors import InputError
from turnabout.protocols import benchmark_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", help="a file, a folder or `lic`")
    parser.add_argument("--out", type=Path, required=True, help="the JSON Lines file to write")
    parser.add_argument("--databases", help="a folder holding <db_id>/*.sqlite")
    parser.add_argument("--domains", help="only these domains, with commas between")


def run(arguments: argparse.Namespace) -> int:
    if arguments.out.resolve() == Path(arguments.path).resolve():
        raise InputError(
            "--out names the input, whose tasks without a change would be lost. Name another file."
        )
    benchmark = benchmark_named("intent_eval")
    given = {"data": arguments.path, "databases": arguments.databases, "domains": arguments.domains}
    suite = benchmark.load(benchmark.options.read(given), has_grader=False)
    records = sorted(suite.records, key=lambda record: (record["task"], record["task_id"]))
    arguments.out.write_text("".join(map(json_line, records)), encoding="utf-8")
    for domain, count in Counter(record["task"] for record in records).items():
        full = sum(record["task"] == domain and len(record["changes"]) >= 4 for record in records)
        print(f"{domain}: {count} tasks with a change, {full} of them with four")
    print("\n".join([*suite.warnings, f"Wrote {arguments.out}."]))
    return 0
