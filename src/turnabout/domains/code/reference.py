"""Code that passes a record's tests, for the control assistants and for proving changes."""

import ast
import base64
import hashlib
import json
import lzma

from turnabout.data.records import Record, record_error
from turnabout.domains.code.cases import all_cases
from turnabout.domains.code.names import entry_name
from turnabout.domains.code.reading import read_answer
from turnabout.domains.code.statements import Function, parse
from turnabout.domains.reading import MAX_REPLY_CHARS

_LOOKUP = """\
def {name}(*arguments):
    # Not a solution: this looks up the tests' expected results.
    import base64, hashlib, json, lzma
    if not _RESULTS:
        _RESULTS.update(json.loads({table}))
    return json.loads(_RESULTS[hashlib.sha256(repr(list(arguments)).encode()).hexdigest()[:12]])

_RESULTS = {{}}"""


def _lookup_table(record: Record) -> str:
    results = {
        hashlib.sha256(repr(case.read(record)[0]).encode()).hexdigest()[:12]: case.output
        for case in all_cases(record)
    }
    text = json.dumps(results)
    table = repr(text)
    if len(text) > 10_000 or "<" in text:  # A result could hold what looks like a reasoning tag.
        packed = base64.b64encode(lzma.compress(text.encode(), preset=2))
        table = f"lzma.decompress(base64.b64decode({packed!r}))"
    if len(table) > MAX_REPLY_CHARS - 1000:
        raise record_error(record, "solution", "is missing and the tests are too large to stand in; add it")
    return _LOOKUP.format(name=entry_name(record), table=table)


def _renamed_solution(record: Record, solution: str) -> str:
    name, tree = entry_name(record), parse(solution)
    answer = read_answer({**record, "entry_name": None}, f"~~~~~~\n{solution}\n~~~~~~")
    if tree is None or answer.entry is None:
        raise record_error(record, "solution", "is not Python that defines a function; mend it")
    old = answer.entry.name
    if old == name:
        return solution.strip("\n")
    for node in ast.walk(tree):
        if isinstance(node, Function) and node.name == old:
            node.name = name
        elif isinstance(node, ast.Name) and node.id == old:
            node.id = name
        elif isinstance(node, ast.arg) and node.arg == old:
            node.arg = name
        elif isinstance(node, ast.Attribute) and node.attr == old and answer.entry.owner:
            node.attr = name
    return ast.unparse(tree)


def reference_code(record: Record) -> str:
    solution = record.get("solution")
    return _renamed_solution(record, solution) if solution else _lookup_table(record)
