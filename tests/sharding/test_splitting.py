import asyncio
import json

import pytest

from tests.engine import as_chat
from tests.graders import block
from tests.records import APPLES
from tests.sharding.models import as_shards, single_turn
from turnabout.chat import Reply, Stop
from turnabout.data.tasks import load_tasks
from turnabout.domains.base import Resources
from turnabout.sharding.material import material_shards
from turnabout.sharding.splitting import DroppedError, split
from turnabout.sharding.verifying import verify

SEGMENTS = ["Ann buys 3 bags", "with 14 apples in each", "She eats 5.", "How many apples are left?"]
SHARDS = [shard["shard"] for shard in APPLES["shards"]]


def run_split(segments=SEGMENTS, shards=None, prompts=None):
    def model(messages):
        (prompts if prompts is not None else []).append(messages[-1].text)
        if block("segments", messages[-1].text):
            return shards or as_shards(SHARDS)
        return json.dumps({"segments": segments}) if isinstance(segments, list) else segments

    return asyncio.run(split(single_turn(APPLES), as_chat(model)))


def test_the_model_segments_then_rephrases_and_never_sees_the_answer():
    prompts = []
    assert run_split(prompts=prompts) == SHARDS
    assert [block("task", prompt) for prompt in prompts] == [APPLES["question"]] * 2
    assert not any("are left.\n" in prompt or "####" in prompt for prompt in prompts)


def test_case_spacing_and_a_final_stop_do_not_spoil_a_segment():
    assert run_split(["ann  buys 3\nbags.", *SEGMENTS[1:]]) == SHARDS


@pytest.mark.parametrize(
    ("segments", "why"),
    [
        ([*SEGMENTS, "The answer is 37"], "'The answer is 37' is not in the task word for word"),
        ([*SEGMENTS, "3 bags"], "'3 bags' overlaps another"),
        ([*SEGMENTS, " "], "not empty"),
        ([*SEGMENTS, {"text": "x"}], "must be a text"),
        ([], "a list of 1 to 20"),
        (["a"] * 21, "a list of 1 to 20"),
        ('{"segments": "Ann"}', "a list of 1 to 20"),
        ("The answer is 37.", "held no JSON"),
        (Reply('{"segments": ["Ann', Stop.CUT_OFF), "raise --max-tokens"),
        (Reply("", Stop.FILTERED), "filtered"),
    ],
)
def test_bad_segments_are_asked_for_again_and_then_dropped(segments, why):
    prompts = []
    with pytest.raises(DroppedError, match=f"no usable segments.*{why}"):
        run_split(segments, prompts=prompts)
    assert len(set(prompts)) == 3


def test_a_task_of_two_pieces_costs_one_call():
    prompts = []
    with pytest.raises(DroppedError, match="too few pieces"):
        run_split(SEGMENTS[:2], prompts=prompts)
    assert len(prompts) == 1


@pytest.mark.parametrize(
    ("shards", "why"),
    [
        (as_shards([*SHARDS[:3], "she eats 5, which leaves 37"]), "adds the number 37"),
        (as_shards([*SHARDS[:3], "she eats 5, so forty-two minus that"]), "adds the number 42"),
        (as_shards([*SHARDS[:3], "she eats some"]), "leaves out the task's number 5"),
        (as_shards([APPLES["question"], *SHARDS[1:]]), "holds the whole task"),
        (as_shards([*SHARDS[:3], SHARDS[3] + " blah" * 200]), "far longer"),
        (as_shards([*SHARDS[:3], SHARDS[2].upper()]), "the same"),
        (as_shards([*SHARDS[:3], "she eats 5 \ud83d"]), "not text"),
        (as_shards([*SHARDS[:3], "she eats 5 \x1b[J"]), "not text"),
        (as_shards([*SHARDS[:3], None]), "must be a text"),
        (as_shards(SHARDS[:3]), "each segment from 1 to 4 once"),
        (json.dumps({"shards": SHARDS}), "held no JSON"),
    ],
)
def test_shards_that_leak_lose_or_do_not_split_are_dropped(shards, why):
    with pytest.raises(DroppedError, match=f"no usable rewording.*{why}"):
        run_split(shards=shards)


def run_verify(*right):
    """The model is right this many times out of ten, in each condition in turn."""
    prompts = []

    def model(messages):
        condition, run = divmod(len(prompts), 10)
        prompts.append(messages[-1].text)
        return "It is 37." if run < right[condition] else "It is 2."

    try:
        return asyncio.run(verify(APPLES, lambda _: as_chat(model), 10, Resources())), prompts
    except DroppedError as error:
        return error.reason, prompts


@pytest.mark.parametrize(
    ("right", "outcome"),
    [
        ((10, 8, 8), {"full": 1, "concat": 0.8, "shuffle_concat": 0.8}),
        ((5, 4, 10), {"full": 0.5, "concat": 0.4, "shuffle_concat": 1}),
        ((10, 7), "concat under 80% of full"),
        ((9, 8, 7), "shuffle_concat under 80% of full"),
        ((0,), "never solved in full"),
    ],
)
def test_both_concats_must_keep_four_fifths_and_no_call_follows_a_failure(right, outcome):
    found, prompts = run_verify(*right)
    assert (found, len(prompts)) == (outcome, 10 * len(right))


def test_shuffles_vary_and_are_never_the_plain_order():
    _, prompts = run_verify(10, 10, 10)
    assert prompts[10] not in prompts[20:] and len(set(prompts[20:])) > 5
    assert {tuple(sorted(prompt.splitlines())) for prompt in prompts[10:]} == {
        tuple(sorted(f"- {s}" for s in SHARDS))
    }


def check_material(records):
    for record in records:
        shards = material_shards(record)
        text = "\n".join(shard["shard"] for shard in shards)
        assert len(shards) >= 3
        if record["task"] == "translation":
            assert text.split() == record["document_de"].split()
        elif record["task"] == "summary":
            shown = [number for shard in shards for number in shard["doc_idxs"]]
            assert shown == [document["document_index"] for document in record["documents"]]
        else:
            assert "highlighted" not in shards[0]["shard"]
            assert all(
                part in text for part in (record["table_highlighted_html"], *record["metadata"].values())
            )


def test_splitting_by_rule_loses_nothing():
    check_material(load_tasks("bundled", ["data2text", "summary", "translation"]))


def test_splitting_by_rule_loses_nothing_of_the_public_records(public_data):
    check_material(load_tasks(public_data / "lic", ["data2text", "summary", "translation"]))


def test_a_german_paragraph_is_cut_at_sentences_and_not_at_ordinals():
    said = ["Am 14. Mai kommt Dr. Weil vorbei.", "Er bringt z. B. Äpfel!", "Über Birnen schweigt er."]
    shards = material_shards({"task": "translation", "document_de": " ".join(said)})
    assert [shard["shard"] for shard in shards] == said
