"""When two strings say the same thing."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans("‘’“”−–—", "''\"\"---")
_ADDRESS = re.compile(r"\w@|://|^[~.]{0,2}/|^\w:\\")
_FORMULA = re.compile(r"[=*^<>]|[\w)] ?\+ ?[\w(]|[a-z]\([\w.]\)")
_WORD = re.compile(r"[^\W\d_]{3}")
_DATE = re.compile(r"(?<!\d)(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.](\d{4}))(?!\d)")
_IDLE_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))|(?<=\d),(?= ?(?:19|20)\d\d(?!\d))")
_IMPLIED_PRODUCT = re.compile(r"(?<=\d)\*(?=[a-z(])")
# In prose a mark counts only between digits, as a number's sign or point, or as a grade's minus.
_MARK = re.compile(
    r"(\d ?[-.,:/] ?(?=\d)|(?<![\w.])(?:-\.?|\.)(?=\d)|(?<=\b[a-z])(?: - (?=\d)|-(?![\w ]))|(?<=\bab)-$)"
    r"""|[-.,:;_'"`!?()]"""
)
_SHORT_MARK = re.compile(r"""(\d ?[.,] ?(?=\d)|(?<![a-z])\.(?=\d))|[.,_'"`]""")


def canonical(text: str) -> str:
    """The text without its case, its spacing, and the punctuation that carries no meaning."""
    plain = " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).casefold().split())
    squeezed = plain.replace(" ", "")
    if _ADDRESS.search(plain):
        return squeezed
    if _FORMULA.search(plain):
        return _IMPLIED_PRODUCT.sub("", squeezed.replace("**", "^"))
    plain = _DATE.sub(lambda date: "-".join(filter(None, date.groups())), _IDLE_COMMA.sub("", plain))
    # With no word in it, as in "x-1" or "a/b", the text may be a formula, so its operators stay.
    marks = _MARK if _WORD.search(plain) else _SHORT_MARK
    return marks.sub(lambda mark: mark[1] or "", plain).replace(" ", "") or squeezed
