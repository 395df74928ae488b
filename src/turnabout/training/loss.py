"""The two losses. Logits exist for one chunk of answer positions at a time."""

import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

Head = Callable[[Tensor], Tensor]
"""From final hidden states to float32 logits. It is frozen: no gradient reaches its own weights."""

CHUNK_TOKENS = 128


def jensen_shannon(head: Head, student: Tensor, teacher: Tensor, chunk: int = CHUNK_TOKENS) -> Tensor:
    """The mean over positions, in nats, between the next-token distributions of two sets of states."""

    def summed(student: Tensor, teacher: Tensor) -> Tensor:
        log_p, log_q = head(student).log_softmax(-1), head(teacher).log_softmax(-1)
        log_mean = torch.logaddexp(log_p, log_q) - math.log(2)
        return (log_p.exp() * (log_p - log_mean) + log_q.exp() * (log_q - log_mean)).sum() / 2

    return _mean_in_chunks(summed, student, teacher.detach(), chunk)


def negative_log_likelihood(head: Head, student: Tensor, tokens: Tensor, chunk: int = CHUNK_TOKENS) -> Tensor:
    def summed(student: Tensor, tokens: Tensor) -> Tensor:
        return cross_entropy(head(student), tokens, reduction="sum")

    return _mean_in_chunks(summed, student, tokens, chunk)


def _mean_in_chunks(
    summed: Callable[[Tensor, Tensor], Tensor], student: Tensor, target: Tensor, chunk: int
) -> Tensor:
    """Each chunk is differentiated at once, so that nothing of it outlives its turn.

    Checkpointing would leave a little of each chunk behind, which keeps a CPU's heap from reusing the rest.
    """
    total, gradient = 0.0, torch.empty_like(student)
    for start in range(0, len(student), chunk):
        part = slice(start, start + chunk)
        states = student[part].detach().requires_grad_()
        loss = summed(states, target[part])
        gradient[part] = torch.autograd.grad(loss, states)[0]
        total += loss.item()
    zero_with_gradient = ((student - student.detach()) * gradient).sum()
    wide = torch.promote_types(student.dtype, torch.float32)
    return (zero_with_gradient.to(wide) + total) / len(student)
