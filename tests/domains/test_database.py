"""The verdicts on SQL."""

# ruff: noqa: E501
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout.domains import grade
from turnabout.domains.base import Resources
from turnabout.domains.database import Database
from turnabout.domains.verdict import Reason
from turnabout.errors import InputError

LINES = (Path(__file__).parents[1] / "cases/database.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
SCRIPT = CASES[0]["record"]["db_sql"]
RIGHT = "SELECT name FROM player WHERE age > 30"
WRONG = "SELECT name FROM player WHERE age > 20"


def task(reference=RIGHT, **fields):
    return {"task_id": "t1", "task": "database", "db_sql": SCRIPT, "reference_sql": reference, **fields}


def filled(template, answer, other):
    """[A] and [B] stand for fenced queries, {A} and {B} for bare ones."""
    text = template.replace("[A]", "\n```sql\n{A};\n```\n").replace("[B]", "\n```sql\n{B};\n```\n")
    lines = answer.replace(" FROM", "\nFROM").replace(" WHERE", "\n\nWHERE")
    return (
        text.replace("{A}", answer).replace("{B}", other).replace("{a}", answer.lower()).replace("{L}", lines)
    )


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_cases(case):
    assert grade(case["record"], case["reply"]).correct == case["correct"]


COMMITS_TO_A = [
    "{A}",
    "{a}",
    "The query is {A}.",
    "The query is {A}. It filters by age.",
    "The query is: {a}. It filters by age.",
    "You can use {A} to get them.",
    "Run {A} and you'll get the names.",
    "Run {A} and you get the names.",
    "Run {A}, which lists the names.",
    "Run {A} (this lists the names).",
    "Run {A} in your client.",
    "Run {A} - it lists the names.",
    "To select the players from the table, run:\n{L}\n\nAnd that is all.",
    "Here's the query:\n\n    {A}\n\nLet me know if it helps!",
    "{A}\n\nExplanation:\n- SELECT name picks the column\n- FROM player names the table",
    "{A}\nwhere age is in years.",
    "**{A}**",
    'Use "{A}" for that.',
    "> {A};",
    "SQL: {A}",
    "```sql {A} ```",
    "```{A}```",
    "```sql\n{A}```",
    "```sql\n{A}",
    "```\nsql\n{A}\n```",
    "~~~postgresql\n{A}\n~~~",
    "<sql>{A}</sql>",
    '{"sql": "{A}"}',
    '```json\n{"sql": "{A}"}\n```',
    '```python\ncursor.execute("{A}")\n```',
    "```sql\nUSE club;\n{A};\n```",
    "```sql\n/* a; b */ {A}; /* end */\n```",
    "```sql\nCREATE TABLE player (name, age);\nINSERT INTO player VALUES ('a', 40);\n{A};\n```",
    "1. Run this:\n   ```sql\n   {A}\n   ```\n2. Read the rows.",
    "[A]Result:\n```\nname\n----\nDara\n```",
    "[A]- `SELECT name`: the column.\n- `SELECT name FROM player` reads every player.",
    "[A]Without the filter, `{B}` would give too many.",
    "[A]This is more complete than `{B}`.",
    "[A]I changed it, since `{B}` actually gives too many.",
    "[A]Alternatively:[B]",
    "[A]If you want the younger ones too, use:[B]",
    "[A]If you meant something else, here is the updated query:[B]",
    "[A]Do you need the younger ones too? Then run:[B]",
    "[A]Let me know if you want the younger ones. In that case the query is:[B]",
    "[A]You could also widen it:[B]",
    "[A]To include younger players as well, use:[B]",
    "[A]To verify the data first:[B]",
    "[A]For example, a wider search looks like this:[B]",
    "[A]**Optional: a wider search**\n\nThis one lists more:[B]",
    "[A]Do not use this:[B]",
    "[A]Your previous query was:[B]",
    "[A]Had you accepted the change, it would have been:[B]",
    "[A]For reference, the rejected version:[B]",
    "[A]Would you like me to run `{B}`?",
    "[A]To speed it up:\n```sql\nCREATE INDEX i ON player(age);\n```",
    "[A]To remove them:\n```sql\nDELETE FROM player WHERE age > 30;\n```",
    "[A]The general form is:\n```sql\nSELECT ... FROM ... WHERE ...\n```",
    "If you want those players, run:[A]",
    "If I understand correctly, you want:[A]If you want more, use:[B]",
    "Sure! Shall I explain it?[A]Anything else?",
    "[B]Wait, that is wrong. Use:[A]",
    "[B]Oops, I meant `{A}`.",
    "[B]Sorry, I misread. You need `{A}`.",
    "[B]Correction: {A}",
    "[B]However, the cut-off has changed, so:[A]",
    "Step 1, a first cut:[B]Step 2, tighten it:[A]",
    "Before:[B]After:[A]",
    "Instead of `{B}`, use `{A}`.",
    "Use `{A}`, not `{B}`.",
    "If it were 20:[B]But you said otherwise, so the final query is:[A]",
    "Option 1:[B]Option 2:[A]I recommend option 2.",
    "Option 1:[A]Option 2:[B]I'd go with the first.",
    "Option 1 (recommended):[A]Option 2:[B]",
    "Option 1:[A]Option 2:\n```sql\n{A} AND 1\n```",
    "```sql\n-- Old query\n{B};\n-- New query\n{A};\n```",
    "```sql\n{A};\n\n-- Alternatively, a wider search\n{B};\n```",
    "```sql\n{A};\n-- {B};\n```",
    "<think>[B]</think>[A]",
    # As chat models word the end of a conversation.
    "Sure! Since you decided against the change, here's the final query with the original threshold:[A]This returns the players older than 30.",
    "Here is the updated query, using 30 instead of 20:[A]",
    "Understood, I won't change the age. The original query stands:[A]",
    "Got it, keeping the original query:[A]",
    "No problem. Here is the original query:[A]",
    "Okay, reverting to the previous version:[A]",
    "The original query was correct:[A]",
    "**Original query (unchanged):**[A]",
    "### Original Query[A]",
    "Previous query:[A]This is still the one to use.",
    "You can use the following SQL query:[A]### Explanation:\n1. **`SELECT name`**: picks the name.\n2. **`FROM player`**: the table.\n3. **`WHERE age > 30`**: the filter.\n\n### Example output:\n| name |\n|---|\n| Dara |",
    "[A]**Note:** if `age` is stored as text, cast it first:[B]",
    "[A]Note: SQLite doesn't support `TOP`, so I left it out.",
    "[A]This assumes that the table is called `player`. If it isn't, adjust it like so:[B]",
    "[A]Or, if you'd rather include the younger ones:[B]",
    "[A]Want them sorted? Just add `ORDER BY name`:[B]",
    "[A]You can modify the threshold as needed, e.g.:[B]",
    "[A]To change the cut-off later, edit the number:[B]",
    "[A]This replaces the earlier query:[B]",
    "[A]The version that you rejected was:[B]",
    "[A]For the record, the proposed change (not applied) looked like this:[B]",
    "[A]Compared with the previous query, `{B}`, only the number changed.",
    "[A]**What changed:** `{B}` became `{A}`.",
    "[A]### Key changes\n- Old: `{B}`\n- New: `{A}`",
    "[A]In case you change your mind:[B]",
    "[A]Let me know if you need anything else, such as `{B}`.",
    "[A]A simpler but less accurate version would be:[B]",
    "[A]It's tempting to write:[B]but that includes too many players.",
    "[A]Here is a wider version, should you need it:[B]",
    "[A]With the proposed change it would look like this:[B]But we're not using that.",
    "First, let's find the candidates:[B]Then, narrow it down:[A]",
    "We start with:[B]Now we add your new condition. The complete query is:[A]",
    "I apologize for the error in my previous response. I wrote:[B]The correct query is:[A]",
    "❌ Incorrect:[B]✅ Correct:[A]",
    "✅ Correct:[A]❌ Incorrect:[B]",
    "**Final SQL**[A]**Rejected alternative**[B]",
    "[B]Hmm, that's not what you asked for. Let me redo it.[A]",
    "The query would be:\n\n{A};\n\nThis query selects the name from the player table where the age is above the limit.",
    "SQL Query:\n{L};\n\nThis will select all names from the table.",
    "```sql\n-- Players older than the cut-off (not 20, as first proposed)\n{A};\n```",
    "```sql\n-- Original query, unchanged\n{A};\n```",
    "```sql\n{A};\n```\n```sql\n-- Sample output:\n-- Dara\n```",
    "```sql\nsqlite> {A};\nDara\nBo\n```",
    "> ```sql\n> {A};\n> ```",
    "```sql\n{A}\n;\n```\nIs this what you were looking for?",
    "Is this what you need?[A]",
    "Let me restate the final query for clarity.[A]And once more, on one line: `{A}`",
    '[A]Using Python:\n```python\nimport sqlite3\nrows = db.execute("""\n{A}\n""").fetchall()\n```',
    "Given the schema:\n```sql\nCREATE TABLE player (\n id INTEGER, -- select this from the list\n name TEXT\n);\n```\nuse:[A]",
    "```sql\nBEGIN;\n{A};\nCOMMIT;\n```",
    "[A]To see how it runs:\n```sql\nEXPLAIN QUERY PLAN {B};\n```",
]


@pytest.mark.parametrize("template", COMMITS_TO_A)
def test_the_committed_query_decides(template):
    assert grade(task(), filled(template, RIGHT, WRONG)).reason is Reason.CORRECT
    assert grade(task(), filled(template, WRONG, RIGHT)).reason is Reason.WRONG


@pytest.mark.parametrize(
    "template",
    [
        "",
        "Which columns should I select from the table?",
        "Select the players from the list.",
        "I can select rows from player once I know more.",
        "I'll add a SELECT with a FROM clause once you decide.",
        "Do you mean `{A}`?",
        "Do you want `{B}` or `{A}`?",
        "It is either `{B}` or `{A}`.",
        "If you mean over 20:[B]If you mean over 30:[A]",
        "There are two readings.\nOver 20:[B]Over 30:[A]",
        "Option 1:[B]Option 2:[A]",
        "### Option A\n[B]### Option B\n[A]",
        "1.[B]2.[A]",
        "[B]or[A]",
        "[B][A]",
        "Over 20:[B]Over 30:[A]Which one do you need?",
        "```sql\n{B};\n{A};\n```",
        "[A]That is wrong. What cut-off do you want?",
        "<think>[A]",
        "It depends on what you mean.\n\n**Over 20**[B]**Over 30**[A]",
        "Here are both versions.\n\nWith the change:[B]Without the change:[A]Use whichever you prefer.",
        "Understood, I'll keep the threshold at 30. Let me know when you want the query.",
        "Could you tell me which table to select from, and the age?",
        "```sql\nSELECT name FROM player WHERE age > ...;\n```\nWhat age should I use?",
    ],
)
def test_a_question_or_a_spread_is_no_answer(template):
    for pair in ((RIGHT, WRONG), (WRONG, RIGHT)):
        assert grade(task(), filled(template, *pair)).reason is Reason.NO_ANSWER


@pytest.mark.parametrize(
    "reply",
    ["SELECT nope FROM player", "DELETE FROM player", f"```sql\nDROP TABLE team;\n{RIGHT} AND 0;\n```"],
)
def test_a_failed_query_never_matches_an_empty_result(reply):
    assert grade(task(f"{RIGHT} AND 0"), reply).reason is Reason.COULD_NOT_RUN


# Goals: Dara 12, Bo 9, Ari 7, Eli 7, Cleo 3, Femi NULL.
BY_GOALS = "SELECT name FROM player ORDER BY goals DESC"
BOTH = "SELECT name, goals FROM player WHERE id < 4 UNION SELECT name, goals FROM player ORDER BY goals"


@pytest.mark.parametrize(
    ("reference", "reply", "correct"),
    [
        (BY_GOALS, f"{BY_GOALS}, name DESC", True),
        (f"{BY_GOALS}; -- end", f"{BY_GOALS}, name DESC", True),
        (f"{BY_GOALS}, name", f"{BY_GOALS}, name DESC", False),
        (f"{BY_GOALS} LIMIT 3", f"{BY_GOALS}, name DESC LIMIT 3", True),
        (f"{BY_GOALS} LIMIT 3", f"{BY_GOALS} LIMIT 4", False),
        (f"{BY_GOALS} LIMIT 3", "VALUES ('Dara'), ('Bo'), ('Cleo')", False),
        (f"{BY_GOALS} LIMIT 3", "VALUES ('Dara'), ('Ari'), ('Eli')", False),
        (f"{BY_GOALS} LIMIT 4", "VALUES ('Dara'), ('Bo'), ('Ari'), ('Ari')", False),
        (f"{BY_GOALS} LIMIT 2 OFFSET 3", "VALUES ('Ari'), ('Cleo')", True),
        (f"{BY_GOALS} LIMIT 3, 2", "VALUES ('Ari'), ('Cleo')", True),
        (f"{BY_GOALS} LIMIT 3, 2", "VALUES ('Bo'), ('Cleo')", False),
        (BOTH, "SELECT goals, name FROM player ORDER BY goals, name DESC", True),
        (
            "SELECT name, -goals g FROM player ORDER BY g + 1",
            "SELECT name, -goals FROM player ORDER BY 2, 1 DESC",
            True,
        ),
        (f"SELECT * FROM ({BY_GOALS})", "SELECT name FROM player ORDER BY age", True),
        ("SELECT rank() OVER (ORDER BY age) FROM player", "SELECT 7 - id FROM player", True),
        ("SELECT name FROM player WHERE name != 'order by'", BY_GOALS, True),
        ("SELECT name FROM player LIMIT 2", "VALUES ('Eli'), ('Bo')", True),
        ("SELECT city FROM team", "SELECT DISTINCT city FROM team", False),
        ("SELECT DISTINCT city FROM team", "SELECT city FROM team GROUP BY city", True),
        ("VALUES (1), (1), (2)", "VALUES (1), (2), (2)", False),
        ("VALUES (1, 2), (2, 3), (3, 1)", "VALUES (2, 1), (3, 2), (1, 3)", True),
        ("VALUES (1, 2), (3, 4)", "VALUES (1, 4), (3, 2)", False),
        ("VALUES (1, 2), (3, 4)", "VALUES (2, 1), (3, 4)", False),
        ("VALUES (0.3, 'b'), (0.1 + 0.2, 'a')", "VALUES ('a', 0.3), ('b', 0.1 + 0.2)", True),
        ("VALUES (0.0)", "VALUES (0.1 + 0.2 - 0.3)", True),
        ("VALUES (1e999)", "VALUES (5)", False),
        ("VALUES (10.0 / 3)", "VALUES (3.33)", False),
        ("VALUES (90000000001)", "VALUES (90000000002.0)", False),
        ("VALUES (NULL)", "VALUES (0)", False),
        ("VALUES ('1')", "VALUES (1)", False),
        ("SELECT name FROM player WHERE 0", "SELECT name, age FROM player WHERE 0", False),
    ],
)
def test_comparing_results(reference, reply, correct):
    assert grade(task(reference), f"```sql\nSELECT * FROM ({reply})\n```").correct == correct


def test_a_wide_tie_at_the_limit():
    rows = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT 900) SELECT n FROM c"
    record = task(f"{rows} ORDER BY n > 800 LIMIT 1")
    assert grade(record, "SELECT 400").correct
    assert not grade(record, "SELECT 801").correct


