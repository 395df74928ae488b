"""A database's tables, columns and values, from which changes are drawn."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from turnabout.domains.database.outline import Outline
from turnabout.domains.database.tokens import identifier
from turnabout.domains.database.wording import words_of
from turnabout.isolation.sql import Store

_SAMPLE_ROWS = 5_000
_FOREIGN_KEY = re.compile(
    r"foreign\s+key\s*\(\W*(\w+)\W*\)\s*references\W+(\w+)\W*?\(\W*(\w+)", re.IGNORECASE
)


class Column(NamedTuple):
    table: str
    name: str

    @property
    def label(self) -> str:
        return " ".join(words_of(self.name))

    @property
    def is_key(self) -> bool:
        return self.label.endswith("id")


class Catalog:
    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        listed = stores[0].query("SELECT name, sql FROM sqlite_master WHERE type = 'table'").rows
        self._definitions = {name.lower(): sql for name, sql in listed}
        self._columns = {
            table.lower(): [
                Column(table, name)
                for name in stores[0].query(f"SELECT * FROM {identifier(table)} LIMIT 0").columns
            ]
            for table, _ in listed
        }

    def columns(self, table: str) -> list[Column]:
        return self._columns.get(table.lower(), [])

    def find(self, table: str, name: str) -> Column | None:
        return next((column for column in self.columns(table) if column.name.lower() == name.lower()), None)

    def resolve(self, query: Outline, index: int) -> tuple[str, Column] | None:
        """The column that a token names, and what the query calls its table."""
        tables = query.tables(query.places[index].select)
        qualifier = query.tokens[index - 2].bare.lower() if query.key(index - 1) == "." else None
        for alias, table in tables.items():
            if qualifier in (None, alias) and (column := self.find(table, query.tokens[index].bare)):
                return alias, column
        return None

    def is_shared(self, column: Column) -> bool:
        """Whether another table has a column that a reader could take for this one."""
        others = (other for table in self._columns.values() for other in table if other.table != column.table)
        return any(other.label == column.label for other in others)

    def target(self, column: Column) -> Column | None:
        """The column that a foreign key points to."""
        for name, table, key in _FOREIGN_KEY.findall(self._definitions[column.table.lower()]):
            if name.lower() == column.name.lower():
                return self.find(table, key)
        return None

    def values(self, column: Column) -> list[Any]:
        """A sample of its values in every database, the commonest first."""
        name, table = identifier(column.name), identifier(column.table)
        sql = f"SELECT {name} FROM {table} GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {_SAMPLE_ROWS}"
        return list(dict.fromkeys(row[0] for store in self.stores for row in store.query(sql).rows))

    def is_numeric(self, column: Column) -> bool:
        """Numbers stored as text are left alone: a query may rightly compare them either way."""
        return all(isinstance(value, int | float | None) for value in self.values(column))

    def is_unique(self, column: Column) -> bool:
        sql = f"SELECT count(*) = count(DISTINCT {identifier(column.name)}) FROM {identifier(column.table)}"
        return all(store.query(sql).rows[0][0] for store in self.stores)
