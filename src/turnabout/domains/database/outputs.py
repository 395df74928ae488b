"""Changes to what a query returns: one column swapped for another, or one added."""

import re
from collections.abc import Iterator
from itertools import chain

from turnabout.data.records import Record
from turnabout.domains.database.catalog import Catalog, Column
from turnabout.domains.database.compare import difference
from turnabout.domains.database.outline import AGGREGATES, COMPOUNDS, Outline
from turnabout.domains.database.tokens import identifier
from turnabout.domains.database.wording import Draft, last_shard, plural, touches, words_of

_ASKS_FOR_OUTPUT = re.compile(
    r"\b(?:return|retriev|provid|show|display|output|give|list|report|calculat|comput|determin|identif|add|also"
    r"|column|field|result|names?\b|ids?\b|count\b|total|(?<!only )(?<!to )includ|just\b)",
    re.IGNORECASE,
)
_BEFORE_FIELD = r"(?:\b(?:the|and|their|its|his|her|list|show|find|return|give|are|is)|,|['’]s) +"
# In "country of origin", what follows belongs to the field.
_AFTER_FIELD = r"(?= (?:of(?! (?:origin|birth|residence|issue|manufacture)\b)|and|for)\b| ?[,.?]|$)"
_FUNCTION_WORDS = {"MAX": "highest", "MIN": "lowest", "AVG": "average"}


def output_drafts(record: Record, query: Outline, catalog: Catalog) -> list[Iterator[Draft]]:
    """The ways to swap each output field, and then the ways to add one."""
    if query.has_outer(*COMPOUNDS):
        lookup = as_lookup(query, catalog)
        if lookup is None:
            return []
        query = lookup
    items = query.outer("SELECT")
    if not items or query.has_outer("WITH", "OVER") or any(query.key(item[-1]) == "*" for item in items):
        return []
    fields = [(item, found) for item in items if (found := _plain_field(query, item, catalog))]
    swaps = [_swaps(record, query, catalog, item, *found) for item, found in fields]
    aliases = dict.fromkeys(alias for _, (alias, _) in fields)
    columns = (
        (f"the {_name(column, True)}", sql)
        for alias in aliases
        for column, sql in _spare_columns(query, catalog, alias)
    )
    return [*swaps, _additions(record, query, chain(columns, _spare_aggregates(query, catalog)))]


def as_lookup(query: Outline, catalog: Catalog) -> Outline | None:
    """A compound query as `SELECT ... FROM table WHERE ... IN (compound)`, which can take other columns."""
    found = [_plain_field(query, item, catalog) for item in query.outer("SELECT")]
    columns = [field[1] for field in found if field]
    if len(columns) == 1 and not catalog.is_unique(columns[0]):
        columns = [catalog.target(columns[0]) or columns[0]]
    if (
        len(columns) < len(found)
        or len({column.table for column in columns}) != 1
        or query.has_outer("ORDER")
    ):
        return None
    names = ", ".join(identifier(column.name) for column in columns)
    inner = query.text(range(len(query.tokens)))
    sql = f"SELECT {names} FROM {identifier(columns[0].table)} WHERE ({names}) IN ({inner})"
    same = not any(difference(s, query.sql, s.query(query.sql), s.query(sql)) for s in catalog.stores)
    return Outline.of(sql) if same and any(map(catalog.is_unique, columns)) else None


def _plain_field(query: Outline, item: list[int], catalog: Catalog) -> tuple[str, Column] | None:
    is_plain = len(item) == 1 or (len(item) == 3 and query.key(item[1]) == ".")
    return catalog.resolve(query, item[-1]) if is_plain else None


def _name(column: Column, with_table: bool) -> str:
    return f"{column.label} (from the {column.table} table)" if with_table else column.label


def _has_aggregate(query: Outline) -> bool:
    selected = chain.from_iterable(query.outer("SELECT"))
    return any(query.key(index) in AGGREGATES and query.key(index + 1) == "(" for index in selected)


def _appended(query: Outline, expression: str) -> str:
    last = query.outer("SELECT")[-1]
    return query.replaced(last, f"{query.text(last)}, {expression}")


def _columns_of(query: Outline, catalog: Catalog, alias: str) -> list[tuple[Column, str]]:
    """A table's columns and their SQL, keys last. There are none if the query reads the table twice."""
    tables = query.tables(query.places[query.outer("SELECT")[0][0]].select)
    if list(tables.values()).count(tables[alias]) > 1:
        return []
    prefix = f"{identifier(alias)}." if len(tables) > 1 else ""
    columns = [column for column in catalog.columns(tables[alias]) if not catalog.target(column)]
    return [(column, prefix + identifier(column.name)) for column in sorted(columns, key=lambda c: c.is_key)]


def _spare_columns(query: Outline, catalog: Catalog, alias: str) -> Iterator[tuple[Column, str]]:
    """The table's unselected columns that have exactly one value for each row of the result."""
    groups = [found[1] for item in query.outer("GROUP") if (found := _plain_field(query, item, catalog))]
    if _has_aggregate(query) and not groups:
        return
    selected = {query.tokens[index].bare.lower() for item in query.outer("SELECT") for index in item}
    for column, sql in _columns_of(query, catalog, alias):
        # A column called "highest" would be taken for a statistic.
        if column.name.lower() in selected or column.label in _FUNCTION_WORDS.values():
            continue
        if query.has_outer("GROUP"):
            keys = (catalog.find(column.table, group.name) for group in groups)
            if not any(key and catalog.is_unique(key) for key in keys):
                continue
            spread = _appended(query, f"count(DISTINCT {sql})")
            if any(row[-1] > 1 for store in catalog.stores for row in store.query(spread).rows):
                continue
        yield column, sql


