import math
import weakref

import pytest
import torch
from scipy.spatial.distance import jensenshannon

from turnabout.training.loss import CHUNK_TOKENS, jensen_shannon, negative_log_likelihood


def example(tokens=11, vocabulary=37):
    torch.manual_seed(0)
    head = torch.nn.Linear(8, vocabulary).double().requires_grad_(False)
    student, teacher = (3 * torch.randn(2, tokens, 8, dtype=torch.double)).unbind()
    return head, student.requires_grad_(), teacher.requires_grad_()


@pytest.mark.parametrize("chunk", [1, 4, 11, 500])
def test_the_divergence_is_scipys_and_its_gradient_is_the_numerical_one(chunk):
    head, student, teacher = example()
    p, q = (head(states).softmax(-1).detach().numpy() for states in (student, teacher))
    loss = jensen_shannon(head, student, teacher, chunk)
    assert loss.item() == pytest.approx((jensenshannon(p, q, axis=1) ** 2).mean(), rel=1e-9)
    assert torch.autograd.gradcheck(
        lambda s: jensen_shannon(head, s, teacher, chunk), student, fast_mode=True
    )
    loss.backward()
    assert teacher.grad is None


@pytest.mark.parametrize("chunk", [1, 4, 500])
def test_the_likelihood_and_its_gradient_are_the_plain_ones(chunk):
    head, student, _ = example()
    tokens = torch.arange(11)
    plain = -head(student).softmax(-1)[tokens, tokens].log().mean()
    loss = negative_log_likelihood(head, student, tokens, chunk)
    torch.testing.assert_close(loss, plain)
    torch.testing.assert_close(torch.autograd.grad(loss, student), torch.autograd.grad(plain, student))


def test_two_certain_models_that_disagree_give_log_two_and_a_finite_gradient():
    student = torch.tensor([[1e4, -1e4, -1e4]], requires_grad=True)
    loss = jensen_shannon(lambda states: states, student, torch.tensor([[-1e4, 1e4, -1e4]]))
    loss.backward()
    assert loss.item() == pytest.approx(math.log(2))
    assert student.grad.isfinite().all()


def test_logits_are_made_a_chunk_at_a_time_and_none_outlives_its_chunk():
    head, student, teacher = example(tokens=3 * CHUNK_TOKENS)
    saved, alive = [], []

    def save(tensor):
        copy = tensor.detach()
        if copy.shape == (CHUNK_TOKENS, 37):
            saved.append(weakref.ref(copy))
        return copy

    def note(_, inputs):
        assert len(inputs[0]) == CHUNK_TOKENS
        if inputs[0].requires_grad:
            alive.append(sum(reference() is not None for reference in saved))

    head.register_forward_pre_hook(note)
    with torch.autograd.graph.saved_tensors_hooks(save, lambda tensor: tensor):
        jensen_shannon(head, student, teacher)
    assert saved
    assert alive == [0, 0, 0]
