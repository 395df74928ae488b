"""The function-call scorer's agreement with labelled replies, its growth in time, and what `derive` covers.

Usage: python benchmarks/actions_scorer.py DATA, where DATA holds lic/actions.jsonl and replies/actions.jsonl.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from turnabout.domains import grade
from turnabout.domains.actions import Actions
from turnabout.domains.base import NoSafeChangeError, Resources
from turnabout.domains.reading import MAX_REPLY_CHARS

FILLERS = {
    "prose": "The forecast (for two days) is fine. ",
    "one long list": "f(x=1), ",
    "corrections": "Oops: [f(x=1), f(x=2)]\nSorry, f(x=3)\n",
    "labelled calls": "And next: f(x=1)\n",
    "open brackets": "f([{",
    "open quotes": 'f(x="',
    "open objects": '{"a":',
    "spaces": " ",
}
PROBE = {
    "task": "actions",
    "function": [{"name": "f", "parameters": {"properties": {"x": {"type": "integer"}}}}],
    "reference_answer": [{"f": {"x": [1]}}],
}


def report_agreement(records, replies):
    by_id = {record["task_id"]: record for record in records}
    verdicts = [(row, grade(by_id[row["task_id"]], row["reply"])) for row in replies]
    differing = [(row, verdict) for row, verdict in verdicts if verdict.correct != row["correct"]]
    agreed, tasks = len(replies) - len(differing), len({row["task_id"] for row in replies})
    print(f"Agreement: {agreed} of {len(replies)} replies ({agreed / len(replies):.1%}), to {tasks} tasks")
    for row, verdict in differing:
        print(f"  {row['task_id']}: labelled {row['correct']}, scored {verdict.reason}: {row['reply']!r}")


def report_derivation(records):
    changes, requirements = Counter(), Counter()
    declined = []
    for record in records:
        try:
            derived = Actions().derive(record, Resources())["changes"]
        except NoSafeChangeError as why:
            declined.append(f"  {record['task_id']}: {why}")
        else:
            changes[len(derived)] += 1
            requirements[len({change["requirement"] for change in derived})] += 1
    print(
        f"Derived: {changes.total()} of {len(records)} records get a change, {changes[4]} get four, "
        f"and {requirements[4]} get four to different requirements",
        *declined,
        sep="\n",
    )


def report_growth():
    print(
        f"CPU time at {MAX_REPLY_CHARS:,} characters, and over that at a tenth of the length (linear is 10):"
    )
    for name, filler in FILLERS.items():
        short, long = (seconds(filler * (MAX_REPLY_CHARS // share // len(filler))) for share in (10, 1))
        print(f"  {name:<16}{long:6.2f} s{long / short:7.1f}")


def seconds(reply):
    start = time.process_time()
    grade(PROBE, reply)
    return time.process_time() - start


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data
    tasks, labelled = (
        [json.loads(line) for line in (folder / name / "actions.jsonl").read_text("utf-8").splitlines()]
        for name in ("lic", "replies")
    )
    report_agreement(tasks, labelled)
    report_derivation(tasks)
    report_growth()
