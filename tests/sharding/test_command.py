import json
import signal
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from contextlib import ExitStack, closing
from uuid import uuid4

import pytest

from benchmarks.loopback import Answer, Fault, Server
from tests.engine import play
from tests.records import APPLES, save
from tests.sharding.models import honest, pieces, single_turn, step_of
from turnabout.cli import main
from turnabout.data.tasks import load_tasks
from turnabout.domains import DOMAINS, domain_of
from turnabout.sharding.journal import Journal

ANN = single_turn(APPLES)


def sums(count):
    question = "Jo has {} pens. She buys 7 more. How many has she now?"
    return [
        {"task_id": f"pens-{n}", "task": "math", "question": question.format(n), "answer": str(n + 7)}
        for n in range(20, 20 + count)
    ]


class Shop:
    """A folder, a loopback model and the command."""

    def __init__(self, folder, server, capsys):
        self.folder, self.server, self.capsys = folder, server, capsys
        self.out = folder / "out.jsonl"
        self.model = f"openai-api/loop/{uuid4().hex}"  # Inspect remembers a model's address by its name.

    def give(self, *records):
        self.path = save(self.folder, *records)
        self.server.respond = honest(records)

    def words(self, *more):
        return ["shard", str(self.path), "--model", self.model, "--out", str(self.out), "--runs", "2", *more]

    def run(self, *more):
        code = main(self.words(*more))
        self.printed, self.errors = self.capsys.readouterr()
        return code

    def kept(self):
        return [record["task_id"] for record in load_tasks(self.out)]


@pytest.fixture
def shop(tmp_path, monkeypatch, capsys):
    with Server() as server:
        monkeypatch.setenv("LOOP_BASE_URL", server.url)
        monkeypatch.setenv("LOOP_API_KEY", "none")
        yield Shop(tmp_path, server, capsys)


def test_tasks_of_all_seven_domains_come_out_ready_to_run_and_to_derive(shop):
    def splits(record):
        return domain_of(record).fixed_wording or 3 <= len(pieces(domain_of(record).full_prompt(record))) < 20

    records = [single_turn(next(filter(splits, load_tasks("bundled", [name])))) for name in DOMAINS]
    records[DOMAINS.index("math")] = ANN
    shop.give(*records)
    assert shop.run() == 0
    made = load_tasks(shop.out)
    assert [{name: new[name] for name in old} for old, new in zip(records, made, strict=True)] == records
    assert [record.get("sharding", {}).get("concat") for record in made] == [1] * 4 + [None] * 3
    assert len(shop.server.requests) == 4 * (2 + 3 * 2) and "[7/7]" in shop.errors
    played = play("lost_in_conversation", "oracle", data=shop.out)
    assert [one.row["score"] for one in played.values()] == [1] * 6 * 3
    derived = shop.folder / "derived.jsonl"
    assert main(["derive", str(shop.out), "--out", str(derived)]) == 0
    assert [record["task"] for record in load_tasks(derived)] == ["actions", "code", "database", "math"]


def test_a_table_of_questions_and_answers_needs_only_a_domain(shop):
    shop.give(ANN)
    shop.path = shop.folder / "mine.csv"
    shop.path.write_text(f"\ufeffQuestion;Answer\r\n{ANN['question']};37\r\n", encoding="utf-8")
    assert (shop.run("--domain", "math"), shop.kept()) == (0, ["math-1"])


def test_a_domain_is_read_as_people_type_it(shop):
    shop.give(ANN)
    save(shop.folder, {**ANN, "task": " Math", "task_id": 7})
    assert (shop.run(), shop.kept()) == (0, ["7"])


def test_given_shards_are_kept_at_no_cost(shop):
    shop.give(APPLES)
    assert (shop.run(), load_tasks(shop.out), shop.server.requests) == (0, [APPLES], [])


def test_each_drop_is_reported_with_its_place_and_reason(shop):
    good, wrong_key, garbled = sums(3)
    short = {**ANN, "question": "What is 30 and 7?"}
    shop.give(good, {**wrong_key, "answer": "1000"}, garbled, short)
    model = honest([good, wrong_key])
    shop.server.respond = lambda body: "[bold]no" if "22 pens" in str(body) else model(body)
    assert (shop.run(), shop.kept()) == (0, ["pens-20"])
    assert (
        f"Dropped 1, never solved in full:\n  pens-21 ({shop.path}:2): right of 2: full 0\n" in shop.printed
    )
    assert "Dropped 1, no usable segments:\n  pens-22" in shop.printed
    assert "Dropped 1, too few pieces:\n  apples" in shop.printed


def test_the_verify_model_answers_at_temperature_one(shop):
    shop.give(ANN)
    shop.run("--verify-model", f"{shop.model}-small")
    seen = Counter((step_of(b), b["model"].endswith("small"), b["temperature"]) for b in shop.server.requests)
    assert seen == {("segment", False, 0): 1, ("rephrase", False, 0): 1, ("solve", True, 1): 6}


def test_a_provider_fault_drops_nothing_and_the_next_run_pays_only_for_the_rest(shop):
    shop.give(*sums(3))
    model = shop.server.respond
    shop.server.respond = lambda body: Fault(400, "no luck") if "- Jo has 21" in str(body) else model(body)
    assert (shop.run(), shop.kept()) == (1, ["pens-20", "pens-22"])
    assert "Unfinished: 1" in shop.printed and "no luck" in shop.printed and "Dropped" not in shop.printed
    shop.server.respond = model
    assert (shop.run(), shop.kept()) == (0, ["pens-20", "pens-21", "pens-22"])
    assert "Calls: 4 made, 20 reused" in shop.printed


