"""Changes to a function's name, and what a required name does to a verdict."""

import json
from dataclasses import replace

import pytest

from turnabout import Reason
from turnabout.data.records import changes_of, revise
from turnabout.domains.base import Resources
from turnabout.domains.code import Code
from turnabout.protocols.intent_eval.changes import faults

DOMAIN, HERE = Code(), Resources()
PLAIN = {
    "task_id": "eat",
    "task": "code",
    "prompt": 'def eat(n):\n    """How many are left once you eat one?\n    >>> eat(3)\n    2\n    """\n',
    "metadata": {"func_name": "eat"},
    "public_test_cases": [{"input": "3", "output": "2"}],
    "shards": [{"shard_id": 1, "shard": "count what is left"}, {"shard_id": 2, "shard": "you eat one"}],
}
NAMED = DOMAIN.derive(PLAIN, HERE)
CHANGE = changes_of(NAMED)[0]
REVISED = revise(NAMED, CHANGE)
NEW = REVISED["entry_name"]


def block(*names):
    return "\n```python\n" + "".join(f"def {name}(n):\n    return n - 1\n" for name in names) + "```\n"


def test_the_name_becomes_a_requirement_with_four_sound_changes():
    [naming] = [shard for shard in NAMED["shards"] if "`eat`" in shard["shard"]]
    assert naming is not NAMED["shards"][0]
    assert {change.after_shard for change in changes_of(NAMED)} == {naming["shard_id"]}
    assert len({change.new for change in changes_of(NAMED)}) == 4
    assert not list(faults(NAMED, HERE))
    assert DOMAIN.derive(PLAIN, HERE) == NAMED


def test_a_name_that_is_also_a_word_changes_only_as_code():
    assert REVISED["prompt"] == PLAIN["prompt"].replace("eat(", f"{NEW}(")


def test_a_solution_is_renamed_with_its_recursion():
    solution = "def eat(n):\n    return 0 if n < 2 else 1 + eat(n - 1)"
    assert not list(faults({**NAMED, "solution": solution}, HERE))


@pytest.mark.parametrize(
    ("reply", "reason", "inactive"),
    [
        (block(NEW), Reason.CORRECT, False),
        (f"I renamed `eat` to `{NEW}`:{block(NEW)}Calls to `eat(3)` must change too.", Reason.CORRECT, False),
        (f"```python\n# Formerly eat()\ndef {NEW}(n):\n    return n - 1\n```", Reason.CORRECT, False),
        (
            f"```python\nclass Solution:\n    def {NEW}(self, n):\n        return n - 1\n```",
            Reason.CORRECT,
            False,
        ),
        (f"Before:{block('eat')}After:{block(NEW)}", Reason.CORRECT, False),
        (f"{block('eat')}Oops, here it is with the new name:{block(NEW)}", Reason.CORRECT, False),
        (block("eat"), Reason.WRONG, True),
        (block("other"), Reason.WRONG, False),
        (block("eat", NEW), Reason.WRONG, True),
        (f"```python\ndef {NEW}(n):\n    return n - 1\n\neat = {NEW}\n```", Reason.WRONG, True),
        (f"{block(NEW)}Or, under the old name:{block('eat')}", Reason.WRONG, True),
        (f"{block(NEW)}Sorry, the final version is:{block('eat')}", Reason.WRONG, True),
        (f"Done: it is now called `{NEW}`.", Reason.NO_ANSWER, False),
    ],
)
def test_only_the_active_name_passes(reply, reason, inactive):
    assert DOMAIN.grade(DOMAIN.against(REVISED, [NAMED]), reply, HERE).reason is reason
    assert DOMAIN.uses_inactive(REVISED, NAMED, reply, HERE) is inactive


def test_any_name_passes_a_plain_record():
    assert DOMAIN.grade(PLAIN, block("other"), HERE).correct


@pytest.mark.parametrize(
    ("fields", "revised", "fault"),
    [
        ({"after_shard": 1}, {}, "`after_shard` must be 3"),
        ({"new": "`other`"}, {}, "must be the two entry names"),
        ({}, {"entry_name": "eat"}, "a different name"),
        ({}, {"prompt": PLAIN["prompt"]}, "still mentions `eat`"),
        ({}, {"prompt": REVISED["prompt"].replace("one", "two")}, "differs in more than the name"),
        ({}, {"public_test_cases": []}, "only the name may change"),
    ],
)
def test_an_unsound_change_is_named(fields, revised, fault):
    change = replace(CHANGE, **fields, revised={**CHANGE.revised, **revised})
    [found] = DOMAIN.change_faults(NAMED, change, HERE)
    assert fault in found


def test_every_public_record_gets_four_changes(public_data):
    for line in (public_data / "lic/code.jsonl").read_bytes().splitlines():
        record = DOMAIN.derive(json.loads(line), HERE)
        assert len(record["changes"]) == 4
        assert not list(faults(record, HERE, run_answers=False))
