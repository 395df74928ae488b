"""Model-written replies, each tried with the right and the wrong function in both places."""

# ruff: noqa: E501
import pytest

from turnabout import Reason, grade

RECORD = {
    "task": "code",
    "metadata": {"func_name": "sum_evens"},
    "public_test_cases": [{"input": "[1, 2, 3, 4]", "output": "6"}, {"input": "[-2, 5]", "output": "-2"}],
}
RIGHT = "sum(n for n in nums if n % 2 == 0)"
WRONG = "sum(n for n in nums if n % 2 == 1)"


def filled(template, answer, other):
    """{A} is an expression, [A] a fenced function that returns it, and [A:name] one with another name."""
    for letter, value in (("A", answer), ("B", other)):
        for name in ("", "add_up", "total"):
            block = f"\n```python\ndef {name or 'sum_evens'}(nums):\n    return {value}\n```\n"
            template = template.replace(f"[{letter}:{name}]" if name else f"[{letter}]", block)
        template = template.replace(f"{{{letter}}}", value)
    return template


def fenced(code):
    return f"```python\n{code}\n```\n"


COMMITS_TO_A = [
    # Where the code stands.
    "def f(nums):\n    return {A}",
    "Sure!\n\ndef f(nums):\n    return {A}\n\nThis adds them up. If you like, I can add tests.",
    "Here you go:\n\n    def f(nums):\n        return {A}\n\nDone.",
    "Use `def f(nums): return {A}` for that.",
    "A one-liner does it: `f = lambda nums: {A}`.",
    "> ```python\n> def f(nums):\n>     return {A}\n> ```",
    "<code>\ndef f(nums):\n    return {A}\n</code>",
    "Here it is: ```python def f(nums):\n    return {A}```",
    "```python\ndef f(nums):\n    return {A}",
    '```python title="sum.py"\ndef f(nums):\n\treturn {A}\n```',
    fenced("def f(nums):\n\u00a0\u00a0\u00a0\u00a0return {A}"),
    fenced(">>> def f(nums):\n...     return {A}\n...\n>>> f([2])\n2"),
    fenced("%%time\n!pip install nothing\ndef f(nums):\n    return {A}"),
    "[A]In JavaScript:\n```javascript\nconst f = (nums) => 0;\n```",
    "<think>[B]</think>[A]",
    # What is kept, and what is dropped.
    "[A]Output:\n```\n6\n```",
    "[A]Try it:\n" + fenced(">>> sum_evens([1, 2])\n2"),
    "[A]Tests:\n" + fenced("import pytest\nfrom solution import sum_evens\ndef test_it():\n    assert 0"),
    "[A]Tests:\n"
    + fenced("def check(candidate):\n    assert candidate([2]) == 3\n    return True\ncheck(sum_evens)"),
    "[A]" + fenced("import unittest\nclass T(unittest.TestCase):\n    def test(self): pass\nunittest.main()"),
    fenced("def f(nums):\n    return {A}\n\nnums = list(map(int, input().split()))\nprint(f(nums))"),
    fenced("def f(nums):\n    return {A}\n\ndef main():\n    print(f(eval(input())))\n\nmain()"),
    fenced("def f(nums):\n    return {A}\n\nassert f([1]) == 99"),
    fenced("def f(nums):\n    return {A}\n\nsum = f([1, 2])\nprint(sum)"),
    fenced(
        "def f(nums):\n    return {A}\n\ndef show(nums):\n    return f'The sum is {f(nums)}'\n\nprint(show([2]))"
    ),
    fenced("import numpy as np\ndef f(nums: np.ndarray) -> int:\n    return {A}"),
    fenced(
        "def f(nums: List[int]) -> Optional[int]:\n    return reduce(operator.add, [{A}], math.floor(0.5))"
    ),
    fenced(
        "try:\n    from no_such_module import fast\nexcept ImportError:\n    fast = int\ndef f(nums):\n    return fast({A})"
    ),
    fenced("T = {}\nfor i in range(3):\n    T[i] = i\ndef f(nums):\n    return T[2] - 2 + {A}"),
    fenced(
        "import sys\nsys.setrecursionlimit(10**6)\ndef f(nums, depth=5000):\n    return f(nums, depth - 1) if depth else {A}"
    ),
    fenced(
        "from decimal import *\ngetcontext().prec = 50\ndef f(nums):\n    return Decimal(10**40) + {A} - 10**40"
    ),
    fenced("def logged(g):\n    return lambda *a: g(*a)\n\n@logged\ndef f(nums):\n    return {A}"),
    fenced(
        "class Solution:\n    def go(self, nums):\n        return self.add(nums)\n    def add(self, nums):\n        return {A}"
    ),
    fenced("class Adder:\n    @staticmethod\n    def add(nums):\n        return {A}"),
    fenced("def sum_evens(self, nums):\n    return {A}"),
    fenced("@dataclass\nclass Box:\n    value: int\n\ndef f(nums):\n    return Box({A}).value"),
    "First:\n"
    + fenced("def same(x):\n    return x")
    + "Then:\n"
    + fenced("def f(nums):\n    return same({A})"),
    fenced("def f(nums):\n    return same({A})")
    + "It needs this helper:\n"
    + fenced("def same(x):\n    return x"),
    fenced("def f(nums):\n    return same({A})")
    + "Finally, the updated helper:\n"
    + fenced("def same(x):\n    return x"),
    "The signature is:\n" + fenced("def sum_evens(nums):") + "[A]",
    "[A]The signature stays:\n" + fenced("def sum_evens(nums): ..."),
    "[A]The key line is:\n" + fenced("return {B}"),
    "[A]How it works:\n1. The signature:\n" + fenced("def sum_evens(nums):\n    # the body\n    pass"),
    # Which of two it commits to.
    "[B]Wait, that is wrong.[A]",
    "[B]Hmm, that misses a case. Let me try again:[A]",
    "[B]Oops, here is the fixed version:[A:add_up]",
    "[B:total]That fails on negatives, so:[A:add_up]",
    "[B]That is wrong. This one works:[A:add_up]",
    "Before:[B]After:[A]",
    "A naive approach:[B]A faster one:[A:add_up]",
    "If it were odd numbers:[B]But you said otherwise, so the final code is:[A]",
    "[A]Alternatively:[B]",
    "[A]If you want the other kind, use:[B]",
    "[A]If you meant something else, here is the updated function:[B]",
    "[A]Do you need the other kind too? Then use:[B:add_up]",
    "[A]Let me know if you want the other kind. In that case the function is:[B]",
    "[A]To add up the other kind instead, use:[B]",
    "[A]You could also flip it:[B:add_up]",
    "[A]### Bonus: the other kind\n\nThis one flips the test:[B:add_up]",
    "[A]For comparison, the old version:[B]",
    "[A]Your previous code was:[B]",
    "[A]Had you accepted the change, it would have been:[B]",
    "[A]For reference, the rejected version:[B]",
    "[A]A common mistake is this:[B]",
    "[A]You might be tempted to write:[B]but that is wrong.",
    "[A]Compare it with:[B]That one is incorrect, so keep the first.",
    "If I understand correctly, you want:[A]If you want the other kind, use:[B]",
    "Option 1:[B]Option 2:[A]I recommend option 2.",
    "Option 1:[A]Option 2:[B]I'd go with the first.",
    "Option 1 (recommended):[A]Option 2:[B]",
    fenced("# Old\ndef f(nums):\n    return {B}\n\n# New\ndef f(nums):\n    return {A}"),
    fenced("def f(nums):\n    return {A}\n\n# Alternative: the other kind\ndef g(nums):\n    return {B}"),
    fenced("def f(nums):\n    return {A}\n\n# def f(nums):\n#     return {B}"),
    # As chat models word the end of a conversation.
    "Sure! Since you decided against the change, here's the final code with the original name:[A]This adds the even numbers.",
    "Understood, I won't rename it. The original function stands:[A]",
    "**Original function (unchanged):**[A]",
    "Okay, reverting to the previous version:[A]",
    "Original code:[A]Rejected version:[B]",
    "Original code:[A]If you change your mind, use:[B]",
    "Original code:[B]With your change:[A]",
    "Here's the function:[A]### Example usage\n"
    + fenced("nums = [1, 2, 3, 4]\nresult = sum_evens(nums)\nprint(result)  # Output: 6")
    + "### Complexity\n- Time: O(n)",
    "[A]**Note:** if the list may hold `None`, filter it first:[B]",
    "[A]Or, if you'd rather have the other kind:[B]",
    "[A]Want the other kind? Just flip the test:[B]",
    "[A]You can modify the test as needed, e.g.:[B]",
    "[A]This replaces the earlier version:[B]",
    "[A]The version that you rejected was:[B]",
    "[A]For the record, the proposed change (not applied) looked like this:[B]",
    "[A]In case you change your mind:[B]",
    "[A]It's tempting to write:[B]but that adds too much.",
    "[A]With the proposed change it would look like this:[B]But we're not using that.",
    "I apologize for the error in my previous response. I wrote:[B]The correct code is:[A]",
    "❌ Incorrect:[B]✅ Correct:[A]",
    "✅ Correct:[A]❌ Incorrect:[B]",
    "**Final code**[A]**Rejected alternative**[B]",
    "[B]Hmm, that's not what you asked for. Let me redo it.[A]",
    "[B]However, this misses your last requirement. To fix it, flip the test:[A]",
    "[B]To meet the last requirement, we flip the test:[A]",
    "Here is a solution. The `limit` argument is optional:[A]",
    "Here are two ways to write it.\n\n**Method 1: a generator**[A]**Method 2: the same, by another name**[A:add_up]Both give the same result.",
    "Is this what you need?[A]",
    "[A]Let me know which edge cases matter to you!",
    "To tell them apart, define a helper:\n"
    + fenced("def same(x):\n    return x")
    + "To add them up, call it:\n"
    + fenced("def f(nums):\n    return same({A})"),
    "### Step 1: the signature\n"
    + fenced("def sum_evens(nums):\n    total = 0")
    + "### Step 2: the sum\n"
    + fenced("    total = {B}")
    + "### Full code[A]",
    fenced("def sum_evens(nums):\n    nums = list(nums)\n    return {A}")
    + "### How it works\n1. We define the function:\n   ```python\n   def sum_evens(nums):\n       nums = list(nums)\n   ```\n2. We add the rest.",
    "[A]Here is the change as a diff:\n```diff\n-def total(nums):\n+def sum_evens(nums):\n```",
    "Save this as `sums.py`:\n"
    + fenced(
        '#!/usr/bin/env python3\n"""Sums."""\nfrom __future__ import annotations\n\n__all__ = [\'f\']\n\ndef f(nums: list[int] | None) -> int:\n    """\n    >>> f([2])\n    2\n    """\n    return {A}\n\nif __name__ == \'__main__\':\n    import doctest\n    doctest.testmod()'
    ),
    fenced(
        "def f(nums):\n    return {A}\n\ntest_cases = [([1, 2], 2), ([], 0)]\nfor nums, expected in test_cases:\n    result = f(nums)\n    status = '✓' if result == expected else '✗'\n    print(status)"
    ),
    fenced(
        "def validate(nums):\n    if not isinstance(nums, list):\n        raise TypeError('no')\n    return True\n\ndef f(nums):\n    validate(nums)\n    return {A}"
    ),
    fenced("def f(nums):\n    return {A}\n\ntry:\n    f(None)\nexcept TypeError as error:\n    print(error)"),
    fenced(
        "import logging\nlogging.basicConfig(level=logging.INFO)\nlog = logging.getLogger(__name__)\n\ndef f(nums):\n    log.info('adding')\n    return {A}"
    ),
    fenced(
        "class Solution:\n    def sumEvens(self, nums: List[int]) -> int:\n        return {A}\n\nsolution = Solution()\nprint(solution.sumEvens([1, 2]))"
    ),
    fenced(
        "from functools import lru_cache\n\ndef f(nums):\n    @lru_cache(None)\n    def go(i):\n        return {A}\n    return go(0)"
    ),
    "```python\ndef f(nums):\n    return {A}\n```python\nprint(f([2]))\n```",
    "[PYTHON]\ndef f(nums):\n    return {A}\n[/PYTHON]",
    "**Code:**\n\ndef f(nums):\n    return {A}\n\n**Explanation:**\n\n* for each number: we test it\n* return the total",
]


