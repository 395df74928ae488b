"""What one sentence puts forward as the answer, and how firmly."""

import re
from dataclasses import dataclass
from fractions import Fraction

from turnabout.domains.math.markup import BOLD
from turnabout.domains.math.mentions import Clause, Mention, parse
from turnabout.domains.math.question import Question
from turnabout.domains.math.wording import (
    CONDITIONS,
    LABELS,
    MEASURES,
    NEGATIONS,
    PREPOSITIONS,
    RESULT_WORDS,
    SUBORDINATORS,
    Cue,
    cues_in,
    stem,
    words,
)
from turnabout.domains.numbers import SCALES

# The evidence that a number is the answer. A plain statement with none of it weighs 0.
DECLARED = 10.0
ANNOUNCED = 3.0
ON_TOPIC = 3.0
ASKED_UNIT = 2.0
EMPHASISED = 2.0
CONCLUDED = 1.5
RESULT = 1.0
OTHER_UNIT = -3.0
OTHER_NOUN = -1.5
UNASKED_RATE = -1.5
SIDE_CLAUSE = -3.0
ADJUNCT = -2.5
BRACKETED = -5.0
PREMISE = -4.0
PREMISE_VALUE = -1.5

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
_ANSWER = words("answer ans")
_LINKS = words("is : = be - — – was remains stays stands at to would will should must it's")
_SUPERSEDED = words(
    "earlier previous previously original originally initially mistakenly incorrectly wrongly said"
)
_REPORTING = words("answer answers i we my result figure")
_REFUTED = words("wrong incorrect mistake error")
_ALTERNATIVE = words("or maybe perhaps possibly either")
_UNLIKE_FACT = words("were had instead meant wanted rather also another")
_RESULT_TAILS = words("left remain remaining altogether total")


@dataclass(slots=True)
class Claim:
    value: Fraction | None
    """None for a spread of candidates."""
    weight: float
    declared: bool = False
    restated: bool = False
    """The number is one that the question gave."""


@dataclass(slots=True)
class Sentence:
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
    if "left" in question.topic and "no" in text:
        text = _NOTHING_LEFT.sub("0", text)
    statement = _statement(text)
    mentions, tokens = parse(statement)
    cues = cues_in(tokens if statement is text else parse(text)[1])
    claim = _claim(mentions, tokens, cues, question, announced=announced) if mentions else None
    if Cue.RETRACTS in cues and not _REFUTED.isdisjoint(tokens[-2:]):
        claim = None  # "Some would say 42, but that is wrong."
    conditional = _is_conditional(mentions, tokens, question)
    supposed = Cue.SUPPOSES in cues or (
        (conditional or "would" in tokens or "instead" in tokens)
        and not (claim and claim.declared and not conditional and tokens[0] in ("the", "so", "therefore"))
        and _departs(mentions, tokens, question, conditional=conditional)
    )
    announces = not claim and ("conclusion" in tokens or not _ANSWER.isdisjoint(tokens[-4:]))
    asks = statement is not text and "?" in text and not _OFFER.search(text)
    return Sentence(tokens, cues, mentions, claim, asks, conditional, supposed, announces)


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
    return any(
        (
            m.clause.opener in CONDITIONS
            or ("would" in tokens and m.lead[-1:] in (["with"], ["at"], ["for"], ["from"]))
        )
        and not question.given(m.value)
        for m in mentions
    )


def _claim(
    mentions: list[Mention], tokens: list[str], cues: set[Cue], question: Question, *, announced: bool
) -> Claim | None:
    shared = _topicality(tokens, question) / 2 + CONCLUDED * (Cue.CONCLUDES in cues)
    bare = announced and len(tokens) < 5 and ":" not in tokens
    shared += CONCLUDED * (mentions[0].bold and len(tokens) < 3)
    clause, clause_weight, dismissed = None, 0.0, False
    best: Claim | None = None
    best_index, named = 0, False
    for index, mention in enumerate(mentions):
        if mention.clause is not clause:
            clause = mention.clause
            clause_weight, dismissed = _clause_weight(clause, question), _is_dismissed(clause)
        if dismissed:
            continue
        # "Answer: 7 × 6 = 42" names the number at the end of the equation.
        named = _is_named(mention) or (named and (mention.operand or mention.lead[-1:] == ["="]))
        if mention.operand or _is_no_amount(mention):
            continue
        announced = announced or "answer" in mention.before
        declared = (named or bare or mention.boxed) and not _is_rewritten(mentions, index)
        restated = _is_premise(mention, question)
        weight = (
            shared + clause_weight + _weight(mention, question) + ANNOUNCED * (announced and not restated)
        )
        weight = max(weight, 0) + DECLARED if declared else weight + PREMISE * restated
        if best and _amends(mention):
            weight = max(weight, best.weight)
        if best is None or weight >= best.weight:
            best, best_index = Claim(_value(mention, question), weight, declared, restated), index
    if best and len(mentions) > 1 and _is_spread(mentions, best_index):
        best.value = None
    return best


