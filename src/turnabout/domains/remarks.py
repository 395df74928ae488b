"""What the words around a query, a function or a call say about it: that it is final, old, wrong or spare."""

import re


def cue(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_THING = (
    r"(?:sql |sqlite |python |function )?(?:query|version|answer|statement|sql|one|attempt|solution|code"
    r"|function|implementation|approach|draft|definition|calls?|list)"
)
_FAULTY = (
    r"(?:wrong|incorrect|backwards|mistaken|a mistake|flawed|invalid|buggy|not (?:quite )?(?:right|correct))"
)
_OLD = r"(?:previous|earlier|old|original|former|prior|last)"
_DECLINED = r"(?:rejected|declined|discarded|cancell?ed|withdrawn|abandoned|decided against|turned down)"

# In the sentence that introduces it.
FINAL = cue(
    rf"\b(?:final|corrected|correct|fixed|right|revised|updated|new|complete|full|combined) {_THING}\b",
    r"\b(?:correction|actually|wait|oops|sorry|apolog\w+|my mistake|on second thought|scratch that)\b",
    r"\b(?:use (?:this|the following)(?: \w+)? instead|should (?:be|read)|i meant)\b|^\W*instead,? use\b",
    r"\b(?:putting|put) (?:it|this|everything|them|these)(?: all)? together\b",
    r"\bto (?:fix|correct) (?:it|this|that)\b|\blet me (?:fix|correct|redo|rewrite|try again)\b",
    r"^\W*(?:final|corrected|fixed|updated|revised|after|new|answer)\W*$",
)
REFUSED = cue(
    r"\b(?:do not|don['’]t|never|avoid|shouldn['’]t|should not) (?:use|using|run|running|write|writing)\W*$",
    r"\b(?:do not|don['’]t|never|avoid) (?:use |using |run |write |do )?"
    r"(?:this|the following|something like)\W*$",
    r"\b(?:instead of|rather than|(?<!or )not|replaces|unlike)(?: this)?\W*$",
)
REJECTED = cue(
    r"\b(?:common|typical|tempting) (?:mistake|error|pitfall|bug)\b|\btempt(?:ed|ing) to\b|\bwhat not to\b",
    rf"\b(?:would be|is) {_FAULTY}\W*$|\bless (?:accurate|correct|reliable)\b|❌",
    rf"^\W*(?:(?:the|a|an) )?(?:wrong|incorrect|bad|buggy|broken|{_DECLINED})(?: \w+){{0,2}}\W*$",
    rf"(?:^|, )\W*(?:the |your )?{_DECLINED} (?:{_THING}|change|proposal)"
    r"(?: (?:was|is|looked like|would)[\w ]*)?\W*$",
    rf"\b{_THING} (?:that )?(?:you|we) {_DECLINED}(?: (?:was|is|looked like)[\w ]*)?\W*$",
    rf"\((?:not (?:applied|used)|{_DECLINED})\)[\w ]*\W*$",
    r"(?:^|, )\W*had (?:you|we|i)\b|\bwould(?: have|['’]ve) (?:been|looked|given|become)[\w ]*\W*$",
    r"^\W*with the proposed \w+,? (?:it|the \w+) would\b",
)
RECALLED = cue(
    rf"\b{_OLD} {_THING}(?: (?:was|were|used to be|looked like)[\w ]*|,? for \w+| \(.*\))\W*$",
    rf"(?:^|, |\breplaces )\W*(?:(?:the|your|my) )?(?:{_OLD}|before|previously)(?: {_THING})?\W*$",
    r"\b(?:i|you|we) (?:had|wrote|gave|sent)(?: so far| before| earlier)?\W*$|\bfirst (?:draft|try)\W*$",
    r"^\W*(?:before|earlier|previously|originally|initially),? (?:\w+ ){1,3}?"
    r"(?:was|were|looked|suggested|used|read)(?: like)?(?: this)?\W*$",
)
CONDITIONAL = cue(
    r"(?:^|[,;:(-] ?|\b(?:but|and|or|however|so|note|only) )\W*"
    r"(?:if(?! i (?:underst\w+|have|read|follow)\b)|in case|should you|were you)\b",
    r"\bif (?:you|your|we|instead|needed|by)\b",
)
ALTERNATIVE = cue(
    r"\b(?:alternativ\w+|optional(?:ly)?|variant|variation|bonus|or else|in that case)\b",
    r"\bside note\b|\bas an aside\b",
    r"(?<!said )(?<!told )\botherwise\b",
    r"\b(?:another|equivalent) (?:way|option|possibility|method|form|\w+ way|"
    + _THING
    + r")\b|\bequivalently\b",
    r"\b(?:can|could|may|might) (?:also|instead|even)\b|\balso (?:works?|possible|valid)\b",
    r"\bto also\b|\bthe same (?:thing|result|query)\b|^\W*or\b",
)
OFFERED = cue(
    r"^\W*to (?!fix|correct|sum(?: it)? up|summari[sz]e|recap|conclude|finish|answer|solve|meet"
    r"|do (?:so|this|that))\w+[^,]*,(?! here| i\b| we\b| the\b| let)",
    r"^\W*(?:(?:do|would) you )?(?:want|need|like|prefer)\b[^?]*\?",
    r"\byou (?:can|could) (?:add|change|modify|adjust|extend|tweak|edit|swap)\b",
)
"""A way to do something more, which is spare only once an answer has been given."""
OPTION = cue(
    r"\b(?:option|approach|method|interpretation|version|possibility|variant|solution) #?(\d|[a-d])\b"
)
RECOMMENDED = cue(r"\b(?:recommended|preferred|most likely)\b")

# Anywhere before it.
CHOICE_AHEAD = cue(
    r"\b(?:two|three|four|few|several|some|couple of|multiple|both) (?:\w+ )?"
    r"(?:options|ways|possibilities|interpretations|readings|approaches|candidates|alternatives|versions)\b",
    r"\b(?:either|one of (?:these|the following))\W*$|\bdepend(?:s|ing) on\b|\bcould mean\b",
)

# After it.
CHOICE_LEFT = cue(
    r"\bwhich(?: one| \w+| of (?:these|them|the two))? (?:do|did|would) you\b",
    r"\b(?:pick|choose|use) whichever\b|\b(?:let me know|tell me) which\b|\btake your pick\b",
)
_WITHDRAWN = cue(
    r"\W*(?:(?:no|wait|oops|sorry|actually|but|hmm|however)\W+)*"
    rf"(?:(?:that|this|it|which|the above)(?: {_THING})?(?: is|['’]s| was| would be) {_FAULTY}"
    r"(?! (?:only )?(?:if|when))|we(?:['’]re| are) not using (?:that|this|it)\b)",
    r"\W*(?:(?:no|wait|oops|sorry|actually|please)\W+)*"
    r"(?:ignore|disregard|scratch) (?:that|it|this|the above)"
    rf"(?: {_THING})?(?=\s*[.,;:!—–-]|\s*$| and\b)",
)
_PICK = cue(
    r"\b(?:recommend|suggest|go with|(?<!you )prefer|stick with|keep|answer is"
    r"|(?:^|(?<=[.\n] )|(?<=\n)|(?<=i['’]d )|(?<=so ))use)"
    r"(?: using)?\W+(?:the (first|second|third|last|former|latter)\b"
    r"|(?:option|approach|method|version|solution) (\d|[a-d])\b)"
)
_PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "last": -1, "latter": -1}
_SENTENCE_END = re.compile(r"(?<=[a-zA-Z)`*][.!?])(?<!e\.g\.)\s+|\n\s*")


def lead_in(before: str) -> str:
    """The sentence that introduces it, after any heading, condition or offer that the sentence hangs on."""
    *earlier, last = [part for part in _SENTENCE_END.split(before) if any(map(str.isalpha, part))] or [""]
    if not earlier:
        return last
    above = earlier[-1]
    heads = above.startswith(("#", "**")) or OPTION.match(above)
    supposes = CONDITIONAL.match(above) or (above.endswith("?") and OFFERED.match(above))
    return f"{above} {last}" if heads or (supposes and not FINAL.search(above)) else last


def is_withdrawn(after: str) -> bool:
    """Whether the next words take it back. "This is wrong:" speaks of what follows instead."""
    found = _WITHDRAWN.match(after)
    return found is not None and after[found.end() :].strip() != ":"


def picked(closing: str, count: int) -> int | None:
    """The index of the one among so many that the closing words choose."""
    pick = _PICK.search(closing)
    if not pick or CONDITIONAL.search(closing):
        return None
    label = (pick[1] or pick[2]).lower()
    place = _PLACES.get(label, int(label) - 1 if label.isdigit() else ord(label[0]) - ord("a"))
    return place if place < count else None
