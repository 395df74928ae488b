"""The local judge's two models: one finds the nearest sentences, and one says what they entail."""

import math
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from typing import Any, Protocol, TypeVar

from turnabout.errors import InputError

Pair = tuple[str, str]
"""A premise and a claim."""

_BATCH_SIZE = 32
_MAX_TOKENS = 512
_MAX_REMEMBERED = 50_000
_PADDING_PER_BATCH = 120  # On a CPU, a further batch costs about as much as this many tokens.

K = TypeVar("K")


class Scorer(Protocol):
    def similarities(self, claims: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        """For each claim, its cosine with each text."""

    def entailments(self, pairs: Sequence[Pair]) -> list[float]:
        """The probability that each premise entails its claim; NaN for a claim too long to read."""


class Models:
    """A `Scorer` for one thread at a time. It remembers its scores, since replies repeat their sentences."""

    def __init__(self, model: str, retriever: str) -> None:
        if not (find_spec("torch") and find_spec("transformers")):
            raise InputError(
                "The local judge needs the `local` extra: pip install 'turnabout[local]'. Or name a grader."
            )
        import torch
        import transformers

        self._device = torch.device(
            "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        )
        self._tokenizer, self._model = self._load(model, transformers.AutoModelForSequenceClassification)
        self._entails = _entailment_label(model, self._model.config.id2label)
        self._max_tokens = min(self._tokenizer.model_max_length, _MAX_TOKENS)
        self._retriever_tokenizer, self._retriever = self._load(retriever, transformers.AutoModel)
        self._vectors: dict[str, Any] = {}
        self._scores: dict[Pair, float] = {}

    def similarities(self, claims: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        import torch

        vectors = torch.stack(_remembered(self._vectors, [*claims, *texts], self._embed))
        return (vectors[: len(claims)] @ vectors[len(claims) :].T).tolist()

    def entailments(self, pairs: Sequence[Pair]) -> list[float]:
        return _remembered(self._scores, pairs, self._score)

    def _load(self, name: str, kind: Any) -> tuple[Any, Any]:
        import torch
        from transformers import AutoTokenizer

        try:
            model = kind.from_pretrained(name, dtype=torch.float32)
            return AutoTokenizer.from_pretrained(name), model.to(self._device).eval()
        except (OSError, ValueError) as error:
            raise InputError(
                f"The local judge could not load {name!r}. Name a Hugging Face model or a folder. {error}"
            ) from error

    def _embed(self, texts: list[str]) -> list[Any]:
        import torch

        tokenizer = self._retriever_tokenizer
        limit = min(tokenizer.model_max_length, _MAX_TOKENS)
        rows = [tokenizer(text, truncation=True, max_length=limit) for text in texts]
        vectors = {}
        with torch.inference_mode():
            for indices, batch in self._batches(tokenizer, rows):
                states = self._retriever(**batch).last_hidden_state * batch["attention_mask"][..., None]
                vectors |= dict(zip(indices, torch.nn.functional.normalize(states.sum(1)).cpu(), strict=True))
        return [vectors[index] for index in range(len(texts))]

    def _score(self, pairs: list[Pair]) -> list[float]:
        import torch

        windows = [(index, row) for index, pair in enumerate(pairs) for row in self._windows(*pair)]
        scores: list[list[float]] = [[] for _ in pairs]
        with torch.inference_mode():
            for indices, batch in self._batches(self._tokenizer, [row for _, row in windows]):
                found = self._model(**batch).logits.softmax(-1)[:, self._entails].tolist()
                for index, score in zip(indices, found, strict=True):
                    scores[windows[index][0]].append(score)
        return [max(found, default=math.nan) for found in scores]

    def _windows(self, premise: str, claim: str) -> list[Any]:
        """The pair as tokens. A premise too long for the model is read in overlapping parts."""
        if len(self._tokenizer.tokenize(claim)) > self._max_tokens // 2:
            return []
        row = self._tokenizer(premise, claim, verbose=False)
        if len(row["input_ids"]) <= self._max_tokens:
            return [row]
        part = len(premise) * 2 // 3
        return self._windows(premise[:part], claim) + self._windows(premise[-part:], claim)

    def _batches(self, tokenizer: Any, rows: list[Any]) -> Iterator[tuple[list[int], Any]]:
        """Rows of like length together, so that little of the work is padding."""
        lengths = [len(row["input_ids"]) for row in rows]
        groups: list[list[int]] = [[]]
        for index in sorted(range(len(rows)), key=lengths.__getitem__):
            padding = sum(lengths[index] - lengths[other] for other in groups[-1])
            if len(groups[-1]) == _BATCH_SIZE or (
                self._device.type == "cpu" and padding > _PADDING_PER_BATCH
            ):
                groups.append([])
            groups[-1].append(index)
        for group in filter(None, groups):
            yield group, tokenizer.pad([rows[index] for index in group], return_tensors="pt").to(self._device)


def _entailment_label(model: str, labels: dict[int, str]) -> int:
    for index, label in labels.items():
        if label.lower().startswith("entail"):
            return index
    raise InputError(
        f"{model!r} is not an entailment model: its labels are {', '.join(labels.values())}. "
        "Name a model with an `entailment` label."
    )


def _remembered(
    memory: dict[K, Any], keys: Sequence[K], compute: Callable[[list[K]], list[Any]]
) -> list[Any]:
    if len(memory) > _MAX_REMEMBERED:
        memory.clear()
    new = [key for key in dict.fromkeys(keys) if key not in memory]
    memory.update(zip(new, compute(new), strict=True))
    return [memory[key] for key in keys]
