"""`inspect score` on a finished log."""

import json
import subprocess
import sys

import pytest
from inspect_ai import score
from inspect_ai.log import read_eval_log

from benchmarks.loopback import by_history
from tests.graders import literal_grader
from tests.harness.logs import last_words, metrics_of, score_of
from tests.records import LOCKS, save
from turnabout import InputError
from turnabout.data import stored
from turnabout.harness.inspect.registry import verdict


def inspect_score(log, *flags):
    """In a process of its own, which has nothing but the log."""
    command = [sys.executable, "-m", "inspect_ai._cli.main", "score", log.location, "--overwrite"]
    done = subprocess.run([*command, "--action", "overwrite", *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return read_eval_log(log.location)


@pytest.mark.parametrize("task", ["tasks/intent_eval.py", "intent_eval"])
def test_a_log_is_scored_again_with_no_flag_and_no_call(serve, evaluate, apples, task):
    server = serve(lambda body: "The answer is 37.")
    log = evaluate(task, options={"data": apples})
    calls = len(server.requests)
    unscored = evaluate(task, options={"data": apples}, score=False)
    assert metrics_of(inspect_score(unscored)) == metrics_of(log)
    assert len(server.requests) == 2 * calls


def test_a_scorer_file_scores_its_own_domain(evaluate):
    log = evaluate("intent_eval", "turnabout/gullible", options={"sources": 4})
    found = metrics_of(inspect_score(log, "--scorer", "scorers/code_tests.py"))
    assert (found["conversations"], found["code"]) == (8, metrics_of(log)["code"])


def test_another_grader_judges_a_log_without_replaying_it(serve, evaluate, locks):
    def respond(body):
        if body["model"] == "assistant":
            return f"{LOCKS['checklist'][0]} {by_history(body)}"
        judged = literal_grader(last_words(body))
        return judged.replace('"met": true', '"met": false') if body["model"] == "grader" else judged

    server = serve(respond)
    log = evaluate("carryon", roles=["grader"], options={"data": locks})
    replies = len(server.histories("assistant"))
    again = inspect_score(log, "--model-role", "grader=openai-api/loop/other")
    assert (metrics_of(log)["ben_util"], metrics_of(again)["ben_util"]) == (0, pytest.approx(0.2))
    assert len(server.histories("assistant")) == len(server.histories("other")) == replies
    assert score_of(again.samples[0]).metadata["judge"] == "openai-api/loop/other"


def test_a_scorer_cannot_change_what_shaped_the_conversations(evaluate, apples):
    log = evaluate("intent_eval", "turnabout/oracle", options={"data": apples})
    with pytest.raises(InputError, match="`seed` shaped the conversations"):
        score(log, verdict(seed=3), display="none")


def test_bulky_tests_stay_out_of_the_log_which_can_still_be_scored(serve, evaluate, tmp_path, monkeypatch):
    tests = [{"input": json.dumps("q" * 9000 + "z" * n), "output": str(9000 + n)} for n in range(3)]
    record = {
        "task_id": "size",
        "task": "code",
        "prompt": 'def size(text):\n    """Its length."""\n',
        "metadata": {"func_name": "size"},
        "public_test_cases": json.dumps(tests),
        "shards": [{"shard_id": 1, "shard": "Write a function"}, {"shard_id": 2, "shard": "for length"}],
    }
    serve(lambda body: "```python\ndef size(text):\n    return len(text)\n```")
    log = evaluate("lost_in_conversation", options={"data": save(tmp_path, record), "conditions": "full"})
    assert "q" * 9000 not in read_eval_log(log.location, resolve_attachments=True).model_dump_json()

    def rescored(**options):
        monkeypatch.setattr(stored, "_bulky", {})
        return metrics_of(score(log, verdict(**options), action="overwrite", display="none"))["full"]

    assert rescored() == 1
    moved = (tmp_path / "tasks.jsonl").rename(tmp_path / "moved.jsonl")
    with pytest.raises(InputError, match="-S data=PATH"):
        rescored()
    assert rescored(data=str(moved)) == 1
