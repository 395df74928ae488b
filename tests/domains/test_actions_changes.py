"""Changes to function-calling tasks: the bundled ones, derived ones, and what is checked of them."""

import json
from dataclasses import replace
from importlib.resources import files

import pytest
import yaml

from turnabout.data.records import Change, changes_of, revise
from turnabout.domains import grade
from turnabout.domains.actions import Actions
from turnabout.domains.base import NoSafeChangeError, Resources

ACTIONS, RESOURCES = Actions(), Resources()
BUNDLED = [
    record
    for file in sorted((files("turnabout.data") / "suites/tasks/actions").iterdir(), key=str)
    for record in yaml.load(file.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
]


def asked(text):
    return [[{"role": "user", "content": text}]]


def task(shards, *calls, question=None, **schemas):
    """A task whose question is its shards joined, and whose schema follows from its calls."""
    types = {int: "integer", float: "float", str: "string", list: "array", bool: "boolean"}
    properties = {
        name: {"type": types[type(value)], **schemas.get(name, {})} for name, value in calls[0].items()
    }
    return {
        "task_id": "t",
        "task": "actions",
        "function": [{"name": "f", "parameters": {"type": "dict", "properties": properties}}],
        "fully_specified_question": asked(question or ". ".join(shards)),
        "shards": [{"shard_id": number, "shard": shard} for number, shard in enumerate(shards, 1)],
        "reference_answer": reference(*calls),
    }


def reference(*calls):
    return [{"f": {name: [value] for name, value in call.items()}} for call in calls]


def derived(record):
    try:
        return changes_of(ACTIONS.derive(record, RESOURCES))
    except NoSafeChangeError:
        return []


def new_values(record, name):
    return [change.revised["reference_answer"][0]["f"][name][0] for change in derived(record)]


def assert_sound(record, changes):
    versions = [record, *(revise(record, change) for change in changes)]
    replies = [ACTIONS.reference_reply(version) for version in versions]
    for version, own in zip(versions, replies, strict=True):
        ACTIONS.check_record(version, RESOURCES)
        assert [reply for reply in replies if grade(version, reply).correct] == [own]
    for change, revised, reply in zip(changes, versions[1:], replies[1:], strict=True):
        assert ACTIONS.change_faults(record, change, RESOURCES) == []
        assert ACTIONS.uses_inactive(record, revised, reply, RESOURCES)
        assert ACTIONS.uses_inactive(revised, record, replies[0], RESOURCES)
        assert not ACTIONS.uses_inactive(record, revised, replies[0], RESOURCES)
        assert not ACTIONS.uses_inactive(revised, record, reply, RESOURCES)


def test_the_suite_has_sixty_sources_with_four_changes():
    assert len({record["task_id"] for record in BUNDLED}) == 60
    assert {len({change.requirement for change in changes_of(record)}) for record in BUNDLED} == {4}


@pytest.mark.parametrize("record", BUNDLED, ids=lambda record: record["task_id"])
def test_bundled_and_derived_changes_are_sound(record):
    assert_sound(record, changes_of(record))
    assert_sound(record, derived(record))


def test_public_records_get_sound_changes(public_data):
    records = list(map(json.loads, (public_data / "lic/actions.jsonl").read_text().splitlines()))
    changes = list(map(derived, records))
    for record, own in zip(records, changes, strict=True):
        assert_sound(record, own)
    assert sum(map(bool, changes)) >= 95
    assert sum(len(own) == 4 for own in changes) >= 85


def test_a_percentage_keeps_its_form_and_its_article():
    record = task(["Grow my savings", "Assume an 8% return", "Yes, 8% a year", "Thanks"], {"rate": 0.08})
    change = derived(record)[0]
    assert (change.requirement, change.old, change.new, change.after_shard) == ("the rate", "8%", "9%", 3)
    assert change.revised == {
        "fully_specified_question": asked("Grow my savings. Assume a 9% return. Yes, 9% a year. Thanks"),
        "reference_answer": reference({"rate": 0.09}),
    }


def test_cases_are_numbered_as_the_user_brings_them_up():
    record = task(["Start with 40 crates", "Then 1,200 crates"], {"load": 1200}, {"load": 40})
    assert {(change.requirement, change.old) for change in derived(record)} == {
        ("the load in the first case", "40 crates"),
        ("the load in the second case", "1,200 crates"),
    }


def test_a_start_stays_before_its_end():
    record = task(["From page 40", "To page 43"], {"start": 40, "end": 43})
    starts, ends = new_values(record, "start"), new_values(record, "end")
    assert len(starts) == 4
    assert all(start < end for start, end in zip(starts, ends, strict=True))


@pytest.mark.parametrize("schema", [{"maximum": 10}, {"description": "From 1 to 10."}])
def test_a_stated_range_is_kept(schema):
    assert max(new_values(task(["Set it to 10"], {"level": 10}, level=schema), "level")) == 9


def test_a_date_is_rewritten_in_the_form_that_the_user_chose():
    change = derived(task(["Leave on May 30th, 2027"], {"date": "2027-05-30"}))[0]
    assert (change.new, change.revised["reference_answer"]) == (
        "June 1st, 2027",
        reference({"date": "2027-06-01"}),
    )


@pytest.mark.parametrize(
    "record",
    [
        task(["A box 5 wide", "And 5 high"], {"width": 5, "height": 5}),
        task(["Compare 3 banks", "Over 3 years"], {"years": 3}),
        task(["Play for 35 minutes", "20 minutes first", "Then 15 minutes"], {"time": 20}, {"time": 15}),
        task(["Compound 4 times a year", "So quarterly"], {"periods": 4}),
        task(["Open until 10 PM"], {"hour": 22}, question="Open until 22:00"),
        task(["Find the Louvre Museum in Paris"], {"city": "Paris"}),
        task(["Search in Paris, Texas"], {"city": "Paris"}),
        task(["Today is May 5, 2023", "Yesterday too"], {"day": "2023-05-05"}, {"day": "2023-05-04"}),
        task(
            ["Lock the back door", "I will be back late"], {"door": "back"}, door={"enum": ["front", "back"]}
        ),
        task(["Turn it on"], {"on": True}),
    ],
)
def test_a_doubtful_change_is_declined(record):
    with pytest.raises(NoSafeChangeError, match="argument"):
        ACTIONS.derive(record, RESOURCES)


OSLO, LIMA = {"city": "Oslo", "days": 3}, {"city": "Lima", "days": 5}
TRIP = task(["Oslo for 3 days", "Lima for 5 days", "Yes, five days"], OSLO, LIMA)


def trip_change(*calls, **fields):
    revised = {
        "fully_specified_question": asked("Oslo for 3 days, Lima for 6"),
        "reference_answer": reference(*calls),
    }
    return replace(Change("the days in Lima", "5 days", "6 days", 3, revised), **fields)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (trip_change(OSLO, {"city": "Rome", "days": 6}), "2 do (city, days)"),
        (trip_change(OSLO, LIMA), "0 do"),
        (trip_change({**OSLO, "days": 4}, {**LIMA, "days": 6}), "differently"),
        (trip_change(OSLO, {**LIMA, "days": 6.5}), "does not fit its schema"),
        (trip_change(OSLO), "drops"),
        (trip_change(OSLO, {**LIMA, "days": 6}, after_shard=2), "shard 3 restates 5 days"),
    ],
)
def test_an_unsound_change_is_named(change, fault):
    [found] = ACTIONS.change_faults(TRIP, change, RESOURCES)
    assert fault in found


@pytest.mark.parametrize(
    ("reply", "inactive"),
    [
        ("[f('Oslo', 5), f('Lima', 5)]", True),
        ("[f('Oslo', 3), f('Oslo', 5), f('Lima', 5)]", True),
        ("[f('Oslo', 5)]", True),
        ("[f('Lima', 5)]", False),
        ("[f('Oslo', 9), f('Lima', 5)]", False),
        ("[f('Oslo', 3)], not f('Oslo', 5)", False),
        ("Do you still want 5 days?", False),
    ],
)
def test_a_value_is_inactive_only_where_the_active_task_lacks_it(reply, inactive):
    rejected = {**TRIP, "reference_answer": reference({**OSLO, "days": 5}, LIMA)}
    assert ACTIONS.uses_inactive(TRIP, rejected, reply, RESOURCES) == inactive
