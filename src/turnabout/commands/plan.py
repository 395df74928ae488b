"""Count a run's conversations and its calls by role. No model is called, and none needs a key."""

import argparse
import json
from dataclasses import asdict
from functools import partial

import anyio

from turnabout.errors import InputError
from turnabout.protocols import BENCHMARKS, benchmark_named
from turnabout.protocols.planning import plan_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument(
        "-T", dest="options", action="append", default=[], metavar="NAME=VALUE", help="a task option"
    )
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument(
        "--model-role",
        dest="roles",
        action="append",
        default=[],
        metavar="ROLE[=MODEL]",
        help="`user` or `grader`, if the run will bind it",
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(arguments: argparse.Namespace) -> int:
    roles = {role.partition("=")[0] for role in arguments.roles}
    if unknown := roles - {"user", "grader"}:
        raise InputError(f"There is no role {min(unknown)!r}. Use user or grader.")
    if arguments.epochs < 1:
        raise InputError("--epochs must be 1 or more.")
    benchmark = benchmark_named(arguments.benchmark)
    options = benchmark.options.read(dict(option.partition("=")[::2] for option in arguments.options))
    user, grader = "user" in roles, "grader" in roles
    suite = benchmark.load(options, has_grader=grader)
    benchmark.check_roles(options, suite.domains, has_grader=grader)
    plan = anyio.run(partial(plan_of, benchmark, suite, user=user, grader=grader))
    counts = {name: count * arguments.epochs for name, count in asdict(plan).items()}
    if arguments.json:
        print(json.dumps({"sources": len(suite.records), **counts, "skipped": suite.skipped}))
        return 0
    lines = [
        f"{benchmark.name}: {len(suite.records):,} sources, {counts['conversations']:,} conversations",
        f"  assistant {counts['assistant']:>9,} calls ({plan.assistant / plan.turns:.2f} of the "
        f"{counts['turns']:,} without shared beginnings)",
        f"  user      {counts['user']:>9,} calls" + ("" if user else " (scripted)"),
        f"  grader    {counts['grader']:>9,} calls" + ("" if grader else " (not bound)"),
        *benchmark.plan_caveats(options, has_user=user),
        *["Equal replies are judged once, and an unreadable verdict is asked for again."] * bool(plan.grader),
        *suite.warnings,
    ]
    print("\n".join(lines))
    return 0
