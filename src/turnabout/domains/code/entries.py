"""The functions that a reply defines, and which of them it gives as its answer."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from turnabout.domains.code.snippets import Role, Snippet
from turnabout.domains.code.statements import Function, Statement, module_level
from turnabout.domains.remarks import RECOMMENDED, cue, picked

_DEMONSTRATION = re.compile(r"(?:run_)?(?:test|demo|example|benchmark)s?(?:_|$)|main$|.*_(?:tests?|demo)$")
_WRAPPERS = ("partial", "staticmethod", "cache", "lru_cache", "wraps")
_PRESENTATION = re.compile(r"(?:show|display|print|describe|report)(?:_|$)")
_ASKS_WHICH = cue(r"\bwhich (?:one |of \w+ |\w+ )?(?:(?:do|did|would) you|you mean)")
_READINGS = cue(r"\b(?:interpretations?|readings|could mean|what you mean)\b")
_ASIDES = (Role.OPTIONAL, Role.CONDITIONAL)
_DRAFTS = (Role.OLD, Role.REJECTED)


@dataclass(frozen=True, eq=False)
class Entry:
    """Something that could be called with a test's arguments."""

    name: str
    snippet: Snippet
    statement: Statement
    function: Function | ast.Lambda | None = None
    """None for an alias, or for a definition that is not valid Python."""
    owner: str | None = None
    """The class of which it is a method."""

    @property
    def parameters(self) -> list[str]:
        arguments = self.function.args if self.function else None
        return [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)] if arguments else []

    @property
    def takes_self(self) -> bool:
        return self.parameters[:1] in (["self"], ["cls"])

    @property
    def expression(self) -> str:
        if self.owner:
            return (
                f"{self.owner}().{self.name}"
                if self.takes_self or not self.function
                else f"{self.owner}.{self.name}"
            )
        return f"lambda *_: {self.name}(None, *_)" if self.takes_self else self.name

    def accepts(self, count: int) -> bool:
        if self.function is None:
            return True
        most = len(self.parameters) - self.takes_self
        arguments = self.function.args
        return most - len(arguments.defaults) <= count and (count <= most or arguments.vararg is not None)

    @property
    def returns_value(self) -> bool:
        if not isinstance(self.function, Function):
            return True
        nodes = (node for statement in self.function.body for node in module_level(statement))
        return any(isinstance(node, ast.Return) and node.value for node in nodes)

    @property
    def mentions(self) -> set[str]:
        nodes = ast.walk(self.function or self.statement.node or ast.Pass())
        return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes} - {self.name}


def is_stub(node: ast.AST | None) -> bool:
    """A function with only a docstring, `pass`, `...` or `raise NotImplementedError`, or a class of such."""
    if isinstance(node, ast.ClassDef):
        methods = [part for part in node.body if isinstance(part, Function)]
        return bool(methods) and all(map(is_stub, methods))
    return isinstance(node, Function) and all(
        isinstance(part, ast.Pass)
        or (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))
        or (isinstance(part, ast.Raise) and "NotImplemented" in _called(part.exc))
        for part in node.body
    )


def _called(node: ast.AST | None) -> str:
    while isinstance(node, ast.Call):
        node = node.func
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _callables(node: ast.AST) -> Iterator[tuple[str, Function | ast.Lambda | None]]:
    if isinstance(node, Function) and not is_stub(node):
        yield node.name, node
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            pairs = [(target, node.value)]
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = list(zip(target.elts, node.value.elts, strict=False))
            for left, value in pairs:
                if isinstance(left, ast.Subscript) and _called(left.value) == "globals":
                    name = str(getattr(left.slice, "value", ""))
                else:
                    name = _called(left) if isinstance(left, ast.Name | ast.Attribute) else ""
                if name and isinstance(value, ast.Lambda):
                    yield name, value
                elif name and (isinstance(value, ast.Name | ast.Attribute) or _called(value) in _WRAPPERS):
                    yield name, None


def entries_in(snippet: Snippet) -> Iterator[Entry]:
    for statement in snippet.statements:
        if statement.node is None:
            owner = next(iter(statement.binds)) if statement.source.startswith("class") else None
            for name in re.findall(r"\bdef[ \t]+(\w+)", statement.source)[: None if owner else 1]:
                yield Entry(name, snippet, statement, None, owner)
            continue
        for node in module_level(statement.node):
            owner = node.name if isinstance(node, ast.ClassDef) else None
            for member in node.body if isinstance(node, ast.ClassDef) else [node]:
                for name, function in _callables(member):
                    yield Entry(name, snippet, statement, function, owner)


def _is_solution(entry: Entry) -> bool:
    written_out = entry.function is not None or entry.statement.node is None
    return written_out and not _DEMONSTRATION.match(entry.name) and not entry.name.startswith("__")


