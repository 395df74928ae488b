"""Finding the numbers in a text, however they are written."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Context, Decimal, Inexact
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

MAX_DIGITS = 300
"""A longer run of digits is read to this length, since conversion takes quadratic time."""

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth"
_WORDS = {word: value for value, word in enumerate(f"zero {_ONES} {_TEENS}".split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_PARTS = {"half": 2, "halve": 2, "quarter": 4} | {word: n for n, word in enumerate(_ORDINALS.split(), 3)}
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
CURRENCY_SIGNS = "$€£¥₹"


def _any_of(words: str) -> str:
    return rf"(?:{'|'.join(words.split())})\b"


_SPACE = r"[ \u00a0\u2009\u202f]"
_JOIN = rf"(?:{_SPACE}|[-‐‑])"
_SEPARATOR = rf"(?:,(?:\\!)?|\{{,\}}|\\[, ]|['’]|{_SPACE})"
_DECIMAL = rf"(?:(?:[1-9]\d{{0,2}}(?:{_SEPARATOR}\d{{3}}(?!\d))++|\d++)(?:\.\d++)?|\.\d++)"
_VULGAR = "[¼-¾⅐-⅞]"
_SCALE = _any_of(" ".join(SCALES))
_BELOW_100 = rf"(?:{_any_of(_TENS)}(?:{_JOIN}{_any_of(_ONES)})?|{_any_of(f'{_TEENS} {_ONES}')})"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|a){_JOIN}hundred\b(?:(?: and)?{_JOIN}{_BELOW_100})?|{_BELOW_100})"
# "Three quarters" may be coins, and "a third" a place in line, so a hyphen or "of" must settle it.
_PART = _any_of(" ".join(f"{part}s?" for part in _PARTS))
_WORD_FRACTION = rf"(?:{_any_of(_ONES)}-{_PART}|(?:an?|{_any_of(_ONES)}) (?:half\b|{_PART}(?= of\b| as\b)))"

_GROUP = rf"(?:{_BELOW_1000}|a) (?!hundred){_SCALE}"
_CARDINAL = rf"zero\b|{_GROUP}(?:,? {_GROUP}){{0,3}}(?:,? (?:and )?{_BELOW_1000})?|{_BELOW_1000}"
# Not inside a name, an exponent or a subscript; an ellipsis, Markdown's underscore or "3x4" may come before.
_START = r"(?:(?<![\w^])(?<!\d\.)(?<![_^]\{)(?!(?<=[\w.])\.)|(?<=\W_)|(?<=__)|(?<=^_)|(?<=\dx))"
_BODY = re.compile(
    rf"(?:(?P<latex>\\[dtc]?frac)|{_START}(?:(?P<digits>{_DECIMAL})"
    rf"|(?P<dozen>(?:half[ -]a|a half|a)[ -]dozen\b)|(?P<part>{_WORD_FRACTION}|half\b|{_VULGAR})"
    rf"|(?P<words>{_CARDINAL})))",
    re.IGNORECASE,
)
_LATEX_FRACTION = re.compile(
    rf"\\[dtc]?frac ?(?:\{{ ?(-?{_DECIMAL}) ?\}}|(\d)) ?(?:\{{ ?({_DECIMAL}) ?\}}|(\d))"
)
_DENOMINATOR = re.compile(r"[/⁄](\d{1,30}+)(?![.,/]\d)")
_PROPER_PART = re.compile(
    rf"(?:{_SPACE}(?:and )?|\\[, ])?(?:(?P<slash>\d{{1,3}}[/⁄]\d{{1,3}}(?![.,/]?\d))|(?P<vulgar>{_VULGAR})"
    rf"|(?P<latex>\\[dtc]?frac ?(?:\{{\d{{1,3}}\}}|\d) ?(?:\{{\d{{1,3}}\}}|\d)))"
    rf"|[ -]and[ -](?P<words>(?:an?|{_any_of(_ONES)})[ -]{_PART})",
    re.IGNORECASE,
)
_POINT = re.compile(rf" point((?: {_any_of(f'zero {_ONES}')}){{1,20}})", re.IGNORECASE)
_MULTIPLIER = re.compile(
    rf"(?:(?:{_SPACE}|\\[, ])?\\(?:text|mathrm)\{{ ?|{_SPACE}| a )(?P<word>{_SCALE}(?: {_SCALE})?)"
    rf"|(?P<short>k|mn?|bn?)\b|e(?P<e>[-+]?\d\d?)\b"
    r"| ?(?:[x×*]|\\times|\\cdot) ?10\^\{?(?P<power>-?\d\d?)(?!\d)\}?",
    re.IGNORECASE,
)
_CURRENCY = rf"(?:\\?[{CURRENCY_SIGNS}])"
# A dash is a sign when it touches its number and nothing stands before it to subtract from.
_SIGN = re.compile(
    rf"(?:(?<![\w)\]}}%°–—-])(?<![\d)%] )[-−–‑]|(?<=[=(] )[-−] |(?<=[={{(])[-−] |\bnegative "
    rf"|(?:(?<=\bis )|(?<=\bbe )|(?<=\bto )|(?<=\bof )|(?<=\bat )|(?<=[:=] )|(?<=\*)|^)minus ){_CURRENCY}?\Z",
    re.IGNORECASE,
)
_HINT_WORDS = frozenset((*_WORDS, *SCALES, "dozen", *_PARTS, *(f"{part}s" for part in _PARTS)))
_FIRST_WORD = re.compile(rf"\b{_any_of(' '.join(_WORDS) + ' a an half')}")
_LETTERS_ALONE = bytes(
    ord(chr(code).lower()) if code < 128 and chr(code).isalpha() else 32 for code in range(256)
)
# The usual case: a whole number or a decimal, with nothing on either side that could add to it.
_PLAIN = (
    r"(?<![^ $*(~\x00-\x08].)(?<![-−–‑]\$.)(?<![^\d)%] [-−–‑] .)(?<![^ ][-−–‑] .)(?<!^[-−–‑] .)(?<![-−]\\\$.)"
    r"(?<!(?i:ve|us) \$.)(?<!(?i:ve|us) .)"
    r"(?:(?<!0)\d{0,2}(?:,\d{3}){1,3}+|\d{0,8}+)(?:\.\d{1,9}+)?+"
    r"(?=[*):%\x00-\x08]\D\D|[.,](?:\s|[\x00-\x08])|\W{0,2}\Z|[-/°][a-zA-Z]"
    rf"| (?!(?i:and|a |{_SCALE}))[a-zA-Z=+(×*/÷-])(?! ?[x×*] ?10|-(?i:and))"
)
_DIGIT_HINT = re.compile(rf"[\d\\.¼-¾⅐-⅞](?:(?<=[0-9])(?P<plain>{_PLAIN})|(?<=\d)\d*+|(?<!\.)|(?=\d))")
_EXACT = Context(prec=2 * MAX_DIGITS, traps=[Inexact])
_SIGN_REACH = len("negative \\$")


class Number(NamedTuple):
    """A number and where it stands. The span leaves out currency signs, percent signs and units."""

    value: Fraction
    start: int
    end: int


def numbers_in(text: str) -> list[Number]:
    """Every number in digits, English words or LaTeX, in order, but for exponents and subscripts."""
    numbers: list[Number] = []
    position = 0
    for hint in _possible_starts(text):
        start, end = hint.span()
        if start < position:
            continue
        if hint.lastgroup:
            numbers.append(Number(_plain(hint[0]), start, end))
            position = end
        elif (body := _BODY.match(text, start)) and _is_number(text, body):
            numbers.append(_signed(text, _scaled(text, _unsigned(text, body))))
            position = numbers[-1].end
    return numbers


def number_text(value: Fraction) -> str:
    """An exact spelling: a decimal where one ends, and otherwise a fraction."""
    if value.denominator == 1:
        return str(value.numerator)
    try:
        return f"{_EXACT.divide(value.numerator, value.denominator):f}"
    except Inexact:
        return str(value)


def _possible_starts(text: str) -> Iterable[re.Match[str]]:
    """Where a number could begin. This is far quicker than trying every spelling at every character."""
    digits = _DIGIT_HINT.finditer(text)
    letters = text.encode("ascii", "replace").translate(_LETTERS_ALONE).decode()
    if _HINT_WORDS.isdisjoint(letters.split()):
        return digits
    return sorted([*digits, *_FIRST_WORD.finditer(letters)], key=re.Match.start)


def _is_number(text: str, body: re.Match[str]) -> bool:
    if not body["latex"]:
        return True
    fraction = _LATEX_FRACTION.match(text, body.start())
    return bool(fraction and _decimal(fraction[3] or fraction[4]))


def _unsigned(text: str, body: re.Match[str]) -> Number:
    start, end = body.span()
    if body["latex"] and (fraction := _LATEX_FRACTION.match(text, start)):
        return Number(_latex_fraction(fraction), start, fraction.end())
    if body["dozen"]:
        return Number(Fraction(6 if "half" in body[0].lower() else 12), start, end)
    if body["part"]:
        return Number(_part(body[0]), start, end)
    value = _decimal(body[0]) if body["digits"] else _cardinal(body[0])
    if body["words"] and (point := _POINT.match(text, end)):
        digits = "".join(str(_WORDS.get(word, 0)) for word in point[1].casefold().split())
        return Number(value + Fraction(f"0.{digits}"), start, point.end())
    if text[start - 1 : start] != "/" and (below := _DENOMINATOR.match(text, end)) and int(below[1]):
        return Number(value / int(below[1]), start, below.end())
    if value.denominator == 1 and (mixed := _PROPER_PART.match(text, end)):
        part = _part(mixed[mixed.lastgroup or 0])
        if 0 < part < 1:
            return Number(value + part, start, mixed.end())
    return Number(value, start, end)


def _scaled(text: str, number: Number) -> Number:
    found = _MULTIPLIER.match(text, number.end)
    if not found:
        return number
    factor = Fraction(1)
    if found["word"]:
        for word in found["word"].casefold().split():
            factor *= SCALES.get(word, 1)
    elif not found["short"]:
        factor = Fraction(10) ** int(found["e"] or found["power"])
    elif found["short"] in "kK" or text.endswith(tuple(CURRENCY_SIGNS), 0, number.start):
        factor *= _SHORT_SCALES.get(found["short"].lower(), 1)
    else:
        return number  # Without a currency sign, "5m" is metres.
    return Number(number.value * factor, number.start, found.end())


def _signed(text: str, number: Number) -> Number:
    sign = _SIGN.search(text, max(0, number.start - _SIGN_REACH), number.start)
    return Number(-number.value, sign.start(), number.end) if sign else number


@lru_cache(maxsize=4096)
def _plain(spelling: str) -> Fraction:
    return Fraction(spelling.replace(",", ""))


def _decimal(spelling: str) -> Fraction:
    if spelling.isdecimal():
        return Fraction(int(spelling[:MAX_DIGITS]))
    return Fraction(Decimal(re.sub(r"[^\d.-]", "", spelling)[:MAX_DIGITS]))


def _latex_fraction(found: re.Match[str]) -> Fraction:
    below = _decimal(found[3] or found[4])
    return _decimal(found[1] or found[2]) / below if below else Fraction(0)


def _part(spelling: str) -> Fraction:
    """The value of "½", "1/2", "\\frac12", "half" or "two-thirds"."""
    if latex := _LATEX_FRACTION.match(spelling):
        return _latex_fraction(latex)
    if len(spelling) == 1:
        spelling = unicodedata.normalize("NFKC", spelling)
    *above, below = re.split("[ /⁄-]", spelling.casefold())
    if below.isdecimal():
        return Fraction(int(above[0]), int(below)) if int(below) else Fraction(0)
    return Fraction(_WORDS.get(above[0], 1) if above else 1, _PARTS.get(below.removesuffix("s"), 1))


def _cardinal(spelling: str) -> Fraction:
    total = group = 0
    for word in re.findall(r"\w+", spelling.casefold()):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in SCALES:
            total, group = total + (group or 1) * SCALES[word], 0
        else:
            group += _WORDS.get(word, 0)
    return Fraction(total + group)
