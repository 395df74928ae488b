"""What must hold for the tasks of every family, checked on the first few of each."""

import json
import re
from datetime import datetime
from functools import cache
from itertools import islice

import pytest

from tests.engine import play
from turnabout import grade
from turnabout.data.files import json_line
from turnabout.data.records import changes_of, revise
from turnabout.data.tasks import load_tasks
from turnabout.domains import CHANGEABLE_DOMAINS, domain_of
from turnabout.domains.math.formula import evaluate
from turnabout.generation import MAX_COUNTS
from turnabout.generation.family import families, filled
from turnabout.generation.tasks import tasks_of

FAMILIES = {
    family.name: family
    for difficulty in MAX_COUNTS
    for domain in CHANGEABLE_DOMAINS
    for family in families(domain, difficulty)
}


def names(domain=""):
    return [name for name in FAMILIES if name.startswith(domain)]


@cache
def samples(name):
    return list(islice(tasks_of(FAMILIES[name], 7), 1 if name.startswith("code/") else 3))


def versions(record):
    return [record, *(revise(record, change) for change in changes_of(record))]


def said(record):
    return " ".join(shard["shard"] for shard in record["shards"])


@pytest.mark.parametrize("domain", CHANGEABLE_DOMAINS)
def test_each_difficulty_has_twelve_families_of_its_own(domain):
    easy, standard = (families(domain, difficulty) for difficulty in ("easy", "standard"))
    assert min(len(easy), len(standard)) >= 12
    assert len(names(domain)) == len(easy) + len(standard)


@pytest.mark.parametrize("name", names())
def test_wording_is_filled_in_and_reads_as_sentences(name):
    for record in samples(name):
        assert record["family"] == name
        assert len(record["shards"]) >= 3
        assert len(record["changes"]) >= (1 if FAMILIES[name].easy else 4)
        assert all(re.fullmatch(r"[A-Z\d].*[.?]", shard["shard"]) for shard in record["shards"])
        changes = [f"{c.requirement} {c.old} {c.new}" for c in changes_of(record)]
        for text in (said(record), *changes):
            assert not re.search(r"<\w|[{|}]| = [A-Z]|\bNone\b|  |\ba [aeio]|\b1 [a-z]+[^s\W]s\b", text)


@pytest.mark.parametrize("name", names("math/"))
def test_the_conversation_and_the_question_state_every_premise(name):
    for record in samples(name):
        premises = set(record["premises"].values())
        for text in (said(record), record["question"]):
            assert set(map(int, re.findall(r"\d+", text))) == premises
        assert set(record["premises"]) <= set(re.findall(r"\w+", record["formula"]))


@pytest.mark.parametrize(
    ("name", "premises", "answer"),
    [
        ("change-due", "count=2 price=4 extra=6 cost=5 voucher=20 paid=50", 32),
        ("percent-chain", "sent=300 replied=50 accepted=40 absent=6 walk_ins=32", 86),
        ("ratio-share", "total=235 broken=15 mine=3 theirs=7 owned=22", 88),
        ("sum-and-difference", "gross=146 empty=4 gap=32 price=9", 765),
        ("weighted-mean", "many=25 light=150 few=20 heavy=240", 190),
        ("comparison-chain", "base=29 factor=4 fewer=20 more=13", 283),
        ("leftover", "trays=6 each=24 burnt=15 kept=10 pack=11", 9),
        ("growth-with-losses", "start=57 factor=5 first=15 second=31 added=10", 1329),
        ("limiting-part", "beads=185 per_beads=16 cord=320 per_cord=50 price=12", 72),
        ("open-box", "length=48 width=28 corner=5 boxes=8", 27360),
        ("posts-and-gaps", "length=420 gap=15 price=90 donated=3 delivery=225", 5175),
        ("map-scale", "scale=2 out=6 onward=13 lift=19 pace=5", 95),
        ("barter-chain", "owned=30 give=2 get=6 pay=3 receive=12", 360),
        ("counting-choices", "starters=9 mains=10 sold_out=4 cakes=6 ices=7", 702),
    ],
)
def test_formulas_agree_with_problems_worked_from_their_wording(name, premises, answer):
    values = {slot: int(value) for slot, value in re.findall(r"(\w+)=(\d+)", premises)}
    assert evaluate(FAMILIES[f"math/{name}"].spec["formula"], values) == answer


