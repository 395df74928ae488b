"""From a reply to the one program that it gives as its answer."""

from dataclasses import dataclass

from turnabout.data.records import Record
from turnabout.domains.code.cases import public_cases
from turnabout.domains.code.entries import Entry, choose, is_spread, standing_entries
from turnabout.domains.code.names import entry_name
from turnabout.domains.code.program import assemble
from turnabout.domains.code.snippets import Snippet, snippets_in
from turnabout.domains.code.statements import statements_in


@dataclass(frozen=True)
class Answer:
    entry: Entry | None
    """None if the reply commits to no function."""
    defined: frozenset[str]
    """The names of its functions, methods and aliases, drafts aside."""
    imports: str = ""
    source: str = ""


def _given(record: Record, name: str) -> Snippet:
    """The imports and helpers in the task's own stub, which a reply need not repeat."""
    statements = statements_in(str(record.get("prompt") or ""))
    return Snippet([statement for statement in statements if statement.node and name not in statement.binds])


def read_answer(record: Record, text: str) -> Answer:
    name = entry_name(record)
    arity = len(public_cases(record)[0].read(record)[0])
    snippets = snippets_in(text)
    entries = standing_entries(snippets, arity)
    defined = frozenset(entry.name for entry in entries)
    required = bool(record.get("entry_name")) and name in defined
    closing = snippets[-1].after if snippets else ""
    spread = is_spread(entries, closing, arity)
    entry = None if spread else choose(entries, closing, name, arity, required=required)
    if entry is None:
        return Answer(None, defined)
    return Answer(entry, defined, *assemble([_given(record, name), *snippets], entry))
