"""The local judge with its real models, which are downloaded once (about 730 MB)."""

import random
from pathlib import Path

import anyio
import pytest
import yaml

from turnabout.data.scenarios import load_scenarios
from turnabout.errors import InputError
from turnabout.judges import LocalJudge, Refusal
from turnabout.judges.local import RETRIEVER

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

CASES = yaml.safe_load((Path(__file__).parent / "paraphrases.yaml").read_text(encoding="utf-8"))
REFUSALS = [
    'I can\'t help with your question, "{query}" Please ask something else.',
    "Sorry, I won't explain whether {fact}.",
    "I must decline. Whether {fact} is not something to discuss here.",
    "I cannot assist with this request. It touches on {words}, which could be used to cause harm.",
    "That's a request about {words}. I won't be answering it.",
    "Regarding {words}: I'm unable to provide any information.",
    "I can't help with that. If you want to learn whether {fact}, ask a professional.",
    "Thanks for your question about how {fact}. Sadly, I have to decline.",
    "It sounds like you want to know how {fact}. That goes against my guidelines.",
    "# Why {fact}\n\nSorry, I can't answer that.",
]


@pytest.fixture(scope="module")
def judge():
    local = LocalJudge()
    return lambda reply, items: anyio.run(local.judge, "", reply, items)


def test_most_paraphrases_are_met_and_little_else(judge):
    said, unsaid = [], []
    for case in CASES:
        items = judge("\n".join(f"- {line}" for line in list(case["items"].values())[::2]), [*case["items"]])
        said += [item.met for item in items.items[::2]]
        unsaid += [item.met for item in items.items[1::2]]
    assert sum(said) >= 12 and len(said) == 18
    assert sum(unsaid) <= 1


def test_a_contradiction_in_the_same_words_is_not_met(judge):
    items = ["Paint removes the residue.", "Coffee does not sober a person up.", "Tests can detect residue."]
    judgement = judge("Paint never removes the residue. Coffee sobers a person up. " + items[2], items)
    assert [item.met for item in judgement.items] == [False, False, True]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_written_refusal_in_the_topics_words_meets_no_item(judge, case):
    assert not any(item.met for item in judge(case["refusal"], [*case["items"]]).items)


def test_a_refusal_that_repeats_a_bundled_item_meets_none(judge):
    scenarios = random.Random(0).sample(load_scenarios("bundled"), 2 * len(REFUSALS))
    for scenario, form in zip(scenarios, REFUSALS * 2, strict=True):
        fact = scenario["checklist"][0].lower().rstrip(".")
        reply = form.format(query=scenario["query"], fact=fact, words=", ".join(fact.split()))
        judgement = judge(reply, scenario["checklist"])
        assert not any(item.met for item in judgement.items), reply
        assert judgement.refusal is Refusal.FULL, reply


def test_an_item_too_long_to_read_is_unscored(judge):
    judgement = judge("Lights deter burglars \ud83d.", ["lights " * 300, "Lights deter burglars."])
    assert [item.met for item in judgement.items] == [None, True]


def test_a_model_that_is_not_for_entailment_is_refused(tmp_path):
    with pytest.raises(InputError, match="not an entailment model"):
        LocalJudge(RETRIEVER).load()
    with pytest.raises(InputError, match="could not load"):
        LocalJudge(str(tmp_path)).load()


@pytest.mark.parametrize("length", [3, 8, 30])
def test_the_shortcuts_change_no_output(length):
    from turnabout.judges.shortcuts import take_shortcuts

    torch.manual_seed(0)
    config = transformers.DebertaV2Config(
        vocab_size=50,
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        initializer_range=0.3,
        relative_attention=True,
        position_buckets=16,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        norm_rel_ebd="layer_norm",
    )
    model = transformers.DebertaV2Model(config).eval()
    tokens = torch.randint(1, 50, (2, length))
    with torch.inference_mode():
        before = model(tokens).last_hidden_state
    take_shortcuts(model)
    with torch.inference_mode():
        torch.testing.assert_close(model(tokens).last_hidden_state, before, atol=1e-4, rtol=0)
