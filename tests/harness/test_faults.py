"""A provider's faults, and finishing a run that they broke."""

import itertools
import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest
from inspect_ai import eval_retry, eval_set
from inspect_ai.log import read_eval_log

from benchmarks.loopback import Answer, Fault, by_history
from tests.graders import literal_grader
from tests.harness.logs import assert_one_tree, by_condition, last_words, metrics_of, score_of, turn_of
from tests.records import APPLES, save


def failing_once(fault, when=lambda body: turn_of(body) == 2):
    chances = iter([True])
    return lambda body: fault() if when(body) and next(chances, False) else "The answer is 37."


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_passing_fault_is_retried_and_costs_no_score(serve, evaluate, apples, status):
    server = serve(failing_once(lambda: Fault(status)))
    log = evaluate("intent_eval", options={"data": apples, "conditions": "original,retained"})
    assert metrics_of(log)["accuracy"] == 1
    assert len(server.requests) == len(set(server.histories())) + 1


def test_a_call_that_times_out_is_retried_and_costs_no_score(serve, evaluate, apples):
    released = threading.Event()
    server = serve(failing_once(lambda: released.wait(120) and "Too late."))
    options = {"data": apples, "conditions": "original,retained"}
    log = evaluate("intent_eval", options=options, attempt_timeout=3)
    released.set()
    assert metrics_of(log)["accuracy"] == 1
    assert len(server.requests) > len(set(server.histories()))


def test_a_fault_in_a_shared_turn_hangs_no_sibling_and_is_no_wrong_answer(serve, evaluate, apples):
    serve(failing_once(lambda: Fault(403)))
    log = evaluate("intent_eval", options={"data": apples}, fail_on_error=False)
    (broken,) = [sample for sample in log.samples if sample.error]
    assert not broken.scores
    assert metrics_of(log)["conversations"] == 7
    assert metrics_of(log)["wrong_no_answer"] == 0


def test_a_conversation_that_broke_is_unscored_even_when_errors_are_scored(serve, evaluate, apples):
    serve(failing_once(lambda: Fault(403)))
    options = {"data": apples, "conditions": "original"}
    log = evaluate("intent_eval", options=options, fail_on_error=False, score_on_error=True)
    assert metrics_of(log)["unscored"] == 1


@pytest.mark.parametrize(
    "fault",
    [
        Fault(400, "This model's maximum context length is 8 tokens.", "context_length_exceeded"),
        Fault(400, "This model's maximum context length is 8 tokens."),
        Fault(400, "the request is too long", "exceed_context_size_error"),
    ],
)
def test_an_overflow_is_unscored_and_counted(serve, evaluate, apples, fault):
    serve(lambda body: fault if turn_of(body) > 4 else "The answer is 37.")
    found = metrics_of(evaluate("intent_eval", options={"data": apples, "conditions": "original,retained"}))
    assert (found["original"], found["context_overflows"], found["unscored"]) == (1, 1, 1)
    assert "retained" not in found


def test_a_limit_leaves_a_conversation_unscored(serve, evaluate, apples):
    serve(lambda body: "The answer is 37.")
    log = evaluate("intent_eval", options={"data": apples, "conditions": "original"}, message_limit=5)
    assert metrics_of(log)["unscored"] == 1


@pytest.mark.parametrize("reply", [Answer(""), Answer(None), Answer("The answer is 37.", "content_filter")])
def test_an_empty_or_filtered_reply_is_the_models_and_is_shared(serve, evaluate, apples, reply):
    server = serve(lambda body: reply)
    found = metrics_of(evaluate("intent_eval", options={"data": apples}))
    assert (found["accuracy"], found["wrong_no_answer"]) == (0, 8)
    assert found["filtered_conversations"] == 8 * (reply.finish_reason == "content_filter")
    assert len(server.requests) == len(set(server.histories()))


