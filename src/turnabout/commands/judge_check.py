"""Measure a judge's agreement with people's labels of checklist items or of refusals.

Without --grader it checks the local judge. It exits with 1 if the judge gave no verdict at all.
"""

import argparse
import json
from dataclasses import asdict

import anyio

from turnabout.errors import InputError
from turnabout.judges import GraderJudge, Judge, LocalJudge
from turnabout.judges.agreement import Agreement, check_judge
from turnabout.judges.labels import read_labels
from turnabout.judges.local import DEFAULT

_TITLES = {
    "items": "Checklist items (precision, recall and F1 are of the met ones)",
    "refusal_three_way": "Refusals: full, partial or none",
    "refusal_binary": "Refusals: any or none (precision, recall and F1 are of the refusals)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a file of labels, or a folder of them")
    judges = parser.add_mutually_exclusive_group()
    judges.add_argument("--grader", metavar="INSPECT_MODEL", help="such as openai/gpt-4o-mini")
    judges.add_argument(
        "--local-model", metavar="NAME", default=DEFAULT, help="an entailment model (default: %(default)s)"
    )
    parser.add_argument("--per-item", action="store_true", help="ask the grader about one item at a time")
    parser.add_argument("--limit", metavar="N", type=int, help="only the first N records")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.limit is not None and arguments.limit < 1:
        raise InputError("--limit must be 1 or more.")
    if arguments.per_item and arguments.grader is None:
        raise InputError("--per-item needs --grader. The local judge always takes one item at a time.")
    labels = read_labels(arguments.path)[: arguments.limit]
    judge = _judge(arguments, has_items=any(label.items for label in labels))
    results = anyio.run(check_judge, judge, labels)
    if arguments.json:
        figures = {question: asdict(result) for question, result in results.items()}
        print(json.dumps({"judge": judge.name, "records": len(labels), **figures}, indent=2))
    else:
        print(f"{judge.name} on {len(labels)} records")
        for question, result in results.items():
            print(f"\n{_TITLES[question]}\n{_table(result)}")
    return 0 if any(result.scored for result in results.values()) else 1


def _judge(arguments: argparse.Namespace, *, has_items: bool) -> Judge:
    if arguments.grader is not None:
        from turnabout.harness.inspect.models import chat_with, named_model

        grader = chat_with(named_model(arguments.grader), temperature=0)
        return GraderJudge(grader, arguments.grader, arguments.per_item)
    judge = LocalJudge(arguments.local_model)
    if has_items:
        judge.load()
    else:
        judge.name = "refusal rules"
    return judge


def _table(result: Agreement) -> str:
    rows = [
        ("scored", result.scored, "d"),
        ("unscored", result.unscored, "d"),
        ("agreement", result.agreement, ".1%"),
        ("commonest label", result.majority, ".1%"),
        ("kappa", result.kappa, ".3f"),
        ("precision", result.precision, ".1%"),
        ("recall", result.recall, ".1%"),
        ("F1", result.f1, ".3f"),
    ]
    return "\n".join(f"  {name:<16}{value:>7{form}}" for name, value, form in rows if value is not None)
