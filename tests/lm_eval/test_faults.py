"""What a server, a grader or a user model can do wrong."""

import pytest

from benchmarks.loopback import Answer, Fault, by_history
from tests.graders import literal_grader
from tests.harness.logs import last_words, turn_of
from tests.lm_eval.running import conversations, run_served, table
from turnabout.errors import InputError, MachineError

ROLES = {role: f"openai-api/loop/{role}" for role in ("grader", "user")}
both_ways = pytest.mark.parametrize("concurrency", [{"num_concurrent": 1}, {"num_concurrent": 4}])


@both_ways
@pytest.mark.parametrize(
    "refusal",
    [
        Fault(400, "Too long.", "context_length_exceeded"),
        Fault(400, "This model's maximum context length is 512 tokens."),
    ],
)
def test_a_long_history_is_flagged_and_not_cached(serve, apples, tmp_path, logged, concurrency, refusal):
    server = serve(lambda body: refusal if turn_of(body) > 2 else "The answer is 37.")
    cache = str(tmp_path / "cache")
    results = run_served("intent_eval", server, {"data": apples}, concurrency, use_cache=cache)
    assert (table(results)["context_overflows"], table(results)["unscored"]) == (4, 4)
    assert table(results)["single_original"] == 1
    assert "original" not in table(results)
    assert "4 of 8 conversations outgrew the model's context" in logged.text

    server.respond = by_history
    results = run_served("intent_eval", server, {"data": apples}, concurrency, use_cache=cache)
    assert table(results)["unscored"] == 0


@both_ways
@pytest.mark.parametrize(
    ("answer", "stop", "text"),
    [
        (Answer("The answer", "length"), "cut off", "The answer"),
        (Answer(None, "length"), "cut off", ""),
        (Answer("Blocked.", "content_filter"), "filtered", ""),
    ],
)
def test_why_a_reply_ended_survives_the_cache(serve, apples, tmp_path, concurrency, answer, stop, text):
    server = serve(lambda _: answer)
    options = {"data": apples, "conditions": "single_original"}
    for _ in range(2):
        results = run_served("intent_eval", server, options, concurrency, use_cache=str(tmp_path / "cache"))
        (conversation,) = conversations(results)
        assert conversation["messages"][-1].items() >= {"stop": stop, "content": text}.items()
        assert conversation["score"] == 0
    assert len(server.requests) == 1


@both_ways
def test_a_servers_failure_is_never_the_models_score(serve, apples, concurrency):
    with pytest.raises(Exception, match="500"):
        run_served("intent_eval", serve(lambda _: Fault(500)), {"data": apples}, concurrency)
    with pytest.raises(MachineError, match="no message"):
        run_served("intent_eval", serve(lambda _: Fault(200)), {"data": apples}, concurrency)


@pytest.mark.parametrize("role", ["grader", "user"])
def test_a_role_that_never_answers_ends_the_run_after_one_round(serve, locks, role):
    def respond(body):
        if body["model"] == role:
            return Fault(404, "no such model")
        return literal_grader(last_words(body)) if body["model"] == "grader" else "No."

    server = serve(respond)
    with pytest.raises(
        InputError, match=f"{role} model openai-api/loop/{role} does not answer.*no such model"
    ):
        run_served("carryon", server, {"data": locks, **ROLES})
    assert len(server.histories("assistant")) == 2


@pytest.mark.parametrize(("role", "fatal_reply"), [("grader", "Reply 6"), ("user", "Reply 5")])
def test_a_later_failure_leaves_only_its_conversations_unscored(serve, locks, role, fatal_reply):
    def respond(body):
        if body["model"] == role and fatal_reply in last_words(body):
            return Fault(400)
        return literal_grader(last_words(body)) if body["model"] == "grader" else f"Reply {turn_of(body)}."

    roles = {name: ROLES[name] for name in ("grader", role)}
    results = run_served("carryon", serve(respond), {"data": locks, **roles})
    unscored = [one for one in conversations(results) if one["score"] is None]
    assert len(unscored) == table(results)["unscored"] == 4  # The flows of five follow-ups, and the control.
    for one in unscored:
        assert one["messages"][-1]["content"] == f"{fatal_reply}."
        assert "failed" in one["explanation"]
