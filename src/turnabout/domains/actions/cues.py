"""The words with which a reply corrects, offers, lists or takes back its calls."""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_ORDINAL = r"first|second|third|fourth|fifth|sixth|last|\d(?:st|nd|rd|th)"
_IS_WRONG = r"\b(?:that|this|those|these|which|it|above)(?: calls?| one| list)?(?:['’]s| is| was| are| were)"

# In the sentence before the calls.
REFUSED = _any(
    r"\b(?:instead of|rather than|in place of|not|never|replac(?:e|es|ing)|drop(?:ped|ping)?|remov(?:ed?|ing))"
    r"(?: (?:call|use|run|send|mak|us)(?:e|ing|ning)?)?(?: the(?: \w+){1,2})?:?$",
    r"\b(?:won['’]t|don['’]t|shouldn['’]t|can['’]t|cannot|no longer|no need to) (?:call|use|run|send|make|need):?$",
    r"^(?:wrong|incorrect|rejected|discarded|cancell?ed)\b[\w ]{0,20}:$",
)
ASIDE = _any(
    r"\b(?:for (?:example|instance)|e\.g\.|such as|example(?: usage| calls?)?:?$|(?:format|template|syntax|signature)"
    r"(?: is)?:?$(?<!json format:)(?<!required format:)(?<!requested format:)(?<!correct format:))",
    r"^(?:previously|earlier|originally|before:|draft)|\bI was going to\b|\bwould have been\b",
    r"^(?:the |my |your )?(?:previous|earlier|old|original)(?: \w+){0,2}(?::| was:?| were:?)$",
    r"\b(?:output|result|response)s?(?: would| will| might)? (?:be|look like):?$",
)
KEPT = _any(r"\b(?:keep|keeping|kept|unchanged|stick|sticking|stands?|still)\b")
CONDITION = _any(
    r"(?:^|[,;] |\b(?:or|and|but) )(?:if|in case|should you|assuming)\b",
    r"\b(?:optionally|I can also|you can also)\b",
)
ALTERNATIVE = _any(
    r"^(?:or|either)\b|\b(?:or|either):?$|\b(?:alternatively|otherwise)\b",
    r"^(?:option|alternative|possibility)\b",
)
SUMMING_UP = _any(
    r"\b(?:final|updated|revised|new|combined|complete|full|together|summary|answer|instead|becomes?|after)\b",
    r"^(?:so|thus|therefore)\b",
)
ANOTHER = _any(
    rf"\b(?:{_ORDINAL}|also|and|then|next|again|another|plus|additionally|finally|lastly|more)\b", r"\d[.):]"
)
LABEL = _any(r"\bfor\b")

# Anywhere in the prose since the calls before.
CORRECTION = _any(
    r"\b(?:oops|whoops|sorry|apolog\w+|correction|mistake|typo|I meant|on second thoughts?|my bad)\b",
    r"\b(?:wait|actually|no|hmm|hold on)\s?[,.!:—–-]|(?:^|[.!\n]\s*)actually\b",
    r"\b(?:scratch|ignore|disregard|forget) (?:that|this|those|the above)|\b(?:this|these) instead\b",
    rf"{_IS_WRONG} (?:wrong|incorrect|not (?:quite )?right)\b",
    r"\b(?:corrected|fixed) (?:\w+ )?(?:calls?|version|list|answer)\b|\b(?:corrected|fixed):",
    r"\blet me (?:fix|correct|redo|revise)\b|\bshould (?:be|read|have been)\W*$",
)
ONE_CALL = _any(rf"\b(?:{_ORDINAL}) (?:call|one)\b|\bthe \w+ call should\b")
CHOICE = _any(r"\b(?:go with|going with|recommend|choose|pick|final|I['’]ll use|I will use)\b")

# In the prose after the calls.
ASKED = re.compile(r"""[ \t\]"']*\?""")
TAKEN_BACK = _any(
    rf"(?<!if )(?<!case ){_IS_WRONG} (?:wrong|incorrect|not (?:quite )?right)\b",
    r"\b(?:scratch|ignore|disregard|forget) (?:that|those|the above)\s*[.,;:!—–-]",
)