def test_a_wrong_key_ends_the_run_soon(shop):
    shop.give(*sums(40))
    shop.server.respond = lambda _: Fault(403, "wrong key")
    assert (shop.run("--max-connections", "1"), len(shop.server.requests)) == (1, 5)
    assert "Unfinished: 40" in shop.printed and "wrong key" in shop.printed and not shop.out.exists()


def test_a_higher_token_limit_asks_again_only_for_what_was_cut_off(shop):
    shop.give(ANN)
    model = shop.server.respond

    def slow_to_answer(body):
        short = step_of(body) == "solve" and body["max_tokens"] < 5000
        return Answer("Let me see", "length") if short else model(body)

    shop.server.respond = slow_to_answer
    assert shop.run() == 1 and "2 cut off, so raise --max-tokens" in shop.printed
    assert shop.run("--max-tokens", "5000") == 0 and "Calls: 6 made, 2 reused" in shop.printed


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_resumes_and_repeats_only_the_call_in_flight(shop, how):
    shop.give(*sums(3))
    model, reached, release = shop.server.respond, threading.Event(), threading.Event()

    def hang_at_the_twelfth(body):
        if len(shop.server.requests) == 12:
            reached.set()
            release.wait(120)
        return model(body)

    shop.server.respond = hang_at_the_twelfth
    # A test runner in the background ignores SIGINT, and so would its child.
    start = (
        "import signal as s, sys, turnabout.cli as c; s.signal(2, s.default_int_handler); sys.exit(c.main())"
    )
    command = [sys.executable, "-c", start, *shop.words("--max-connections", "1")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        arrived = reached.wait(120)
        process.send_signal(how)
        errors = process.communicate()[1]
    release.set()
    assert arrived and "Traceback" not in errors and ("to resume" in errors) == (how == signal.SIGINT)
    assert (shop.run(), len(shop.kept()), len(shop.server.requests)) == (0, 3, 3 * 8 + 1)


def test_a_trial_grows_into_the_whole_run_but_never_shrinks(shop):
    shop.give(*sums(3))
    assert (shop.run("--limit", "1"), shop.run(), len(shop.server.requests)) == (0, 0, 24)
    before = shop.out.read_bytes()
    assert shop.run("--limit", "1") == 2 and "holds pens-21" in shop.errors
    assert shop.run("--runs", "1") == 2 and "would change or remove 3" in shop.errors
    assert (shop.out.read_bytes(), len(shop.server.requests)) == (before, 24)


def test_an_edited_output_is_not_overwritten(shop):
    shop.give(*sums(2))
    shop.run("--limit", "1")
    shop.out.write_text(edited := shop.out.read_text().replace("She buys", "Jo buys"))
    assert (shop.run(), shop.out.read_text(), len(shop.server.requests)) == (2, edited, 8)


@pytest.mark.parametrize(
    "kind", ["input", "link", "folder", "output", "journal", "database", "lock", "suffix"]
)
def test_no_file_of_the_users_is_touched(shop, kind):
    shop.give(ANN)
    journal = shop.folder / "out.jsonl.calls"
    with ExitStack() as stack:
        if kind in ("input", "suffix"):
            shop.out = shop.folder / {"input": "tasks.jsonl", "suffix": "out.yaml"}[kind]
        elif kind == "link":
            shop.out.symlink_to(shop.path)
        elif kind == "folder":
            shop.path = shop.folder
        elif kind == "database":
            with closing(sqlite3.connect(journal)) as database:
                database.execute("CREATE TABLE mine (x)")
        elif kind == "lock":
            stack.callback(Journal(journal).close)
        else:
            (shop.out if kind == "output" else journal).write_text("my notes\n")
        before = {file: file.read_bytes() for file in shop.folder.iterdir()}
        assert (shop.run(), shop.server.requests) == (2, [])
        assert {file: file.read_bytes() for file in shop.folder.iterdir()} == before


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"task": None}, "or pass --domain"),
        ({"task": ["math"]}, "make it one of"),
        ({"task_id": ["x"]}, "`task_id` is not valid"),
        ({"task_id": "pens-20"}, "is also used at"),
        ({"answer": None}, "`answer` is missing"),
        ({"answer": "lots"}, "`answer` does not end in one number"),
        ({"answer": "#DIV/0!"}, "`answer` does not end in one number"),
        ({"question": "Why? " * 5000}, "over 20,000 characters"),
        ({"question": "Why \ud83d?"}, "cannot be written as JSON"),
        ({"changes": APPLES["changes"]}, "refers to shards"),
        ({"shards": "later"}, "`shards` is not valid"),
    ],
)
def test_a_bad_record_is_named_before_any_call(shop, change, problem):
    shop.give(*sums(1), {**ANN, **change})
    assert (shop.run(), shop.server.requests) == (2, [])
    assert f"{shop.path}:2" in shop.errors and problem in shop.errors


def test_the_output_is_json_lines_in_the_inputs_order(shop):
    shop.give(*sums(12))
    shop.run()
    lines = shop.out.read_text().splitlines()
    assert [json.loads(line)["task_id"] for line in lines] == [f"pens-{n}" for n in range(20, 32)]
