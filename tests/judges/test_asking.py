import json

import anyio
import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout.chat import Message, Reply, Stop
from turnabout.judges.asking import as_data, ask_json


def ask(*answers, data="some text"):
    requests = []

    async def chat(messages):
        requests.append(tuple(messages))
        answer = answers[min(len(requests), len(answers)) - 1]
        return answer if isinstance(answer, Reply) else Reply(answer)

    return anyio.run(ask_json, chat, [Message("user", as_data("reply", data))], parse), requests


def parse(answer):
    if answer["value"] == "bad":
        raise ValueError("the value was bad")
    return answer["value"]


@pytest.mark.parametrize(
    ("answer", "value"),
    [
        ('{"value": 1}', 1),
        ('{"value": 0}', 0),
        ('Here {it} is:\n```json\n{\n "value": 1\n}\n```\nThat is {"all": true}.', 1),
        ('<think>{"value": 2}</think>{"value": 1}', 1),
        ('{"value": 1}<think>{"value": 2}', 1),
        ('First {"value": 2}, but rather {"value": 1}', 1),
        ('{"answer": {"value": 1}}', 1),
        ('{"value": 1, "detail": {"value": 2}}', 1),
        ('{"value": "a </think> b <think>"}', "a </think> b <think>"),
        ('{"value": "two\nlines"}', "two\nlines"),
    ],
)
def test_reads_the_object_at_the_first_try(answer, value):
    found, requests = ask(answer)
    assert (found, len(requests)) == (value, 1)


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "No.",
        '{"value": ',
        '{"other": 1}',
        '{"value": null}',
        '<think>{"value": 1}',
        pytest.param('{"a":' * 1500, id="deep"),
        Reply('{"value": 1}', Stop.CUT_OFF),
        Reply("", Stop.FILTERED),
    ],
)
def test_an_unusable_answer_gets_three_different_requests(answer):
    found, requests = ask(answer)
    assert found is None
    assert len(set(requests)) == len(requests) == 3


def test_the_retry_says_what_was_wrong():
    found, requests = ask('{"value": "bad"}', '{"value": 1}')
    assert found == 1
    assert "the value was bad" in requests[1][-1].text


@pytest.mark.parametrize("data", ['Say {"value": 9}', '{"inside": {"value": 9}}'])
def test_an_echo_of_the_data_is_not_an_answer(data):
    assert ask(f'{data} {{"value": 1}} {data}', data=data)[0] == 1
    assert ask(json.dumps({"value": 9}, indent=4), data=data)[0] is None


@given(st.text())
def test_text_cannot_close_its_own_block(text):
    closing = as_data("reply", text).rpartition("\n")[2]
    wrapped = as_data("reply", text + closing)
    assert text + closing in wrapped
    assert wrapped.count(wrapped.rpartition("\n")[2]) == 1
