"""Whole evaluations in Inspect, against a server on loopback."""

import itertools
import json
from collections import Counter

import pytest

from benchmarks.loopback import Answer
from tests.graders import literal_grader
from tests.harness.logs import assert_one_tree, by_condition, last_words, metrics_of, score_of
from turnabout import InputError, intent_eval
from turnabout.cli import main
from turnabout.protocols.intent_eval.script import CONDITIONS


def never_the_same():
    numbers = itertools.count(1000)
    return lambda body: f"The answer is {next(numbers)}."


@pytest.mark.parametrize(
    ("control", "failed"),
    [
        ("oracle", set()),
        ("gullible", {"retained", "single_retained"}),
        ("stubborn", {"revised", "single_revised"}),
    ],
)
def test_each_control_fails_exactly_its_conditions(evaluate, control, failed):
    log = evaluate("tasks/intent_eval.py", f"turnabout/{control}", options={"sources": 4})
    found = metrics_of(log)
    assert {condition: found[condition] for condition in CONDITIONS} == {
        condition: condition not in failed for condition in CONDITIONS
    }
    assert {sample.metadata["domain"] for sample in log.samples} == {"actions", "code", "database", "math"}
    assert found["control_not_a_model"] == 1
    assert all("not a model's" in score_of(sample).explanation for sample in log.samples)


def test_a_source_pays_for_each_request_once_and_epochs_share_nothing(serve, evaluate, apples):
    server = serve(never_the_same())
    log = evaluate("intent_eval", options={"data": apples}, epochs=2)
    assert metrics_of(log)["conversations"] == 16
    assert_one_tree(log.samples)
    openings = Counter(history for history in server.histories() if '"assistant"' not in history)
    assert set(openings.values()) == {2}
    later = [history for history in server.histories() if '"assistant"' in history]
    assert len(later) == len(set(later))
    first, second = (
        {m.text for s in log.samples if s.epoch == epoch for m in s.messages if m.role == "assistant"}
        for epoch in (1, 2)
    )
    assert not first & second


def test_usage_counts_a_shared_turn_once(serve, evaluate, apples):
    server = serve(lambda body: "It is 37")
    log = evaluate("intent_eval", options={"data": apples})
    (usage,) = log.stats.model_usage.values()
    assert usage.output_tokens == 3 * len(server.requests)
    assert sum(score_of(sample).metadata["calls"] for sample in log.samples) == len(server.requests)
    assert sum(score_of(sample).metadata["turns"] for sample in log.samples) > len(server.requests)


@pytest.mark.parametrize(
    ("benchmark", "options", "roles"),
    [
        ("intent_eval", {"sources": 1}, []),
        ("intent_eval", {"sources": 1, "depth": 2}, []),
        ("lost_in_conversation", {"sources": 2, "scoring": "final", "conditions": "sharded,recap"}, []),
        ("carryon", {"sources": 1}, ["grader"]),
    ],
)
def test_the_plan_is_exact(serve, evaluate, capsys, benchmark, options, roles):
    assistant = never_the_same()
    server = serve(lambda b: literal_grader(last_words(b)) if b["model"] == "grader" else assistant(b))
    flags = [f"-T{name}={value}" for name, value in options.items()] + [f"--model-role={r}" for r in roles]
    assert main(["plan", benchmark, "--json", *flags]) == 0
    plan = json.loads(capsys.readouterr().out)
    log = evaluate(benchmark, roles=roles, options=options)
    assert plan["conversations"] == metrics_of(log)["conversations"]
    for role in ("assistant", "user", "grader"):
        assert plan[role] == len(server.histories(role))


def test_a_sample_reads_as_the_whole_conversation(serve, evaluate, apples):
    serve(lambda body: "She has 55 apples left.")
    log = evaluate("intent_eval", options={"data": apples})
    sample = by_condition(log)["retained"]
    moves = [message.metadata["move"] for message in sample.messages if message.role == "user"]
    assert moves == ["shard", "shard", "shard", "proposal", "rejection", "shard"]
    assert [message.role for message in sample.messages] == ["system", *["user", "assistant"] * 6]
    score = score_of(sample)
    assert (score.value["score"], score.answer, sample.target) == (0, "55", "37")
    assert "inactive content" in score.explanation
    assert score_of(by_condition(log)["revised"]).value["score"] == 1
    assert log.eval.task_version == 1
    assert len(log.eval.metadata["data_hash"]) == 16


def test_the_package_exports_its_tasks(apples):
    assert [sample.metadata["condition"] for sample in intent_eval(data=apples).dataset] == list(CONDITIONS)


def test_a_cut_off_reply_is_flagged(serve, evaluate, apples):
    serve(lambda body: Answer("First I will", "length"))
    log = evaluate("intent_eval", options={"data": apples, "conditions": "single_original"})
    assert "cut off by the token limit" in score_of(log.samples[0]).explanation
    assert metrics_of(log)["wrong_cut_off"] == metrics_of(log)["cut_off_conversations"] == 1


@pytest.mark.parametrize(
    "reply",
    [
        Answer("The answer is 12.", extra={"reasoning_content": "The answer is 37."}),
        Answer("<think>The answer is 37.</think>The answer is 12."),
    ],
)
def test_reasoning_is_never_scored_but_goes_back_to_the_provider(serve, evaluate, apples, reply):
    server = serve(lambda body: reply)
    log = evaluate("intent_eval", options={"data": apples, "conditions": "original"})
    assert score_of(log.samples[0]).answer == "12"
    assert "The answer is 37." in json.dumps(server.requests[-1]["messages"][2])


def test_each_role_has_its_own_temperature(serve, evaluate, apples):
    server = serve()
    evaluate("lost_in_conversation", roles=["user"], options={"data": apples}, temperature=0.2)
    used = {(body["model"], body["temperature"]) for body in server.requests}
    assert used == {("assistant", 0.2), ("user", 1.0)}


def test_a_hosted_model_keeps_its_default_temperature_and_gets_the_papers_limits(serve, evaluate, apples):
    server = serve()
    evaluate("intent_eval", options={"data": apples, "conditions": "original,single_original"})
    assert Counter(body["max_tokens"] for body in server.requests) == {1000: 1, 4096: 4}
    assert not any("temperature" in body for body in server.requests)


def test_a_user_model_that_strays_gives_way_to_the_script_and_is_counted(serve, evaluate, apples):
    server = serve(lambda body: "I like trains." if body["model"] == "user" else "37")
    log = evaluate("intent_eval", roles=["user"], options={"data": apples, "conditions": "original"})
    assert metrics_of(log)["user_fallbacks"] == len(server.histories("user")) == 3
    assert "trains" not in server.histories("assistant")[-1]


@pytest.mark.parametrize(
    ("task", "options", "complaint"),
    [
        ("intent_eval", {"conditions": "retaind"}, "`conditions` cannot be 'retaind'"),
        ("intent_eval", {"domain": "math"}, "no option `domain`"),
        ("intent_eval", {"depth": 5}, "`depth` cannot be 5"),
        ("carryon", {"data": "absent.csv"}, "absent.csv does not exist"),
    ],
)
def test_bad_input_stops_before_any_call(serve, evaluate, task, options, complaint):
    server = serve()
    with pytest.raises(InputError, match=complaint):
        evaluate(task, options=options)
    assert not server.requests


def test_summary_with_no_grader_stops_before_any_call(serve, evaluate):
    server = serve()
    log = evaluate("lost_in_conversation", options={"domains": "math,summary", "sources": 2})
    assert "summary domain needs a grader" in log.error.message
    assert not server.requests
