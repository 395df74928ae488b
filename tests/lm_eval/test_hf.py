"""The real `hf` back end, on a tiny random model that is made here."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from lm_eval.models.huggingface import HFLM
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast

from tests.lm_eval.running import conversations, described, run, table
from turnabout.errors import InputError
from turnabout.harness.lm_eval.sampling import fitted

TEMPLATE = "{% for m in messages %}{{ m.role }} {{ m.content }} {% endfor %}assistant"
NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}"


def chatterbox(positions, template=TEMPLATE):
    """It never stops by itself. `read` holds the length of each batch that reached it."""
    words = Tokenizer(models.WordLevel({"<end>": 0, "word": 1, "other": 2}, unk_token="word"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<end>", chat_template=template)
    config = GPT2Config(
        vocab_size=3, n_positions=positions, n_embd=4, n_layer=1, n_head=1, bos_token_id=0, eos_token_id=0
    )
    torch.manual_seed(0)
    weights = GPT2LMHeadModel(config)
    weights.generation_config.suppress_tokens = [0]
    lm = HFLM(weights, tokenizer=tokenizer, batch_size=1, device="cpu")
    lm.read, generate = [], lm._model_generate

    def recording(context, **arguments):
        lm.read.append(context.shape[1])
        return generate(context, **arguments)

    lm._model_generate = recording
    return lm


def test_a_reply_at_the_limit_is_cut_off(apples):
    results = run("intent_eval", chatterbox(512), {"data": apples}, gen_kwargs="max_gen_toks=3")
    assert all(one["row"]["cut_off"] == one["row"]["turns"] for one in conversations(results))
    assert (table(results)["wrong_cut_off"], table(results)["context_overflows"]) == (8, 0)


@pytest.mark.parametrize("max_gen_toks", [12, 4096])
def test_no_history_is_cut_to_fit(apples, max_gen_toks):
    lm = chatterbox(100)
    results = run("intent_eval", lm, {"data": apples}, gen_kwargs={"max_gen_toks": max_gen_toks})
    (sample,) = results["samples"]["intent_eval"]
    sent = [len(prompt.split()) for prompt, arguments in sample["arguments"] if arguments["max_gen_toks"]]
    assert sorted(lm.read) == sorted(sent) != []
    for one in conversations(results):
        assert (one["score"] is None) == (one["messages"][-1]["stop"] == "context overflow")
    assert table(results)["context_overflows"] >= 4


def test_a_system_prompt_that_the_template_refuses_still_arrives(apples):
    lm = chatterbox(512, NO_SYSTEM + TEMPLATE)
    results = run("intent_eval", lm, {"data": apples, "conditions": "original"}, gen_kwargs="max_gen_toks=2")
    system = conversations(results)[0]["messages"][0]["content"]
    prompts = [prompt for prompt, _ in results["samples"]["intent_eval"][0]["arguments"]]
    assert [prompt.startswith(f"user {system}") for prompt in prompts] == [True] * 4
    assert "takes no system message" in described(results)["notices"][0]


def test_a_model_with_no_chat_template_is_refused(apples):
    lm = chatterbox(512, template=None)
    with pytest.raises(InputError, match="no chat template"):
        run("intent_eval", lm, {"data": apples})
    assert not lm.read


@given(st.integers(1, 10_000), st.integers(-100, 10_000))
def test_a_fitted_limit_uses_most_of_the_room(max_tokens, room):
    most = max(min(max_tokens, room), 0)
    assert most * 7 / 8 <= fitted(max_tokens, room) <= most
