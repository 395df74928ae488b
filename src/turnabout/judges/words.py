"""Comparing texts by their words, whatever their markup, spacing, case and punctuation."""

import re
import unicodedata

from turnabout.judges.passages import without_markup

# Chinese and Japanese have no spaces, so each of their characters is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_ELLIPSIS = re.compile(r"\.{3,}|…")
_STEM_LENGTH = 5

_FUNCTION_WORDS = frozenset(
    """a am an and are as at be been being but by can could did do does for from had has have he her him his i
    in is it its may might of on or our s she t that the their them there these they this those to was we
    were what when where which who will with would you your""".split()  # noqa: SIM905
)


def stems(text: str) -> frozenset[str]:
    """The beginnings of the words that carry meaning, so that `locks` and `lock` are one."""
    return frozenset(
        word[:_STEM_LENGTH] if len(word) > _STEM_LENGTH else word.rstrip("s")
        for word in _words(text)
        if word not in _FUNCTION_WORDS
    )


def is_quoted(quote: str, text: str) -> bool:
    """Whether `text` holds `quote`, and the quote says something.

    A quote may skip text with an ellipsis. Some part of it must have two words that carry meaning.
    """
    parts = [part for part in _ELLIPSIS.split(quote) if _words(part)]
    if not any(len(stems(part)) >= 2 for part in parts):
        return False
    return _in_order(parts, text) or _in_order([without_markup(part) for part in parts], without_markup(text))


def _in_order(parts: list[str], text: str) -> bool:
    rest = _spaced(text)
    for part in parts:
        _, found, after = rest.partition(_spaced(part))
        if not found:
            return False
        rest = f" {after}"
    return True


def _spaced(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
