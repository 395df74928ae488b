import random
from collections import Counter

import pytest
import torch

from tests.training import tiny
from turnabout.errors import InputError
from turnabout.generation import generate
from turnabout.training import rollouts as rollouts_module
from turnabout.training import sampling
from turnabout.training.admission import admit
from turnabout.training.learner import Learner, dtype_for
from turnabout.training.objective import CONDITIONS, accumulate
from turnabout.training.sampling import Draft, write


@pytest.fixture
def untaught(tmp_path, tokenizer):
    def save(architecture="llama", **changes):
        tiny.build_model(tokenizer, architecture, **changes).save_pretrained(tmp_path)
        tokenizer.save_pretrained(tmp_path)
        return tmp_path

    return save


def conversations(rollouts, records, step=1):
    played = rollouts.histories(records, CONDITIONS, step)
    rollouts.answer(played, step)
    return [one.conversation.messages() for one in played]


def test_shared_beginnings_are_written_once_and_sources_share_batches(make_rollouts, monkeypatch):
    batches = []

    def counted(learner, drafts, *options):
        batches.append(len(drafts))
        write(learner, drafts, *options)

    monkeypatch.setattr(rollouts_module, "write", counted)
    played = conversations(make_rollouts(), tiny.TASKS[:2])
    assert sum(len(messages) // 2 for messages in played) == 2 * 18
    # Two shards, a clarification or the proposal, its sequel or a decision, then the final answers.
    assert [size for size in batches if size] == [2, 2, 4, 6, 8]


def test_replies_depend_on_the_step_and_the_student_but_not_on_the_batch(
    make_rollouts, untaught, monkeypatch
):
    model = untaught(initializer_range=0.3)
    together = conversations(make_rollouts(model=model), tiny.TASKS[:2])[4:]
    assert conversations(make_rollouts(model=model), tiny.TASKS[1:2], step=2) != together
    assert conversations(make_rollouts(model=model, moved=True), tiny.TASKS[1:2]) != together
    monkeypatch.setattr(sampling, "_STRETCH", 3)
    assert conversations(make_rollouts(model=model, batch_size=1), tiny.TASKS[1:2]) == together


def test_sampling_follows_the_students_own_distribution(make_rollouts, untaught):
    model = untaught(initializer_range=0.5)
    (model / "generation_config.json").write_text(
        '{"do_sample": true, "top_k": 1, "repetition_penalty": 9.0}'
    )
    learner = make_rollouts(model=model).learner
    prompt = list(range(len(learner.tokenizer)))[::9]
    drafts = [Draft(prompt, 1, random.Random(seed)) for seed in range(1000)]
    write(learner, drafts, 1.0, 1000)
    drawn = Counter(draft.tokens[0] for draft in drafts)
    chances = learner.model(torch.tensor([prompt])).logits[0, -1].softmax(-1).tolist()
    assert max(chances) < 0.8
    assert [drawn[token] / 1000 for token in range(len(chances))] == pytest.approx(chances, abs=0.04)


@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
def test_a_batch_never_runs_past_the_models_last_position(make_rollouts, untaught):
    learner = make_rollouts(model=untaught("gpt2", max_position_embeddings=24)).learner
    drafts = [Draft([7] * length, 24 - length, random.Random(0)) for length in (3, 20)]
    write(learner, drafts, 0.0, 2)
    assert [draft.length for draft in drafts] == [24, 24]


@pytest.mark.parametrize(
    ("architecture", "changes"),
    [
        ("gemma2", {"final_logit_softcapping": 0.1}),
        ("granite", {"logits_scaling": 8.0}),
        ("cohere", {"logit_scale": 0.25}),
        ("qwen3", {"attention_dropout": 0.5}),
    ],
)
def test_the_chunked_head_gives_each_architectures_own_logits(make_rollouts, untaught, architecture, changes):
    learner = make_rollouts(model=untaught(architecture, **changes), moved=True).learner
    own = learner.model(torch.tensor([[5, 6, 7, 8]])).logits[0, 1:]
    torch.testing.assert_close(learner.head(learner.states([5, 6], [7, 8, 9])), own)


def test_a_model_whose_logits_cannot_be_followed_is_refused(make_rollouts, monkeypatch):
    head = Learner.head
    monkeypatch.setattr(Learner, "head", lambda self, states: head(self, states) / 2)
    with pytest.raises(InputError, match="chunked loss cannot follow"):
        make_rollouts()


def test_a_model_with_no_chat_template_is_refused(make_rollouts, untaught):
    model = untaught()
    (model / "chat_template.jinja").unlink()
    with pytest.raises(InputError, match="needs a chat template"):
        make_rollouts(model=model)


@pytest.mark.parametrize(
    ("device", "has_it", "dtype"),
    [("cuda", True, torch.bfloat16), ("cuda", False, torch.float32), ("cpu", True, torch.float32)],
)
def test_bfloat16_is_chosen_on_a_gpu_that_has_it(monkeypatch, device, has_it, dtype):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: has_it)
    assert dtype_for("auto", torch.device(device)) == dtype


@pytest.mark.parametrize("domain", ["actions", "code", "database"])
def test_a_generated_task_of_each_other_domain_is_asked_and_learned_from(make_rollouts, untaught, domain):
    [record] = generate(domain, 1, seed=0, difficulty="easy")
    rollouts = make_rollouts(model=untaught(max_position_embeddings=2048), history_tokens=1, answer_tokens=2)
    admissions = admit(rollouts, [record])
    assert [(one.domain, one.outcome) for one in admissions] == [(domain, "cut off")]
    [losses] = accumulate(rollouts, admissions, {record["task_id"]: record}, step=1)
    assert tuple(losses) == CONDITIONS