def _topicality(tokens: list[str], question: Question) -> float:
    if not question.topic:
        return 0.0
    return ON_TOPIC * len(question.topic.intersection(map(stem, tokens))) / len(question.topic)


def _clause_weight(clause: Clause, question: Question) -> float:
    side = clause.opener in SUBORDINATORS and "=" not in clause.tokens
    return _topicality(clause.tokens, question) + SIDE_CLAUSE * side + BRACKETED * clause.bracketed


def _is_dismissed(clause: Clause) -> bool:
    """Whether the clause reports an answer in order to drop it, as in "earlier I said 48"."""
    tokens = clause.tokens
    if (
        not _REFUTED.isdisjoint(tokens[-2:])
        or tokens[:1] in (["not"], ["instead"])
        or tokens[:2] == ["rather", "than"]
    ):
        return True
    past = not _SUPERSEDED.isdisjoint(tokens) or tokens[:2] == ["at", "first"]
    upheld = not words("still stands remains correct back").isdisjoint(tokens) if past else False
    return past and not upheld and not _REPORTING.isdisjoint(tokens)


def _is_named(mention: Mention) -> bool:
    """Whether the sentence calls this number the answer."""
    between = mention.after[: mention.after.index("answer")] if "answer" in mention.after[:6] else []
    if "is" in between and between[-1] in words("the final my your correct our"):
        return NEGATIONS.isdisjoint(between) and "," not in between
    if not mention.lead or mention.lead[-1] not in _LINKS | _ANSWER or _ANSWER.isdisjoint(mention.before):
        return False
    rest = mention.before[max(i for i, token in enumerate(mention.before) if token in _ANSWER) + 1 :]
    about = rest[:1] in (["to"], ["for"]) and words("part step first ,").isdisjoint(rest)
    return about or sum(token.isalpha() and token not in _LINKS for token in rest) < 3


def _is_rewritten(mentions: list[Mention], index: int) -> bool:
    """Whether an equals sign gives this number another form, as in "84/2 = 42"."""
    mention = mentions[index]
    return mention.after[:1] == ["="] and index + 1 < len(mentions) and not mentions[index + 1].operand


def _is_no_amount(mention: Mention) -> bool:
    """Whether the number is denied, or is a label, a pronoun or a part of a name."""
    lead, following = mention.lead, mention.after[0] if mention.after else ""
    if lead and (lead[-1] in NEGATIONS or (lead[-1] in ("of", "be", "to", "have") and _denies(lead))):
        return True
    if mention.before and mention.before[-1] in LABELS and mention.spelling.isdecimal():
        return following == ":" or not (mention.bold or mention.boxed or len(mention.spelling) > 2)
    if mention.spelling in ("one", "half"):
        counts = mention.lead[-1:] in (["is"], [":"], ["="]) or (mention.units and following != "of")
        return not (counts or mention.bold) or mention.before[-1:] in (["this"], ["that"], ["each"], ["the"])
    return mention.spelling == "00" or (following in ("st", "nd", "rd", "th") and not mention.bold)


def _denies(lead: list[str]) -> bool:
    return len(lead) > 1 and (lead[-2] in NEGATIONS or lead[-2] in ("can't", "cannot", "opposed", "doesn't"))


def _is_premise(mention: Mention, question: Question) -> bool:
    return mention.unit in question.given(mention.value) and mention.lead[-1:] != ["="]


