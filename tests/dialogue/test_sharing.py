import asyncio

import pytest

from turnabout.chat import Reply
from turnabout.dialogue.conversation import Conversation, Kind, Move
from turnabout.dialogue.rounds import Rounds
from turnabout.dialogue.stage import Player
from turnabout.dialogue.tree import Tree


def test_a_failure_in_a_shared_turn_passes_to_the_next_sibling():
    tree, calls = Tree(), []

    async def fails_once(messages):
        calls.append(messages)
        await asyncio.sleep(0)
        if len(calls) == 1:
            raise ConnectionError
        return Reply("hello")

    async def siblings():
        turns = (tree.turn(Conversation(), Move(Kind.TASK, "hi"), fails_once) for _ in range(3))
        return await asyncio.gather(*turns, return_exceptions=True)

    failed, paid, shared = asyncio.run(siblings())
    assert isinstance(failed, ConnectionError)
    assert (paid.shared, shared.shared, shared.reply.text, len(calls)) == (False, True, "hello", 2)


async def converse(assistant, lines):
    player = Player(Conversation(), assistant)
    for line in lines:
        await player.say(Move(Kind.SHARD, line))


def test_each_round_is_one_batch_of_the_distinct_requests_of_each_tree():
    one, other = Tree(), Tree()
    batches = []
    with Rounds() as rounds:
        scripts = [(one, "abc"), (one, "abd"), (one, "a"), (other, "ab")]
        rounds.start(converse(rounds.assistant(tree), lines) for tree, lines in scripts)
        while requests := rounds.next_batch():
            batches.append(["".join(message.text for message in request.messages) for request in requests])
            rounds.answer([Reply(request.messages[-1].text.upper()) for request in requests])
    assert batches == [["a", "a"], ["aAb", "aAb"], ["aAbBc", "aAbBd"]]


def test_a_failed_conversation_stops_the_rounds():
    async def failing():
        raise KeyError

    with Rounds() as rounds, pytest.raises(KeyError):
        rounds.start([converse(rounds.assistant(Tree()), "ab"), failing()])
        rounds.next_batch()
