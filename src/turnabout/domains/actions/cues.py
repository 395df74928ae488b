"""The words with which a reply corrects, offers, lists or takes back its calls."""

import re

from turnabout.domains.remarks import cue

_ORDINAL = r"first|second|third|fourth|fifth|sixth|last|\d(?:st|nd|rd|th)"
_REDONE = r"(?:final|updated|revised|complete|full|after)"
_ANSWER = r"(?:calls?|answer|list|version)"
_IS_WRONG = (
    r"\b(?:that|this|those|these|which|it|above)(?: calls?| one| list)?(?:['’]s| is| was| are| were)"
    r" (?:wrong|incorrect|not (?:quite )?right)\b"
)

# In the sentence before the calls.
REFUSED = cue(
    r"\b(?:instead of|rather than|in place of)(?: \w+ing)?(?: the (?:old|previous|earlier) call)?:?$",
    r"\b(?:not|replac(?:e|es|ing)|drop(?:ping)?|remov(?:e|ing))(?: the call)?$",
    r"(?:n['’]t|\b(?:not|cannot|never|no longer|no need to)) (?:call|use|run|send|make|need)(?:ing)?:?$",
    r"^(?:wrong|incorrect|rejected|discarded|cancell?ed|removed|dropped)(?: calls?| version)?:$",
    r"\b(?:left out|did(?: not|n['’]t) include|where I (?:wrote|used|had|sent))$",
)
ASIDE = cue(
    r"\b(?:for (?:example|instance)|e\.g\.|such as|example(?: usage| calls?)?:?$)",
    r"^(?:the |general )*(?:format|template|syntax|signature)(?: is)?:?$",
    r"^\W*(?:previously|earlier|originally|before:|draft|old:)|\bI was going to\b|\bwould have been\b",
    r"^(?:the |my |your )?(?:previous|earlier|old|original)(?: \w+){0,2}(?::| was:?| were:?)$",
    r"\b(?:output|result|response)s?(?: would| will| might)? (?:be|look like):?$",
)
KEPT = cue(r"\b(?:keep|keeping|kept|unchanged|stick|sticking|stands?|still)\b")
CONDITION = cue(r"(?:^|[,;] |\b(?:or|and|but) )(?:if|in case|should you|assuming)\b")
OFFER = cue(
    r"\b(?:optionally|(?:I|you|we) (?:could|can also)|in that case)\b|^that would (?:be|look)\b",
    r"\b(?:what changed|changes?|I (?:changed|replaced|swapped)):?$",
    r"\b(?:bonus|variation|side note|as an aside|optional (?:extra|enhancement|addition))\b",
)
ALTERNATIVE = cue(
    r"^(?:or|either)\b|\b(?:or|either):?$|\b(?:alternatively|otherwise)\b",
    r"^(?:option|alternative|possibility)\b",
)
# Narrow, since "Lima (updated):" and "Updated call for Lima:" label one more call and replace none.
REDONE = cue(
    rf"^\W*(?:(?:so|here(?:['’]s| is| are)|the|my),? )*{_REDONE}"
    rf"(?: function)?(?: {_ANSWER})?(?: is| are)?:?$",
    rf"\b{_REDONE}(?: function)? (?:answer|list)\b(?! for)|\bnow becomes?:?$",
    r"^(?:(?:putting (?:it|them) )?(?:all )?together|in summary|to summari[sz]e|combined)\b",
)
ANOTHER = cue(
    rf"\b(?:{_ORDINAL}|also|and|then|next|again|another|plus|additionally|finally|lastly|more)\b", r"\d[.):]"
)
LABEL = cue(r"\bfor\b")

# Anywhere in the prose since the calls before.
CORRECTION = cue(
    r"\b(?:oops|whoops|sorry|apolog\w+|correction|mistake|typo|I meant|on second thoughts?|my bad)\b",
    r"\b(?:wait|actually|hmm|hold on)\s?[,.!—–]|(?:^|[.!\n\]] ?)(?:actually\b|no[,!])",
    r"\b(?:scratch|ignore|disregard|forget) (?:that|this|those|the above)|\b(?:this|these) instead\b",
    _IS_WRONG,
    rf"\b(?:corrected|fixed) (?:\w+ )?{_ANSWER}\b(?! for)|(?:^|\n)\W*(?:corrected|fixed|edit):",
    r"\blet me (?:fix|correct|redo|revise)\b|\bshould (?:be|read|have been)\W*$",
)
ONE_CALL = cue(
    rf"\b(?:{_ORDINAL}) (?:call|one)\b|\bthe \w+ call should\b|\b(?:updated|revised|corrected) call\b"
)
CHOICE = cue(r"\b(?:go with|going with|recommend|choose|pick|final|I['’]ll use|I will use)\b")

# In the prose after the calls.
ASKED = re.compile(r"""[ \t\]"']*\?""")
TAKEN_BACK = re.compile(
    r"\W*+(?:(?:but|no|wait|oops|sorry|actually|hmm|please|the)\W++)*+"
    rf"(?:{_IS_WRONG}(?! (?:only )?(?:if|when))"
    r"|(?:scratch|ignore|disregard|forget) (?:that|those|the above)\s*[.,;:!—–-])",
    re.IGNORECASE,
)
