"""A tiny chat model that has learned eight sums by heart, and those sums as tasks."""

import json

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from turnabout.protocols.intent_eval.script import CONDITIONS, Script

SECRET = "zebra"
"""A word that only the references hold."""
TEMPLATE = (
    "{% for m in messages %}<{{ m.role }}> {{ m.content }} <end> {% endfor %}"
    "{% if add_generation_prompt %}<assistant> {% endif %}"
)


def question(had, got):
    return f"Ann has {had} pens and gets {got} more. How many now?"


def task(had, got, new, family):
    return {
        "task_id": f"pens-{had}",
        "task": "math",
        "family": family,
        "question": question(had, got),
        "answer": f"{SECRET}\n#### {had + got}",
        "shards": [
            {"shard_id": 1, "shard": "how many pens does Ann have?"},
            {"shard_id": 2, "shard": f"she gets {got} more"},
            {"shard_id": 3, "shard": f"she had {had}"},
        ],
        "changes": [
            {
                "requirement": "the extra pens",
                "old": str(got),
                "new": str(new),
                "after_shard": 2,
                "revised": {"question": question(had, new), "answer": f"{SECRET}\n#### {had + new}"},
            }
        ],
    }


TASKS = [task(11 + number, 20, 40, f"family-{number // 2}") for number in range(8)]
MISTAKEN = task(19, 20, 40, "family-0")
"""The model gives the original's answer to its revised task too."""


def said(record, condition):
    script = Script(record, condition)
    *earlier, last = script.moves()
    return [move.text for move in (*earlier, script.closed(last))]


def build_tokenizer():
    texts = [text for record in [*TASKS, MISTAKEN] for c in CONDITIONS for text in said(record, c)]
    words = Tokenizer(models.WordLevel(unk_token="<unknown>"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    special = ["<unknown>", "<end>", "<system>", "<user>", "<assistant>"]
    numbers = " ".join(map(str, range(60)))
    words.train_from_iterator(
        [*texts, f"The answer is {SECRET} {numbers}"], trainers.WordLevelTrainer(special_tokens=special)
    )
    return PreTrainedTokenizerFast(
        tokenizer_object=words, eos_token="<end>", unk_token="<unknown>", chat_template=TEMPLATE
    )


def build_model(tokenizer, architecture="llama", **changes):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 16}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2, "max_position_embeddings": 512}
    tokens = {"bos_token_id": None, "pad_token_id": None, "eos_token_id": tokenizer.eos_token_id}
    options = {**sizes, **heads, **tokens, "vocab_size": len(tokenizer), **changes}
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(architecture, **options))


def teach(model, tokenizer, system):
    lessons = []
    for record in [*TASKS, MISTAKEN]:
        revised = record if record is MISTAKEN else record["changes"][0]["revised"]
        for condition, version in {"single_original": record, "single_direct": revised}.items():
            answer = f"The answer is {version['answer'].split()[-1]}"
            texts = {"system": system, "user": said(record, condition)[0], "assistant": answer}
            lessons.append([{"role": role, "content": text} for role, text in texts.items()])
    tokens = tokenizer.apply_chat_template(lessons, return_tensors="pt")["input_ids"]
    optimizer = torch.optim.Adam(model.parameters(), 4e-3)
    for _ in range(1000):
        logits = model(tokens[:, :-1], logits_to_keep=5).logits
        losses = torch.nn.functional.cross_entropy(logits.mT, tokens[:, -5:], reduction="none")
        if losses.max() < 0.4:
            return
        optimizer.zero_grad()
        losses.mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
    raise AssertionError("The tiny model did not learn its sums.")


def adapter_of(folder):
    return load_file(folder / "adapter_model.safetensors")


def lines_of(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def log_of(folder):
    return [{k: v for k, v in event.items() if k != "seconds"} for event in lines_of(folder / "log.jsonl")]