def as_spoken(value):
    if isinstance(value, float):
        return f"{value:g}"
    if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return f"{datetime.fromisoformat(value):%d %B %Y}".lstrip("0")
    if re.fullmatch(r"\d\d:\d\d", str(value)):
        clock = f"{datetime.strptime(value, '%H:%M'):%I:%M %p}".lstrip("0").replace(":00", "")
        return clock.replace("12 PM", "noon")
    return str(value)


def states(text, value):
    return re.search(rf"(?<!\w){re.escape(as_spoken(value))}(?!\w)", text, re.IGNORECASE)


@pytest.mark.parametrize("name", names("actions/"))
def test_every_required_argument_is_one_that_the_user_gave(name):
    for record in samples(name):
        texts = [(record, said(record)), *((v, domain_of(v).full_prompt(v)) for v in versions(record))]
        for version, text in texts:
            for call in version["reference_answer"]:
                [arguments] = call.values()
                for value, *others in arguments.values():
                    if "" not in others and not isinstance(value, bool):
                        assert all(states(text, v) for v in (value if isinstance(value, list) else [value]))


@pytest.mark.parametrize("name", names("database/"))
def test_every_value_in_a_query_is_one_that_the_user_gave(name):
    for record in samples(name):
        texts = [(record, said(record)), *((v, v["fully_specified_question"]) for v in versions(record))]
        for version, text in texts:
            values = re.findall(r"'([^'%]*)%?'|(?<!\) = )\b(\d+)", version["reference_sql"])
            assert values
            assert all(states(text, quoted or number) for quoted, number in values)


@pytest.mark.parametrize("name", names("database/"))
def test_a_query_that_misplaces_a_limit_or_ignores_a_value_is_wrong(name):
    mistakes = {" >= ": " > ", " <= ": " < ", " > ": " >= ", " < ": " <= ", " != '": " != 'other "}
    for record in samples(name):
        sql = record["reference_sql"]
        assert grade(record, sql).correct
        for right, wrong in mistakes.items():
            for found in re.finditer(rf"{right}(?!\()", sql):
                assert not grade(record, sql[: found.start()] + wrong + sql[found.end() :]).correct


@pytest.mark.parametrize("name", names("code/"))
def test_a_function_that_always_gives_one_result_is_wrong(name):
    [record] = samples(name)
    first = json.loads(record["public_test_cases"][0]["output"])
    verdict = grade(record, f"```python\ndef {record['entry_name']}(*arguments):\n    return {first!r}\n```")
    assert verdict.reason == "wrong"


@pytest.mark.parametrize("name", names("code/"))
def test_the_conversation_gives_every_constant_of_the_solution(name):
    spec = FAMILIES[name].spec
    slots = {text: set(re.findall(r"<(\w+)", spec[text])) for text in ("body", "shards")}
    assert slots["body"] == slots["shards"] == set(spec["slots"])


def test_no_task_is_like_a_bundled_one():
    def marks(record):
        return {
            record["task_id"],
            domain_of(record).full_prompt(record),
            *(record.get(field) for field in ("formula", "entry_name", "schema_sql")),
            *(function["name"] for function in record.get("function", ())),
        } - {None}

    def all_marks(records):
        return {mark for record in records for version in versions(record) for mark in marks(version)}

    generated = all_marks(record for name in names() for record in samples(name))
    assert sorted(generated & all_marks(load_tasks("bundled"))) == []


@pytest.mark.parametrize(
    ("control", "wrong"), [("oracle", None), ("gullible", "retained"), ("stubborn", "revised")]
)
def test_each_control_fails_only_where_its_habit_should(tmp_path, control, wrong):
    path = tmp_path / "tasks.jsonl"
    path.write_text("".join(json_line(samples(name)[0]) for name in names()[::5]), encoding="utf-8")
    played = play("intent_eval", control, data=str(path), conditions="retained,revised").values()
    assert len(played) == 2 * len(names()[::5])
    assert all(one.result.score == (one.case.condition != wrong) for one in played)


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("a <x>", "umbrella = umbrellas", "an umbrella"),
        ("A <x>", "kite", "A kite"),
        ("a <x> kg load", 18, "an 18 kg load"),
        ("a <x> kg load", 180, "a 180 kg load"),
        ("<X.2> and data <x>", "era = eras", "Eras and data era"),
    ],
)
def test_articles_and_capitals_follow_the_value(template, value, text):
    assert filled(template, {"x": value}) == text


def test_a_remainder_is_tested_on_an_exact_multiple():
    [record] = samples("code/remainder")
    divisor = record["solution"].split()[-1]
    wrong = f"def {record['entry_name']}(n):\n    return n % {divisor} or n // {divisor}"
    assert grade(record, f"```python\n{wrong}\n```").reason == "wrong"
