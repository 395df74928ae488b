"""Reading a reply backwards, only as far as what it says could change its answer."""

import re
from itertools import pairwise

from turnabout.domains.math.claims import Sentence, announces, read_sentence
from turnabout.domains.math.markup import BOX_OPEN, sentences_in
from turnabout.domains.math.question import Question
from turnabout.domains.math.wording import Cue

FIRM = 2.5
"""A claim this strong is not displaced by a check, an aside or a supposition."""
SETTLED = 4.0
"""One claim this strong, or two firm ones, make the working before it needless to read."""

_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*+\n\s*+")
_LEAD_IN_CHARS = 80
SCENARIO_HEADS = ("scenario", "option", "interpretation", "possibility", "case")
_SCENARIO = re.compile(rf"(?:{'|'.join(SCENARIO_HEADS)}) (?:\d|[abc]\b)")
_ANSWER_IS = re.compile(
    r"answer(?: (?:to|for) [^.\n]{0,80}? is)?(?:\W{1,12}+[a-z]++){0,2}\W{0,16}+\d(?![.)] )"
    r"|answer(?: is|:)\W++[a-z -]{3,30}+(?:[.*!\n]|$)"
)
_IS_THE_ANSWER = re.compile(r" is (?:the|my|your) (?:final |correct )?answer")
_RESULT_MARK = re.compile(r"#### *+[-−$]*+\d++(?![.)] )")
_COLOURING = (
    *("check", "verif", "confirm", "proof", "note", "reference", "compar", "context", "by the way", "bonus"),
    *("explanation", "here's", "why", "breakdown", "based on", "reasoning"),
    *("possib", "candidates", "guesses", "if "),
)


def closing_sentences(text: str, question: Question) -> list[Sentence]:
    """The sentences from the last one that settles the matter. The working before it goes unread."""
    paragraphs = _PARAGRAPH_BREAK.split(text.strip())
    has_scenarios = any(map(text.__contains__, SCENARIO_HEADS)) and _SCENARIO.search(text)
    read: list[Sentence] = []
    first_declaring: int | None = None
    firmness, declared = 0.0, False
    while paragraphs:
        paragraph = paragraphs.pop()
        lead_in = paragraphs[-1][-_LEAD_IN_CHARS:] if paragraphs and _leads_in(paragraphs[-1]) else ""
        texts = [lead_in, *sentences_in(paragraph)]
        coloured = declares_here = None
        for index in range(len(texts) - 1, 0, -1):
            previous = texts[index - 1]
            sentence = read_sentence(texts[index], question, announced=bool(previous) and announces(previous))
            read.append(sentence)
            if (claim := sentence.claim) and claim.weight >= FIRM and _is_outright(sentence):
                firmness += claim.weight
                declared = declared or claim.declared
            if firmness < SETTLED or has_scenarios:
                continue
            # A check or a condition colours the sentences after it, so what it hangs on must be read too.
            if coloured is None:
                coloured = "|" in paragraph or _is_coloured(" ".join(texts[:-1]))
            if coloured:
                continue
            # An earlier declaration outweighs an undeclared claim, and may rival a declared one next to it.
            if declared:
                contested = _declares(previous or "".join(paragraphs[-1:]))
            else:
                if first_declaring is None:
                    first_declaring = (
                        _first_declaring([*paragraphs, paragraph]) if _declares(text) else len(text)
                    )
                if declares_here is None:
                    declares_here = index > 1 and _declares(paragraph)
                contested = first_declaring < len(paragraphs) or (declares_here and index > 1)
            if not contested:
                return read[::-1]
    return read[::-1]


def _first_declaring(paragraphs: list[str]) -> int:
    # A heading such as "Answer" declares the paragraph after it, so look across each break.
    joined = (f"{paragraph}\n{following[:40]}" for paragraph, following in pairwise(paragraphs))
    return next((index for index, text in enumerate(joined) if _declares(text)), len(paragraphs))


def _leads_in(paragraph: str) -> bool:
    heading = len(paragraph) < _LEAD_IN_CHARS and paragraph.startswith(("#", "**"))
    return heading or paragraph.rstrip("* ").endswith(":")


def _declares(text: str) -> bool:
    """A quick look for a number that is called the answer."""
    if "answer" in text and (_ANSWER_IS.search(text) or _IS_THE_ANSWER.search(text)):
        return True
    return BOX_OPEN in text or "boxed" in text or ("####" in text and bool(_RESULT_MARK.search(text)))


def _is_coloured(text: str) -> bool:
    return len(text) > 1 and any(map(text.__contains__, _COLOURING))


def _is_outright(sentence: Sentence) -> bool:
    doubtful = sentence.conditional or sentence.supposed or (sentence.claim and sentence.claim.restated)
    return not doubtful and Cue.WAVERS not in sentence.cues and Cue.DIGRESSES not in sentence.cues
