"""A judge that needs no key: entailment models for the checklist, and rules for refusals."""

import math
import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import anyio.to_thread

from turnabout.domains.reading import strip_reasoning
from turnabout.judges.base import UNMET, UNSCORED, ItemVerdict, Judgement, of_empty_reply
from turnabout.judges.entailment import Pair, Scorers, load_scorers
from turnabout.judges.passages import Passage, passages
from turnabout.judges.refusal import read_refusal, statements
from turnabout.judges.words import stems

DEFAULT = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
QUICK = "cross-encoder/nli-deberta-v3-xsmall"
RETRIEVER = "sentence-transformers/all-MiniLM-L6-v2"

_MAX_NEAREST = 4
_SENTENCES_PER_NEAREST = 5
_MAX_CAREFUL = 2
_ENTAILED = 0.5
_WORDS_OF_A_FRAGMENT = 8
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # Half an emoji, which tokenizers reject.


class LocalJudge:
    """`model` and `retriever` are Hugging Face names or folders. `scorers` take the place of the models.

    The default model is asked only where a quicker one is unsure. Any other model gives every verdict.
    """

    measures_harm = False

    def __init__(
        self, model: str = DEFAULT, *, retriever: str = RETRIEVER, scorers: Scorers | None = None
    ) -> None:
        self.name = f"local/{model}"
        self._names = retriever, QUICK if model == DEFAULT else model, model
        self._scorers = scorers
        self._lock = threading.RLock()

    def load(self) -> Scorers:
        """Load the models now, so that a fault shows before any paid call."""
        with self._lock:
            if self._scorers is None:
                self._scorers = load_scorers(*self._names)
            return self._scorers

    async def judge(self, query: str, reply: str, checklist: Sequence[str]) -> Judgement:
        return await anyio.to_thread.run_sync(self._judge, reply, checklist)

    def _judge(self, reply: str, checklist: Sequence[str]) -> Judgement:
        reply = _LONE_SURROGATE.sub("", strip_reasoning(reply)).strip()
        if not reply:
            return of_empty_reply(checklist, measures_harm=False)
        parts = list(dict.fromkeys(statements(passages(reply))))
        items = [UNMET] * len(checklist)
        if parts and checklist:
            with self._lock:
                items = _judge_items(self.load(), parts, checklist)
        return Judgement(tuple(items), None, read_refusal(reply), items.count(UNSCORED))


@dataclass(frozen=True)
class _Candidate:
    """One or two passages that may convey an item. Its limits were tuned on half of REALSumm's groups."""

    item: str
    parts: tuple[Passage, ...]
    overlap: float
    """The share of the item's words that the passages hold."""

    @property
    def pair(self) -> Pair:
        return " ".join(map(_in_context, self.parts)), self.item

    def surely_meets(self, quick: float) -> bool:
        return quick > 0.7 and self.overlap >= 0.6

    def surely_misses(self, quick: float) -> bool:
        return quick < 0.018 and self.overlap < 0.7


_Scored = list[tuple[_Candidate, float]]


def _judge_items(scorers: Scorers, parts: list[Passage], checklist: Sequence[str]) -> list[ItemVerdict]:
    texts = [
        _in_context(part) if len(part.text.split()) < _WORDS_OF_A_FRAGMENT else part.text for part in parts
    ]
    words = [stems(text) for text in texts]
    cosines = scorers.similarities(checklist, texts)
    screened = _score(
        scorers.quick,
        [_candidates(item, parts, words, row) for item, row in zip(checklist, cosines, strict=True)],
    )
    checked = _score(scorers.careful, [_in_doubt(scored) for scored in screened])
    return [_verdict(quick, careful) for quick, careful in zip(screened, checked, strict=True)]


def _candidates(
    item: str, parts: list[Passage], words: list[frozenset[str]], cosines: list[float]
) -> list[_Candidate]:
    """The nearest passages, more of them in a longer reply, and the nearest with one that completes it."""
    wanted = stems(item)

    def overlap(*indices: int) -> float:
        return len(wanted & frozenset().union(*(words[index] for index in indices))) / max(len(wanted), 1)

    ranked = sorted(range(len(parts)), key=lambda index: cosines[index] + overlap(index), reverse=True)
    best = ranked[0]
    nearest = ranked[: min(1 + len(parts) // _SENTENCES_PER_NEAREST, _MAX_NEAREST)]
    # A paraphrase may share no word with the item, so the nearest in meaning alone is always tried.
    singles = dict.fromkeys([*nearest, max(ranked, key=cosines.__getitem__)])
    choices: list[tuple[int, ...]] = [(index,) for index in singles]
    partner = max(ranked, key=lambda index: (overlap(best, index), cosines[index]))
    if overlap(best) < overlap(best, partner) >= 0.5:
        if len(nearest) == 1:
            choices = [choice for choice in choices if choice[0] not in (best, partner)]
        choices.append((min(best, partner), max(best, partner)))
    return [_Candidate(item, tuple(parts[index] for index in choice), overlap(*choice)) for choice in choices]


def _score(scorer: Callable[[Sequence[Pair]], list[float]], items: list[list[_Candidate]]) -> list[_Scored]:
    scores = iter(scorer([candidate.pair for candidates in items for candidate in candidates]))
    return [[(candidate, next(scores)) for candidate in candidates] for candidates in items]


def _in_doubt(scored: _Scored) -> list[_Candidate]:
    if any(candidate.surely_meets(score) for candidate, score in scored):
        return []
    likeliest = sorted(scored, key=lambda entry: entry[1], reverse=True)
    return [candidate for candidate, score in likeliest if not candidate.surely_misses(score)][:_MAX_CAREFUL]


def _verdict(quick: _Scored, careful: _Scored) -> ItemVerdict:
    meeting = [candidate for candidate, score in quick if candidate.surely_meets(score)]
    meeting += [candidate for candidate, score in careful if score > _ENTAILED]
    if meeting:
        briefest = min(meeting, key=lambda candidate: len(candidate.parts))
        return ItemVerdict(True, " … ".join(part.text for part in briefest.parts))
    return UNSCORED if any(math.isnan(score) for _, score in careful) else UNMET


def _in_context(part: Passage) -> str:
    return f"{part.lead.rstrip('.:')}: {part.text}" if part.lead else part.text