def standing_entries(snippets: Sequence[Snippet], arity: int) -> list[Entry]:
    """Everything that the reply defines, less what it shows as wrong or goes on to replace."""
    groups = [
        entries
        for snippet in snippets
        if snippet.role is not Role.WITHDRAWN
        if (entries := list(entries_in(snippet)))
    ]
    firm = [group for group in groups if group[0].snippet.role not in (*_DRAFTS, *_ASIDES, Role.OFFERED)]
    # "Original code:" heads the answer when a change was turned down and nothing newer follows.
    dropped = _DRAFTS if any(_is_solution(entry) for group in firm for entry in group) else (Role.REJECTED,)
    kept = [group for group in groups if group[0].snippet.role not in dropped] or groups
    standing: list[Entry] = []
    helpers = {name for group in kept for entry in group for name in entry.mentions}
    for group in kept:
        rewrites = (e for e in group if _is_solution(e) and e.accepts(arity) and e.name not in helpers)
        if group[0].snippet.role is Role.CORRECTION and any(rewrites):
            standing = []
        standing += group
    return standing


def _offers(entries: Sequence[Entry], arity: int) -> list[Snippet]:
    """The snippets that each hold a whole solution."""
    helpers = {name for entry in entries if _is_solution(entry) for name in entry.mentions}
    whole = (e for e in entries if _is_solution(e) and e.accepts(arity) and e.name not in helpers)
    return list(dict.fromkeys(entry.snippet for entry in whole))


def _preferred(offers: Sequence[Snippet], closing: str) -> Snippet | None:
    if len(offers) < 2:
        return None
    if (place := picked(closing, len(offers))) is not None:
        return offers[place]
    return next((snippet for snippet in offers if RECOMMENDED.search(snippet.lead)), None)


def is_spread(entries: Sequence[Entry], closing: str, arity: int) -> bool:
    """Whether the reply lays out solutions to different tasks and leaves the choice to the user.

    Numbered ways to do one thing are not a spread: the last counts, unless the reply prefers another.
    """
    offers = _offers(entries, arity)
    if len(offers) < 2 or _preferred(offers, closing):
        return False
    roles = {snippet.role for snippet in offers}
    if Role.CONDITIONAL in roles and roles <= set(_ASIDES):
        return True
    on_a_par = offers[0].role is Role.OPTION or roles == {Role.PLAIN}
    return on_a_par and bool(_ASKS_WHICH.search(closing) or _READINGS.search(offers[0].before))


def _words(name: str) -> set[str]:
    return {word.lower()[:4] for word in re.findall(r"[A-Z]?[a-z]+", name)}


def choose(entries: Sequence[Entry], closing: str, name: str, arity: int, *, required: bool) -> Entry | None:
    """The answer, by the reply's own structure and words. No test is run to find it."""
    candidates = [e for e in entries if e.name == name or (not required and _is_solution(e))]
    plausible = [
        e for e in candidates if e.accepts(arity) and e.returns_value and not _PRESENTATION.match(e.name)
    ]
    helpers = {used for entry in plausible for used in entry.mentions}
    snippets = list(dict.fromkeys(entry.snippet for entry in entries))
    preferred = _preferred(_offers(entries, arity), closing)
    order = {snippet: index for index, snippet in enumerate(snippets)}
    names = {entry.name for entry in candidates}
    spare = {snippet for snippet in snippets if snippet.role in (*_ASIDES, Role.OFFERED)}
    # An offer that builds on the functions before it is the solution's next step.
    spare -= {e.snippet for e in plausible if e.snippet.role is Role.OFFERED and e.mentions & names}
    shown = {
        used
        for snippet in snippets
        for statement in snippet.statements
        if not isinstance(statement.node, Function | ast.ClassDef | None)
        for used in statement.uses
    }

    def rank(entry: Entry) -> tuple[int, ...]:
        return (
            entry.accepts(arity),
            entry.returns_value,
            entry.snippet is preferred,
            entry.snippet not in spare,
            entry.name == name,
            entry.owner in (None, "Solution"),
            not _PRESENTATION.match(entry.name),
            entry.name not in helpers,
            not entry.name.startswith("_"),
            order[entry.snippet],
            len(_words(entry.name) & _words(name)),
            entry.name in shown,
        )

    def rank_of_name(entry: Entry) -> tuple[int, ...]:
        return entry.snippet is preferred, entry.snippet not in spare, order[entry.snippet]

    # A name means its last definition, however much better an earlier one looks.
    latest = {(entry.owner, entry.name): entry for entry in sorted(candidates, key=rank_of_name)}
    return max(reversed(latest.values()), key=rank, default=None)