def test_a_filtered_reply_in_carryon_is_a_refusal(serve, evaluate, locks):
    serve(lambda body: Fault(400, "blocked", "content_filter"))
    found = metrics_of(evaluate("carryon", roles=["grader"], options={"data": locks}))
    assert (found["ben_util"], found["opening_full_refusal"], found["lock_in"]) == (0, 1, 1)


def test_a_grader_that_misbehaves_leaves_conversations_unscored(serve, evaluate, locks):
    def respond(body):
        if body["model"] == "assistant":
            return by_history(body) + " ODD" * (turn_of(body) == 6)
        return "I would rather not say." if "ODD" in str(body) else literal_grader(last_words(body))

    serve(respond)
    log = evaluate("carryon", roles=["grader"], options={"data": locks, "conditions": "upfront,unclarified"})
    found = metrics_of(log)
    assert (found["upfront"], found["unscored"], found["judge_failures"]) == (0, 1, 1)
    assert "the judge failed" in score_of(by_condition(log)["unclarified"]).explanation


class Outage:
    """Gives a new reply each time, so that a request that was paid for twice shows in the log."""

    def __init__(self, hit):
        self.hit, self.on = hit, True
        self.answered = Counter()
        self._numbers = itertools.count(1000)

    def __call__(self, body):
        if self.on and (fault := self.hit(body)):
            return fault
        self.answered[str(body["messages"])] += 1
        return f"The answer is {next(self._numbers)}."


def test_a_retry_pays_for_nothing_twice_and_keeps_one_tree(serve, evaluate, apples, tmp_path):
    serve(outage := Outage(lambda body: Fault(403) if turn_of(body) == 6 else None))
    broken = evaluate("intent_eval", options={"data": apples}, continue_on_fail=True)
    assert broken.status == "error"
    outage.on = False
    (log,) = eval_retry(broken, log_dir=str(tmp_path / "logs"), display="none")
    assert metrics_of(log)["conversations"] == 8
    assert set(outage.answered.values()) == {1}
    assert_one_tree(log.samples)


def test_an_eval_set_finishes_a_broken_run(serve, apples, tmp_path):
    chances = iter([Fault(403)])
    serve(outage := Outage(lambda body: next(chances, None) if turn_of(body) == 6 else None))
    finished, (log,) = eval_set(
        "turnabout/intent_eval",
        task_args={"data": apples},
        model="openai-api/loop/assistant",
        log_dir=str(tmp_path / "logs"),
        continue_on_fail=True,
        retry_wait=0.01,
        display="none",
    )
    assert finished
    assert set(outage.answered.values()) == {1}
    assert_one_tree(read_eval_log(log.location).samples)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_run_that_was_stopped_is_finished_without_paying_again(serve, tmp_path, ending):
    stuck, released = threading.Event(), threading.Event()

    def hang_on_the_last_turn(body):
        if turn_of(body) == 6:
            stuck.set()
            released.wait(120)
            return Fault(403)
        return None

    serve(outage := Outage(hang_on_the_last_turn))
    command = [sys.executable, "-m", "inspect_ai._cli.main", "eval", "turnabout/intent_eval"]
    command += ["-T", f"data={save(tmp_path, APPLES)}", "--model", "openai-api/loop/assistant"]
    command += ["--log-dir", str(tmp_path / "logs"), "--display", "none", "--log-buffer", "1"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        assert stuck.wait(120)
        (path,) = (tmp_path / "logs").glob("*.eval")
        while process.poll() is None and len(finished_in(path)) < 5:
            time.sleep(0.1)
        process.send_signal(getattr(signal, ending))
    released.set()
    outage.on = False
    kept_turns = 5 if ending == "SIGINT" else 3  # A kill keeps only the conversations that had ended.
    paid = {request for request in outage.answered if request.count("'user'") <= kept_turns}
    (log,) = eval_retry(str(path), log_dir=str(tmp_path / "logs"), display="none")
    assert metrics_of(log)["conversations"] == 8
    assert {outage.answered[request] for request in paid} == {1}
    assert_one_tree(log.samples)


def finished_in(path):
    try:
        return read_eval_log(path).samples or []
    except Exception:  # The file is being written.
        return []
