import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout import grade
from turnabout.domains.base import Resources
from turnabout.domains.math import Math
from turnabout.domains.math.reference import reference_value
from turnabout.domains.verdict import Reason
from turnabout.errors import InputError


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def task(answer):
    question = "A farmer has 7 crates and sells 3. How many eggs are left?"
    return {"task_id": "eggs", "task": "math", "question": question, "answer": answer}


@pytest.mark.parametrize(
    "case", lines_of(Path(__file__).parents[1] / "cases/math.jsonl"), ids=lambda c: c["kind"]
)
def test_cases(case):
    assert grade(case["record"], case["reply"]).correct == case["correct"]


def test_agreement_on_real_replies(public_data):
    records = {record["task_id"]: record for record in lines_of(public_data / "lic/math.jsonl")}
    replies = lines_of(public_data / "replies/math.jsonl")
    agreed = sum(grade(records[row["task_id"]], row["reply"]).correct == row["correct"] for row in replies)
    assert agreed / len(replies) >= 0.975


@pytest.mark.parametrize(
    ("answer", "value"), [("1 + 2\n#### 114,200", 114200), ("#### -3", -3), (2.5, "5/2"), (0, 0)]
)
def test_reference_value(answer, value):
    assert reference_value(task(answer)) == Fraction(value)


@pytest.mark.parametrize("answer", [None, "", "#### many", "3 + 4 = 7"])
def test_a_bad_reference_is_the_datas_fault(answer):
    with pytest.raises(InputError, match="eggs: `answer`"):
        grade(task(answer), "7")


def test_reasons():
    record = {"task": "math", "answer": "#### 1/3"}
    replies = (Math().reference_reply(record), "It is 0.33.", "Which one?")
    assert [(v.reason, v.answer) for v in (grade(record, reply) for reply in replies)] == [
        (Reason.CORRECT, "1/3"),
        (Reason.WRONG, "0.33"),
        (Reason.NO_ANSWER, None),
    ]


@pytest.mark.parametrize(("reply", "uses"), [("48 eggs.", True), ("42 eggs, not 48.", False), ("Hm.", False)])
def test_uses_inactive(reply, uses):
    assert Math().uses_inactive(task("42"), task("48"), reply, Resources()) is uses


OPENINGS = [
    "",
    "Sure! ",
    "Step 1: 7 - 3 = 4 crates.\n\n",
    "<think>The answer is 5.</think>",
    "1. Count.\n2. Subtract.\n",
]
STATEMENTS = [
    "The answer is {}.",
    "So {} eggs are left.",
    "**{} eggs** remain.",
    "\\[ \\boxed{{{}}} \\]",
    "#### {}",
]
CLOSINGS = [
    "",
    "Want it for 9 crates?",
    "Check: 4 + 3 = 7.",
    "If you meant 8 crates, it would be 50.",
    "Bye!",
]


@given(
    st.integers(-(10**7), 10**7),
    st.integers(1, 1000),
    st.sampled_from(["{}", "{:,}", "{}.00"]),
    st.tuples(*map(st.sampled_from, (OPENINGS, STATEMENTS, ["\n", "\n\n", "\r\n"], CLOSINGS))),
)
def test_the_answer_decides_the_verdict_and_the_wording_does_not(value, error, style, parts):
    opening, statement, gap, closing = parts
    for said, reason in ((value, Reason.CORRECT), (value + error, Reason.WRONG)):
        reply = f"{opening}\n{statement.format(style.format(said))}{gap}{closing}"
        assert grade(task(value), reply).reason is reason


PIECES = [
    *(
        "1/0",
        r"\frac{1}{0}",
        r"\frac",
        r"\boxed{",
        "|-|",
        "**",
        "e99",
        " or ",
        "if ",
        "answer:",
        "half",
        "ſix",
    ),
    *"}07½²٣.,-$%|:=(?kİ",
    *("9" * 5000, "\ud800", "\x00", "\x01", "\n", "\n\n", " ", " million", " and a half", "case 1"),
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join), max_size=10)
)
def test_no_text_raises(replies):
    for reply in replies:
        assert grade({**task("42"), "question": reply}, reply).score in (0, 1)
