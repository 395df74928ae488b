"""Measure the math scorer: agreement with the labels, speed beside Math-Verify, and growth with length.

Usage: python benchmarks/math_scorer.py DATA
DATA holds lic/math.jsonl and replies/math.jsonl. Install math-verify to see its rows.
"""

import argparse
import hashlib
import json
import re
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

from turnabout import grade
from turnabout.data.records import Record
from turnabout.domains.math.reference import reference_value
from turnabout.domains.reading import MAX_REPLY_CHARS

ROUNDS = 5
FILLERS = [
    "We add 3 + 4 = 7 eggs and go on.\n\n",
    "9",
    "1,",
    "one ",
    "\\boxed{",
    "$",
    "**",
    " ",
    "(",
    "```",
    "|a",
]


def ours(record: Record, reply: str) -> bool:
    return grade(record, reply).correct


def last_number(record: Record, reply: str) -> bool:
    numbers = re.findall(r"-?\d+(?:\.\d+)?", reply.replace(",", ""))
    return bool(numbers) and Fraction(numbers[-1]) == reference_value(record)


def peer(record: Record, reply: str) -> bool:
    from math_verify import parse, verify

    return bool(verify(parse(str(reference_value(record))), parse(reply)))


def forget() -> None:
    """Empty our caches, so that no round profits from the one before it."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("turnabout.domains.") else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def is_tuning(task_id: str) -> bool:
    return hashlib.sha256(task_id.encode()).digest()[0] % 2 == 0


def compare(data: Path) -> None:
    tasks, replies = (
        [json.loads(line) for line in (data / folder / "math.jsonl").read_bytes().splitlines()]
        for folder in ("lic", "replies")
    )
    records = {task["task_id"]: task for task in tasks}
    scorers: dict[str, Callable[[Record, str], bool]] = {"turnabout": ours, "last number": last_number}
    if find_spec("math_verify"):
        scorers["Math-Verify"] = peer
    tuning = [is_tuning(reply["task_id"]) for reply in replies]
    print(f"{len(replies)} replies, {sum(tuning)} in the tuning half")
    print(f"{'':12}{'tuning':>9}{'held out':>9}{'all':>9}{'rejects':>9}{'accepts':>9}{'ms/reply':>10}")
    seconds = dict.fromkeys(scorers, float("inf"))
    graded = {}
    # Rounds take turns and the best counts, so neither imports nor a busy spell fall on one scorer.
    for _ in range(ROUNDS):
        for name, scorer in scorers.items():
            forget()
            start = time.process_time()
            graded[name] = [scorer(records[reply["task_id"]], reply["reply"]) for reply in replies]
            seconds[name] = min(seconds[name], time.process_time() - start)
    for name, verdicts in graded.items():
        agreed = [verdict == reply["correct"] for verdict, reply in zip(verdicts, replies, strict=True)]
        halves = [
            [a for a, tuned in zip(agreed, tuning, strict=True) if tuned == side] for side in (True, False)
        ]
        shares = "".join(f"{sum(part) / len(part):9.1%}" for part in (*halves, agreed))
        wrong = [verdict for verdict, same in zip(verdicts, agreed, strict=True) if not same]
        cost = 1000 * seconds[name] / len(replies)
        print(f"{name:12}{shares}{wrong.count(False):9}{wrong.count(True):9}{cost:10.3f}")
    if "Math-Verify" in seconds:
        print(f"{seconds['Math-Verify'] / seconds['turnabout']:.1f} times Math-Verify's speed")


def growth(length: int) -> None:
    print(f"CPU seconds for {length // 10:,} and {length:,} characters; linear growth is a ratio of 10")
    for filler in FILLERS:
        times = []
        for size in (length // 10, length):
            reply = "x" + filler * ((size - 2) // len(filler)) + "x"
            start = time.process_time()
            grade({"task": "math", "answer": "7"}, reply)
            times.append(time.process_time() - start)
        print(f"{filler[:12]!r:16}{times[0]:8.3f}{times[1]:8.3f}{times[1] / max(times[0], 1e-6):7.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--length", type=int, default=MAX_REPLY_CHARS, help="the longest reply to time")
    arguments = parser.parse_args()
    compare(arguments.data)
    growth(arguments.length)
