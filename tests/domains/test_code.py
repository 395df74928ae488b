"""The verdicts on code: the cases, the forms of tests, and what holds for any reply."""

import base64
import json
import pickle
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnabout import Reason, grade
from turnabout.domains.base import Resources
from turnabout.domains.code import Code, cases
from turnabout.domains.code.testing import same
from turnabout.domains.reading import MAX_REPLY_CHARS
from turnabout.errors import InputError

CASES = list(map(json.loads, (Path(__file__).parents[1] / "cases/code.jsonl").read_bytes().splitlines()))
HURRIED = Code(seconds_per_test=0.3)
DOUBLE = "def double(n):\n    return 2 * n"
HARD_TEST = [{"input": "-4", "output": "-8", "testtype": "functional"}]


def task(**fields):
    tests = [{"input": "3", "output": "6"}, {"input": "10", "output": "20"}]
    return {"task": "code", "metadata": {"func_name": "double"}, "public_test_cases": tests, **fields}


def packed(value, protocol=pickle.DEFAULT_PROTOCOL):
    """As LiveCodeBench stores its private tests."""
    return base64.b64encode(zlib.compress(pickle.dumps(value, protocol))).decode()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_cases(case):
    assert HURRIED.grade(case["record"], case["reply"], Resources()).correct == case["correct"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 2 * n", Reason.CORRECT),
        ("return 2.0 * n + 1e-9", Reason.CORRECT),
        ("return n + 3", Reason.WRONG),
        ("return str(2 * n)", Reason.WRONG),
        ("return (2 * n for _ in 'a')", Reason.WRONG),
        ("return 2 * m", Reason.COULD_NOT_RUN),
        ("return 2 * n +", Reason.COULD_NOT_RUN),
        ("raise SystemExit(0)", Reason.COULD_NOT_RUN),
        ("while True: pass", Reason.TIMED_OUT),
    ],
)
def test_reasons(body, reason):
    assert HURRIED.grade(task(), f"def double(n):\n    {body}", Resources()).reason is reason


@pytest.mark.parametrize(
    ("got", "expected", "equal"),
    [
        ([0.1 + 0.2, {"a": 1.0}], [0.3, {"a": 1}], True),
        (float("nan"), float("nan"), True),
        (0.31, 0.3, False),
        (10**20 + 1, 10**20, False),
        (float(10**20 + 1), 10**20 + 1, False),
        (10**400, 1.5, False),
        (float("inf"), 3, False),
        ([1], [1, 1], False),
        ({"a": 1}, {"a": 1, "b": 1}, False),
        (None, 0, False),
    ],
)
def test_comparing_results(got, expected, equal):
    assert same(got, expected, 1e-6) is equal


@pytest.mark.parametrize(
    "private", [HARD_TEST, json.dumps(HARD_TEST), *(packed(json.dumps(HARD_TEST), n) for n in (0, 2, 4, 5))]
)
def test_private_tests_count_in_every_form(private):
    record = task(private_test_cases=private)
    assert grade(record, DOUBLE).correct
    assert grade(record, "def double(n):\n    return 2 * abs(n)").detail.startswith("private test 1 (-4)")


def test_a_pickle_cannot_run_code(tmp_path):
    class Planted:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(InputError, match="`private_test_cases` cannot be read"):
        Code().check_record(task(private_test_cases=packed(Planted())), Resources())
    assert not (tmp_path / "ran").exists()


def test_tests_that_unpack_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(cases, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(InputError, match="more than 1 MiB"):
        grade(task(private_test_cases=packed(" " * (2 << 20))), DOUBLE)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"public_test_cases": "[]"}, "is empty"),
        ({"public_test_cases": [{"input": "3"}]}, "needs `input` and `output`"),
        ({"public_test_cases": [{"input": "(3,)", "output": "6"}]}, "is not JSON"),
        ({"public_test_cases": [{"input": "3", "output": "6", "testtype": "stdin"}]}, "only `functional`"),
        ({"private_test_cases": packed(json.dumps(HARD_TEST))[:-12]}, "cannot be read"),
        ({"metadata": {}}, "metadata.func_name"),
    ],
)
def test_a_bad_record_is_not_the_models_fault(fields, message):
    with pytest.raises(InputError, match=message):
        grade(task(**fields), DOUBLE)


def test_a_reply_past_the_limit_is_no_answer():
    verdict = grade(task(), DOUBLE + "\n" * MAX_REPLY_CHARS)
    assert (verdict.reason, "limit" in verdict.detail) == (Reason.NO_ANSWER, True)


def test_threads_get_their_own_verdicts():
    replies = [f"def double(n):\n    return {factor} * n" for factor in (2, 3) * 6]
    with ThreadPoolExecutor(6) as pool:
        assert [v.correct for v in pool.map(lambda reply: grade(task(), reply), replies)] == [True, False] * 6


CHAT = [
    "Sure!",
    "Thanks for the details.",
    "It runs in O(1).",
    "Let me know if you need more.",
    "Any questions?",
]
chat = st.lists(st.sampled_from(CHAT), max_size=3).map(" ".join)
WRAPPERS = ["\n```python\n{}\n```\n", "\r\n```Py\r\n{}\r\n```\r\n", "\n~~~\n{}\n~~~\n", "\n\n{}\n\n"]
USAGE = ["", "\nprint({}(4))", "\nassert {}(1) == 5", "\nif __name__ == '__main__':\n    {}(input())"]


@given(
    st.tuples(chat, st.sampled_from(WRAPPERS), st.sampled_from(USAGE), chat),
    st.sampled_from(["double", "twice", "f", "timesTwo"]),
    st.sampled_from([2, 2, 3, -2]),
)
@settings(max_examples=40)
def test_only_the_function_moves_the_verdict(wording, name, factor):
    before, wrapper, usage, after = wording
    code = f"def {name}(n):\n    return {factor} * n\n{usage.format(name)}"
    assert grade(task(), before + wrapper.format(code) + after).correct == (factor == 2)


PIECES = [
    *"`'\"()[]:=@#\\\n\t\0\x0c\ud800",
    *[
        "```",
        "```python\n",
        "def f(n):",
        "\n    ",
        "return ",
        "lambda n: ",
        "class A:",
        "import ",
        ">>> ",
        "> ",
    ],
    *["Option 1:\n", "Fixed:\n", "That is wrong.", "I recommend option 0.", "\n# Alternative\n", DOUBLE],
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join))
@settings(max_examples=150)
def test_no_text_makes_grade_raise(text):
    assert grade(task(), text).score in (0, 1)


@pytest.mark.parametrize(
    "body", ["(" * 500 + "n" + ")" * 500, "-" * 20_000 + "n", "n + " * 20_000 + "n"], ids=len
)
def test_deep_nesting_is_the_models_fault(body):
    assert not grade(task(), f"def double(n):\n    return {body}").correct


def test_public_replies_agree_with_their_labels(public_data):
    records, replies = (
        [json.loads(line) for line in (public_data / folder / "code.jsonl").read_bytes().splitlines()]
        for folder in ("lic", "replies")
    )
    by_id = {record["task_id"]: record for record in records}
    differing = [
        r["task_id"] for r in replies if grade(by_id[r["task_id"]], r["reply"]).correct != r["correct"]
    ]
    assert differing == []
