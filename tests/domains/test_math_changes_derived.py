"""Deriving math changes from a record's formula, from its worked steps and from the overlay."""

import json
import re

import pytest

from tests.domains.math_records import bundled_records, record_of
from turnabout.data.records import changes_of
from turnabout.domains.base import NoSafeChangeError
from turnabout.domains.math import overlay
from turnabout.domains.math.changes import change_faults
from turnabout.domains.math.derive import derive
from turnabout.domains.math.derive_steps import derive_from_steps
from turnabout.domains.math.formula import evaluate, exact
from turnabout.domains.math.reference import reference_value
from turnabout.domains.math.values import stated, stays_sensible
from turnabout.errors import InputError


def worked(question, *steps):
    """A record with a sentence a shard, and a line of working for each step."""
    results = [evaluate(step, {}) for step in steps]
    lines = [f"{step} = <<{step}={result}>>{result}" for step, result in zip(steps, results, strict=True)]
    *facts, aim = re.split(r"(?<=\.) ", question)
    return record_of(question, "\n".join([*lines, f"#### {results[-1]}"]), [aim, *facts])


def changed_values(record):
    return {stated(change.old)[0].value for change in changes_of(derive(record))}


CRATES = worked(
    "Ada has 14 crates. Each holds 9 melons. She eats 6 melons. She sells the rest at $1.50. Her takings?",
    *("14*9", "126-6", "120*1.5"),
)


def test_a_premise_is_recomputed_through_the_steps():
    derived = derive(CRATES)
    changes = changes_of(derived)
    assert len({change.requirement for change in changes}) == 4
    for change in changes:
        crates, each, eaten, price = (number.value for number in stated(change.revised["question"]))
        assert reference_value(change.revised) == (crates * each - eaten) * price != 180
        assert change_faults(derived, change) == []
    [price] = [change for change in changes if change.after_shard == 5]
    assert (price.requirement, price.old) == ('the number in "She sells the rest at $___"', "$1.50")
    assert derive(CRATES) == derived
    assert "changes" not in CRATES


@pytest.mark.parametrize(
    ("question", "steps", "changeable"),
    [
        # Two premises share a number, and so do a premise and a result.
        ("Ada has 6 hens. She has 6 ducks. Each lays 40 eggs. How many eggs?", ["6+6", "12*40"], {40}),
        ("Ada has 5 bags. Each has 4 pears. She buys 20 more. How many?", ["5*4", "20+20"], set()),
        # The 12 may be the price or the months.
        ("Ada pays $12 a month. She has 5 accounts. What's a year's cost?", ["12*12", "144*5"], {5}),
        # The 5 is the distance, and also the working days.
        ("Ada walks 5 miles on workdays. A mile burns 80 calories. The total?", ["5*5", "25*80"], {80}),
        # The 3 counts the list.
        ("Ada ran 3 laps. They took 70, 80 and 96 steps. The mean?", ["70+80+96", "246/3"], {70, 80, 96}),
        # The party of 5 rests on the 4 friends.
        (
            "Ada has 4 friends. They bring 7 cakes each. Everyone gets 13 sweets. She has 5 pies. Total?",
            ["4*7", "5*13", "28+65+5"],
            {7, 13},
        ),
        ("Ada came 3rd. Each place costs 40 points. Her loss?", ["3*40"], {40}),
    ],
)
def test_a_number_with_a_doubtful_role_is_left_alone(question, steps, changeable):
    if changeable:
        assert changed_values(worked(question, *steps)) == changeable
    else:
        with pytest.raises(NoSafeChangeError, match="one clear role"):
            derive(worked(question, *steps))


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ({**CRATES, "answer": CRATES["answer"].replace("<<126-6=120>>", "")}, "no <<...>> annotation"),
        ({**CRATES, "answer": CRATES["answer"].replace("=120>>", "=121>>")}, "not exact"),
        ({**CRATES, "answer": CRATES["answer"].replace("<<14*9", "<<14x9")}, "not an arithmetic"),
        ({**CRATES, "answer": 180}, "add `premises` and `formula`"),
        (worked("Ada has 4 friends. They all split $90. Each share?", "90/5"), "5, which has no stated"),
        (worked("Ada has 20 pets. 13 are cats. 7 are dogs. Cats eat 3 tins. Tins?", "13*3"), "20 is stated"),
        (worked("Ada has 8 jars. Each holds 30 figs. Count?", "30-8", "8*30"), "never used"),
        (worked("A bus is $30. A cab is $45. How much does the cheaper save?", "45-30"), "reasoning"),
        (worked("Ada starts at 9 am. She ends at 11 am. Hours?", "11-9"), "reasoning"),
        (worked("Ada splits 7 cakes. She has seven guests. How many each?", "7/7"), "one clear role"),
        (worked("Ada has 41 figs. How many?", "+".join(["41"] * 600)), "too long"),
        (record_of("Add " + " and ".join(["41"] * 40), "#### 1640", ["add"]), "more than 30 numbers"),
    ],
)
def test_the_rule_declines_with_a_reason(record, why):
    with pytest.raises(NoSafeChangeError, match=why):
        derive(record)


