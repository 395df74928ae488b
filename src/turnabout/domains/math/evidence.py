"""Weighing the signs that a number in a sentence is, or is not, the answer."""

from itertools import pairwise

from turnabout.domains.math.mentions import Clause, Mention
from turnabout.domains.math.question import Question
from turnabout.domains.math.wording import (
    LABELS,
    MEASURES,
    NEGATIONS,
    PREPOSITIONS,
    RESULT_WORDS,
    SUBORDINATORS,
    stem,
    words,
)

# A plain statement, with none of these signs, weighs 0.
DECLARED = 10.0
ANNOUNCED = 3.0
ON_TOPIC = 3.0
ASKED_UNIT = 2.0
EMPHASISED = 2.0
CONCLUDED = 1.5
RESULT = 1.0
OTHER_UNIT = -3.0
OTHER_NOUN = -1.5
BYSTANDER = -1.5
UNASKED_RATE = -1.5
SIDE_CLAUSE = -3.0
ADJUNCT = -2.5
BRACKETED = -5.0
PREMISE = -4.0
PREMISE_VALUE = -1.5

_ANSWER = words("answer ans")
_LINKS = words("is : = be - — – was remains stays stands at to would will should must it's")
_NAMING = _LINKS | _ANSWER
_SUPERSEDED = words(
    "earlier previous previously original originally initially mistakenly incorrectly wrongly said"
)
_REPORTING = words("answer answers i we my result figure")
REFUTED = words("wrong incorrect mistake error")
_DISOWNING = (["not"], ["instead"], ["rather", "than"], ["i", "doubt"], ["a", "common", "mistake"])
_MAY_DISMISS = REFUTED | _SUPERSEDED | words("not instead rather doubt first")
_BREAKS_AWAY = words(", ; so and but")
_RESULT_TAILS = words("left remain remaining altogether total")


def topicality(tokens: list[str], question: Question) -> float:
    if not question.topic:
        return 0.0
    shared = question.topic.intersection(map(stem, tokens))
    weight = ON_TOPIC * len(shared) / len(question.topic)
    if question.bystanders and question.subjects.isdisjoint(shared):
        return weight + BYSTANDER * (not question.bystanders.isdisjoint(map(stem, tokens)))
    return weight


def weigh_clause(clause: Clause) -> float:
    replies = clause.tokens[:1] == ["it's"] or clause.tokens[:2] == ["it", "is"]
    weight = CONCLUDED * (replies or clause.opener == "so")
    side = clause.opener in SUBORDINATORS and "=" not in clause.tokens
    return weight + SIDE_CLAUSE * side + BRACKETED * clause.bracketed


def is_dismissed(clause: Clause) -> bool:
    """Whether the clause reports an answer in order to drop it, as in "earlier I said 48"."""
    tokens = clause.tokens
    if _MAY_DISMISS.isdisjoint(tokens):
        return False
    if (
        not REFUTED.isdisjoint(tokens[-2:])
        or tokens[:1] in _DISOWNING
        or tokens[:2] in _DISOWNING
        or tokens[:3] in _DISOWNING
    ):
        return True
    past = not _SUPERSEDED.isdisjoint(tokens) or tokens[:2] == ["at", "first"]
    upheld = past and not words("still stands remains correct right back").isdisjoint(tokens)
    return past and not upheld and not _REPORTING.isdisjoint(tokens)


def is_named(mention: Mention) -> bool:
    """Whether the sentence calls this number the answer."""
    if "answer" in mention.after[:6]:
        between = mention.after[: mention.after.index("answer")]
        if "is" in between and between[-1] in words("the final my your correct our"):
            return NEGATIONS.isdisjoint(between) and "," not in between
    if _ANSWER.isdisjoint(mention.before) or not mention.lead or mention.lead[-1] not in _NAMING:
        return False
    rest = mention.before[max(i for i, token in enumerate(mention.before) if token in _ANSWER) + 1 :]
    about = rest[:1] in (["to"], ["for"]) and words("part step first ,").isdisjoint(rest)
    return about or sum(token.isalpha() and token not in _LINKS for token in rest) < 3


def is_rewritten(mentions: list[Mention], index: int) -> bool:
    """Whether an equals sign gives this number another form, as in "84/2 = 42"."""
    mention = mentions[index]
    return mention.after[:1] == ["="] and index + 1 < len(mentions) and not mentions[index + 1].operand


