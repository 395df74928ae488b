"""The top-level statements in a piece of text, and the names that each binds and uses."""

import __future__

import ast
import dis
import re
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import CodeType

Function = ast.FunctionDef | ast.AsyncFunctionDef

_FILE = "<reply>"
_GLOBAL_ACCESS = ("LOAD_NAME", "LOAD_GLOBAL", "STORE_GLOBAL")
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# Some CPython releases fail with SystemError when two threads build syntax trees at once.
_PARSER = threading.Lock()
warnings.filterwarnings("ignore", module=_FILE)

_DEFINITION = re.compile(r"(?:async[ \t]+)?def[ \t]+(\w+)[ \t]*\(|class[ \t]+(\w+)[ \t]*[(:]")
_CODE_START = re.compile(
    r"@\w|import \w|from [\w.]+ import |(?:for|if|while|try|with)\b.*:|"
    r"[A-Za-z_][\w.]*(?:, ?\w+)*(?:[(\[]|(?:: ?[\w\[\], ]+)? ?[-+*|]?=)"
)
_CONTINUATION = re.compile(r"[)\]}#]|(?:else|elif|except|finally)\b.*:")
_STRING_OR_COMMENT = re.compile(r"""\"\"\"|'''|#.*|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?""")


def parse(source: str) -> ast.Module | None:
    try:
        with _PARSER:
            return ast.parse(source, _FILE)
    except _UNPARSABLE:
        return None


def module_level(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all within it, short of the insides of functions and classes."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, Function | ast.ClassDef | ast.Lambda | ast.comprehension):
            pending.extend(ast.iter_child_nodes(node))


@dataclass(frozen=True, eq=False)
class Statement:
    source: str
    node: ast.stmt | None
    """None for a definition that is not valid Python."""

    @cached_property
    def binds(self) -> frozenset[str]:
        if self.node is None:
            heading = _DEFINITION.search(self.source)
            return frozenset(filter(None, heading.groups() if heading else ()))
        names: set[str] = set()
        for node in module_level(self.node):
            if isinstance(node, Function | ast.ClassDef):
                names.add(node.name)
            elif isinstance(node, ast.alias):
                names.add(node.asname or node.name.partition(".")[0])
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.add(node.id)
        return frozenset(names)

    @cached_property
    def uses(self) -> frozenset[str]:
        """The module's names that it reads or that its functions assign."""
        # Type hints are never evaluated, but a decorator such as `dataclass` may look their names up.
        reads_hints = isinstance(self.node, ast.ClassDef) and self.node.decorator_list
        flags = 0 if reads_hints else __future__.annotations.compiler_flag
        try:
            with _PARSER:
                pending = [compile(self.source, _FILE, "exec", flags, dont_inherit=True)]
        except _UNPARSABLE:
            return frozenset()
        names: set[str] = set()
        while pending:
            code = pending.pop()
            pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
            names.update(step.argval for step in dis.get_instructions(code) if step.opname in _GLOBAL_ACCESS)
        return frozenset(names)


def _whole(source: str) -> list[Statement] | None:
    tree = parse(source)
    if tree is None:
        return None
    lines = source.encode().split(b"\n")
    found = []
    for node in tree.body:
        decorators = getattr(node, "decorator_list", None)
        first, start = (decorators[0].lineno, 0) if decorators else (node.lineno, node.col_offset)
        own = lines[first - 1 : node.end_lineno]
        if len(own) == 1:
            own[0] = own[0][start : node.end_col_offset]
        else:
            own[0], own[-1] = own[0][start:], own[-1][: node.end_col_offset]
        found += _split_import(node) or [Statement(b"\n".join(own).decode(), node)]
    return found


def _split_import(node: ast.stmt) -> list[Statement]:
    """One statement a name, so that an import that the answer never uses can be left out."""
    if isinstance(node, ast.Import):
        parts: list[ast.stmt] = [ast.Import([alias]) for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        parts = [ast.ImportFrom(node.module, [alias], node.level) for alias in node.names]
    else:
        return []
    return [Statement(ast.unparse(part), part) for part in parts]


def _open_quote(line: str, quote: str) -> str:
    """The triple quote that is open after this line, given the one that was open before it."""
    position = 0
    while True:
        if quote:
            position = line.find(quote, position) + 3
            if position < 3:
                return quote
        found = _STRING_OR_COMMENT.search(line, position)
        if not found:
            return ""
        quote, position = found[0] if found[0] in ('"""', "'''") else "", found.end()


def _stretches(text: str) -> Iterator[str]:
    """Each run of lines that looks like one statement, moved to the margin. Prose is passed over."""
    lines: list[str] = []
    margin, quote, last = 0, "", ""
    for line in text.split("\n"):
        code = line.lstrip()
        indent = len(line) - len(code)
        defines = _DEFINITION.match(code)
        if lines and (
            quote
            or not code
            or indent > margin
            or (indent == margin and _CONTINUATION.match(code))
            or (last.startswith("@") and (defines or code.startswith("@")))
            or (last.endswith((",", "(", "[", "{", "\\")) and not defines)
        ):
            lines.append(line[min(indent, margin) :])
        else:
            if lines:
                yield "\n".join(lines)
            lines, margin = [code] if defines or _CODE_START.match(code[:300]) else [], indent
        if lines and code:
            quote, last = _open_quote(code, quote), code.rstrip()
    if lines:
        yield "\n".join(lines)


def statements_in(text: str, *, prose: bool = False) -> list[Statement]:
    """Where the text is not all Python, the parts that are, and the definitions that are broken."""
    text = text.encode(errors="replace").decode().replace("\r", "\n")
    if not prose and (whole := _whole(text)) is not None:
        return whole
    found = []
    for stretch in _stretches(text):
        if (whole := _whole(stretch)) is not None:
            found += whole
        elif _is_broken_definition(stretch):
            found.append(Statement(stretch.rstrip(), None))
    return found


def _is_broken_definition(stretch: str) -> bool:
    """A signature that is quoted without a body is not one."""
    if not (_DEFINITION.search(stretch) if stretch[0] == "@" else _DEFINITION.match(stretch)):
        return False
    code = [line for line in stretch.split("\n") if line.strip() and not line.lstrip().startswith("#")]
    return not code[-1].rstrip().endswith((":", ")")) or any(
        line.rstrip().endswith(":") for line in code[:-1]
    )
