"""Agreement and speed of the SQL scorer, and how many public tasks get changes.

Usage: python benchmarks/database_scorer.py DATA
DATA holds spider/dev.jsonl, spider/databases/ and lic/database.jsonl.
"""

import argparse
import json
import math
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median

from turnabout.domains import grade
from turnabout.domains.base import NoSafeChangeError, Resources
from turnabout.domains.database import Database

ROUNDS = 5
CASES = Path(__file__).parents[1] / "tests/cases/database.jsonl"
FILLERS = {
    "prose": "We select the rows from a table. ",
    "blocks": "Or try:\n```sql\nSELECT 1 FROM player\n```\n",
    "inline": "`SELECT a FROM b` ",
    "brackets": "SELECT ( ",
    "quotes": "select ' \" ` [ /* ",
}


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def timed(clock, work, *arguments, **options):
    start = clock()
    result = work(*arguments, **options)
    return clock() - start, result


def run_bare(path, sql):
    with closing(sqlite3.connect(path, uri=True)) as connection:
        connection.text_factory = bytes
        return [connection.execute(query).fetchall() for query in (sql, sql + " ")]


def spider(data):
    folder = data.resolve() / "spider/databases"
    rows = [row for row in read(data / "spider/dev.jsonl") if (folder / row["db_id"]).is_dir()]
    bare, ours, failed = [math.inf] * len(rows), [math.inf] * len(rows), set()
    # Each query's best round counts, so that a busy spell falls on neither side.
    for turn, (number, row) in product(range(ROUNDS), enumerate(rows)):
        uri = (folder / row["db_id"] / f"{row['db_id']}.sqlite").as_uri() + "?mode=ro"
        # The comment defeats every cache of references and statements.
        record = {
            "task": "database",
            "db_id": row["db_id"],
            "reference_sql": f"/* {turn} {number} */ {row['query']}",
        }
        reply = f"Here is the query:\n```sql\n{row['query']}\n```\nIt returns what you asked for."
        # Wall time, since some queries run in a worker process.
        bare[number] = min(bare[number], timed(time.perf_counter, run_bare, uri, row["query"])[0])
        seconds, verdict = timed(time.perf_counter, grade, record, reply, databases=folder)
        ours[number] = min(ours[number], seconds)
        if not verdict.correct:
            failed.add(number)
    print(f"Spider dev references against themselves: {len(rows) - len(failed)} of {len(rows)}")
    print(
        f"A verdict over opening the file and running both queries: {sum(ours) / sum(bare):.2f} in all, ",
        end="",
    )
    print(f"{median(a / b for a, b in zip(ours, bare, strict=True)):.2f} at the median")


def growth(record):
    for name, filler in FILLERS.items():
        small, large = (
            timed(time.process_time, grade, record, filler * (size // len(filler)))[0]
            for size in (200_000, 2_000_000)
        )
        print(f"Ten times the reply ({name}): {large / small:.1f} times the CPU time, {large:.2f} s for 2 MB")


def changes(data):
    resources, counts = Resources(data / "spider/databases"), Counter()
    for record in read(data / "lic/database.jsonl"):
        if not (resources.databases / record["db_id"]).is_dir():
            counts["no database"] += 1
            continue
        try:
            counts[str(len(Database().derive(record, resources)["changes"]))] += 1
        except NoSafeChangeError:
            counts["0"] += 1
    print("Public records by number of changes:", dict(sorted(counts.items())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    cases = read(CASES)
    agreed = sum(grade(case["record"], case["reply"]).correct == case["correct"] for case in cases)
    print(f"Cases: {agreed} of {len(cases)}")
    spider(data)
    changes(data)
    growth(cases[0]["record"])


if __name__ == "__main__":
    main()
