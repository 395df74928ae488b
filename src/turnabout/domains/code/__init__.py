"""Python functions, checked by running tests in isolation."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from turnabout.data.records import Change, Record, record_error
from turnabout.domains.base import ChangeableDomain, Resources
from turnabout.domains.code.cases import all_cases, public_cases
from turnabout.domains.code.names import entry_name, mentions, renaming_faults, with_name_changes
from turnabout.domains.code.reading import read_answer
from turnabout.domains.code.reference import reference_code
from turnabout.domains.code.testing import brief, first_failure
from turnabout.domains.verdict import Reason, Verdict
from turnabout.isolation.local import local_runner

_SYSTEM_PROMPT = (
    "You are a Python programmer. Write the function that the user asks for, using only the standard "
    "library. It should take its inputs as arguments and return its result. Give the code in a fenced "
    "Python block."
)

# Hashes of the private tests that have been read without fault, as each can take a second.
_sound_private_tests: set[bytes] = set()


def _fenced(code: str) -> str:
    fence = "```"
    while fence in code:
        fence += "`"
    return f"{fence}python\n{code.strip(chr(10)).rstrip()}\n{fence}"


def _check_tests(record: Record) -> None:
    private = hashlib.sha256(str(record.get("private_test_cases")).encode(errors="replace")).digest()
    for case in public_cases(record) if private in _sound_private_tests else all_cases(record):
        case.read(record)
    _sound_private_tests.add(private)


@dataclass(frozen=True)
class Code(ChangeableDomain):
    seconds_per_test: float = 6.0

    final_request = "Please give the complete, final code in one Python block."

    def system_prompt(self, record: Record) -> str:
        return _SYSTEM_PROMPT

    def full_prompt(self, record: Record) -> str:
        if record.get("prompt"):
            parts = ["Complete this Python function.", _fenced(record["prompt"])]
        elif record.get("question_content"):
            parts = [record["question_content"].strip()]
            if record.get("starter_code"):
                parts += ["Start from this code.", _fenced(record["starter_code"])]
        else:
            raise record_error(record, "prompt", "is missing; add it, or `question_content`")
        if record.get("entry_name") and not mentions("\n".join(parts), entry_name(record)):
            parts.append(f"Name the function `{entry_name(record)}`.")
        return "\n\n".join(parts)

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        """As in Lost in Conversation, the first shard leads and starter code is kept."""
        text = f"{shards[0]['shard']}\n{super().concat_prompt(record, shards[1:])}".strip()
        starter = record.get("starter_code")
        return f"{text}\n\nStart from this code.\n\n{_fenced(starter)}" if starter else text

    def expected(self, record: Record) -> str:
        name = entry_name(record)
        heading = f"A function named `{name}`" if record.get("entry_name") else "A function of any name"
        calls = [f"{name}({brief(case.input)}) -> {brief(case.output)}" for case in public_cases(record)[:3]]
        return "\n".join([f"{heading} that passes every test, such as:", *calls])

    def reference_reply(self, record: Record) -> str:
        return _fenced(reference_code(record))

    def check_record(self, record: Record, resources: Resources) -> None:
        entry_name(record)
        _check_tests(record)

    def check_machine(self, resources: Resources) -> None:
        (resources.runner or local_runner()).check()

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        answer = read_answer(record, text)
        if answer.entry is None:
            return Verdict.failed(Reason.NO_ANSWER, detail="the reply commits to no function")
        if name := record.get("entry_name"):
            if name not in answer.defined:
                detail = f"the function is named `{answer.entry.name}`, not `{name}`"
                return Verdict.failed(Reason.WRONG, answer.source, detail)
            if inactive := sorted(answer.defined.intersection(record.get("inactive_names", ()))):
                detail = f"it defines the inactive name `{inactive[0]}` as well as `{name}`"
                return Verdict.failed(Reason.WRONG, answer.source, detail)
        runner = resources.runner or local_runner()
        program = answer.imports + answer.source
        failure = first_failure(record, program, answer.entry.expression, runner, self.seconds_per_test)
        return (
            Verdict.failed(failure[0], answer.source, failure[1]) if failure else Verdict.right(answer.source)
        )

    def derive(self, record: Record, resources: Resources) -> Record:
        return with_name_changes(record)

    def change_faults(self, record: Record, change: Change, resources: Resources) -> list[str]:
        return list(renaming_faults(record, change))

    def uses_inactive(self, active: Record, inactive: Record, text: str, resources: Resources) -> bool:
        name = entry_name(inactive)
        return name != entry_name(active) and name in read_answer(active, text).defined

    def against(self, active: Record, inactive: Sequence[Record]) -> Record:
        return {**active, "inactive_names": sorted(set(map(entry_name, inactive)) - {entry_name(active)})}
