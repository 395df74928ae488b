import pytest
import torch
from transformers import AutoModelForCausalLM

from tests.training import tiny
from turnabout.training import learner as learner_module
from turnabout.training.admission import admit
from turnabout.training.loss import jensen_shannon
from turnabout.training.objective import CONDITIONS, accumulate

RECORD = tiny.TASKS[0]
RECORDS = {record["task_id"]: record for record in tiny.TASKS}
ACTIVE = {"original": 20, "neutral": 20, "retained": 20, "revised": 40}


def gradient(rollouts):
    found = [parameter.grad for parameter in rollouts.learner.adapter.values()]
    rollouts.learner.model.zero_grad()
    return found


def watch(rollouts):
    """Each sequence that enters the model, as (its role, its text)."""
    learner, seen = rollouts.learner, []

    def note(_, inputs):
        role = "student" if learner.model.get_model_status().enabled else "teacher"
        seen.extend((role, learner.tokenizer.decode(row)) for row in inputs[0])

    learner.base.get_input_embeddings().register_forward_pre_hook(note)
    return seen


def plain_loss(method, student, teacher, tokenizer, rollout):
    """From whole logits, a separate teacher, and prompts that are put together here."""
    messages = [{"role": m.role, "content": m.text} for m in rollout.conversation.messages()[:-1]]
    request = messages[-1]["content"].split("\n\n")[-1]
    got = ACTIVE[rollout.case.condition]
    single = [messages[0], {"role": "user", "content": f"{tiny.question(11, got)}\n\n{request}"}]
    answer = rollout.final.tokens if method == "opsd" else tokenizer.encode(f"The answer is {11 + got} <end>")

    def distribution(model, chat):
        prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
        return model(torch.tensor([prompt + answer])).logits[0, -len(answer) - 1 : -1].softmax(-1)

    p, q = distribution(student, messages), distribution(teacher, single).detach()
    if method == "sft":
        return -p[range(len(answer)), answer].log().mean()
    mean = (p + q) / 2
    return (p * (p / mean).log() + q * (q / mean).log()).sum(-1).mean() / 2


@pytest.mark.parametrize(("method", "recompute_over"), [("opsd", 1024), ("opsd", 0), ("sft", 1024)])
def test_an_update_has_the_plain_loss_and_gradient_with_the_active_task_as_the_teachers(
    make_rollouts, model_folder, tokenizer, monkeypatch, method, recompute_over
):
    monkeypatch.setattr(learner_module, "RECOMPUTE_OVER_TOKENS", recompute_over)
    rollouts = make_rollouts(method, moved=True)
    [losses] = accumulate(rollouts, admit(rollouts, [RECORD]), RECORDS, step=1)
    ours = gradient(rollouts)

    played = rollouts.histories([RECORD], CONDITIONS, step=1)
    rollouts.answer(played, step=1)
    teacher = AutoModelForCausalLM.from_pretrained(model_folder)
    plain = {
        p.case.condition: plain_loss(method, rollouts.learner.model, teacher, tokenizer, p) for p in played
    }
    (sum(plain.values()) / 4).backward()
    assert losses == pytest.approx({condition: plain[condition].item() for condition in ACTIVE}, rel=1e-3)
    assert min(losses.values()) > 1e-3
    torch.testing.assert_close(ours, gradient(rollouts), rtol=1e-3, atol=1e-5)


def test_the_loss_is_zero_when_teacher_and_student_see_the_same_context(make_rollouts, tokenizer):
    rollouts = make_rollouts()
    learner, answer = rollouts.learner, tokenizer.encode("The answer is 31 <end>")
    same, other = (rollouts.single_turn_prompt(RECORD, c) for c in ("single_original", "single_direct"))
    with learner.as_teacher():
        teacher = learner.states(same, answer)
    assert jensen_shannon(learner.head, learner.states(same, answer), teacher).abs() < 1e-7
    assert jensen_shannon(learner.head, learner.states(other, answer), teacher) > 0.01


def test_the_teacher_sees_only_the_active_task_in_one_message(make_rollouts):
    rollouts = make_rollouts(moved=True)
    admissions = admit(rollouts, [RECORD])
    seen = watch(rollouts)
    accumulate(rollouts, admissions, RECORDS, step=1)
    prompts = [text.partition("<assistant>")[0] for role, text in seen if role == "teacher"]
    assert [prompt.count("<user>") for prompt in prompts] == [1, 1, 1, 1]
    for prompt, got in zip(prompts, ACTIVE.values(), strict=True):
        assert [word for word in prompt.split() if word.isdigit()] == ["11", str(got)]


@pytest.mark.parametrize("method", ["opsd", "sft"])
def test_no_reference_reaches_either_model(make_rollouts, tokenizer, method):
    assert tokenizer.decode(tokenizer.encode(tiny.SECRET)) == tiny.SECRET
    rollouts = make_rollouts(method)
    seen = watch(rollouts)
    admissions = admit(rollouts, [RECORD])
    losses = accumulate(rollouts, admissions, RECORDS, step=1)
    assert {role for role, _ in seen} == {"teacher", "student"}
    assert not any(tiny.SECRET in text for _, text in seen)

    change = RECORD["changes"][0]
    blind_change = {**change, "revised": {**change["revised"], "answer": None}}
    blind = {**RECORD, "answer": None, "changes": [blind_change]}
    assert accumulate(rollouts, admissions, {RECORD["task_id"]: blind}, step=1) == losses


def test_a_source_is_left_out_whole_when_one_of_its_conversations_is_too_long(make_rollouts):
    played = make_rollouts().histories([RECORD], CONDITIONS, step=1)
    rollouts = make_rollouts(sequence_tokens=len(played[0].final.prompt) + 10)
    finished = [one.conversation.finished for one in rollouts.histories([RECORD], CONDITIONS, step=1)]
    assert finished == [True, False, False, False]
    assert accumulate(rollouts, admit(rollouts, [RECORD]), RECORDS, step=1) == []
    assert set(gradient(rollouts)) == {None}


@pytest.mark.parametrize(
    ("record", "limits", "outcome"),
    [
        (RECORD, {}, "admitted"),
        (tiny.MISTAKEN, {}, "wrong on single_direct"),
        ({**RECORD, "answer": "#### 5"}, {}, "wrong on single_original"),
        (RECORD, {"answer_tokens": 4}, "cut off"),
        (RECORD, {"sequence_tokens": 10}, "too long to ask"),
    ],
)
def test_the_frozen_teacher_must_finish_and_be_right_on_both_tasks(make_rollouts, record, limits, outcome):
    rollouts = make_rollouts(**limits)
    for parameter in rollouts.learner.adapter.values():
        parameter.data.normal_()
    assert [admission.outcome for admission in admit(rollouts, [record])] == [outcome]
