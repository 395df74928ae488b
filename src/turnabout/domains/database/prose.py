"""Finding where a query ends when nothing fences it off from the words around it."""

import re
from collections.abc import Iterator

from turnabout.domains.database.tokens import Token, scan

QUERY_START = (
    r"(?:SELECT\b|WITH\s++(?:RECURSIVE\s++)?[\w\"`]++\s*+(?:\([\w\s,\"`]{0,500}+\)\s*+)?"
    r"AS\s*+(?:(?:NOT\s++)?MATERIALIZED\s*+)?\()"
)
_START = re.compile(rf"(?<![\w'-]){QUERY_START}", re.IGNORECASE)
_REMARK = re.compile(r"\s+\((?!(?i:select|distinct|case)\b)[A-Za-z]+ [a-z]")
_LINE_MARK = re.compile(r"[-+*./%]|>(?!\s*+[\d'(])")
_SENTENCE = re.compile(r"[a-z][\w ,]{0,200}+\.(?!\S)")
_AS_ENGLISH = re.compile(r"(?:\b(?:can|could|should|will|to|we|i|you|a|the)|['’]ll) \Z", re.IGNORECASE)
_CLAUSE_WORDS = (
    "SELECT FROM WHERE GROUP HAVING ORDER LIMIT OFFSET UNION INTERSECT EXCEPT JOIN ON USING WINDOW"
)
_CLAUSES = frozenset(_CLAUSE_WORDS.split())
_LINKING_WORDS = (
    "ALL AND AS BETWEEN BY CASE COLLATE CROSS DISTINCT ELSE ESCAPE EXISTS FILTER FULL GLOB ILIKE IN INNER IS "
    "LEFT LIKE MATERIALIZED NATURAL NOT NULLS OR OUTER OVER RECURSIVE RIGHT THEN WHEN WITH"
)
_NEED_MORE = _CLAUSES | frozenset(_LINKING_WORDS.split())
_ENDINGS = frozenset(("ASC", "DESC", "END", "ISNULL", "NOTNULL"))
_OPERATORS = frozenset(("=", "==", "<", ">", "<=", ">=", "<>", "!=", "+", "-", "*", "/", "%", "||", ",", "."))


def bare_queries(text: str) -> Iterator[tuple[int, int]]:
    """The span of each query in running text."""
    position = 0
    while found := _START.search(text, position):
        tokens, stop = _read(text, found.start())
        position = max(found.end(), stop.start if stop else len(text))
        closed = stop is None or stop.text == ";"
        if not closed:
            tokens = _without_prose(text, tokens, stop)
        if tokens and _is_query(text, tokens, closed):
            yield found.start(), tokens[-1].end


def _read(text: str, start: int) -> tuple[list[Token], Token | None]:
    """The tokens that could be one query, and the first that could not."""
    tokens: list[Token] = []
    clause, complete, named = "", False, False
    for token in scan(text, start):
        previous = tokens[-1] if tokens else token
        gap = text[previous.end : token.start]
        if token.text == ";" or token.depth < 0:
            return tokens, token
        if token.depth > 0 or token.text in "()":
            if token.text == "(" and token.depth == 0 and complete and _REMARK.match(text, previous.end):
                return tokens, token
            complete, named = token.text == ")", False
        elif complete and "\n" in gap and not _continues(text, token, gap, tokens[0]):
            return tokens, token
        elif token.key in _NEED_MORE or token.key in _ENDINGS:
            if token.key == "SELECT" and complete and clause:
                return tokens, token
            clause = token.key if token.key in _CLAUSES else clause
            complete, named = token.key in _ENDINGS, False
        elif token.kind == "sign":
            ends_sentence = token.text == "." and not re.match(r"[\w*\"`\[]", text[token.end : token.end + 1])
            if token.text not in _OPERATORS or ends_sentence or text.startswith("**", token.start):
                return tokens, token
            complete, named = token.text == "*" and not complete, False
        elif not complete:
            complete, named = True, previous.key == "AS"
        elif named or not gap or token.kind == "number" or clause not in ("SELECT", "FROM", "JOIN"):
            return tokens, token
        else:
            named = True
        tokens.append(token)
    return tokens, None


def _continues(text: str, token: Token, gap: str, first: Token) -> bool:
    """Whether a new line carries on a query that could have ended."""
    if token.kind == "sign":
        markup = gap.endswith("\n") and _LINE_MARK.match(text, token.start)
        return token.text in _OPERATORS and not markup
    if first.text.isupper() and not token.text.isupper() and _SENTENCE.match(text, token.start):
        return False
    is_keyword = token.key in _NEED_MORE or token.key in _ENDINGS
    return is_keyword and (token.text.isupper() or token.text.istitle() == first.text.istitle())


def _without_prose(text: str, tokens: list[Token], stop: Token | None) -> list[Token]:
    """Drop the words of a sentence that runs on from the query, as in "... > 30 and you get"."""
    end = len(tokens)
    if stop and stop.kind != "sign" and "\n" not in text[tokens[-1].end : stop.start]:
        shouted = tokens[0].text.isupper()
        for index in range(len(tokens) - 1, 1, -1):
            token = tokens[index]
            if token.text not in (",", "-") and (token.kind != "word" or token.key in _ENDINGS):
                break
            if token.key in _CLAUSES and (token.text.isupper() or not shouted):
                break
            if shouted and token.key in _NEED_MORE and token.text.isupper():
                break
            before = tokens[index - 1]
            if before.key not in _NEED_MORE and before.text not in _OPERATORS:
                end = index
    while end and (tokens[end - 1].key in _NEED_MORE or tokens[end - 1].text in (",", "-")):
        end -= 1
    return tokens[:end]


def _is_query(text: str, tokens: list[Token], closed: bool) -> bool:
    """Tells SQL from a sentence such as "select the players from the team"."""
    first = tokens[0]
    alone = closed and not text[max(0, first.start - 20) : first.start].rpartition("\n")[2].strip()
    if not any(token.key == "FROM" for token in tokens):
        return alone and len(tokens) > 1 and (first.text.isupper() or tokens[-1].kind != "word")
    only_words = all(token.kind == "word" for token in tokens)
    if only_words and not closed and _AS_ENGLISH.search(text, max(0, first.start - 8), first.start):
        return False
    if first.text.isupper():
        return True
    if any(token.text in ("the", "your", "each") for token in tokens):
        return False
    return closed or first.text.islower() or any(token.kind == "sign" for token in tokens)
