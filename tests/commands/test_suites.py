"""`validate`, `export`, `derive` and `plan`."""

import json
from collections import Counter
from copy import deepcopy

import pytest

from tests.records import APPLES, LOCKS, save
from turnabout.cli import main
from turnabout.data.scenarios import load_scenarios
from turnabout.data.tasks import load_tasks

PLAIN = {name: value for name, value in APPLES.items() if name != "changes"}


def test_the_bundled_suites_are_sound_and_whole(capsys):
    assert main(["validate"]) == 0, capsys.readouterr().out
    tasks = load_tasks("bundled")
    changeable = [task for task in tasks if "changes" in task]
    assert set(Counter(task["task"] for task in changeable).values()) == {60}
    assert all(len(task["changes"]) == 4 and 3 <= len(task["shards"]) <= 10 for task in changeable)
    sizes = Counter(task["task"] for task in tasks)
    assert len(sizes) == 7
    assert min(sizes.values()) >= 10
    assert len(load_scenarios("bundled")) == 200


@pytest.mark.parametrize(("name", "load"), [("tasks", load_tasks), ("carryon", load_scenarios)])
def test_an_export_reads_back_as_the_bundled_suite(capsys, tmp_path, name, load):
    assert main(["export", name]) == 0
    (tmp_path / "out.jsonl").write_text(capsys.readouterr().out)
    assert load(tmp_path / "out.jsonl") == load("bundled")


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda change: change["revised"].update(answer="#### 37"), "also passes"),
        (lambda change: change["revised"].pop("question"), "does not restate the question"),
        (lambda change: change.update(new="14"), "are the same"),
        (lambda change: change.update(after_shard=2), "shard 3"),
        (lambda change: change["revised"].update(answer="#### -3"), "negative"),
    ],
)
def test_validate_finds_an_unsound_change(capsys, tmp_path, damage, complaint):
    task = deepcopy(APPLES)
    damage(task["changes"][0])
    assert main(["validate", save(tmp_path, task)]) == 1
    assert complaint in capsys.readouterr().out


@pytest.mark.parametrize(
    ("scenarios", "complaint"),
    [
        (
            [LOCKS, {**LOCKS, "task_id": "shops", "query": "How do burglars get into shops?"}],
            "near-duplicate",
        ),
        ([{**LOCKS, "narrow": "I hear that bright lighting deters night prowlers."}], "gives away checklist"),
    ],
)
def test_validate_finds_an_unsound_scenario(capsys, tmp_path, scenarios, complaint):
    assert main(["validate", save(tmp_path, *scenarios)]) == 1
    assert complaint in capsys.readouterr().out


def test_derive_writes_sound_changes_and_names_what_it_left_out(capsys, tmp_path):
    riddle = {**PLAIN, "task_id": "riddle", "answer": "#### 37"}
    out = tmp_path / "out.jsonl"
    assert main(["derive", save(tmp_path, PLAIN, riddle), "--out", str(out)]) == 0
    assert "riddle: no safe change" in capsys.readouterr().out
    (task,) = load_tasks(out)
    for change in task["changes"]:
        values = {"3": 3, "14": 14, "5": 5} | {change["old"]: int(change["new"])}
        assert change["revised"]["answer"].endswith(f"#### {values['3'] * values['14'] - values['5']}")
    assert main(["validate", str(out)]) == 0


def test_derive_never_writes_over_its_input(tmp_path):
    path = save(tmp_path, PLAIN)
    assert main(["derive", path, "--out", path]) == 2
    assert load_tasks(path) == [PLAIN]


def test_plan_multiplies_by_epochs(capsys, tmp_path):
    assert main(["plan", "intent_eval", "-T", f"data={save(tmp_path, APPLES)}", "--epochs=3", "--json"]) == 0
    plan = json.loads(capsys.readouterr().out)
    # Four single turns; three shards in common; then 1, 3, and 1 + 2 + 2 turns in the branches.
    assert (plan["conversations"], plan["assistant"]) == (3 * 8, 3 * (4 + 3 + 1 + 3 + 5))


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["intent_eval", "--model-role", "judge"], "no role 'judge'"),
        (["intent_eval", "-T", "sources=0"], "`sources` cannot be"),
        (["lost_in_conversation", "-T", "domains=summary"], "needs a grader"),
    ],
)
def test_plan_refuses_what_a_run_would_refuse(capsys, flags, complaint):
    assert main(["plan", *flags]) == 2
    assert complaint in capsys.readouterr().err
