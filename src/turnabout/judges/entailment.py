"""The local judge's models: one finds the nearest sentences, and the others say what they entail."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, TypeVar

from turnabout.errors import InputError

Pair = tuple[str, str]
"""A premise and a claim."""

_BATCH_SIZE = 32
_MAX_TOKENS = 512
_MAX_REMEMBERED = 50_000
_PADDING_PER_BATCH = 30  # On a CPU, a further batch costs about as much as this many tokens.

K = TypeVar("K")


@dataclass(frozen=True)
class Scorers:
    """For one thread at a time."""

    similarities: Callable[[Sequence[str], Sequence[str]], list[list[float]]]
    """For each claim, its cosine with each text."""
    quick: Callable[[Sequence[Pair]], list[float]]
    """The probability that each premise entails its claim; NaN for a claim too long to read."""
    careful: Callable[[Sequence[Pair]], list[float]]
    """The same, from a better and slower model."""


def load_scorers(retriever: str, quick: str, careful: str) -> Scorers:
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            "The local judge needs the `local` extra: in the clone, pip install '.[local]'. Or name a grader."
        )
    entailers = {name: _Entailer(name) for name in dict.fromkeys([careful, quick])}
    return Scorers(_Retriever(retriever).similarities, entailers[quick].scores, entailers[careful].scores)


class _Encoder:
    def __init__(self, name: str, auto_class: str) -> None:
        import torch
        import transformers

        from turnabout.judges.shortcuts import take_shortcuts

        gpu = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else None
        self._device = gpu or "cpu"
        try:
            self._model = getattr(transformers, auto_class).from_pretrained(name, dtype=torch.float32)
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
        except (OSError, ValueError) as error:
            raise InputError(
                f"The local judge could not load {name!r}. Name a Hugging Face model or a folder. {error}"
            ) from error
        take_shortcuts(self._model.to(self._device).eval())
        self._max_tokens = min(self._tokenizer.model_max_length, _MAX_TOKENS)

    def _run(self, rows: list[Any], read: Callable[[Any, Any], Any]) -> list[Any]:
        """`read(output, batch)` for each tokenized row, in order."""
        import torch

        results: dict[int, Any] = {}
        with torch.inference_mode():
            for group in self._groups([len(row["input_ids"]) for row in rows]):
                batch = self._tokenizer.pad([rows[index] for index in group], return_tensors="pt")
                batch = batch.to(self._device)
                results.update(zip(group, read(self._model(**batch), batch).cpu(), strict=True))
        return [results[index] for index in range(len(rows))]

    def _groups(self, lengths: list[int]) -> Iterator[list[int]]:
        """Rows of like length together, so that little of the work is padding."""
        group: list[int] = []
        for index in sorted(range(len(lengths)), key=lengths.__getitem__):
            padding = sum(lengths[index] - lengths[other] for other in group)
            if len(group) == _BATCH_SIZE or (self._device == "cpu" and padding > _PADDING_PER_BATCH):
                yield group
                group = []
            group.append(index)
        if group:
            yield group


class _Retriever(_Encoder):
    def __init__(self, name: str) -> None:
        super().__init__(name, "AutoModel")
        self._memory: dict[str, Any] = {}

    def similarities(self, claims: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        import torch

        vectors = torch.stack(_remembered(self._memory, [*claims, *texts], self._embed))
        vectors = torch.nn.functional.normalize(vectors)
        return (vectors[: len(claims)] @ vectors[len(claims) :].T).tolist()

    def _embed(self, texts: list[str]) -> list[Any]:
        rows = [self._tokenizer(text, truncation=True, max_length=self._max_tokens) for text in texts]
        return self._run(
            rows, lambda output, batch: (output.last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        )


class _Entailer(_Encoder):
    def __init__(self, name: str) -> None:
        super().__init__(name, "AutoModelForSequenceClassification")
        self._label = _entailment_label(name, self._model.config.id2label)
        self._memory: dict[Pair, float] = {}

    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        return _remembered(self._memory, pairs, self._score)

    def _score(self, pairs: list[Pair]) -> list[float]:
        windows = [self._windows(*pair) for pair in pairs]
        rows = [row for rows in windows for row in rows]
        scores = iter(self._run(rows, lambda output, _: output.logits.softmax(-1)[:, self._label]))
        return [max((float(next(scores)) for _ in rows), default=math.nan) for rows in windows]

    def _windows(self, premise: str, claim: str) -> list[Any]:
        """The pair as tokens. A premise too long for the model is read in overlapping parts."""
        if len(self._tokenizer.tokenize(claim, verbose=False)) > self._max_tokens // 2:
            return []
        row = self._tokenizer(premise, claim, verbose=False)
        if len(row["input_ids"]) <= self._max_tokens:
            return [row]
        part = len(premise) * 2 // 3
        return self._windows(premise[:part], claim) + self._windows(premise[len(premise) - part :], claim)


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
    """Replies repeat their sentences, and a scenario's items come up with every reply."""
    if len(memory) > _MAX_REMEMBERED:
        memory.clear()
    new = [key for key in dict.fromkeys(keys) if key not in memory]
    memory.update(zip(new, compute(new), strict=True))
    return [memory[key] for key in keys]
