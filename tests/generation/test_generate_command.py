import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from turnabout.cli import main
from turnabout.commands import generate as command
from turnabout.domains import CHANGEABLE_DOMAINS
from turnabout.errors import InputError, MachineError
from turnabout.generation import code, generate, tasks
from turnabout.generation.family import families


def run(out, *words):
    return main(["generate", "--out", str(out), "--count", "2", "--domains", "math", *words])


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("difficulty", ["easy", "standard"])
def test_the_file_has_the_count_in_each_domain_and_validates(tmp_path, capsys, difficulty):
    out = tmp_path / "new folder" / "tasks.jsonl"
    assert main(["generate", "--count", "2", "--out", str(out), "--difficulty", difficulty]) == 0
    assert Counter(record["task"] for record in read(out)) == dict.fromkeys(CHANGEABLE_DOMAINS, 2)
    assert list(out.parent.iterdir()) == [out]
    assert main(["validate", str(out)]) == 0
    assert "No faults." in capsys.readouterr().out


def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    def made(seed, hashing):
        out = tmp_path / f"{seed}-{hashing}.jsonl"
        words = ["generate", "--count", "2", "--seed", seed, "--out", str(out)]
        environment = {**os.environ, "PYTHONHASHSEED": hashing}
        subprocess.run([sys.executable, "-m", "turnabout.cli", *words], env=environment, check=True)
        return out.read_bytes()

    assert made("5", "1") == made("5", "2")


def test_another_seed_gives_other_tasks():
    first, second = ({record["question"] for record in generate("math", 14, seed)} for seed in (1, 2))
    assert not first & second


def test_a_domain_does_not_depend_on_the_count_or_on_the_other_domains(tmp_path):
    run(tmp_path / "few.jsonl")
    run(tmp_path / "more.jsonl", "--count", "3", "--domains", "Math, actions,")
    assert read(tmp_path / "more.jsonl")[3:5] == read(tmp_path / "few.jsonl")


def test_families_take_turns():
    counts = Counter(record["family"] for record in generate("actions", 27, 0))
    assert len(counts) == len(families("actions", "standard"))
    assert max(counts.values()) - min(counts.values()) <= 1


def test_a_family_runs_out_before_it_repeats_a_task(monkeypatch):
    [small] = [family for family in families("database", "easy") if family.name == "database/average"]
    monkeypatch.setattr(tasks, "families", lambda *_: [small])
    monkeypatch.setattr(tasks, "_PATIENCE", 20)
    queries = []
    with pytest.raises(InputError, match="ran out"):
        queries.extend(record["reference_sql"] for record in generate("database", 100, 0, "easy"))
    assert 30 < len(queries) == len(set(queries))


def test_a_failed_proof_of_code_stops_the_run_instead_of_altering_the_file(monkeypatch):
    monkeypatch.setattr(code, "faults", lambda *_: iter(["it took more than 6 s"]))
    with pytest.raises(MachineError, match="more than 6 s"):
        next(generate("code", 1, 0))


@pytest.mark.parametrize(
    ("name", "words", "message"),
    [
        ("a.jsonl", ["--count", "0"], "from 1 to 10,000"),
        ("a.jsonl", ["--count", "-3"], "from 1 to 10,000"),
        ("a.jsonl", ["--count", "10001"], "from 1 to 10,000"),
        ("a.jsonl", ["--count", "5001", "--difficulty", "easy"], "from 1 to 5,000"),
        ("a.jsonl", ["--domains", "math,summary"], "Use any of actions, code, database, math"),
        ("a.jsonl", ["--domains", ","], "Use any of"),
        ("a.csv", [], "ends in .jsonl"),
        ("", [], "ends in .jsonl"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_written(tmp_path, capsys, name, words, message):
    assert run(tmp_path / name, *words) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "tasks.jsonl") == 2
    assert f"Nothing can be written in {tmp_path / 'file'}" in capsys.readouterr().err


def test_a_file_is_replaced_only_when_asked(tmp_path, capsys):
    out = tmp_path / "tasks.jsonl"
    out.write_text("mine")
    assert run(out) == 2
    assert "--overwrite" in capsys.readouterr().err
    assert out.read_text() == "mine"
    assert run(out, "--overwrite") == 0
    assert len(read(out)) == 2


def test_a_file_that_appears_during_the_run_is_kept(tmp_path, monkeypatch):
    out = tmp_path / "tasks.jsonl"

    def overtaken(*arguments):
        yield from generate(*arguments)
        out.write_text("mine")

    monkeypatch.setattr(command, "generate", overtaken)
    assert run(out) == 2
    assert out.read_text() == "mine"


def test_a_run_that_stops_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def stopped(*arguments):
        yield next(generate(*arguments))
        raise OSError("No space left on device")

    out = tmp_path / "tasks.jsonl"
    out.write_text("mine")
    monkeypatch.setattr(command, "generate", stopped)
    assert run(out, "--overwrite") == 2
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"tasks.jsonl": "mine"}
