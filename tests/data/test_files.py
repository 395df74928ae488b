"""Users' own files, as people save them and as they get them wrong."""

import csv
import json
import re
from copy import deepcopy

import pytest
import yaml

from tests.records import APPLES, LOCKS, save
from turnabout import InputError
from turnabout.data import files
from turnabout.data.scenarios import load_scenarios
from turnabout.data.tasks import load_tasks

TASKS = [APPLES, {**APPLES, "task_id": "äpfel"}]
TEXTS = {
    "jsonl": "\n".join(json.dumps(task, ensure_ascii=False) for task in TASKS),
    "json": json.dumps(TASKS, indent=2, ensure_ascii=False),
    "yaml": yaml.safe_dump(TASKS, allow_unicode=True),
    "YML": yaml.safe_dump_all(TASKS, allow_unicode=True),
}
HABITS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: f"\n\n{text}\n \n\n",
    "shard_text": lambda text: re.sub(r'\bshard(?="?:)', "shard_text", text),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("suffix", TEXTS)
def test_each_way_of_saving_gives_the_same_tasks(tmp_path, suffix, habit):
    path = tmp_path / f"tasks.{suffix}"
    path.write_bytes(HABITS[habit](TEXTS[suffix]).encode())
    assert load_tasks(path) == TASKS


def test_a_table_librarys_nulls_and_floats_change_nothing(tmp_path):
    shards = [{**shard, "shard_id": float(shard["shard_id"])} for shard in APPLES["shards"]]
    loaded = load_tasks(save(tmp_path, {**APPLES, "shards": shards, "formula": None, "db_id": None}))
    assert json.dumps(loaded) == json.dumps([APPLES])


def test_a_folder_is_read_whole_but_for_hidden_and_other_files(tmp_path):
    (tmp_path / "more").mkdir()
    save(tmp_path, TASKS[0], name="a.jsonl")
    save(tmp_path / "more", TASKS[1])
    (tmp_path / "._a.jsonl").write_bytes(b"\0\5\26\7")
    (tmp_path / "README.md").write_text("Our tasks")
    assert load_tasks(tmp_path) == TASKS


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda task: task.pop("answer"), "`answer` is missing; add"),
        (lambda task: task.update(task="maths"), "`task` is not valid"),
        (lambda task: task["shards"][1].pop("shard"), r"`shards\[1\].shard` is missing"),
        (lambda task: task["shards"][1].update(shard=" "), r"`shards\[1\].shard` is empty"),
        (lambda task: task["shards"][1].update(shard_id=1), r"`shards\[1\].shard_id` is used twice"),
        (lambda task: task["changes"][0].update(after_shard=9), r"`changes\[0\].after_shard` is no shard's"),
        (lambda task: task["changes"][0]["revised"].update(answer=[]), r"`changes\[0\].revised.answer`"),
        (lambda task: task.update(task_id="apples"), "`task_id` is also used at .*tasks.jsonl:1"),
    ],
)
def test_an_error_names_the_line_the_record_and_the_field(tmp_path, damage, complaint):
    damage(second := deepcopy(TASKS[1]))
    with pytest.raises(InputError, match=f"tasks.jsonl:2: record {second['task_id']}: {complaint}"):
        load_tasks(save(tmp_path, APPLES, second))


@pytest.mark.parametrize("suffix", ["json", "yaml"])
def test_the_line_is_where_the_record_starts(tmp_path, suffix):
    dump = {"json": lambda tasks: json.dumps(tasks, indent=1), "yaml": yaml.safe_dump}[suffix]
    (path := tmp_path / f"tasks.{suffix}").write_text(dump([APPLES, {"task_id": "bare"}]))
    line = dump([APPLES]).count("\n") + 1
    with pytest.raises(InputError, match=f"tasks.{suffix}:{line}: record bare"):
        load_tasks(path)


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.jsonl", b'{}\n{"task": \n', "starts on line 2"),
        ("a.jsonl", b"3\n", "a.jsonl:1: a record must be an object"),
        ("a.jsonl", b"\n", "holds no records"),
        ("a.json", '{"task_id": "é"}'.encode("utf-16"), "Save it as UTF-8"),
        ("a.json", b"[" * 100_000, "cannot be read"),
        ("a.yaml", b"- a: [1\n- b", "cannot be read.*line 1"),
        ("a.yaml", b"!!python/object/apply:os.getcwd []", "cannot be read"),
        ("a.csv", b"Our tasks,\ntask_id,task\n", "the header must be the first row"),
        ("a.txt", b"{}", "must end in .json"),
    ],
)
def test_an_unreadable_file_is_refused(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        load_tasks(tmp_path / name)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.jsonl").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 512 MB"):
        load_tasks(tmp_path / "big.jsonl")


ITEMS = LOCKS["checklist"]
CHECKLISTS = {
    "lines": {"checklist": "\n".join(ITEMS)},
    "bullets": {"Checklist": "\r\n".join(f"{number}. {item}" for number, item in enumerate(ITEMS, 1))},
    "pandas": {"checklist": str(ITEMS)},
    "columns": {f"Checklist {number}": item for number, item in enumerate([*ITEMS, ""], 1)},
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("form", CHECKLISTS)
def test_a_spreadsheet_gives_the_same_scenario(tmp_path, form, delimiter):
    row = {name: text for name, text in LOCKS.items() if name != "checklist"} | CHECKLISTS[form]
    with (tmp_path / "s.csv").open("w", encoding="utf-8-sig", newline="") as file:
        file.write(f"sep={delimiter}\r\n" * (form == "lines"))
        csv.writer(file, delimiter=delimiter).writerows([row, row.values(), [""] * len(row)])
    assert load_scenarios(tmp_path / "s.csv") == [LOCKS]
