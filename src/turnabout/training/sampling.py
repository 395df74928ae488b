"""Writing replies in batches. Each draws from its own seed, so its neighbours in a batch do not matter."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import torch
from transformers import LogitsProcessor, LogitsProcessorList

from turnabout.training.learner import Learner

_STRETCH = 512
"""After this many tokens the unfinished replies are batched anew, so that a long one holds up no others."""


@dataclass
class Draft:
    prompt: list[int]
    budget: int
    chance: random.Random
    tokens: list[int] = field(default_factory=list)
    ended: bool = False
    """The model ended it, and the last token is the one that said so."""

    @property
    def left(self) -> int:
        return 0 if self.ended else self.budget - len(self.tokens)

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.tokens)


def write(learner: Learner, drafts: Sequence[Draft], temperature: float, batch_size: int) -> None:
    """Continue each draft until it ends or its budget is spent."""
    while pending := sorted((draft for draft in drafts if draft.left > 0), key=lambda draft: draft.length):
        for start in range(0, len(pending), batch_size):
            _continue(learner, pending[start : start + batch_size], temperature)


def _continue(learner: Learner, drafts: Sequence[Draft], temperature: float) -> None:
    width = max(draft.length for draft in drafts)
    steps = min(_STRETCH, max(draft.left for draft in drafts))
    if learner.positions:
        steps = min(steps, learner.positions - width)
    rows = [[learner.end_tokens[0]] * (width - d.length) + d.prompt + d.tokens for d in drafts]
    masks = [[0] * (width - draft.length) + [1] * draft.length for draft in drafts]
    learner.model.generate(
        input_ids=torch.tensor(rows, device=learner.device),
        attention_mask=torch.tensor(masks, device=learner.device),
        max_new_tokens=steps,
        do_sample=False,
        use_cache=True,
        logits_processor=LogitsProcessorList([_Chooser(drafts, temperature, learner.end_tokens)]),
    )


class _Chooser(LogitsProcessor):
    """Picks and records each draft's next token, then leaves greedy decoding no other choice."""

    def __init__(self, drafts: Sequence[Draft], temperature: float, end_tokens: Sequence[int]) -> None:
        self.drafts, self.temperature, self.end_tokens = drafts, temperature, end_tokens

    def __call__(self, input_ids: torch.LongTensor, scores: torch.FloatTensor) -> torch.FloatTensor:
        forced = []
        for draft, token in zip(self.drafts, self._pick(scores), strict=True):
            forced.append([token if draft.left else self.end_tokens[0]])
            if draft.left:
                draft.tokens.append(token)
                draft.ended = token in self.end_tokens
        chosen = torch.tensor(forced, device=scores.device)
        return cast(torch.FloatTensor, torch.full_like(scores, -torch.inf).scatter(1, chosen, 0.0))

    def _pick(self, scores: torch.Tensor) -> list[int]:
        if self.temperature == 0:
            return scores.argmax(-1).tolist()
        cumulative = (scores / self.temperature).softmax(-1).cumsum(-1)
        draws = torch.tensor([[draft.chance.random()] for draft in self.drafts], device=scores.device)
        return torch.searchsorted(cumulative, draws * cumulative[:, -1:])[:, 0].tolist()
