import json
import shutil

import pytest
import torch
from inspect_ai import eval as inspect_eval
from inspect_ai.model import get_model
from peft import AutoPeftModelForCausalLM
from transformers import AutoModelForCausalLM

from tests.records import save
from tests.training import tiny
from turnabout.cli import main
from turnabout.training import admission, run
from turnabout.training.folder import RunFolder
from turnabout.training.objective import CONDITIONS


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


@pytest.fixture
def refusal(command, capsys):
    def refused(*words):
        assert main(command(*words)) == 2
        return capsys.readouterr().err

    return refused


def test_a_run_logs_its_loss_and_its_validation_accuracy_by_condition(finished):
    log = tiny.log_of(finished)
    assert [(event["event"][0], event["step"]) for event in log] == [
        *[("v", 0), ("u", 1), ("u", 2), ("v", 2), ("u", 3), ("u", 4), ("v", 4)]
    ]
    assert tuple(log[0]["accuracy"]) == tuple(log[1]["losses"]) == CONDITIONS
    assert log[1]["loss"] == pytest.approx(sum(log[1]["losses"].values()) / 4)


@pytest.mark.parametrize(("method", "dtype"), [("opsd", "float32"), ("sft", "bfloat16")])
def test_only_the_adapter_changes(command, tmp_path, model_folder, monkeypatch, method, dtype):
    learners = []
    monkeypatch.setattr(RunFolder, "save_adapter", lambda _, learner: learners.append(learner))
    options = ["--method", method, "--dtype", dtype, "--max-steps", 1, "--validation-sources", 0]
    assert main(command(tmp_path / "out", *options)) == 0
    [learner] = learners
    assert all(weight.any() for weight in learner.adapter.values())
    start = AutoModelForCausalLM.from_pretrained(model_folder, dtype=learner.dtype)
    torch.testing.assert_close(learner.model.unload().state_dict(), start.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("method", ["opsd", "sft"])
def test_training_lowers_the_loss(command, tmp_path, method):
    data = save(tmp_path, tiny.TASKS[0])
    options = ["--method", method, "--data", data, "--epochs", 4, "--temperature", 0, "--learning-rate", 5e-3]
    assert main(command(tmp_path / "out", *options, "--checkpoint-every", 9)) == 0
    first, *_, last = tiny.log_of(tmp_path / "out")
    assert last["loss"] < first["loss"] * 0.8


def test_inspect_evaluates_the_adapter_by_its_folder(finished, model_folder, tmp_path):
    model = get_model(f"hf/{finished}", dtype="float32", memoize=False)
    tokens = torch.arange(20)[None]
    logits = model.api.model(tokens).logits
    torch.testing.assert_close(logits, AutoPeftModelForCausalLM.from_pretrained(finished)(tokens).logits)
    assert not torch.allclose(logits, AutoModelForCausalLM.from_pretrained(model_folder)(tokens).logits)
    options = {"data": save(tmp_path, tiny.TASKS[0]), "conditions": "single_original"}
    [log] = inspect_eval(
        "turnabout/intent_eval",
        model,
        task_args=options,
        max_tokens=8,
        max_connections=1,
        log_dir=str(tmp_path / "logs"),
        display="none",
    )
    assert log.status == "success"
    assert log.samples[0].output.completion.startswith("The answer is")


def test_a_longer_run_goes_on_from_a_shorter_one(command, finished, tmp_path):
    assert main(command(tmp_path, "--max-steps", 1, "--batch-size", 4)) == 0
    assert len(tiny.lines_of(tmp_path / "admission.jsonl")) == 4
    assert main(command(tmp_path)) == 0
    torch.testing.assert_close(tiny.adapter_of(tmp_path), tiny.adapter_of(finished), rtol=0, atol=0)
    assert tiny.log_of(tmp_path) == tiny.log_of(finished)


def test_the_baseline_can_reuse_a_runs_admissions(command, finished, tmp_path, monkeypatch, refusal):
    monkeypatch.delattr(admission, "admit")
    words = [tmp_path, "--method", "sft", "--match", finished, "--max-steps", 1]
    assert "began with --answer-tokens 8" in refusal(*words, "--answer-tokens", 9)
    assert main(command(*words)) == 0
    assert tiny.lines_of(tmp_path / "admission.jsonl") == tiny.lines_of(finished / "admission.jsonl")


def test_no_admitted_source_stops_with_counts_and_advice_that_can_be_followed(command, tmp_path, refusal):
    message = refusal(tmp_path, "--answer-tokens", 2, "--validation-sources", 0)
    assert "math: 0 admitted, 9 cut off" in message
    assert "larger --answer-tokens" in message
    assert not (tmp_path / "adapter_config.json").exists()
    assert main(command(tmp_path, "--max-steps", 1, "--validation-sources", 0)) == 0


def test_a_run_that_learned_nothing_gives_no_adapter(tmp_path, refusal):
    assert "nothing was learned" in refusal(tmp_path, "--sequence-tokens", 60, "--max-steps", 1)
    assert not (tmp_path / "adapter_config.json").exists()


def test_a_gradient_that_is_not_finite_stops_the_run(tmp_path, refusal, monkeypatch):
    def spoiled(rollouts, *_, **__):
        (next(iter(rollouts.learner.adapter.values())).sum() * torch.nan).backward()
        return [dict.fromkeys(CONDITIONS, 1.0)]

    monkeypatch.setattr(run, "accumulate", spoiled)
    assert "not finite" in refusal(tmp_path, "--validation-sources", 0)
    assert not (tmp_path / "checkpoints").exists()


def test_format_1_keeps_its_layout(finished):
    assert sorted(path.name for path in (finished / "checkpoints").iterdir()) == [
        "step-000003",
        "step-000004",
    ]
    latest = finished / "checkpoints" / "step-000004"
    saved = json.loads((latest / "checkpoint.json").read_text())
    assert (saved["format"], saved["step"], len(saved["log"])) == (1, 4, 6)
    weight = "base_model.model.model.layers.0.mlp.up_proj.lora_A"
    assert f"{weight}.weight" in tiny.adapter_of(latest)
    assert f"{weight}.default.weight/exp_avg" in tiny.load_file(latest / "optimizer.safetensors")
    assert list(tiny.lines_of(finished / "admission.jsonl")[0]) == [
        *("source", "domain", "outcome", "texts", "tokens")
    ]


@pytest.mark.parametrize("name", ["run.json", "checkpoints/step-000004/checkpoint.json"])
def test_a_later_format_is_refused(copy, refusal, name):
    (copy / name).write_text(json.dumps({**json.loads((copy / name).read_text()), "format": 2}))
    assert "is in format 2" in refusal(copy)


def test_a_damaged_checkpoint_is_named(copy, refusal):
    (copy / "checkpoints/step-000004/optimizer.safetensors").write_bytes(b"half")
    assert "step-000004 is damaged" in refusal(copy)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--method", "sft"], "began with --method opsd"),
        (["--dtype", "bfloat16"], "began with --dtype float32"),
        (["--validation-sources", 0], "other tasks"),
        (["--max-steps", 2], "is at step 4"),
        (["--learning-rate", "nan"], "--learning-rate cannot be nan"),
        (["--max-steps", 0], "--max-steps cannot be 0"),
        (["--data", "bundled"], "is an evaluation suite"),
    ],
)
def test_a_refused_command_leaves_the_run_as_it_was(copy, refusal, words, message):
    before = {file: file.read_bytes() for file in copy.rglob("*.*")}
    assert message in refusal(copy, *words)
    assert {file: file.read_bytes() for file in copy.rglob("*.*")} == before


def test_a_folder_that_is_in_use_or_holds_other_files_is_refused(tmp_path, refusal):
    with RunFolder(tmp_path).locked():
        assert "Another run is writing" in refusal(tmp_path)
    (tmp_path / "notes.txt").touch()
    assert "holds other files" in refusal(tmp_path)


def test_a_model_that_is_missing_or_an_adapter_is_refused(tmp_path, finished, refusal):
    assert "cannot be loaded" in refusal(tmp_path / "out", "--model", tmp_path)
    assert "is an adapter" in refusal(tmp_path / "out", "--model", finished)
    assert not (tmp_path / "out").exists()
