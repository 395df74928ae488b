"""The two losses. Logits exist for one chunk of answer positions at a time, in both passes."""

import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.utils.checkpoint import checkpoint

Head = Callable[[Tensor], Tensor]
"""From final hidden states to float32 logits."""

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
    pairs = zip(torch.split(student, chunk), torch.split(target, chunk), strict=True)
    sums = [checkpoint(summed, *pair, use_reentrant=False) for pair in pairs]
    return torch.stack(sums).sum() / len(student)
