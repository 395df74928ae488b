import json
from contextlib import suppress

import pytest

from turnabout.data.records import Change, changes_of, revise
from turnabout.domains.base import NoSafeChangeError, Resources
from turnabout.domains.database import Database

DOMAIN, HERE = Database(), Resources()
SCRIPT = """
CREATE TABLE shop (id INTEGER PRIMARY KEY, name TEXT, city TEXT, staff INTEGER);
INSERT INTO shop VALUES
(1,'Anvil','Leeds',4), (2,'Birch','York',9), (3,'Cobalt','Leeds',12), (4,'Dune','York',3);
CREATE TABLE sale (shop_id INTEGER, price INTEGER, FOREIGN KEY (shop_id) REFERENCES shop(id));
INSERT INTO sale VALUES (1,5), (1,8), (2,3), (3,20), (3,6), (3,1);
"""


def task(question, sql, *shards):
    return {
        "task": "database",
        "db_sql": SCRIPT,
        "fully_specified_question": question,
        "reference_sql": sql,
        "shards": [{"shard_id": n, "shard": text} for n, text in enumerate(("some shops", *shards), 1)],
    }


SQL = "SELECT name FROM shop WHERE city = 'Leeds' AND staff > 5"
SHOPS = task(
    "Give the names of shops in Leeds with more than five staff.",
    SQL,
    "those in Leeds",
    "with more than 5 staff",
    "Leeds is the one that matters",
    "return their names",
)


def derived(record, resources=HERE):
    """The record's changes, each proved against both versions of the task."""
    changes = changes_of(DOMAIN.derive(record, resources))
    versions = [record, *(revise(record, change) for change in changes)]
    for asked in versions:
        passes = [DOMAIN.grade(asked, DOMAIN.reference_reply(v), resources).correct for v in versions]
        assert passes == [version is asked for version in versions]
    return changes


def test_conditions_and_outputs_change():
    city, staff, swap, addition = derived(SHOPS)
    assert (city.old, city.new, city.after_shard) == ("'Leeds'", "'York'", 4)
    assert city.revised["reference_sql"] == SQL.replace("Leeds", "York")
    assert (staff.old, staff.after_shard) == ("5", 3)
    assert f"more than {staff.new} staff" in staff.revised["fully_specified_question"]
    assert (swap.old, swap.new, swap.after_shard) == ("the name", "the city", 5)
    assert swap.revised["fully_specified_question"].startswith("Give the city of shops")
    assert "column for the city (from the shop table)" in addition.revised["fully_specified_question"]


def test_a_count_gains_statistics_that_someone_could_want():
    record = task("How many shops are there?", "SELECT count(*) FROM shop", "return their number")
    added = [change.revised["reference_sql"].split(", ")[1].split(" FROM")[0] for change in derived(record)]
    assert added == ["max(`staff`)", "min(`staff`)", "count(DISTINCT `city`)"]


def test_a_field_is_not_swapped_out_of_a_longer_name():
    record = task("Give the city of origin of each shop.", "SELECT city FROM shop", "return the city")
    assert {change.requirement for change in derived(record)} == {"the output"}


def test_a_count_of_nothing_gains_no_second_zero():
    record = task(
        "How many shops sold nothing at all?", "SELECT count(*) FROM shop WHERE id < 1", "count them"
    )
    with pytest.raises(NoSafeChangeError):
        derived(record)


def test_a_sort_and_a_limit_change():
    sql = "SELECT id FROM shop ORDER BY staff DESC LIMIT 2"
    limit, way, *_ = derived(task("Which 2 shops have the most staff?", sql, "the most staff", "top 2"))
    assert limit.revised["reference_sql"] == sql.replace("2", "3")
    assert way.revised["fully_specified_question"] == "Which 2 shops have the fewest staff?"


def test_a_compound_query_takes_a_column():
    sql = (
        "SELECT shop_id FROM sale EXCEPT SELECT shop_id FROM sale WHERE price > (SELECT avg(price) FROM sale)"
    )
    record = task("Which shops sold, but never above the average price?", sql, "return their ids")
    assert DOMAIN.grade(revise(record, derived(record)[0]), "SELECT 2, 'Birch'", HERE).correct


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("Which shops are in Hull?", "SELECT name FROM shop WHERE city = 'Hull'"),
        ("Which cities have shops?", "SELECT city FROM shop GROUP BY city"),
        ("Show all about shops in the north.", "SELECT * FROM shop WHERE city = 'York'"),
    ],
)
def test_nothing_is_guessed(question, sql):
    with pytest.raises(NoSafeChangeError):
        DOMAIN.derive(task(question, sql, question), HERE)


@pytest.mark.parametrize(
    ("sql", "after", "fault"),
    [
        (SQL.replace("Leeds", "York"), 4, None),
        (SQL.replace("name", "staff"), 5, None),
        (SQL.replace("Leeds", "York"), 2, "shard 4 restates"),
        (SQL.replace("Leeds", "Hull"), 4, "returns nothing"),
        (SQL.replace("Leeds", "York").replace("5", "8"), 4, "2 requirements"),
        (SQL.replace("Leeds", "York").replace("name", "id"), 5, "2 requirements"),
        (SQL.lower().replace("leeds", "Leeds"), 5, "0 requirements"),
        ("SELECT nope", 5, "does not run"),
    ],
)
def test_change_faults(sql, after, fault):
    change = Change("it", "old", "new", after, {"fully_specified_question": "Other.", "reference_sql": sql})
    faults = DOMAIN.change_faults(SHOPS, change, HERE)
    assert [fault in found for found in faults] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("inactive", "reply", "uses"),
    [
        (SQL.replace("Leeds", "York"), "SELECT name FROM shop WHERE id = 2", True),
        (SQL.replace("Leeds", "York"), "SELECT oops FROM shop WHERE city IN ('york', 'Leeds')", True),
        (
            SQL.replace("Leeds", "York"),
            "Not York, then:\n```sql\nSELECT id FROM shop -- not 'York'\n```",
            False,
        ),
        (SQL.replace("Leeds", "York"), "Should it be York?", False),
        (SQL.replace("5", "1"), "SELECT id FROM shop WHERE staff > 1.0", True),
        (SQL.replace("5", "1"), "SELECT id FROM shop WHERE EXISTS (SELECT 1) ORDER BY 1", False),
        (SQL.replace("name", "staff"), "SELECT s.name, s.staff FROM shop s", True),
        (SQL.replace("name", "staff"), "SELECT name FROM shop WHERE staff > 5", False),
        (SQL.replace("name", "staff"), SQL, False),
    ],
)
def test_uses_inactive(inactive, reply, uses):
    assert DOMAIN.uses_inactive(SHOPS, {**SHOPS, "reference_sql": inactive}, reply, HERE) == uses


def test_most_public_records_get_sound_changes(public_data):
    resources = Resources(public_data / "spider/databases")
    counts = []
    for line in (public_data / "lic/database.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        if (resources.databases / record["db_id"]).is_dir():
            with suppress(NoSafeChangeError):
                counts.append(len(derived(record, resources)))
    assert len(counts) >= 42
    assert counts.count(4) >= 30
