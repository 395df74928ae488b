"""The English that tells what a sentence, or a number in it, is doing."""

import re
from enum import IntEnum, auto
from functools import cache, lru_cache

from turnabout.domains.math.markup import BOLD, BOX_CLOSE, BOX_OPEN
from turnabout.domains.numbers import CURRENCY_SIGNS

tokens_in = re.compile(
    rf"[a-z][a-z']*+(?:[-/][a-z]++)*+|[-+*/=×÷−–—≈→,;:()?%<>≠±{CURRENCY_SIGNS}{BOLD}{BOX_OPEN}{BOX_CLOSE}]"
).findall


@cache
def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Cue(IntEnum):
    CONCLUDES = auto()
    CORRECTS = auto()
    RETRACTS = auto()
    DIGRESSES = auto()
    SUPPOSES = auto()
    RECALLS = auto()
    WAVERS = auto()
    LISTS_CANDIDATES = auto()
    LACKS_FACTS = auto()


# "^" is the start of a sentence.
_PHRASES = {
    Cue.CONCLUDES: """^ so|, so|therefore|thus|hence|conclusion|conclude|in total|in all|
        altogether|overall|^ finally|in the end|in short|bottom line|go with|going with|most likely|
        final|^ total|^ result""",
    Cue.CORRECTS: """^ wait|but wait|^ actually|, actually|oops|sorry|correction|corrected|
        mistake|my error|an error|apologies|apologize|misread|miscounted|miscalculated|i forgot|
        i missed|i overlooked|i meant|i mean|scratch that|second thought|make that|hold on|^ no ,|
        recalculate|recheck|
        ^ edit|^ update|^ hmm|recalculating|redo|revised|updated|should be|or rather""",
    Cue.RETRACTS: """that's wrong|that is wrong|that was wrong|this is wrong|that's incorrect|
        that is incorrect|this is incorrect|that's not right|that is not right|that isn't right|
        that can't be right|scratch that|that's not correct|that is not correct|take that back|
        ignore that|disregard that""",
    Cue.DIGRESSES: """^ check|to check|check :|checking|quick check|sanity check|double-check|double-checking|
        double check|let's check|me check|can check|checks out|verify|verifying|verification|
        to confirm|^ confirmed|^ proof|^ note|for reference|for comparison|for context|by the way|
        fun fact|^ tip|^ bonus|^ ps|in case|keep in mind|as an aside|side note|incidentally|
        ^ explanation|here's why|here's how|here is how|^ why|breakdown|breaks down|^ reasoning|
        ^ working|^ steps|was based on|is based on|calculated based on|^ this is because|
        ^ that's because|^ this assumes|^ assumptions|^ this includes|^ that includes|confidence|
        confident|^ indeed|as required""",
    Cue.SUPPOSES: """if you meant|if you mean|if you want|if you wanted|if you intended|
        if instead|if it were|^ had|for example|for instance|hypothetically|^ otherwise|^ unless|
        ^ suppose""",
    Cue.RECALLS: "before the change|the old|^ previously|^ earlier|^ before ,",
    Cue.WAVERS: """^ or|maybe|perhaps|possibly|might be|could be|may be|could also|
        might also|may also|can also be|^ alternatively|another possibility|another possible|
        also possible""",
    Cue.LISTS_CANDIDATES: """possible answers|possible values|possibilities|candidates|guesses|one of these|
        any of these|one of the following|the options are|could be :|might be :|either :""",
    Cue.LACKS_FACTS: """can't determine|cannot determine|cannot be determined|can't be determined|
        can't calculate|cannot calculate|can't work|cannot work|can't answer|cannot answer|can't tell|
        cannot tell|can't say|cannot say|can't give|cannot give|can't solve|cannot solve|
        can't finish|unable to|impossible to|not possible to|not enough information|don't have enough|
        isn't enough information|insufficient information|need more information|need more details|
        need additional information|i need to know|i still need|i'd need|i would need|
        i'll need to know|could you tell|can you tell|please tell|could you provide|can you provide|
        please provide|could you please|could you clarify|can you clarify|please clarify|once i know|
        once you tell|i don't know|no way to know|which do you|which did you|which one do you""",
}
_BY_LONGEST_WORD: dict[str, list[tuple[str, Cue]]] = {}
for _cue, _listed in _PHRASES.items():
    for _phrase in (" ".join(phrase.split()) for phrase in _listed.split("|")):
        _key = max(_phrase.replace("^", "").split(), key=len)
        _BY_LONGEST_WORD.setdefault(_key, []).append((f" {_phrase} ", _cue))


