"""Formulas, the proof of a math change, and the bundled math suite."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domains.math_records import bundled_records, record_of
from turnabout.data.records import Change, changes_of
from turnabout.domains.math.changes import change_faults
from turnabout.domains.math.formula import FormulaError, as_premise, evaluate, exact
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import stated, stays_sensible


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("0.1 + 0.2", "3/10"),
        ("third * 9", 3),
        ("price * 3", "3.57"),
        ("ceil(7 / 2) + floor(-7 / 2)", 0),
        ("min(4, 2, 3) * max(price, 5)", 10),
        ("2 ** -2 + 7 // 2 + 7 % 2", "4.25"),
        ("\n  1 +\n  2\n", 3),
    ],
)
def test_formulas_are_exact(formula, value):
    assert evaluate(formula, {"price": 1.19, "third": 1 / 3}) == Fraction(value)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("prize * 2", "add it to `premises`"),
        ("1 / (2 - 2)", "divides by zero"),
        ("0 ** -1", "divides by zero"),
        ("9 ** 9 ** 9", "too large"),
        ("(9 ** 500) * (9 ** 500)", "too large"),
        ("2 ** 0.5", "not whole"),
        ("print(1)", "use only arithmetic"),
        ("(1).real", "use only arithmetic"),
        ("'a' * 3", "use only arithmetic"),
        ("min(1)", "use only arithmetic"),
        ("True + 1", "not a finite number"),
        ("1e999", "not a finite number"),
        ("2 x 3", "not an arithmetic expression"),
        ("1+" * 1900 + "1", "nested too deeply|not an arithmetic expression"),
        ("1+" * 3000 + "1", "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_formula_with_no_value_says_why(formula, message):
    with pytest.raises(FormulaError, match=message):
        evaluate(formula, {})


@given(st.fractions(-10_000, 10_000, max_denominator=1_000))
def test_a_premise_survives_json(value):
    assert exact(as_premise(value)) == value


@pytest.mark.parametrize(
    ("formula", "new", "sensible"),
    [
        ("people / 2 * 4", 8, True),
        ("people / 2 * 4", 7, False),
        ("(people - 5) + 20", 4, False),
        ("ceil(people / 3)", 7, True),
        ("12 / (people - 4)", 4, False),
    ],
)
def test_quantities_on_the_way_must_make_sense(formula, new, sensible):
    assert stays_sensible(formula, {"people": 6}, {"people": new}) is sensible


QUESTION = "Ada buys 4 boxes at $6 each and 4 bags at $2 each. What does she pay?"
PREMISES = {"boxes": 4, "box": 6, "bags": 4, "bag": 2}
SHARDS = ["what does Ada pay?", "she buys four boxes", "each is $6", "she also buys 4 bags", "a bag is $2"]
PLAIN = record_of(QUESTION, "#### 32", SHARDS)
RECORD = {**PLAIN, "premises": PREMISES, "formula": "boxes * box + bags * bag"}
REVISED = {
    "question": QUESTION.replace("4 boxes", "5 boxes"),
    "answer": "#### 38",
    "premises": {**PREMISES, "boxes": 5},
}
CHANGE = Change("the number of boxes", "4", "5", 2, REVISED)


def revising(**fields):
    return replace(CHANGE, revised={**REVISED, **fields})


@pytest.mark.parametrize("record", [RECORD, PLAIN])
def test_a_later_premise_may_share_the_old_number(record):
    assert change_faults(record, CHANGE) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (revising(answer="#### 39"), "gives 38, but the revised answer is 39"),
        (revising(premises={**PREMISES, "boxes": 5, "bag": 3}), "but 2 do"),
        (revising(premises=PREMISES), "but 0 do"),
        (revising(premises={"boxes": 5}), "list them all"),
        (revising(premises={**PREMISES, "bags": 7}), "`bags` goes from 4 to 7"),
        (revising(formula="38"), "formula of its own"),
        (revising(question=QUESTION), "same numbers"),
        (revising(question=REVISED["question"].replace("$2", "$3")), "a number from 2 to 3"),
        (revising(question=REVISED["question"].replace("pay", "save")), "more than a number"),
        (revising(answer="#### 38.5"), "fractional"),
        (revising(answer="#### 0"), "zero or negative"),
        (replace(CHANGE, revised={"answer": "#### 38"}), "no `question`"),
        (replace(CHANGE, new="9"), "go from 4 to 9"),
        (replace(CHANGE, new="more"), "exactly one number"),
        (replace(CHANGE, after_shard=3), "does not state the old value"),
        (replace(CHANGE, after_shard=9), "no shard's id"),
    ],
)
def test_an_unsound_change_is_named(change, fault):
    assert fault in "\n".join(change_faults(RECORD, change))


@pytest.mark.parametrize("shards", [[*SHARDS, "all 4 of the boxes are red"], [*SHARDS[:3], "so 4 boxes"]])
def test_a_later_shard_may_not_restate_the_old_value(shards):
    record = record_of(QUESTION, "#### 32", [shard.replace("four boxes", "boxes, 4") for shard in shards])
    assert change_faults(record, CHANGE) == [
        f"shard {len(shards)} states the old value after the change; move `after_shard` there"
    ]


@pytest.mark.parametrize(
    ("before", "after", "shard", "old", "new"),
    [
        ("She has 1 box.", "She has 2 boxes.", "one box", "1 box", "2 boxes"),
        ("She has an 8-foot pole.", "She has a 9-foot pole.", "it's 8 feet", "8 feet", "9 feet"),
        ("He ran twice as far.", "He ran three times as far.", "double that", "twice", "3 times"),
        ("A nail is $0.05.", "A nail is $0.10.", "a nail is 5 cents", "$0.05", "$0.10"),
        ("A nail is 5 cents.", "A nail is 10 cents.", "a nail is $.05", "5 cents", "10 cents"),
        ("She has 3 pies.", "She has 1 pie.", "three pies", "3 pies", "1 pie"),
    ],
)
def test_values_may_be_worded_freely(before, after, shard, old, new):
    change = Change("the amount", old, new, 2, {"question": after, "answer": "#### 2"})
    assert change_faults(record_of(before, "#### 1", ["how much?", shard]), change) == []


def test_the_suite_has_sixty_distinct_sources():
    records = bundled_records()
    assert len({record["task_id"] for record in records}) == len(records) == 60
    assert len({record["formula"] for record in records}) == 60
    assert {len(record["shards"]) for record in records} == set(range(3, 11))
    on_last_shard = [r for r in records if r["changes"][0]["after_shard"] == r["shards"][-1]["shard_id"]]
    assert len(on_last_shard) <= 12


def test_every_bundled_change_is_sound():
    for record in bundled_records():
        changes = changes_of(record)
        answers = {reference_value(task) for task in (record, *(change.revised for change in changes))}
        assert len(answers) == 5, record["task_id"]
        for change in changes:
            assert change_faults(record, change) == [], record["task_id"]
            assert stays_sensible(record["formula"], record["premises"], change.revised["premises"])


def test_bundled_shards_and_questions_each_state_every_premise():
    for record in bundled_records():
        for text in (record["question"], "\n".join(shard["shard"] for shard in record["shards"])):
            values = {number.value for number in stated(text)}
            assert values >= set(map(exact, record["premises"].values())), record["task_id"]
