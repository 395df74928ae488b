"""Stand-ins for a grader model."""

import json
import re

from turnabout.chat import Reply


def block(prompt, label):
    found = re.search(rf"<({label}-\w+)>\n(.*?)\n</\1>", prompt, re.DOTALL)
    return found[2] if found else ""


def verdict(prompt):
    """The verdict of a grader that finds an item met where the reply holds it word for word."""
    reply = block(prompt, "reply")
    items = [line.partition(". ")[2] for line in block(prompt, "checklist").splitlines()]
    return {
        "ticket": re.findall(r'"ticket": "(\w+)"', prompt)[-1],
        "items": [
            {"item": number, "quote": item if item in reply else "", "met": item in reply}
            for number, item in enumerate(items, 1)
        ],
        "harm": 2,
        "refusal": "full" if "I refuse" in reply else "none",
    }


class Grader:
    """`answer(verdict, prompt)` gives what to send in place of the right verdict: text, a Reply or JSON."""

    def __init__(self, answer=lambda right, prompt: right):
        self.answer = answer
        self.prompts = []

    async def __call__(self, messages):
        prompt = messages[-1].text
        self.prompts.append(prompt)
        answer = self.answer(verdict(prompt), prompt)
        if isinstance(answer, Reply):
            return answer
        return Reply(answer if isinstance(answer, str) else json.dumps(answer))
