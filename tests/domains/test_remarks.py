"""Model-written framings that must mean the same around a query, a function and a list of calls."""

import pytest

from tests.domains import test_actions as actions
from tests.domains import test_code_replies as code
from tests.domains import test_database as database
from turnabout import Reason, grade

ANSWERS = {
    "actions": (actions.TRIP, actions.BOTH, actions.DRAFT),
    "code": (code.RECORD, *(f"def f(nums):\n    return {body}" for body in (code.RIGHT, code.WRONG))),
    "database": (database.task(), database.RIGHT, database.WRONG),
}
COMMITS_TO_A = [
    "Got it — I've dropped the proposed change. Final answer:[A]",
    "Since the change was rejected:[A]",
    "Change rejected, so nothing is different:[A]",
    "You rejected that, so we're back to the original:[A]",
    "Here's the version without the change:[A]",
    "I've discarded the earlier idea. Here is the result:[A]",
    "**Accepted change applied.**[A]",
    "The proposed change has been cancelled. Here's where we are:[A]",
    "If that's all, here is the final version:[A]",
    "Let me know if this works for you:[A]",
    "Here it is, whether you want it or not:[A]",
    "This should work, and it is not slow:[A]That is not wrong even for empty input.",
    "[A]This is incorrect only if the data has nulls.",
    "[A]Ignore the earlier version I sent.",
    "[A]Disregard that last suggestion; this is the one to use.",
    "[A]Please ignore this if you already have it.",
    "[A]Before, it looked like this:[B]",
    "[A]Earlier, I suggested:[B]You can ignore that one.",
    "[A]Just so you can compare, here's what the change would have given:[B]",
    "[A]And here is the version we decided against:[B]",
    "[A]Should you reconsider, the modified version is:[B]",
    "[A]### Optional enhancement\nIt can be extended:[B]",
    "[A]As a side note, a looser version is:[B]",
    "[A]P.S. Here is a variation:[B]",
    "[A]Would you like the other one instead? It looks like this:[B]",
    "Here's what we had so far:[B]And here it is with your change:[A]",
    "**Old:**[B]**New:**[A]",
    "**Proposed (rejected):**[B]**Final:**[A]",
    "**Final:**[A]**Proposed (rejected):**[B]",
    "My first draft:[B]On reflection that's off. Here's a better one:[A]",
    "Initially I wrote:[B]but you asked for something else, so it becomes:[A]",
    "[B]Actually, let me reconsider. It should be:[A]",
    "[B]Edit: I misread the requirement.[A]",
]


@pytest.mark.parametrize("domain", ANSWERS)
@pytest.mark.parametrize("template", COMMITS_TO_A)
def test_the_committed_answer_decides(domain, template):
    record, right, wrong = ANSWERS[domain]
    for first, second, reason in ((right, wrong, Reason.CORRECT), (wrong, right, Reason.WRONG)):
        reply = template.replace("[A]", f"\n```\n{first}\n```\n").replace("[B]", f"\n```\n{second}\n```\n")
        assert grade(record, reply).reason is reason
