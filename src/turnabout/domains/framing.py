"""Telling a piece of writing from the chat and the markup around it, without the reference."""

import re

_RULE = re.compile(r"(?:[-*_=] ?){3,}|(?:`{3,}|~{3,})[\w-]*|\"{3}")
_LINE_MARK = re.compile(r"^(?:> ?)*+(?:#{1,6} +|[-*•] +)?")
_EMPHASIS = re.compile(r"\*\*|__|(?<![\w*])\*(?=\S)|(?<=\S)\*(?![\w*])")
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s++|(?<=[.!?][\"”)])\s++")
_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’", "`": "`"}

GREETING = re.compile(
    r"(?:(?:sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|great|perfect|got it|understood"
    r"|noted|no problem|(?:thanks|thank you|(?:my )?apologies|sorry)(?: for [^.!?:]{1,100})?"
    r"|you['’]re right)(?:[,.!]++\s*+|\s*+[-–—]\s*+|$)){1,4}",
    re.IGNORECASE,
)
OFFER = re.compile(
    r"\W{0,3}(?:(?:please|just|and|so),? )?(?:let me know|feel free|(?:i )?hope (?:this|that) helps"
    r"|would you like|do you (?:want|need|have)|(?:should|shall) i|is there anything|anything else"
    r"|(?:i['’]m |i am )?(?:ready|happy to|waiting) "
    r"|(?:(?:could|can) you (?:please )?|(?<=please ))(?:send|provide|share|give|tell|clarify|specify|paste)"
    r"|(?:if|when|whenever|once) (?:you|there)\b[^.!?]{0,150}"
    r"(?:let me know|feel free|\bi can\b|\bi['’]ll\b|\bi will\b|send|share|just ask))",
    re.IGNORECASE,
)


def plain_lines(text: str) -> list[str]:
    """The lines that hold text, without Markdown's fences, rules, bullets, headings and emphasis."""
    lines = (" ".join(line.split()) for line in text.split("\n"))
    plain = (_EMPHASIS.sub("", _LINE_MARK.sub("", line)) for line in lines if not _RULE.fullmatch(line))
    return [line.strip() for line in plain if line.strip()]


def sentences(line: str) -> list[str]:
    return _SENTENCE_END.split(line)


def unquoted(text: str) -> str:
    """Without one pair of quotes around the whole, as opposed to a quotation at each end."""
    closing, inside = _QUOTES.get(text[:1]), text[1:-1]
    if closing is None or not text.endswith(closing):
        return text
    first = re.search(rf"(?<![\s(]){closing}(?!\w)|(?<=[\s(]){text[0]}", inside)
    closes_early = first is not None and not inside[first.start() - 1 : first.start()].isspace()
    return text if closes_early and not inside.startswith(text[0]) else inside.strip()
