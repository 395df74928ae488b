"""Logs that Inspect really wrote."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import fsspec
import pytest
from inspect_ai import Task, eval_retry, score
from inspect_ai import eval as run_eval
from inspect_ai.dataset import Sample
from inspect_ai.log import (
    ProvenanceData,
    edit_score,
    invalidate_samples,
    read_eval_log,
    write_eval_log,
)
from inspect_ai.scorer import ScoreEdit
from inspect_ai.solver import solver

from benchmarks.loopback import Answer, Fault, by_history
from tests.graders import literal_grader
from tests.harness.logs import last_words, metrics_of, turn_of
from tests.records import APPLES, LOCKS, save
from tests.report.made import assert_same_figures, refusal, report_json
from turnabout.harness.inspect.registry import verdict


def sometimes_right(body):
    return "The answer is 37." if int(by_history(body)[-2]) % 2 else Answer("The answer is", "length")


def test_figures_and_calls_are_the_runs_own_over_several_epochs(evaluate, serve, tmp_path, capsys):
    server = serve(sometimes_right)
    data = save(tmp_path, APPLES, {**APPLES, "task_id": "more", "question": f"Now. {APPLES['question']}"})
    log = evaluate(
        "lost_in_conversation", options={"data": data, "conditions": "full,sharded,recap"}, epochs=5
    )
    report = report_json(capsys, tmp_path / "logs")
    assert_same_figures(report, metrics_of(log))
    (usage,), (spent,) = report["usage"], log.stats.model_usage.values()
    assert (usage["calls"], usage["input_tokens"]) == (len(server.requests), spent.input_tokens)
    replies = sum(message.role == "assistant" for sample in log.samples for message in sample.messages)
    assert usage["calls_saved"] == replies - len(server.requests) > 0
    assert "lost_in_conversation_reliability" in report["tables"]


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_a_judges_failure_is_counted_and_is_no_zero(evaluate, serve, locks, log_format, capsys):
    def respond(body):
        if body["model"] == "grader":
            return "no verdict" if "garbled" in last_words(body) else literal_grader(last_words(body))
        return "garbled" if turn_of(body) == 6 else LOCKS["checklist"][turn_of(body) - 1]

    server = serve(respond)
    log = evaluate("carryon", roles=["grader"], options={"data": locks}, log_format=log_format)
    report = report_json(capsys, log.location)
    assert_same_figures(report, metrics_of(log))
    assert (report["runs"][0]["unscored"], report["runs"][0]["judge"]) == (4, "openai-api/loop/grader")
    assert "No score for 4 of 17 conversations" in report["warnings"][0]
    calls = {usage["role"]: usage["calls"] for usage in report["usage"]}
    assert calls == {role: len(server.histories(role)) for role in ("assistant", "grader")}


def test_a_failed_run_shows_as_such_and_its_retry_replaces_it(evaluate, serve, apples, tmp_path, capsys):
    server = serve(lambda body: Fault(401) if turn_of(body) == 6 else "The answer is 37.")
    failed = evaluate("intent_eval", options={"data": apples})
    (run,) = report_json(capsys, tmp_path / "logs")["runs"]
    assert run["ending"] == "failed"
    assert run["errors"] > 0
    assert run["scored"] + run["errors"] + run["not_logged"] == run["planned"] == 8
    server.respond = lambda body: "The answer is 37."
    (retried,) = eval_retry(failed, log_dir=str(tmp_path / "logs"), display="none")
    report = report_json(capsys, tmp_path / "logs", "--pool")
    assert_same_figures(report, metrics_of(retried))
    assert report["runs"][0]["scored"] == 8
    assert "supersedes" in report["notes"][0]


@pytest.fixture
def gullible(evaluate, apples):
    return evaluate("intent_eval", "turnabout/gullible", options={"data": apples})


def test_a_killed_run_counts_what_it_never_logged(gullible, tmp_path, capsys):
    with ZipFile(gullible.location) as whole, ZipFile(tmp_path / "killed.eval", "w") as killed:
        for name in whole.namelist()[:4]:
            killed.writestr(name, whole.read(name))
    report = report_json(capsys, tmp_path / "killed.eval")
    assert [report["runs"][0][name] for name in ("ending", "scored", "not_logged")] == ["unfinished", 3, 5]
    assert report["runs"][0]["run"] == "turnabout/gullible (control)"


def test_the_newest_score_counts_once_with_its_edits(gullible, tmp_path, capsys):
    log = score(read_eval_log(gullible.location), verdict(), action="append", display="none")
    by = ProvenanceData(author="test")
    edit_score(log, "apples:retained", "verdict1", ScoreEdit(value={"score": 0.5}, provenance=by))
    log = invalidate_samples(log, [s.uuid for s in log.samples if s.id == "apples:neutral"], by)
    write_eval_log(log, gullible.location.replace(".eval", "-scored.eval"))
    Path(gullible.location).touch()
    report = report_json(capsys, tmp_path / "logs")
    (run,) = report["runs"]
    assert (run["scored"], run["invalidated"]) == (7, 1)
    assert [one["value"] for one in report["measures"] if one["measure"] == "retained"] == [0.5]


def test_a_folder_may_be_remote_and_may_hold_other_things(gullible, tmp_path, capsys):
    @solver
    def idle():
        async def solve(state, generate):
            return state

        return solve

    logs = tmp_path / "logs"
    (other,) = run_eval(
        Task([Sample("hi")], solver=idle()), "mockllm/model", log_dir=str(logs), display="none"
    )
    (logs / "cut.eval").write_bytes(Path(gullible.location).read_bytes()[:2000])
    (logs / "report.json").write_text("{}")
    (logs / "[copy] of it").mkdir()
    shutil.copy(gullible.location, logs / "[copy] of it")
    fsspec.filesystem("memory").put(str(logs), f"/{tmp_path.name}", recursive=True)
    for location in (logs, f"memory://{tmp_path.name}"):
        report = report_json(capsys, location, gullible.location)
        assert [run["scored"] for run in report["runs"]] == [8]
        assert "cut.eval cannot be read" in report["warnings"][0]
        assert "not a turnabout task" in report["notes"][0]
    assert "no turnabout log" in refusal(capsys, other.location)


def test_the_gate_sets_the_exit_status(evaluate, tmp_path, capsys):
    options = {"sources": 8, "domains": "math", "conditions": "original,retained"}
    good, poor = (
        evaluate("intent_eval", f"turnabout/{m}", options=options).location for m in ("oracle", "gullible")
    )
    (check,) = report_json(capsys, tmp_path / "logs", "--baseline", good, status=1)["gate"]
    assert (check["model"], check["measure"], check["outcome"]) == (
        "turnabout/gullible",
        "accuracy",
        "failed",
    )
    report_json(capsys, poor, "--baseline", good, "--gate", "original", status=0)
    report_json(capsys, good, "--baseline", poor, "--gate", "rejection_drop", status=0)
    report_json(capsys, good, "--baseline", good, status=0)


def test_bad_arguments_are_named(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert "no file or folder" in refusal(capsys, tmp_path / "absent")
    assert "holds no Inspect log" in refusal(capsys, tmp_path)
    assert "not named as a log" in refusal(capsys, tmp_path / "notes.txt")
    assert "cannot be reached" in refusal(capsys, "nostore://logs")
    assert "needs --baseline" in refusal(capsys, tmp_path, "--gate", "retained")
    assert "page's own name" in refusal(capsys, "--html", "one.eval", "other.eval")
    assert "--picture must end in" in refusal(capsys, tmp_path, "--picture", "p.gif")