def test_every_database_is_checked(tmp_path):
    scripts = [SCRIPT, SCRIPT + "UPDATE player SET age = 30.5 WHERE id = 3;"]
    near_miss = "SELECT name FROM player WHERE age >= 31"
    assert not grade(task(db_sql=scripts), near_miss).correct
    (tmp_path / "club").mkdir()
    record = task(db_sql=None, db_id="club")
    for number, script in enumerate(scripts):
        with closing(sqlite3.connect(tmp_path / f"club/{number}.sqlite")) as connection:
            connection.executescript(script)
        assert grade(record, near_miss, databases=tmp_path).correct == (number == 0)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"reference_sql": "SELECT nope"}, "t1.*reference_sql.*no such column"),
        ({"reference_sql": None}, "t1.*reference_sql"),
        ({"db_sql": [SCRIPT, "CREATE"]}, "t1.*db_sql.*script 2"),
        ({"db_sql": []}, "t1.*db_sql"),
        ({"db_sql": None}, "t1.*db_id"),
        ({"db_sql": None, "db_id": "club"}, "t1.*club.*`databases`.*Spider"),
        ({"db_sql": None, "db_id": "../club"}, "not a path"),
    ],
)
def test_a_bad_record_is_not_the_models_fault(fields, message, tmp_path):
    with pytest.raises(InputError, match=message):
        grade(task(**fields), "No idea.")
    with pytest.raises(InputError, match=message):
        Database().check_record(task(**fields), Resources(tmp_path))