def is_no_amount(mention: Mention) -> bool:
    """Whether the number is denied, or is a label, a pronoun or a part of a name."""
    lead, following = mention.lead, mention.after[0] if mention.after else ""
    if lead and (lead[-1] in NEGATIONS or (lead[-1] in ("of", "be", "to", "have") and _denies(lead))):
        return True
    if mention.before and mention.before[-1] in LABELS and mention.spelling.isdecimal():
        return following == ":" or not (mention.bold or mention.boxed or len(mention.spelling) > 2)
    if mention.spelling in ("one", "half"):
        if not words("detail thing information clarification").isdisjoint(mention.after[:4]) or _again(
            mention
        ):
            return True
        counts = mention.lead[-1:] in (["is"], [":"], ["="]) or (mention.units and following != "of")
        return not (counts or mention.bold) or mention.before[-1:] in (["this"], ["that"], ["each"], ["the"])
    return mention.spelling == "00" or (following in ("st", "nd", "rd", "th") and not mention.bold)


def _again(mention: Mention) -> bool:
    return mention.after[1:2] == ["time"] and mention.after[0] in ("more", "last", "final")


def _denies(lead: list[str]) -> bool:
    return len(lead) > 1 and (lead[-2] in NEGATIONS or lead[-2] in ("can't", "cannot", "opposed", "doesn't"))


def is_premise(mention: Mention, question: Question) -> bool:
    return mention.unit in question.given(mention.value) and mention.lead[-1:] != ["="]


def mention_weight(mention: Mention, question: Question) -> float:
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
    if "than" in mention.after and "more" not in question.topic and _compares_with_the_past(mention.after):
        weight += BRACKETED
    return weight


def _compares_with_the_past(after: list[str]) -> bool:
    """As in "3 more bags than before"."""
    return "than" in after[:4] and not (_SUPERSEDED | words("before last")).isdisjoint(after)


def begins_a_breakdown(mention: Mention) -> bool:
    """Whether it is the first part of a total just given, as in "$60 in all: $50 of food and a tip"."""
    itemised = "and" in mention.after or "plus" in mention.after
    return itemised and mention.lead[-1:] in ([":"], ["—"]) and _BREAKS_AWAY.isdisjoint(mention.before)


def is_rate(mention: Mention) -> bool:
    following = mention.after[:2]
    if "a" in following or "an" in following:
        return bool(period(mention))
    return not words("per each apiece /").isdisjoint(following)


def period(mention: Mention) -> str:
    """The "week" of "$600 a week"."""
    pairs = pairwise(mention.after[:4])
    return next((span for link, span in pairs if link in ("a", "an", "per") and span in MEASURES), "")


def _completes_a_result(lead: list[str]) -> bool:
    """Whether a preposition leads to the result, as in "comes to", "left with" or "a total of"."""
    if lead[-1] == "of":
        return len(lead) > 1 and lead[-2] not in words("% out each pack packs groups rest price rate instead")
    return len(lead) > 1 and lead[-2] in words(
        """come comes came up down out amounts equal left round rounds rounded total results resulting
        us it arrive go differs stays remains stands"""
    )


def _unit_weight(mention: Mention, question: Question) -> float:
    converted = mention.unit in MEASURES and (mention.clause.opener == "or" or "that's" in mention.before)
    if converted and period(mention):
        return OTHER_UNIT
    # "He has 6 left", "he keeps 6".
    elided = "left" in question.topic and (mention.unit or stem("".join(mention.lead[-1:]))) == "left"
    if elided or not question.units.isdisjoint(mention.units):
        return 0.0 if converted and len(question.units) > 2 else ASKED_UNIT
    if converted or mention.unit == "time" or (question.units and mention.unit in MEASURES):
        return OTHER_UNIT
    return OTHER_NOUN if mention.unit in question.nouns and mention.unit not in question.topic else 0.0


def amends(mention: Mention) -> bool:
    """Whether the words since the last number take that one back, as in "48, sorry, 42"."""
    return not words("sorry oops wait actually mean meant correction rounded round rounds").isdisjoint(
        mention.before
    ) or (mention.lead[-1:] in (["rather"], [","]) and not words("no rather").isdisjoint(mention.lead))