def _spare_aggregates(query: Outline, catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Other statistics of the rows that the query already sums up."""
    if not _has_aggregate(query):
        return
    selected = [index for item in query.outer("SELECT") for index in item]
    summed = {found[1] for i in selected if query.key(i + 1) == ")" and (found := catalog.resolve(query, i))}
    present = {
        (query.key(item[0]), found[1])
        for item in query.outer("SELECT")
        if len(item) > 2 and (found := catalog.resolve(query, item[-2]))
    }
    tables = query.tables(query.places[selected[0]].select)
    # Nobody asks for the highest id.
    columns = [pair for alias in tables for pair in _columns_of(query, catalog, alias) if not pair[0].is_key]
    scope = "in each group" if query.has_outer("GROUP") else "over the same rows"
    for column, sql in sorted(columns, key=lambda pair: pair[0] not in summed):
        for function, word in _FUNCTION_WORDS.items():
            # A join repeats rows, which moves an average but not an extreme.
            unclear = function == "AVG" and (len(tables) > 1 or column not in summed)
            if not unclear and (function, column) not in present and catalog.is_numeric(column):
                yield f"the {word} {_name(column, True)} {scope}", f"{function.lower()}({sql})"
    for column, sql in columns:
        if column not in summed and _is_category(column, catalog) and not query.has_outer("GROUP"):
            yield f"the number of different values of {_name(column, True)} {scope}", f"count(DISTINCT {sql})"


def _is_category(column: Column, catalog: Catalog) -> bool:
    """Text that repeats, with no blank or variant spelling that would leave its count in doubt."""
    values = catalog.values(column)
    spellings = {value.strip().lower() for value in values if isinstance(value, str)} - {"", "null"}
    return len(spellings) == len(values) and not catalog.is_unique(column)


def _swaps(
    record: Record, query: Outline, catalog: Catalog, item: list[int], alias: str, column: Column
) -> Iterator[Draft]:
    question = record["fully_specified_question"]
    uses = [i for i, token in enumerate(query.tokens) if token.bare.lower() == column.name.lower()]
    if query.has_outer("DISTINCT") or any(
        query.places[i].clause in ("WHERE", "ORDER", "GROUP") for i in uses
    ):
        return
    if any(
        query.tokens[i].kind == "number" for key in query.outer("ORDER") + query.outer("GROUP") for i in key
    ):
        return
    words = words_of(column.name)
    shorter = [word for word in words if not touches(column.table, word) and word not in ("code", "address")]
    for phrase in (" ".join(words), " ".join(shorter)):
        forms = rf"\b(?:{re.escape(phrase)}|{re.escape(plural(phrase))})\b"
        found = re.search(rf"{_BEFORE_FIELD}({forms}){_AFTER_FIELD}", question, re.IGNORECASE)
        if phrase and found and len(re.findall(forms, question, re.IGNORECASE)) == 1:
            break
    else:
        return
    if last_shard(record, re.compile(forms, re.IGNORECASE).search) is None:
        return
    after = last_shard(record, lambda shard: touches(shard, phrase))
    assert after is not None
    several = len(query.outer("SELECT")) > 1
    requirement, old = "one of the output fields" if several else "the output field", f"the {phrase}"
    if several and len(query.tables(query.places[item[0]].select)) > 1:
        old += f" (from the {column.table} table)"
    for other, sql in _spare_columns(query, catalog, alias):
        # A question that already speaks of the new column would muddle the two.
        if other.is_key or re.search(rf"\b{re.escape(other.label)}", question, re.IGNORECASE):
            continue
        if other.label in words_of(other.table) or touches(other.label, phrase):
            continue
        name = _name(other, catalog.is_shared(other))
        revised = question[: found.start(1)] + name + question[found.end(1) :]
        yield Draft(requirement, old, f"the {name}", after, revised, query.replaced(item, sql))


def _additions(record: Record, query: Outline, extras: Iterator[tuple[str, str]]) -> Iterator[Draft]:
    question = record["fully_specified_question"].strip()
    if re.search(r"\b(?:only|just|nothing else)\b", question, re.IGNORECASE):
        return
    names = " ".join(
        query.tokens[item[-1 - (query.key(item[-1]) == ")")]].bare for item in query.outer("SELECT")
    )
    after = last_shard(record, lambda shard: _ASKS_FOR_OUTPUT.search(shard) or touches(shard, names))
    after = record["shards"][-1]["shard_id"] if after in (None, record["shards"][0]["shard_id"]) else after
    stop = "" if question.rstrip("'\"")[-1:] in ".?!" else "."
    for words, sql in extras:
        revised = f"{question}{stop} The result should also have a column for {words}."
        new = f"the requested columns plus {words}"
        yield Draft("the output", "just the requested columns", new, after, revised, _appended(query, sql))
