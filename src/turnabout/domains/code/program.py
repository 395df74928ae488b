"""The code that an entry needs: its helpers, constants and imports, without the usage examples."""

import ast
import builtins
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from turnabout.domains.code.entries import Entry, is_stub
from turnabout.domains.code.snippets import Role, Snippet
from turnabout.domains.code.statements import Function, Statement, module_level

# Where two modules offer one name, the later has it.
_USUAL_MODULES = (
    "typing operator re string copy random statistics datetime fractions decimal dataclasses "
    "math bisect heapq itertools functools collections"
)
_CONSOLE = frozenset({"print", "input", "exit", "quit"})
_SETTING = re.compile(r"(?:decimal\.)?getcontext\(\)\.\w+ ?=|sys\.set_int_max_str_digits\(")
_IMPORT = ast.Import | ast.ImportFrom


@cache
def _usual_imports() -> dict[str, str]:
    imports = {}
    for module in map(import_module, _USUAL_MODULES.split()):
        for name in getattr(module, "__all__", dir(module)):
            if not hasattr(builtins, name):
                imports[name] = f"from {module.__name__} import {name}"
    imports |= {
        name: f"import {name}" for name in sys.stdlib_module_names if name not in ("this", "antigravity")
    }
    return imports | {"maxsize": "from sys import maxsize"}


def _supplied(name: str, source: str) -> str | None:
    """`bisect`, `copy`, `datetime` and `random` each name both a module and something in it."""
    if name in ("bisect", "copy", "datetime", "random"):
        members = re.findall(rf"\b{name}\.(\w+)", source)
        if not members or not hasattr(import_module(name), members[0]):
            return f"from {name} import {name}"
    return _usual_imports().get(name)


def _is_main_guard(node: ast.stmt | None) -> bool:
    return isinstance(node, ast.If) and any(getattr(n, "id", "") == "__name__" for n in ast.walk(node.test))


def _is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, Function | ast.ClassDef | None)


class _Linker:
    """Finds, for each name, the statements that give it its value."""

    def __init__(self, snippets: Sequence[Snippet], entry: Entry) -> None:
        self._entry_names = {entry.owner or entry.name}
        self.position: dict[Statement, int] = {}
        self._providers: dict[str, list[Statement]] = {}
        self._always: list[Statement] = []
        self._defined: set[str] = set()
        asides = (Role.OLD, Role.REJECTED, Role.WITHDRAWN, Role.OPTIONAL, Role.OFFERED, Role.CONDITIONAL)
        rivals = entry.snippet.role is Role.OPTION

        def weight(snippet: Snippet) -> int:
            if snippet is entry.snippet:
                return 1
            shows_usage = not any(map(_is_definition, snippet.statements)) and any(
                statement.uses & self._entry_names for statement in snippet.statements
            )
            return (
                0 if shows_usage or snippet.role in asides or (rivals and snippet.role is Role.OPTION) else 1
            )

        for snippet in sorted(snippets, key=weight):
            self._add(snippet)
        for snippet in snippets:
            for statement in snippet.statements:
                self.position[statement] = len(self.position)

    def _add(self, snippet: Snippet) -> None:
        own: dict[str, list[Statement]] = defaultdict(list)
        functions: dict[str, Statement] = {}
        for statement in snippet.statements:
            node = statement.node
            if _is_main_guard(node) or (is_stub(node) and statement.binds & self._defined):
                continue
            if _is_definition(statement):
                self._defined |= statement.binds
                for name in statement.binds:
                    own[name], functions[name] = [statement], statement
            elif isinstance(node, _IMPORT):
                for name in statement.binds - self._defined:  # Not `from solution import answer`.
                    own[name].append(statement)
            elif _SETTING.match(statement.source):
                own["*"].append(statement)
            elif not self._is_usage(statement):
                for name in statement.binds | self._altered(statement, own, functions):
                    own[name].append(statement)
        self._always += own.pop("*", ())
        self._providers |= own

    def _is_usage(self, statement: Statement) -> bool:
        if statement.node is None or not statement.binds.isdisjoint(self._entry_names):
            return False
        calls = (node.func for node in module_level(statement.node) if isinstance(node, ast.Call))
        return bool(statement.uses & _CONSOLE) or any(
            getattr(f, "id", "") in self._entry_names for f in calls
        )

    def _altered(
        self, statement: Statement, own: dict[str, list[Statement]], functions: dict[str, Statement]
    ) -> set[str]:
        """What a statement may fill in without binding it, as a loop fills a table."""
        node = statement.node
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute):
            return {part.id for part in ast.walk(node.targets[0]) if isinstance(part, ast.Name)}
        plain = isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
        if plain or isinstance(node, ast.Assert) or statement.uses & self._entry_names:
            return set()
        reached = set(statement.uses)
        for name in statement.uses & functions.keys():
            reached |= functions[name].uses
        if reached & self._entry_names:
            return set()
        return {
            n for n in reached if n not in functions and n in own and not isinstance(own[n][0].node, _IMPORT)
        }

    def link(self, root: Statement) -> tuple[list[Statement], set[str]]:
        """The statements in running order, and the names that none of them binds."""
        needed = {root, *self._always}
        pending, seen = [*root.binds, *(name for statement in needed for name in statement.uses)], set()
        while pending:
            if (name := pending.pop()) not in seen:
                seen.add(name)
                for statement in self._providers.get(name, ()):
                    rival = name in self._entry_names and _is_definition(statement)
                    if statement not in needed and not rival:
                        needed.add(statement)
                        pending += statement.uses
        ordered = sorted(needed, key=lambda s: (not isinstance(s.node, _IMPORT), self.position[s]))
        return ordered, seen - {name for statement in needed for name in statement.binds}


def assemble(snippets: Sequence[Snippet], entry: Entry) -> tuple[str, str]:
    """The usual imports that the code takes for granted, and the code."""
    statements, unbound = _Linker(snippets, entry).link(entry.statement)
    source = "\n".join(statement.source for statement in statements)
    imports = (_supplied(name, source) for name in sorted(unbound) if not hasattr(builtins, name))
    return "".join(f"{line}\n" for line in imports if line), source