def test_parts_of_a_stated_total_stay_fixed():
    question = "Ada works 9 hours. She types for 4 hours. She files for 5 hours. Typing earns $53 an hour. "
    question += "Filing earns $41 an hour. Lunch costs $2 an hour worked. What does she keep?"
    record = worked(question, "4*53", "5*41", "9*2", "212+205-18")
    assert changed_values(record) == {53, 41}


def test_a_record_with_its_own_formula_needs_no_steps():
    record = record_of(
        "Of 40 seats, 20% are empty. How many are taken?", "32", ["how many taken?", "40 seats", "20% empty"]
    )
    record |= {"premises": {"seats": 40, "empty": 0.2}, "formula": "seats - seats * empty"}
    changes = changes_of(derive(record))
    assert {change.old for change in changes} == {"40", "20%"}
    for change in changes:
        seats, empty = (number.value for number in stated(change.revised["question"]))
        assert reference_value(change.revised) == seats - seats * empty / 100
    with pytest.raises(InputError, match="mine/1: `formula` gives 32, but `answer` is 33"):
        derive({**record, "answer": "33"})
    with pytest.raises(InputError, match="mine/1: `formula` uses `sets`"):
        derive({**record, "formula": "sets"})


def test_the_overlay_fits_only_the_record_it_was_written_for(monkeypatch):
    entry = {
        "fits": overlay.fingerprint(CRATES),
        "formula": "(crates * 9 - 6) * 1.5",
        "premises": {"crates": 14},
        "changes": [
            {"premise": "crates", "to": 16, "shard": 2, "unit": "# crates", "requirement": "the load"}
        ],
    }
    monkeypatch.setattr(overlay, "entries", lambda: {"mine/1": entry})
    retyped = [{**shard, "shard": f" {shard['shard'].upper().rstrip('.')}"} for shard in CRATES["shards"]]
    [change] = changes_of(derive({**CRATES, "shards": retyped}))
    assert (change.old, change.new, change.revised["answer"]) == ("14 crates", "16 crates", "#### 207")
    assert change.revised["question"] == CRATES["question"].replace("14", "16")
    for other in (
        {**CRATES, "question": CRATES["question"].replace("$1.50", "$15.0")},
        {**CRATES, "shards": CRATES["shards"][::-1]},
    ):
        assert overlay.derive_from_overlay(other) is None


def disagreements(by_rule, known):
    """The rule's changes that a formula written apart from it does not confirm."""
    for change in changes_of(by_rule):
        old, new = (stated(text)[0].value for text in (change.old, change.new))
        names = [name for name, value in known["premises"].items() if exact(value) == old]
        if len(names) != 1 or reference_value(change.revised) != evaluate(
            known["formula"], {**known["premises"], names[0]: float(new)}
        ):
            yield known["task_id"], change.requirement


def check_rule(plain_and_known):
    covered, changes, wrong = 0, 0, []
    for plain, known in plain_and_known:
        try:
            derived = derive_from_steps(plain)
        except NoSafeChangeError:
            continue
        covered, changes = covered + 1, changes + len(derived["changes"])
        wrong += disagreements(derived, known)
    print(f"The rule covers {covered} records with {changes} changes; {len(wrong)} disagree.")
    assert wrong == []
    return covered


def as_gsm8k(record):
    """A bundled record with its working annotated, and no formula."""
    *lines, last = record["answer"].splitlines()
    steps = [f"<<{line.partition(': ')[2].replace(' ', '')}>>" for line in lines]
    return {key: record[key] for key in ("task_id", "question", "shards")} | {
        "answer": "\n".join([*steps, last])
    }


def test_the_rule_agrees_with_the_bundled_formulas():
    assert check_rule((as_gsm8k(record), record) for record in bundled_records()) >= 30


@pytest.fixture(scope="module")
def public_records(public_data):
    return [json.loads(line) for line in (public_data / "lic" / "math.jsonl").read_text("utf-8").splitlines()]


def test_every_public_record_gets_four_sound_changes(public_records):
    for record in public_records:
        derived = overlay.derive_from_overlay(record)
        changes = changes_of(derived)
        assert len({reference_value(record), *(reference_value(c.revised) for c in changes)}) == 5
        for change in changes:
            assert change_faults(derived, change) == [], record["task_id"]
            assert stays_sensible(derived["formula"], derived["premises"], change.revised["premises"])


def test_the_rule_agrees_with_the_overlay(public_records):
    assert check_rule((record, overlay.derive_from_overlay(record)) for record in public_records) >= 35
