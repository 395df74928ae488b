"""Measure the code scorer: agreement with the labels, speed beside a bare Python start, growth and changes.

Usage: python benchmarks/code_scorer.py DATA
DATA holds lic/code.jsonl and replies/code.jsonl.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

from turnabout import grade
from turnabout.domains.base import Resources
from turnabout.domains.code import Code
from turnabout.domains.reading import MAX_REPLY_CHARS
from turnabout.protocols.intent_eval.changes import faults

ROUNDS = 5
FILLERS = {
    "prose": "The function returns a list, if it can. ",
    "blocks": "Fixed:\n```python\ndef g(x):\n    return x\n```\n",
    "options": "Option 1:\n```python\ndef g(x):\n    return h(x)\n```\n",
    "functions": "def g(x):\n    return x\n",
    "statements": "table[1] = 2\n",
    "brackets": "def g(x): ([{",
    "quotes": "x = '\"`",
}
PROBE = {
    "task": "code",
    "metadata": {"func_name": "f"},
    "public_test_cases": [{"input": "1", "output": "1"}],
}


def agreement(records, replies):
    verdicts = [(row, grade(records[row["task_id"]], row["reply"])) for row in replies]
    differing = [(row, verdict) for row, verdict in verdicts if verdict.correct != row["correct"]]
    print(f"Agreement: {len(replies) - len(differing)} of {len(replies)} replies")
    for row, verdict in differing:
        print(f"  {row['task_id']}: labelled {row['correct']}, scored {verdict.reason}: {verdict.detail}")


def seconds(clock, work, *arguments):
    start = clock()
    work(*arguments)
    return clock() - start


def speed(records, replies):
    """By the clock, as a verdict runs in other processes. Each reply's best round counts."""
    starts = {"python -c pass": ["-c", "pass"], "python -I -S -c pass": ["-I", "-S", "-c", "pass"]}
    best = {name: [float("inf")] * len(replies) for name in ("verdict", *starts)}
    for _ in range(ROUNDS):
        for index, row in enumerate(replies):
            taken = {"verdict": seconds(time.perf_counter, grade, records[row["task_id"]], row["reply"])}
            for name, flags in starts.items():
                taken[name] = seconds(time.perf_counter, subprocess.run, [sys.executable, *flags])
            for name, value in taken.items():
                best[name][index] = min(best[name][index], value)
    verdict = median(best["verdict"])
    print(f"An isolated verdict takes {1000 * verdict:.1f} ms at the median, which is")
    for name in starts:
        print(f"  {verdict / median(best[name]):.2f} times `{name}` ({1000 * median(best[name]):.1f} ms)")


def changes(records):
    derived = [Code().derive(record, Resources()) for record in records.values()]
    counts = Counter(len(record["changes"]) for record in derived if not any(faults(record, Resources())))
    print(f"Derived and proved: {counts.total()} of {len(records)} records, {counts[4]} with four changes")


def growth(length):
    print(f"CPU time at {length:,} characters, and over that at a tenth of the length (linear is 10):")
    for name, filler in FILLERS.items():
        short, long = (
            seconds(time.process_time, grade, PROBE, filler * (size // len(filler)))
            for size in (length // 10, length)
        )
        print(f"  {name:<12}{long:6.2f} s{long / short:7.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--length", type=int, default=MAX_REPLY_CHARS, help="the longest reply to time")
    arguments = parser.parse_args()
    tasks, labelled = (
        [json.loads(line) for line in (arguments.data / folder / "code.jsonl").read_bytes().splitlines()]
        for folder in ("lic", "replies")
    )
    by_id = {task["task_id"]: task for task in tasks}
    agreement(by_id, labelled)
    speed(by_id, labelled)
    changes(by_id)
    growth(arguments.length)
