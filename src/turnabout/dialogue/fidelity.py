"""Whether a user model's message says what the script meant, and no more."""

import re
from collections.abc import Iterable
from fractions import Fraction

from turnabout.domains.numbers import numbers_in

_QUOTED = re.compile(r"""`([^`\n]+)`|["“]([^"”\n]+)["”]|(?<!\w)['‘]([^'’\n]+)['’](?!\w)""")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+|\b\w*[a-z][_A-Z]\w+")
_WORD = re.compile(r"[^\W\d]{3,}")
_NEGATION = re.compile(
    r"\b(?:no|not|never|none|nor|without|cannot|except|exclud\w+|ignor\w+)\b|n['’]t\b", re.I
)
_SCAFFOLDING = re.compile(r"</?[A-Za-z][\w-]*>|^\W*(?:User|Assistant)\W*:", re.I | re.M)
_FILLER = frozenset(
    """about also and any are been but can could does for from had has have her him his how into its just
    like make now only our please she should sure than that the their them then there these they this those
    was were what when which who will with would you your""".split()  # noqa: SIM905
)
_STEM_LENGTH = 4
_KEPT_SHARE = 0.5
_LEAKED_SHARE = 0.8


def infidelity(message: str, line: str, *, said: str, unsaid: Iterable[str] = ()) -> str | None:
    """Why `message` may not stand in for the scripted `line`, or None if it may.

    `said` is what the user has revealed so far, and `unsaid` is what must not come out in this message.
    """
    if not message.strip():
        return "empty message"
    if len(message) > 2 * len(line) + 200:
        return "too long"
    if any(found not in line for found in _SCAFFOLDING.findall(message)):
        return "not a plain message"
    if not _numbers(line) <= _numbers(message) or not all(_holds(message, term) for term in _terms(line)):
        return "dropped a value"
    if _NEGATION.search(line) and not _NEGATION.search(message):
        return "dropped a negation"
    if coverage(stems(line), message) < _KEPT_SHARE:
        return "strayed from the line"
    if any(_leaks(message, secret, f"{said}\n{line}") for secret in unsaid):
        return "leaked other content"
    # Even an earlier number is refused, since a change may have replaced it since.
    if _numbers(message) - _numbers(line):
        return "added a value"
    return None


def repeats(message: str, value: str, line: str) -> bool:
    """Whether the message names a value that its line does not."""
    bare = value.strip("`'\"")
    return _holds(message, bare) and not _holds(line, bare)


def stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in _WORD.findall(text.lower()) if word not in _FILLER}


def coverage(wanted: set[str], text: str) -> float:
    """The share of these stems that the text holds."""
    return len(wanted & stems(text)) / len(wanted) if wanted else 1.0


def _leaks(message: str, secret: str, known: str) -> bool:
    if (_numbers(secret) - _numbers(known)) & _numbers(message):
        return True
    if any(_holds(message, term) and not _holds(known, term) for term in _terms(secret)):
        return True
    telltale = stems(secret) - stems(known)
    return len(telltale) >= 2 and coverage(telltale, message) >= _LEAKED_SHARE


def _numbers(text: str) -> set[Fraction]:
    """The word "one" is more often a pronoun than a value."""
    return {found.value for found in numbers_in(text) if text[found.start : found.end].lower() != "one"}


def _terms(text: str) -> set[str]:
    """Quoted strings, proper names and identifiers."""
    return {"".join(groups) for groups in _QUOTED.findall(text)} | set(_NAME.findall(text))


def _holds(text: str, term: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(term)}(?!\w)", text, re.IGNORECASE) is not None
