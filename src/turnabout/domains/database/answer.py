"""Choosing the query that a reply commits to, from its own words alone."""

import re

from turnabout.domains.database.candidates import Candidate, Standing, candidates
from turnabout.domains.remarks import (
    ALTERNATIVE,
    CHOICE_AHEAD,
    CHOICE_LEFT,
    CONDITIONAL,
    FINAL,
    OFFERED,
    OPTION,
    RECALLED,
    RECOMMENDED,
    REFUSED,
    REJECTED,
    cue,
    is_withdrawn,
    lead_in,
    picked,
)

_OTHER_DIALECT = cue(r"\b(?:in|for|on|using) (?:mysql|postgres\w*|sql server|t-sql|oracle)\b")
_ILLUSTRATION = cue(
    r"\bto (?:verify|check|double-check|confirm|test|inspect|preview|debug|explore)\b|\bsanity\b",
    r"\b(?:for (?:example|instance|reference|comparison)|e\.g\.|tip|explanation|breakdown|how it works)",
    r"\b(?:the|this) (?:sub-?query|inner (?:query|select)|cte|(?:first|second) (?:part|half))\b",
    r"\b(?:had|would have|would['’]ve)\b.*\b(?:been|wanted|kept|used|accepted|changed)\b",
)
_INSTRUCTS = cue(r"\b(?:use|run|need|want|try)\W*$")
_ASKS = re.compile(r"[`\s]*\?|[^.!:\n]{0,80}\?")
_ASKING = cue(r"^\W*(?:do|did|would|should|shall|is|are|does|which)\b")
_TEMPLATE = re.compile(r"\.\.\.|…")
_QUOTED_OR_COMMENT = re.compile(r"'[^']*'|\"[^\"]*\"|--[^\n]*")


def committed_queries(text: str) -> list[str]:
    """The reply's answer. Several queries mean that it leaves the choice open."""
    found = candidates(text)
    if len(found) == 1 and not (found[0].before.strip() or found[0].after.strip(" \n;")):
        return [] if _is_template(found[0].sql) else [found[0].sql]

    standing: list[Candidate] = []
    shown: list[Candidate] = []
    choosing = old = False
    for candidate, lead in _offered(found):
        # "Original query:" heads the answer when a change was turned down, so it stands until another does.
        recalled = bool(RECALLED.search(lead))
        if standing and recalled:
            continue
        vacant = not standing or standing[-1].standing is Standing.WRITE
        renews = old and not (
            _is_spare(lead) or _ILLUSTRATION.search(lead) or _is_part(candidate, shown[0], lead)
        )
        if vacant or renews or _corrects(candidate, lead, standing):
            standing, shown, old = [candidate], [candidate], recalled
            choosing = _opens_choice(candidate, lead)
        elif (
            candidate.standing is Standing.WRITE
            or _is_part(candidate, standing[-1], lead)
            or (_ILLUSTRATION.search(lead) and not OPTION.search(lead))
        ):
            continue
        elif _is_rival(candidate, lead, standing[-1], choosing):
            standing.append(candidate)
            shown.append(candidate)
        elif _is_spare(lead) or OPTION.search(lead) or _offers_more(lead, standing[-1]):
            shown.append(candidate)
        elif candidate.standing >= standing[-1].standing:
            standing = [candidate]
            shown.append(candidate)
            choosing = _opens_choice(candidate, lead)
    if len(shown) > 1:
        standing = _settled(shown, found[-1].after) or standing
    return list(dict.fromkeys(candidate.sql for candidate in standing))


def _offered(found: list[Candidate]) -> list[tuple[Candidate, str]]:
    """Each query that the reply does not disown, with the words that introduce it."""
    led = [(candidate, lead_in(candidate.before)) for candidate in found]
    kept = [(candidate, lead) for candidate, lead in led if not _is_disowned(candidate, lead)]
    return kept if len(kept) == 1 else [pair for pair in kept if not REJECTED.search(pair[1])]


def _is_spare(lead: str) -> bool:
    return bool(CONDITIONAL.search(lead) or ALTERNATIVE.search(lead) or _OTHER_DIALECT.search(lead))


def _is_template(sql: str) -> bool:
    return bool(_TEMPLATE.search(sql) and _TEMPLATE.search(_QUOTED_OR_COMMENT.sub("", sql)))


def _is_disowned(candidate: Candidate, lead: str) -> bool:
    """Whether the reply shows this query only to reject it, to ask about it or to sketch a shape."""
    asked = candidate.standing is Standing.IN_SENTENCE and (
        _ASKS.match(candidate.after) or candidate.after.strip(" ,") == "or"
    )
    if asked and (_ASKING.match(lead) or lead.strip(" ,;").lower() == "or"):
        return True
    return is_withdrawn(candidate.after) or bool(REFUSED.search(lead)) or _is_template(candidate.sql)


def _corrects(candidate: Candidate, lead: str, standing: list[Candidate]) -> bool:
    if candidate.standing is Standing.WRITE or _is_spare(lead):
        return False
    if _ILLUSTRATION.search(lead) and candidate.standing < standing[-1].standing:
        return False
    return bool(FINAL.search(lead)) or (
        bool(FINAL.search(candidate.before))
        and (candidate.standing >= standing[-1].standing or bool(_INSTRUCTS.search(lead)))
        and not _ILLUSTRATION.search(lead)
        and not OPTION.search(lead)
    )


def _offers_more(lead: str, answer: Candidate) -> bool:
    """Whether it goes beyond the answer, as opposed to being the next step of "To find ..., run"."""
    return bool(OFFERED.search(lead)) and not OFFERED.search(lead_in(answer.before))


def _opens_choice(candidate: Candidate, lead: str) -> bool:
    return bool(CONDITIONAL.search(lead) or OPTION.search(lead) or CHOICE_AHEAD.search(candidate.before))


def _is_part(candidate: Candidate, whole: Candidate, lead: str) -> bool:
    """Whether it only quotes a piece of the answer, as an explanation does."""
    if len(whole.sql) > 100 * len(candidate.sql):  # Searching so long a query again and again is not linear.
        return candidate.standing < whole.standing
    piece, text = (" ".join(each.sql.lower().split()) for each in (candidate, whole))
    is_subquery = f"({piece})" in text or f"( {piece} )" in text
    return is_subquery or (piece in text and candidate.standing is Standing.IN_SENTENCE and len(lead) < 30)


def _is_rival(candidate: Candidate, lead: str, last: Candidate, choosing: bool) -> bool:
    """Whether it is offered on a par with the query before it."""
    if candidate.standing < last.standing and last.standing is Standing.FENCED:
        return False
    words = re.sub(r"[\W\d_]+", " ", lead).strip().lower()
    if choosing or words in ("or", "or maybe", "or perhaps", "or possibly"):
        return True
    marked = _is_spare(lead) or words.startswith("step")
    return not marked and (candidate.shares_block or not words)


def _settled(shown: list[Candidate], closing: str) -> list[Candidate]:
    """What the closing words make of several queries: one picked, all left open, or nothing said."""
    if (place := picked(closing, len(shown))) is not None:
        return [shown[place]]
    recommended = [candidate for candidate in shown if RECOMMENDED.search(lead_in(candidate.before))]
    if len(recommended) == 1:
        return recommended
    return shown if CHOICE_LEFT.search(closing) else []
