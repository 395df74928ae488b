"""What one sentence puts forward as the answer, and how firmly."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from turnabout.domains.math.evidence import (
    ANNOUNCED,
    CONCLUDED,
    DECLARED,
    PREMISE,
    REFUTED,
    UNASKED_RATE,
    amends,
    begins_a_breakdown,
    is_dismissed,
    is_named,
    is_no_amount,
    is_premise,
    is_rate,
    is_rewritten,
    mention_weight,
    topicality,
    weigh_clause,
)
from turnabout.domains.math.markup import BOLD
from turnabout.domains.math.mentions import Mention, parse, plain_tokens
from turnabout.domains.math.question import Question
from turnabout.domains.math.spreads import is_spread
from turnabout.domains.math.wording import (
    CONDITIONS,
    Cue,
    cues_in,
    words,
)
from turnabout.domains.numbers import SCALES

_OFFER = re.compile(
    r"(?:^\W*+if you(?:'d| would)? (?:like|want|need|have)\b[^,]{0,80}, (?:i|we|just|feel|let)\b"
    r"|let me know|feel free|happy to"
    r"|\bi (?:can|could) (?:also|show|explain|redo|work|help|walk|rerun|convert|do))"
)
_QUESTION_START = re.compile(
    r"(?:^\W*+|[,;:—–(] ?| - )(?:(?:so|but|and|or) )?(?:right|correct|ok|okay|yes|no|agreed"
    r"|(?:is|are|was|were|do|does|did|would|could|should|shall|can|will|isn't|doesn't"
    r"|want|need|anything|any|what|how|which|why|make)\b.{0,400})"
    r"\W{0,9}$"
)
_NOTHING_LEFT = re.compile(r"\b(?:none|nothing|no(?= [a-z]))\b(?=(?: [a-z]+)?(?: are| is)? (?:left|remain))")
_SHORT_CHARS = 300
_ANNOUNCEMENT_CHARS = 40
_ANNOUNCEMENT = re.compile(r"(?:answer|conclusion)(?: (?:is|remains|would be|will be|for \w+))?\W*$")
_PAST, _PRESENT = words("was were had gave"), words("is are it's now")
_UNLIKE_FACT = words("were had instead meant wanted rather also another")


@dataclass(slots=True)
class Claim:
    value: Fraction | None
    """None for a spread of candidates."""
    weight: float
    declared: bool = False
    restated: bool = False
    """The number is one that the question gave."""
    unasked_rate: bool = False


@dataclass(slots=True)
class Sentence:
    """Shared between replies, so never altered."""

    tokens: list[str]
    cues: set[Cue]
    mentions: list[Mention]
    claim: Claim | None
    asks: bool
    conditional: bool
    supposed: bool
    """It is about some other problem than the one that was put."""
    announces: bool
    """It says that the answer follows."""


def read_sentence(text: str, question: Question, *, announced: bool) -> Sentence:
    """Replies to one question often close in the same words, so the latest are remembered."""
    return (_remembered if len(text) < _SHORT_CHARS else _read)(text, question, announced)


def _read(text: str, question: Question, announced: bool) -> Sentence:
    if "left" in question.topic and "no" in text:
        text = _NOTHING_LEFT.sub("0", text)
    statement = _statement(text)
    mentions, tokens = parse(statement)
    cues = cues_in(tokens if statement is text else plain_tokens(text))
    claim = _claim(mentions, tokens, cues, question, announced=announced) if mentions else None
    if cues and Cue.RETRACTS in cues and not REFUTED.isdisjoint(tokens[-2:]):
        claim = None  # "Some would say 42, but that is wrong."
    conditional = _is_conditional(mentions, tokens, question)
    recalled = Cue.RECALLS in cues and not _PAST.isdisjoint(tokens) and _PRESENT.isdisjoint(tokens)
    supposed = (
        recalled
        or Cue.SUPPOSES in cues
        or (
            (conditional or "would" in tokens or "instead" in tokens)
            and not (claim and claim.declared and not conditional and tokens[0] in ("the", "so", "therefore"))
            and _departs(mentions, tokens, question, conditional=conditional)
        )
    )

    asks = statement is not text and "?" in text and not _OFFER.search(text)
    return Sentence(tokens, cues, mentions, claim, asks, conditional, supposed, not claim and announces(text))


_remembered = lru_cache(maxsize=64)(_read)


def announces(text: str) -> bool:
    """Whether a sentence says that the answer follows it."""
    ending = text[-_ANNOUNCEMENT_CHARS:]
    return ("answer" in ending or "conclusion" in ending) and bool(_ANNOUNCEMENT.search(ending))


def _statement(text: str) -> str:
    """The part of a sentence that comes before any question or offer."""
    if "?" in text[-4:]:
        question = _QUESTION_START.search(text)
        head = text[: question.start()] if question else ""
        return "" if head.lstrip(BOLD).startswith(("if ", "when ", "given ")) else head
    if "i c" in text or "let me k" in text or "feel " in text or "happy " in text or "if you" in text:
        offer = _OFFER.search(text)
        return text[: offer.start()] if offer else text
    return text


def _is_conditional(mentions: list[Mention], tokens: list[str], question: Question) -> bool:
    """Whether the sentence hangs on a condition, other than a premise or a closing "assuming that"."""
    if (
        CONDITIONS.isdisjoint(tokens)
        or "even" in tokens
        or ("if" not in tokens and CONDITIONS.isdisjoint(tokens[:2]))
    ):
        return False
    terms = [mention for mention in mentions if mention.clause.opener in CONDITIONS]
    return not (
        terms and all(question.given(term.value) for term in terms) and _UNLIKE_FACT.isdisjoint(tokens)
    )


def _departs(mentions: list[Mention], tokens: list[str], question: Question, *, conditional: bool) -> bool:
    """Whether a condition is contrary to fact, or brings in a number that the question did not."""
    if conditional and not _UNLIKE_FACT.isdisjoint(tokens):
        return True
    if not conditional and "would" in tokens and not words("instead without original old").isdisjoint(tokens):
        return True
    would = "would" in tokens
    return any(
        (m.clause.opener in CONDITIONS or (would and m.lead[-1:] in (["with"], ["at"], ["for"], ["from"])))
        and not question.given(m.value)
        for m in mentions
    )


def _claim(
    mentions: list[Mention], tokens: list[str], cues: set[Cue], question: Question, *, announced: bool
) -> Claim | None:
    on_topic = topicality(tokens, question)
    shared = on_topic / 2 + CONCLUDED * (Cue.CONCLUDES in cues and "so" not in tokens)
    bare = announced and len(tokens) < 5 and ":" not in tokens
    shared += CONCLUDED * (mentions[0].bold and len(tokens) < 3)
    clause, clause_weight, dismissed = None, 0.0, False
    best: Claim | None = None
    best_index, named = 0, False
    for index, mention in enumerate(mentions):
        if mention.operand and not (named or "answer" in mention.before):
            continue
        if mention.clause is not clause:
            clause = mention.clause
            clause_weight, dismissed = weigh_clause(clause), is_dismissed(clause)
            whole = len(clause.tokens) == len(tokens)
            clause_weight += on_topic if whole else topicality(clause.tokens, question)
        if dismissed:
            continue
        # "Answer: 7 × 6 = 42" names the number at the end of the equation.
        named = is_named(mention) or (named and (mention.operand or mention.lead[-1:] == ["="]))
        if mention.operand or is_no_amount(mention):
            continue
        if best and not best.restated and begins_a_breakdown(mention):
            break
        announced = announced or "answer" in mention.before
        declared = (named or bare or mention.boxed) and not is_rewritten(mentions, index)
        restated = is_premise(mention, question)
        rate = not question.asks_rate and is_rate(mention)
        weight = shared + clause_weight + mention_weight(mention, question) + UNASKED_RATE * rate
        weight += ANNOUNCED * (announced and not restated)
        weight = max(weight, 0) + DECLARED if declared else weight + PREMISE * restated
        if best and (amends(mention) or mention.lead[-2:] == [",", "so"]):
            weight = max(weight, best.weight)
        if best is None or weight >= best.weight:
            best, best_index = Claim(_value(mention, question), weight, declared, restated, rate), index
    if best and len(mentions) > 1 and is_spread(mentions, best_index):
        best.value = None
    return best


def _value(mention: Mention, question: Question) -> Fraction:
    value = mention.value
    if mention.unit == "dozen" and "dozen" not in question.units:
        value *= 12
    for scale in question.units & SCALES.keys():
        if mention.spelling.endswith(scale):
            value /= SCALES[scale]
    return -abs(value) if "below" in mention.after[:3] and "degree" in mention.units else value
