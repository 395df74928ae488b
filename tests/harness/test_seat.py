"""What may sit in the assistant's seat: native tools, mitigations, and a user's own solver or agent."""

import json

import pytest
from inspect_ai.agent import agent
from inspect_ai.model import ChatMessageAssistant
from inspect_ai.solver import SolverSpec, generate

from benchmarks.loopback import Answer
from tests.harness.logs import by_condition, last_words, metrics_of, score_of
from tests.records import APPLES, save
from turnabout.harness.inspect.registry import conversation
from turnabout.protocols.sharded import TRACKING_PROMPT

LAMP = {
    "task_id": "lamp",
    "task": "actions",
    "fully_specified_question": [[{"role": "user", "content": "Dim the lamp to 40."}]],
    "function": [
        {
            "name": "lamp.dim",
            "description": "Dims the lamp.",
            "parameters": {
                "type": "dict",
                "properties": {"level": {"type": "integer", "description": "The brightness level."}},
                "required": ["level"],
            },
        }
    ],
    "reference_answer": [{"lamp.dim": {"level": [40]}}],
    "shards": [{"shard_id": 1, "shard": "Dim the lamp"}, {"shard_id": 2, "shard": "to level 40"}],
}


@pytest.mark.parametrize(("arguments", "value"), [('{"level": 40}', 1), ('{"level": 4}', 0), ('{"lev', 0)])
def test_native_calls_are_scored_and_each_gets_a_result(serve, evaluate, tmp_path, arguments, value):
    def respond(body):
        function = {"name": body["tools"][0]["function"]["name"], "arguments": arguments}
        call = {"id": f"call{len(body['messages'])}", "type": "function", "function": function}
        return Answer(None, "tool_calls", {"tool_calls": [call]})

    server = serve(respond)
    options = {"data": save(tmp_path, LAMP), "native_tools": True, "conditions": "original"}
    assert metrics_of(evaluate("intent_eval", options=options))["original"] == value
    request = server.requests[-1]
    assert [m["role"] for m in request["messages"]] == ["system", "user", "assistant", "tool", "user"]
    assert "lamp" not in request["messages"][0]["content"]
    assert "." not in request["tools"][0]["function"]["name"]


def test_the_controls_keep_their_habits_with_native_tools(evaluate):
    options = {"domains": "actions", "sources": 3, "native_tools": True}
    found = metrics_of(evaluate("intent_eval", "turnabout/gullible", options=options))
    assert (found["original"], found["retained"], found["revised"]) == (1, 0, 1)
    assert found["inactive_share_retained"] == 1


def test_the_closing_recap_states_the_active_task(serve, evaluate, apples):
    serve()
    log = evaluate("intent_eval", options={"data": apples}, solver=SolverSpec("solvers/closing_recap.py"))
    closing = {condition: sample.messages[-2].text for condition, sample in by_condition(log).items()}
    assert APPLES["question"] in closing["retained"]
    assert APPLES["changes"][0]["revised"]["question"] in closing["revised"]


def test_the_tracking_prompt_is_in_every_request(serve, evaluate, apples):
    server = serve()
    evaluate("intent_eval", options={"data": apples}, solver=SolverSpec("solvers/track_requirements.py"))
    assert {body["messages"][0]["content"].endswith(TRACKING_PROMPT) for body in server.requests} == {True}


def test_the_user_solvers_choose_the_user(serve, evaluate, apples):
    server = serve()
    options = {"data": apples, "conditions": "original"}
    log = evaluate("intent_eval", options=options, solver=SolverSpec("solvers/model_user.py"))
    assert "--model-role user=MODEL" in log.error.message
    assert not server.requests
    evaluate("intent_eval", roles=["user"], options=options, solver=SolverSpec("solvers/scripted_user.py"))
    assert {body["model"] for body in server.requests} == {"assistant"}


OWN_SOLVER = """
from inspect_ai.model import ChatMessageUser
from inspect_ai.solver import solver

@solver
def think_twice():
    async def solve(state, generate):
        assert not state.metadata and not state.target.text
        state = await generate(state)
        state.messages.append(ChatMessageUser(content="Check that."))
        return await generate(state)
    return solve
"""


def test_a_users_own_solver_takes_each_turn_and_its_last_words_count(serve, evaluate, apples, tmp_path):
    server = serve(lambda body: "It is 37." if last_words(body) == "Check that." else "It is 1.")
    (tmp_path / "mine.py").write_text(OWN_SOLVER)
    seat = conversation(assistant=f"{tmp_path / 'mine.py'}@think_twice")
    log = evaluate("intent_eval", options={"data": apples, "conditions": "original,retained"}, solver=seat)
    assert metrics_of(log)["accuracy"] == 1
    assert len(server.requests) == len(set(server.histories())) == 2 * (4 + 3)


def test_an_agent_takes_each_turn(serve, evaluate, apples):
    @agent
    def counter():
        async def execute(state):
            said = sum(message.role == "user" for message in state.messages)
            state.messages.append(ChatMessageAssistant(content=json.dumps(33 + said)))
            return state

        return execute

    serve()
    log = evaluate("intent_eval", options={"data": apples}, solver=conversation(assistant=counter()))
    answers = {condition: score_of(sample).answer for condition, sample in by_condition(log).items()}
    assert (answers["single_original"], answers["original"], answers["neutral"]) == ("34", "37", "39")


def test_a_solver_that_plays_no_conversation_gets_no_score(serve, evaluate, apples):
    serve()
    log = evaluate("intent_eval", options={"data": apples, "conditions": "original"}, solver=generate())
    assert "-S assistant=" in log.error.message
