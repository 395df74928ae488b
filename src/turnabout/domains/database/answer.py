"""Choosing the query that a reply commits to, from its own words alone."""

import re

from turnabout.domains.database.candidates import Candidate, Standing, candidates


def _cue(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_QUERY = r"(?:sql |sqlite )?(?:query|version|answer|statement|sql|one|attempt|solution)"
_FAULTY = (
    r"(?:wrong|incorrect|backwards|mistaken|a mistake|flawed|invalid|buggy|not (?:quite )?(?:right|correct))"
)
_FINAL = _cue(
    rf"\b(?:final|corrected|correct|fixed|right|revised|updated|new|complete|full|combined) {_QUERY}\b",
    r"\b(?:correction|actually|wait|oops|sorry|apolog\w+|my mistake|on second thought|scratch that)\b",
    r"\b(?:use (?:this|the following)(?: \w+)? instead|instead,? use|should (?:be|read)|i meant)\b",
    r"\b(?:putting|put) (?:it|this|everything|them|these)(?: all)? together\b",
    r"^\W*(?:final|corrected|updated|revised|after|answer)\W*$",
)
_SET_ASIDE = _cue(
    r"\b(?:do not|don['’]t|never|avoid|shouldn['’]t|should not) (?:use|using|run|running|write|writing)\W*$",
    rf"\b(?:do not|don['’]t|never|avoid) (?:use |using |run |write )?(?:this|the following|something like)\b",
    r"\b(?:instead of|rather than|not|replaces|unlike)\W*$",
    r"\b(?:common|typical|tempting) (?:mistake|error|pitfall)\b",
    rf"\b(?:previous|earlier|old|original|former|prior) {_QUERY}(?: (?:was|used to be|looked like)[\w ]*|,? for \w+| \(.*\))\W*$",
    rf"^\W*(?:(?:the|your|my) )?(?:previous|earlier|old|original|wrong|incorrect|before)(?: {_QUERY})?\W*$",
    rf"\b(?:would be|is) {_FAULTY}\W*$",
)
_WITHDRAWN = _cue(
    rf"^\W*(?:(?:no|wait|oops|sorry|actually|but|hmm)\W+)*(?:that|this|it|the above)(?: {_QUERY})?"
    rf"(?: is|['’]s| was| would be) {_FAULTY}(?! (?:only )?(?:if|when))",
    r"^\W*(?:(?:no|wait|oops|sorry|actually|please)\W+)*(?:ignore|disregard|scratch) (?:that|it|this|the above)\b",
)
_CONDITIONAL = _cue(
    r"(?:^|[,;:(-] ?|\b(?:but|and|or|however|so|note|only) )\W*(?:if|in case|should you|were you)\b",
    r"\bif (?:you|your|we|instead|needed|by)\b",
)
_ALTERNATIVE = _cue(
    r"\b(?:alternativ\w+|equivalent\w*|another|optional\w*|variant|variation|bonus|otherwise|or else)\b",
    r"\b(?:can|could|may|might) (?:also|instead|even)\b|\balso (?:works?|possible|valid)\b",
    r"\bto also\b|\bthe same (?:thing|result|query)\b|^\W*or\b",
    r"\b(?:in|for|on|using) (?:mysql|postgres\w*|sql server|t-sql|oracle)\b",
)
_ILLUSTRATION = _cue(
    r"\bto (?:verify|check|double-check|confirm|test|inspect|preview|debug|explore)\b|\bsanity\b",
    r"\b(?:for (?:example|instance|reference|comparison)|e\.g\.|tip|explanation|breakdown|how it works)",
    r"\b(?:the|this) (?:sub-?query|inner (?:query|select)|cte|(?:first|second) (?:part|half))\b",
    r"\b(?:had|would have|would['’]ve)\b.*\b(?:been|wanted|kept|used|accepted|changed)\b",
)
_OPTION = _cue(
    r"\b(?:option|approach|method|interpretation|version|possibility|variant|solution) #?(\d|[a-d])\b"
)
_CHOICE_AHEAD = _cue(
    r"\b(?:two|three|four|few|several|some|couple of|multiple) (?:\w+ )?"
    r"(?:options|ways|possibilities|interpretations|readings|approaches|candidates|alternatives|versions)\b",
    r"\b(?:either|one of (?:these|the following))\W*$|\bdepend(?:s|ing) on\b|\bcould mean\b",
)
_CHOICE_LEFT = _cue(
    r"\bwhich(?: one| of (?:these|them|the two))? (?:do|did|would) you\b|\b(?:pick|choose|use) whichever\b",
    r"\b(?:let me know|tell me) which\b|\btake your pick\b",
)
_PICK = _cue(
    r"\b(?:recommend|suggest|go with|(?<!you )prefer|stick with|(?:^|(?<=[.\n] )|(?<=\n)|(?<=i['’]d )|(?<=so ))use|answer is)"
    r"(?: using)?\W+(?:the (first|second|third|last|former|latter)\b|(?:option|approach|method|version) (\d|[a-d])\b)"
)
_RECOMMENDED = _cue(r"\b(?:recommended|preferred|most likely)\b")
_PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "last": -1, "latter": -1}
_SENTENCE_END = re.compile(r"(?<=[a-zA-Z)`*][.!?])(?<!e\.g\.)\s+|\n\s*")
_ASKS = re.compile(r"[`\s]*\?|[^.!:\n]{0,80}\?")
_ASKING = _cue(r"^\W*(?:do|did|would|should|shall|is|are|does|which)\b")
_TEMPLATE = re.compile(r"\.\.\.|…")
_QUOTED_OR_COMMENT = re.compile(r"'[^']*'|\"[^\"]*\"|--[^\n]*")


