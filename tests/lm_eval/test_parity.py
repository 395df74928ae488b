"""Both harnesses, against one deterministic server."""

import re
from collections import Counter

import pytest

from benchmarks.loopback import Answer, by_history
from tests.graders import block, literal_grader
from tests.harness.logs import last_words, metrics_of, score_of
from tests.lm_eval.running import conversations, described, run_served, table
from turnabout.chat import Message
from turnabout.protocols import benchmark_named
from turnabout.protocols.controls import control_reply


def erratic_models(name, options):
    """The assistant is a control on most turns, and is wrong or cut off on the others."""
    benchmark = benchmark_named(name)
    cases = benchmark.load(benchmark.options.read(options), has_grader=True).cases
    records = {benchmark.opening(case): case.record for case in cases}

    def respond(body):
        if body["model"] == "grader":
            return literal_grader(last_words(body))
        if body["model"] == "user":
            return f"Well, {block('line', last_words(body))}"
        messages = [Message(message["role"], message["content"]) for message in body["messages"]]
        luck = int(re.search(r"\d+", by_history(body))[0]) % 6
        if luck < (4 if name == "lost_in_conversation" else 2):
            return Answer(by_history(body), "stop" if luck else "length")
        record = records[next(message.text for message in messages if message.role == "user")]
        return control_reply("recoverer" if name == "carryon" else "gullible", record, messages)

    return respond


def unshared(row):
    """Which sibling pays for a shared turn is a matter of timing."""
    return {name: value for name, value in row.items() if name != "calls"}


@pytest.mark.parametrize(
    ("name", "sources", "roles", "options"),
    [
        ("intent_eval", 4, ["user"], {"conditions": "original,retained,revised,single_original"}),
        ("lost_in_conversation", 6, [], {"domains": "actions,database,math"}),
        ("carryon", 2, ["grader"], {}),
    ],
)
def test_the_harnesses_agree(serve, evaluate, name, sources, roles, options):
    server = serve(erratic_models(name, {**options, "sources": sources}))
    log = evaluate(name, roles=roles, options={**options, "sources": sources})
    by_inspect, requests = Counter(body["model"] for body in server.requests), sorted(server.histories())
    server.requests.clear()

    bound = {role: f"openai-api/loop/{role}" for role in roles}
    results = run_served(
        name, server, options | bound, {"num_concurrent": 4}, limit=sources, confirm_run_unsafe_code=True
    )

    assert sorted(server.histories()) == requests
    assert described(results)["calls"] == {"user": 0, "grader": 0, **by_inspect}
    assert log.eval.metadata.items() <= described(results).items()
    assert results["versions"][name] == log.eval.task_version
    assert table(results) == pytest.approx(metrics_of(log))
    ours = {conversation["id"]: conversation for conversation in conversations(results)}
    assert len(ours) == len(log.samples)
    assert len({conversation["score"] for conversation in ours.values()}) > 1
    assert table(results)["cut_off_conversations"] > 0
    for sample in log.samples:
        conversation, score = ours[sample.id], score_of(sample)
        said = [(message["role"], message["content"]) for message in conversation["messages"]]
        assert said == [(message.role, message.text) for message in sample.messages]
        assert unshared(conversation["row"]) == unshared(score.metadata)
        assert (conversation["answer"], conversation["explanation"]) == (score.answer, score.explanation)