def _weight(mention: Mention, question: Question) -> float:
    weight = EMPHASISED * mention.bold + _unit_weight(mention, question)
    previous = mention.lead[-1] if mention.lead else ""
    if previous in RESULT_WORDS or previous == ":" or not _RESULT_TAILS.isdisjoint(mention.after[:3]):
        weight += RESULT
    elif previous in PREPOSITIONS:
        weight += RESULT if _completes_a_result(mention.lead) else ADJUNCT
    if previous != "=" and question.given(mention.value):
        weight += PREMISE_VALUE
    if "=" in mention.after[:3] and previous != "=":
        weight += ADJUNCT
    if not question.asks_rate and not words("per each apiece /").isdisjoint(mention.after[:2]):
        weight += UNASKED_RATE
    return weight


def _completes_a_result(lead: list[str]) -> bool:
    """Whether a preposition leads to the result, as in "comes to", "left with" or "a total of"."""
    if lead[-1] == "of":
        return len(lead) > 1 and lead[-2] not in words("out each pack packs groups rest price rate instead")
    return len(lead) > 1 and lead[-2] in words(
        """come comes came up down out amounts equal left round rounds rounded total results resulting
        us it arrive go differs stays remains stands"""
    )


def _unit_weight(mention: Mention, question: Question) -> float:
    converted = mention.unit in MEASURES and (mention.clause.opener == "or" or "that's" in mention.before)
    if not question.units.isdisjoint(mention.units):
        return 0.0 if converted and len(question.units) > 2 else ASKED_UNIT
    if converted or mention.unit == "time" or (question.units and mention.unit in MEASURES):
        return OTHER_UNIT
    return OTHER_NOUN if mention.unit in question.nouns and mention.unit not in question.topic else 0.0


def _amends(mention: Mention) -> bool:
    """Whether the words since the last number take that one back, as in "48, sorry, 42"."""
    return not words("sorry oops wait actually mean meant correction rounded round rounds").isdisjoint(
        mention.before
    ) or (mention.lead[-1:] in (["rather"], [","]) and not words("no rather").isdisjoint(mention.lead))


def _value(mention: Mention, question: Question) -> Fraction:
    value = mention.value
    if mention.unit == "dozen" and "dozen" not in question.units:
        value *= 12
    for scale in question.units & SCALES.keys():
        if mention.spelling.endswith(scale):
            value /= SCALES[scale]
    return -abs(value) if "below" in mention.after[:3] and "degree" in mention.units else value


def _is_spread(mentions: list[Mention], index: int) -> bool:
    """Whether a neighbour is offered beside the chosen number, as in "6 or 7", "6-8" or "5, 6, 7"."""
    return any(
        _are_rivals(mentions[left], mentions[left + 1])
        for left in (index - 1, index)
        if 0 <= left < len(mentions) - 1
    )


def _are_rivals(left: Mention, right: Mention) -> bool:
    if left.value == right.value or right.operand or _amends(right) or _is_no_amount(right):
        return False
    measured = left.unit in MEASURES or right.unit in MEASURES
    if "%" in (left.unit, right.unit) and 100 in (
        left.value and right.value / left.value,
        right.value and left.value / right.value,
    ):
        return False
    if left.units and right.units and left.unit != right.unit and (measured or "or" in right.before):
        return False  # A conversion.
    if "/" in left.spelling + right.spelling and abs(left.value - right.value) < Fraction(1, 100):
        return False  # A fraction and its rounded decimal.
    gap = [token for token in right.lead if stem(token) not in left.units]
    if gap in (["-"], ["–"], ["to"]):
        if gap != ["to"] and not (left.value < right.value and right.spelling[0].isdigit()):
            return False
        return left.lead[-1:] != ["from"] or "anywhere" in left.lead or "range" in map(stem, left.lead)
    if gap == ["and"]:
        return "between" in left.lead or (left.boxed and right.boxed)
    if gap in ([], [","]):
        return (left.boxed and right.boxed) or (gap == [","] and not left.units and not right.units)
    wavers = Cue.WAVERS in cues_in(["#", *right.before])
    return wavers or (not _ALTERNATIVE.isdisjoint(gap[:2] + gap[-1:]) and len(gap) < 7)