_KEYS = frozenset(_BY_LONGEST_WORD)


def cues_in(tokens: list[str]) -> set[Cue]:
    keys = _KEYS.intersection(tokens)
    if not keys:
        return set()
    text = f" ^ {' '.join(tokens)} "
    return {cue for key in keys for phrase, cue in _BY_LONGEST_WORD[key] if phrase in text}


CONDITIONS = words("if assuming suppose supposing unless otherwise provided")
SUBORDINATORS = CONDITIONS | words(
    """since because after before when given considering although though despite based including
    compared versus vs"""
)
COORDINATORS = words("and but so or while whereas which then leaving giving making")
PREPOSITIONS = words(
    "for in on over per with from by at among across into during within every each of to out"
)
RESULT_WORDS = words(
    """= ≈ → equals equal is it's are was be gives giving get gets leaves leaving makes making yields
    totals totaling"""
)
HEDGES = words(
    """about approximately approx around roughly nearly exactly just only still indeed simply therefore
    thus then actually now probably likely definitely clearly the a an all those these his her their
    your its usd"""
)
OPERATORS = words("+ - − – * × x / ÷ plus minus times divided multiplied")
NEGATIONS = words("not isn't aren't wasn't weren't never nor than instead ≠ < >")
LABELS = words(
    """step part case option scenario method approach day week month year question problem equation no
    room page grade turn attempt january february march april june july august september october
    november december"""
)
FILLERS = words(
    """a an the of to in on at for from by with and or is are was were be been do does did has have had
    will would can could should how what many much that this these those it its he she they his her
    their them him there if as than calculate find determine number amount"""
)

_MEASURES = {
    "money": "$ cent",
    "share": "%",
    "time": "second minute hour day week month year",
    "length": "mile km m cm foot inch yard",
    "other": "kg gram pound ounce ton liter ml gallon cup degree dozen",
}
MEASURES = {unit: kind for kind, units in _MEASURES.items() for unit in units.split()}
_SYNONYMS = {
    "$": f"dollar usd euro buck {' '.join(CURRENCY_SIGNS)}",
    "%": "percent percentage",
    "minute": "min",
    "hour": "hr h",
    "second": "sec",
    "m": "metre meter",
    "km": "kilometre kilometer",
    "cm": "centimetre centimeter",
    "kg": "kilogram",
    "pound": "lb",
    "liter": "litre",
    "foot": "feet ft",
    "inch": "inche",
    "left": "remain remaining remainder leftover keep kept",
    "total": "altogether overall combined together",
    "pay": "paid spend spent cost",
    "earn": "earned earning",
    "you": "i you're",
    "your": "my",
    "old": "age",
    "more": "difference differ",
    "person": "people",
    "child": "children",
}
_CANONICAL = {word: name for name, listed in _SYNONYMS.items() for word in listed.split()}


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One spelling for a word's plural, possessive and synonyms."""
    word = word.removesuffix("'s").partition("/")[0]
    if word.endswith("ies"):
        word = word[:-3] + "y"
    elif len(word) > 2 and not word.endswith("ss"):
        word = word.removesuffix("s")
    if word.endswith(("xe", "che", "she", "oe", "sse")):
        word = word[:-1]
    return _CANONICAL.get(word, word).replace("ie", "y")
