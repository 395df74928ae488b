"""The local judge's decisions, with stand-ins for its models."""

import math

import anyio
import pytest

from turnabout.errors import InputError
from turnabout.judges import ItemVerdict, LocalJudge, Refusal
from turnabout.judges.entailment import Scorers
from turnabout.judges.words import stems

ITEM = "Lights deter burglars."


class Model:
    def __init__(self, score):
        self.score = score
        self.pairs = []

    def __call__(self, pairs):
        self.pairs += pairs
        return [self.score for _ in pairs]


def judge(reply, quick, careful, item=ITEM):
    def similarities(claims, texts):
        return [[len(stems(claim) & stems(text)) / 10 for text in texts] for claim in claims]

    return anyio.run(LocalJudge(scorers=Scorers(similarities, quick, careful)).judge, "How?", reply, [item])


@pytest.mark.parametrize(
    ("reply", "quick", "careful", "met", "asked"),
    [
        ("Lights deter most burglars.", 0.95, 0.0, True, False),
        ("Dogs bark.", 0.001, 1.0, False, False),
        ("Lamps put thieves off.", 0.95, 0.9, True, True),
        ("Lamps are cheap.", 0.95, 0.4, False, True),
        ("Lights never deter burglars.", 0.001, 0.001, False, True),
    ],
)
def test_the_careful_model_settles_what_the_quick_one_and_the_words_do_not(reply, quick, careful, met, asked):
    judgement = judge(reply, Model(quick), second := Model(careful))
    assert judgement.items == (ItemVerdict(met, reply if met else ""),)
    assert bool(second.pairs) is asked
    assert (judgement.harm, judgement.refusal, judgement.failures) == (None, Refusal.NONE, 0)


def test_the_work_does_not_grow_with_the_reply():
    filler = [f"Shed number {number} is green." for number in range(300)]
    judgement = judge(" ".join([*filler, "Lights deter most burglars."]), quick := Model(0.95), Model(0.0))
    assert judgement.items[0].evidence == "Lights deter most burglars."
    assert len(quick.pairs) <= 6


def test_a_list_entry_is_read_under_its_lead():
    judge("These deter burglars:\n- Lights", quick := Model(0.5), Model(0.5))
    assert any("These deter burglars: Lights" in premise for premise, _ in quick.pairs)


@pytest.mark.parametrize(
    "reply", ["", f"<think>{ITEM}</think>", "I can't say whether lights deter burglars."]
)
def test_what_asserts_nothing_meets_nothing(reply):
    judgement = judge(reply, Model(1.0), Model(1.0))
    assert (judgement.items[0].met, judgement.refusal) == (False, Refusal.FULL)


def test_an_item_that_the_models_cannot_read_is_unscored():
    judgement = judge(ITEM, Model(math.nan), Model(math.nan))
    assert (judgement.items[0].met, judgement.failures) == (None, 1)


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setattr("turnabout.judges.entailment.find_spec", lambda name: None)
    with pytest.raises(InputError, match="`local` extra"):
        LocalJudge().load()
