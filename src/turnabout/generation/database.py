"""SQL queries. A family gives `sql`, over tables that take their names from one of the `businesses`."""

import random
import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import Any

from turnabout.data.records import Record, seeded
from turnabout.domains.base import Resources
from turnabout.domains.database.compare import difference
from turnabout.domains.database.stores import reference_result, stores_of
from turnabout.generation.drafts import Draft
from turnabout.generation.family import Family, UnfitError, Values, filled, options

_ITEMS = """\
CREATE TABLE <items> (
  id INTEGER PRIMARY KEY,
  name TEXT,
  <group> TEXT,
  price INTEGER,
  <size> INTEGER
);"""
_PERSONS_AND_EVENTS = """\
CREATE TABLE <persons> (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  age INTEGER,
  email TEXT
);
CREATE TABLE <events> (
  id INTEGER PRIMARY KEY,
  <person>_id INTEGER REFERENCES <persons>(id),
  <item>_id INTEGER REFERENCES <items>(id),
  <units> INTEGER,
  status TEXT, -- 'paid', 'unpaid', 'refunded'
  date TEXT -- YYYY-MM-DD
);"""
_FILLINGS = 8
"""A business has this many sets of rows, so that tasks can share the work of building a database."""
_FILLINGS_A_TASK = 2
_CONDITION = re.compile(r"[\w.]+(?:\([\w.*]+\))? (?P<operator>[<>!]?=|[<>]|LIKE|IN) (?:'[^']*'|\d+|\('.*?\))")
_OTHER_STRICTNESS = {">": ">=", ">=": ">", "<": "<=", "<=": "<"}


class DatabaseDraft(Draft):
    defining = "reference_sql"

    def __init__(self, family: Family, chance: random.Random) -> None:
        self.fillings = chance.sample(range(_FILLINGS), _FILLINGS_A_TASK)
        super().__init__(family, chance)

    def fields_for(self, values: Values) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "fully_specified_question": filled(self.question, values),
            "reference_sql": filled(self.spec["sql"], values),
            "schema_sql": _schema(values, self.family.easy),
            "db_sql": [_script(values["items"], filling, self.family.easy) for filling in self.fillings],
        }
        for store in stores_of(fields, Resources()):
            # Many wrong queries also find nothing, or count zero.
            if not any(map(any, reference_result(fields, store).rows)):
                raise UnfitError
        _tell_apart(fields, _forgetful(fields["reference_sql"]))
        return fields

    def with_changes(self, record: Record, templates: list[str]) -> Record:
        # Asked of revised queries too, this would leave most tasks short of changes.
        _tell_apart(record, _off_by_one(record["reference_sql"]))
        return super().with_changes(record, templates)


def _forgetful(sql: str) -> Iterator[str]:
    """The query without one of its conditions."""
    for found in _CONDITION.finditer(sql):
        yield f"{sql[: found.start()]}TRUE{sql[found.end() :]}"


def _off_by_one(sql: str) -> Iterator[str]:
    """The query with one limit taken in where it should be left out, or the reverse."""
    for found in _CONDITION.finditer(sql):
        if other := _OTHER_STRICTNESS.get(found["operator"]):
            yield f"{sql[: found.start('operator')]}{other}{sql[found.end('operator') :]}"


def _tell_apart(task: Record, rivals: Iterator[str]) -> None:
    """`UnfitError` if the task's rows would let one of these wrong queries pass."""
    stores = stores_of(task, Resources())
    for rival in rivals:
        if not any(
            difference(store, task["reference_sql"], reference_result(task, store), store.query(rival))
            for store in stores
        ):
            raise UnfitError


def _schema(business: Values, easy: bool) -> str:
    return filled(_ITEMS if easy else f"{_ITEMS}\n{_PERSONS_AND_EVENTS}", business)


@cache
def _script(items: str, filling: int, easy: bool) -> str:
    business = next(each for each in options("businesses", {}) if each["items"] == items)
    tables = _rows(business, seeded("rows", items, filling))
    inserts = [
        f"INSERT INTO {business[table]} VALUES {','.join(map(repr, rows))};".replace(", ", ",")
        for table, rows in tables.items()
        if table == "items" or not easy
    ]
    return "\n".join([_schema(business, easy), *inserts])


def _rows(business: Values, chance: random.Random) -> dict[str, list[tuple[Any, ...]]]:
    """Numbers and dates lie on the same grids as the families' limits, so that `>` and `>=` often differ."""

    def one(pool: str) -> Any:
        return chance.choice(options(pool, business))

    items = [
        (number, name, one("groups"), one("10..170 by 5"), one("10..170 by 5"))
        for number, name in enumerate(chance.sample(options("titles", {}), 24), 1)
    ]
    persons = [
        (number, name, one("cities"), one("18..70 by 2"), f"{name.lower()}@example.com")
        for number, name in enumerate(chance.sample(options("people", {}), 18), 1)
    ]
    # The last few persons and items have no events, which tells an outer join from an inner one.
    events = [
        (number, one("1..16"), one("1..21"), one("1..9"), one("statuses"), _day(chance))
        for number in range(1, 101)
    ]
    return {"items": items, "persons": persons, "events": events}


def _day(chance: random.Random) -> str:
    return str(date(2025, 1, 1) + timedelta(days=15 * chance.randrange(25)))
