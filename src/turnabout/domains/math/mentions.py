"""The numbers of one sentence, each with the grammar around it."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import filterfalse, pairwise

from turnabout.domains.math.markup import BOLD, BOX_CLOSE, BOX_OPEN
from turnabout.domains.math.wording import (
    COORDINATORS,
    FILLERS,
    HEDGES,
    MEASURES,
    OPERATORS,
    SUBORDINATORS,
    stem,
    tokens_in,
    words,
)
from turnabout.domains.numbers import CURRENCY_SIGNS, numbers_in

_BREAKS = words(", ; ( ) —") | SUBORDINATORS | COORDINATORS
_MARKS = frozenset((BOLD, BOX_OPEN, BOX_CLOSE))
_STRUCTURE = _BREAKS | _MARKS
_SIGNS = frozenset(CURRENCY_SIGNS)
_SKIPPED = HEDGES | _SIGNS
_EQUALS = words("= ≈ → equals")
_ENDS_EXPRESSION = _EQUALS | words(", ; : is are so and but")
_ENDS_UNIT = (FILLERS | _BREAKS | OPERATORS | _ENDS_EXPRESSION | words("per each every ?")) - {"of"}
_DASHES = words("- – −")
_AROUND_OPERANDS = _SIGNS | words("( ) by")
_PARTS_OF = {("hour", "minute"): 60, ("minute", "second"): 60, ("$", "cent"): 100, ("foot", "inch"): 12}


@dataclass(slots=True)
class Clause:
    opener: str = ""
    bracketed: bool = False
    tokens: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Mention:
    value: Fraction
    spelling: str
    clause: Clause
    before: list[str]
    """The tokens since the previous number."""
    bold: bool
    boxed: bool
    after: list[str]
    """The tokens up to the next number."""
    lead: list[str]
    """The last few tokens before it, less currency signs and words such as "about"."""
    units: list[str]
    unit: str = ""
    """The first of `units`."""
    operand: bool = False


def parse(sentence: str) -> tuple[list[Mention], list[str]]:
    """The sentence's numbers, and its tokens with "#" for each number."""
    numbers = numbers_in(sentence)
    if not numbers:
        return [], plain_tokens(sentence)
    mentions: list[Mention] = []
    tokens: list[str] = []
    clause, depth, bold, boxed, position = Clause(), 0, False, False, 0
    for number in [*numbers, None]:
        gap: list[str] = []
        found = tokens_in(sentence, position, number.start if number else len(sentence))
        if _STRUCTURE.isdisjoint(found):
            gap, found = found, []
            clause.tokens += gap
        for token in found:
            if token in _STRUCTURE:
                if token in _MARKS:
                    bold ^= token == BOLD
                    boxed = boxed if token == BOLD else token == BOX_OPEN
                    continue
                depth = max(0, depth + (token == "(") - (token == ")"))
                if clause.tokens or clause.opener not in SUBORDINATORS or token in "()":
                    clause = Clause(token, depth > 0)
            else:
                clause.tokens.append(token)
            gap.append(token)
        tokens += gap
        if mentions:
            mentions[-1].after = gap
        if number:
            lead = [*filterfalse(_SKIPPED.__contains__, gap[-8:])]
            spelling = sentence[number.start : number.end]
            mentions.append(Mention(number.value, spelling, clause, gap, bold, boxed, [], lead, []))
            clause.tokens.append("#")
            tokens.append("#")
            position = number.end
    for mention in mentions:
        mention.units = _units(mention)
        mention.unit = mention.units[0] if mention.units else ""
    if len(mentions) > 1:
        _mark_operands(mentions, evaluated=not _EQUALS.isdisjoint(tokens))
        mentions = _join_compounds(mentions)
    return mentions, tokens


def plain_tokens(sentence: str) -> list[str]:
    return tokens_in(sentence.replace(BOLD, "").replace(BOX_OPEN, " ").replace(BOX_CLOSE, " "))


def _units(mention: Mention) -> list[str]:
    if mention.before and mention.before[-1] in _SIGNS:
        return ["$"]
    units: list[str] = []
    for token in mention.after[:4]:
        if token in _ENDS_UNIT:
            if token != "-" or units:
                break
        elif token not in ("square", "cubic", "whole", "full", "more", "total"):
            units.append(stem(token))
    return units


def _mark_operands(mentions: list[Mention], *, evaluated: bool) -> None:
    for left, right in pairwise(mentions):
        gap = [*filterfalse(_AROUND_OPERANDS.__contains__, right.before)]
        if not gap:
            joined = evaluated and "(" in right.before and "=" in right.after
        elif gap[-1] in _DASHES:
            # Away from an equation, a dash between numbers is a range or punctuation.
            joined = evaluated and _ENDS_EXPRESSION.isdisjoint(gap)
        else:
            operates = gap[-1] in OPERATORS or (evaluated and gap[-1] == "of" and len(gap) < 3)
            joined = operates and _ENDS_EXPRESSION.isdisjoint(gap)
        if joined:
            left.operand = right.operand = True


def _join_compounds(mentions: list[Mention]) -> list[Mention]:
    """Reads "2 hours and 30 minutes" as one amount."""
    joined = mentions[:1]
    for mention in mentions[1:]:
        whole = joined[-1]
        parts = _PARTS_OF.get((whole.unit, mention.unit))
        adjoins = parts and all(token == "and" or stem(token) in MEASURES for token in mention.before)
        if parts and adjoins and mention.value.denominator == 1 and mention.value < parts:
            whole.value += mention.value / parts
            whole.after = mention.after
        else:
            joined.append(mention)
    return joined