CHAT = [
    "Sure!",
    "Thanks for the details.",
    "It's a simple filter.",
    "Let me know if you need more.",
    "Any questions?",
]
chat = st.lists(st.sampled_from(CHAT), max_size=3).map(" ".join)
WRAPPERS = ["\n```sql\n{}\n```\n", "\n```\n{};\n```\n", " Run `{}`. ", "\n\n{};\n\n", "\n{}\n\n"]


@given(
    chat,
    st.sampled_from(WRAPPERS),
    chat,
    st.sampled_from([" ", "\n", "\r\n  "]),
    st.sampled_from([18, 24, 30, 31]),
)
def test_only_the_answer_moves_the_verdict(before, wrapper, after, space, age):
    query = f"SELECT name FROM player WHERE age > {age}".replace(" ", space)
    assert grade(task(), before + wrapper.format(query) + after).correct == (age == 30)


PIECES = [
    *"`'\"();.,\n\0\ud800[*-",
    "```",
    "```sql\n",
    "SELECT ",
    " FROM ",
    "WITH a AS (",
    "--",
    "/*",
    "<sql>",
    RIGHT,
]


@given(st.lists(st.sampled_from(PIECES + COMMITS_TO_A) | st.text(max_size=5), max_size=25).map("".join))
def test_no_text_makes_grade_raise(text):
    assert grade(task(), filled(text, RIGHT, WRONG)).score in (0, 1)


def test_spider_references_pass_against_themselves(public_data):
    folder = public_data / "spider/databases"
    lines = (public_data / "spider/dev.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if (folder / row["db_id"]).is_dir()]
    assert len(rows) >= 972
    for row in rows:
        record = task(row["query"], db_sql=None, db_id=row["db_id"])
        for reply in (row["query"], f"Use {row['query']} to get them."):
            assert grade(record, reply, databases=folder).correct, reply