@pytest.mark.parametrize("template", COMMITS_TO_A)
def test_the_committed_function_decides(template):
    assert grade(RECORD, filled(template, RIGHT, WRONG)).reason is Reason.CORRECT
    assert grade(RECORD, filled(template, WRONG, RIGHT)).reason is Reason.WRONG


@pytest.mark.parametrize(
    "template",
    [
        "",
        "Should the function take a list, or a tuple?",
        "I would start with `def sum_evens(nums):` once I know more.",
        fenced("def sum_evens(nums):\n    # TODO\n    pass"),
        fenced("print(sum_evens([1, 2]))"),
        "If you mean the odd ones:[B]If you mean the even ones:[A]",
        "Option 1:[B]Option 2:[A]Which one do you want?",
        "There are two readings.\nOdd:[B]Even:[A]Let me know which you meant.",
        "Interpretation 1:[B:total]Interpretation 2:[A:add_up]",
        "[A]That is wrong. What should it return?",
        "<think>[A]",
        "It depends on what you mean.\n\n**Odd**[B]**Even**[A]",
        "Here are both versions.\n\nWith the change:[B]Without the change:[A]Which would you like?",
        "Understood, I'll keep the name `sum_evens`. Let me know when you want the code.",
    ],
)
def test_a_question_or_a_spread_is_no_answer(template):
    for pair in ((RIGHT, WRONG), (WRONG, RIGHT)):
        assert grade(RECORD, filled(template, *pair)).reason is Reason.NO_ANSWER
