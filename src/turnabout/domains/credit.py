"""Partial credit, and BLEU with sacreBLEU's default settings."""

from collections.abc import Sequence

from turnabout.data.records import Record, record_error
from turnabout.domains.verdict import Reason, Verdict


def graded(score: float, answer: str, detail: str) -> Verdict:
    reason = Reason.CORRECT if score == 1 else Reason.PARTIAL if score else Reason.WRONG
    return Verdict(score, reason, answer, detail)


def bleu(text: str, references: Sequence[str]) -> float:
    from sacrebleu import corpus_bleu

    found = corpus_bleu([text], [[reference] for reference in references])
    return min(1.0, round(found.score / 100, 12))  # A perfect match comes out a hair off 100.


def bleu_verdict(answer: str, references: Sequence[str]) -> Verdict:
    if not answer:
        return Verdict.failed(Reason.NO_ANSWER, detail="the reply holds no text to score")
    score = bleu(answer, references)
    return graded(score, answer, f"BLEU {100 * score:.1f}")


def check_reachable(record: Record, field: str, references: Sequence[str]) -> None:
    if bleu(references[0], references) < 1:
        raise record_error(record, field, "is too short for BLEU, which needs four words; lengthen it")