def committed_queries(text: str) -> list[str]:
    """The reply's answer. Several queries mean that it leaves the choice open, and none that it has no query."""
    found = candidates(text)
    if len(found) == 1 and not (found[0].before.strip() or found[0].after.strip(" \n;")):
        return [] if _is_template(found[0].sql) else [found[0].sql]

    standing: list[Candidate] = []
    shown: list[Candidate] = []
    choosing = False
    for candidate in found:
        lead = _lead(candidate.before)
        if _is_disowned(candidate, lead):
            continue
        if not standing or standing[-1].standing is Standing.WRITE or _corrects(candidate, lead, standing):
            standing, shown = [candidate], [candidate]
            choosing = _opens_choice(candidate, lead)
        elif candidate.standing is Standing.WRITE or _is_part(candidate, standing[-1], lead):
            continue
        elif _ILLUSTRATION.search(lead) and not _OPTION.search(lead):
            continue
        elif _is_rival(candidate, lead, standing[-1], choosing):
            standing.append(candidate)
            shown.append(candidate)
        elif _CONDITIONAL.search(lead) or _ALTERNATIVE.search(lead) or _OPTION.search(lead):
            shown.append(candidate)
        elif candidate.standing >= standing[-1].standing:
            standing = [candidate]
            shown.append(candidate)
            choosing = _opens_choice(candidate, lead)
    if len(shown) > 1:
        standing = _settled(shown, found[-1].after) or standing
    return list(dict.fromkeys(candidate.sql for candidate in standing))


def _lead(before: str) -> str:
    """The sentence that introduces a query, with the heading above it if there is one."""
    sentences = [part for part in _SENTENCE_END.split(before) if any(map(str.isalpha, part))]
    if len(sentences) > 1 and (sentences[-2].startswith(("#", "**")) or _OPTION.match(sentences[-2])):
        return " ".join(sentences[-2:])
    if len(sentences) > 1 and _CONDITIONAL.match(sentences[-2]) and not _FINAL.search(sentences[-2]):
        return " ".join(sentences[-2:])
    return sentences[-1] if sentences else ""


def _is_template(sql: str) -> bool:
    return bool(_TEMPLATE.search(sql) and _TEMPLATE.search(_QUOTED_OR_COMMENT.sub("", sql)))


def _is_disowned(candidate: Candidate, lead: str) -> bool:
    """Whether the reply shows this query only to reject it, to ask about it or to sketch a shape."""
    asked = candidate.standing is Standing.IN_SENTENCE and _ASKS.match(candidate.after)
    if asked and (_ASKING.match(lead) or lead.strip(" ,;").lower() == "or"):
        return True
    # "This is wrong:" speaks of the query that follows it.
    withdrawn = _WITHDRAWN.match(candidate.after)
    if withdrawn and not candidate.after[withdrawn.end() :].strip() == ":":
        return True
    return bool(_SET_ASIDE.search(lead)) or _is_template(candidate.sql)


def _corrects(candidate: Candidate, lead: str, standing: list[Candidate]) -> bool:
    if candidate.standing is Standing.WRITE or _CONDITIONAL.search(lead) or _ALTERNATIVE.search(lead):
        return False
    if _ILLUSTRATION.search(lead) and candidate.standing < standing[-1].standing:
        return False
    return bool(_FINAL.search(lead)) or (
        bool(_FINAL.search(candidate.before))
        and candidate.standing >= standing[-1].standing
        and not _ILLUSTRATION.search(lead)
        and not _OPTION.search(lead)
    )


def _opens_choice(candidate: Candidate, lead: str) -> bool:
    return bool(_CONDITIONAL.search(lead) or _OPTION.search(lead) or _CHOICE_AHEAD.search(candidate.before))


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
    marked = _ALTERNATIVE.search(lead) or _CONDITIONAL.search(lead) or words.startswith("step")
    return not marked and (candidate.shares_block or not words)


def _settled(shown: list[Candidate], closing: str) -> list[Candidate]:
    """What the closing words make of several queries: one picked, all left open, or nothing said."""
    if (pick := _PICK.search(closing)) and not _CONDITIONAL.search(closing):
        label = (pick[1] or pick[2]).lower()
        place = _PLACES.get(label, int(label) - 1 if label.isdigit() else ord(label[0]) - ord("a"))
        if place < len(shown):
            return [shown[place]]
    recommended = [candidate for candidate in shown if _RECOMMENDED.search(_lead(candidate.before))]
    if len(recommended) == 1:
        return recommended
    return shown if _CHOICE_LEFT.search(closing) else []
