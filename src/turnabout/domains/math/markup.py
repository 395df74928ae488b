"""Turning Markdown and LaTeX into plain sentences that keep what the markup says."""

import re

BOLD, BOX_OPEN, BOX_CLOSE = "\x01", "\x02", "\x03"

_BRACED = r"\{((?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+)\}"
_BOXED = re.compile(rf"\\(?:boxed|fbox) ?{_BRACED}")
_STYLED = re.compile(rf"\\(?:text|math)(bf)?(?:rm|it|sf|tt)? ?{_BRACED}")
_FRACTION = re.compile(rf"\\[dtc]?frac ?{_BRACED} ?{_BRACED}")
_PLAIN_FRACTION = re.compile(r"\\\w+ ?\{-?[\d.,]+\} ?\{[\d.,]+\}")
_COMMAND = re.compile(r"\\(?:(?:begin|end)\{[a-z*]++\}|[a-z]++|.)|\^\{?\\circ\}?")
_SYMBOLS = {
    **{rf"\{sign}": sign for sign in "$%"},
    **dict.fromkeys((r"\times", r"\cdot"), " × "),
    **dict.fromkeys((r"\approx", r"\rightarrow", r"\implies", r"\to"), " = "),
    **dict.fromkeys((r"\neq", r"\ne"), " not "),
    **{command: command for command in (r"\frac", r"\dfrac", r"\tfrac")},
    **dict.fromkeys((r"\!", r"\left", r"\right"), ""),
    r"\div": " ÷ ",
    r"\pm": " or ",
    r"\therefore": " so ",
    "\\\\": "\n",
}
_MATH_DOLLARS = re.compile(r"\$(?:\$|(?<![\\\w]\$)(?=\S)((?:[^$\n\\]++|\\.)++)(?<=\S)\$(?![\d\\]))")
_DROPPED = re.compile(r"~~[^~\n]{1,200}+~~|<<[^<>\n]{1,200}+>>|https?://\S++|\[\^?\d\d?\](?<=[a-z.]...)|`")
_TAG = re.compile(r"<(/?)(answer|final_answer|b|strong|br|p|u|i|em)>")
_RESULT_LINE = re.compile(r"^ *+#### *+(?=[-−$]{0,2}\d[\d,./]*+(?<!\.)(?:%| [a-z]++)?+ *+$)", re.MULTILINE)
_LIST_MARK = re.compile(
    rf"[ \t>#]*+(?:[-*+•] ++)?({BOLD}?)(?:step \d++[.:)]?|\(?\d\d?[.)](?={BOLD}? ++\S)|\d\d?:(?= [a-z]))?"
)
_RULE = re.compile(r"[ |:-]++")
_LOOSE_LINE = re.compile(r"\n[ \t]*+(?==)")
_SENTENCE_END = re.compile(
    rf"[.!?](?<!\bmr\.)(?<!\bmrs\.)(?<!\bms\.)(?<!\bdr\.)(?<!\bvs\.)(?<!approx\.)(?<!\.[a-z]\.)"
    rf"[{BOLD})\"]*+ ++"
)


def sentences_in(paragraph: str) -> list[str]:
    """The sentences of a lower-case paragraph. Each line of a list, and each row of a table, is one."""
    sentences: list[str] = []
    lines = _plain(paragraph).split("\n")
    for line in _table_rows(lines) if "|" in paragraph else lines:
        if mark := _LIST_MARK.match(line):
            line = mark[1] + line[mark.end() :]
        if not _SENTENCE_END.search(line):
            if line.strip(f"{BOLD} \t"):
                sentences.append(line.strip())
            continue
        start, bold = 0, False
        for end in [*(found.end() for found in _SENTENCE_END.finditer(line)), len(line)]:
            sentence = BOLD * bold + line[start:end].strip()
            start, bold = end, sentence.count(BOLD) % 2 == 1
            if sentence.strip(BOLD):
                sentences.append(sentence)
    return sentences


def _plain(text: str) -> str:
    if "####" in text:
        text = _RESULT_LINE.sub("final answer: ", text)
    if text.count("$") > 1:
        text = _MATH_DOLLARS.sub(r"\1", text)
    if "\\" in text:
        text = _without_latex(text)
    if "<" in text:
        text = _TAG.sub(_tag, text)
    if "~~" in text or "<<" in text or "`" in text or "://" in text or "[" in text:
        text = _DROPPED.sub("", text)
    if "\n" in text:
        text = _LOOSE_LINE.sub(" ", text)
    return text.replace("**", BOLD).replace("__", BOLD).replace("’", "'")


def _without_latex(text: str) -> str:
    text = _BOXED.sub(rf"{BOX_OPEN}\1{BOX_CLOSE}", text.replace("{,}", ","))
    text = _STYLED.sub(lambda found: f"{BOLD}{found[2]}{BOLD}" if found[1] else found[2], text)
    text = _FRACTION.sub(_division, text)
    return re.sub("  +", " ", _COMMAND.sub(lambda found: _SYMBOLS.get(found[0], " "), text)).replace("&", "")


def _division(fraction: re.Match[str]) -> str:
    return fraction[0] if _PLAIN_FRACTION.fullmatch(fraction[0]) else f"{fraction[1]} ÷ {fraction[2]}"


def _tag(tag: re.Match[str]) -> str:
    if "answer" in tag[2]:
        return BOX_CLOSE if tag[1] else f"answer: {BOX_OPEN}"
    return BOLD if tag[2] in ("b", "strong") else " "


def _table_rows(lines: list[str]) -> list[str]:
    """The lines, with each table cell put after its column's heading."""
    kept: list[str] = []
    headings: list[str] = []
    for line in lines:
        if "|" not in line:
            kept.append(line)
            headings = []
        elif _RULE.fullmatch(line):
            headings = _cells(kept.pop().replace("; ", "|")) if kept else []
        else:
            cells = _cells(line)
            label = (
                f"{cells.pop(0)}: " if headings and len(cells) > 1 and re.search("[a-z]", cells[0]) else ""
            )
            names = headings[1:] if label else headings
            named = [f"{name[:40]}: {cell}" for name, cell in zip(names, cells, strict=False) if cell]
            if label.strip(f"{BOLD}: ").endswith("answer") and cells:
                named = [cells[-1]]
            kept.append(label + "; ".join(named or cells))

    return kept


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|", 30)]
