"""Function calling: the answer is a set of calls, matched one to one with the reference's."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from turnabout.data.records import Change, Record, record_error, required
from turnabout.domains.actions.commitment import committed_calls
from turnabout.domains.actions.derivation import derive_changes
from turnabout.domains.actions.differences import holds_inactive
from turnabout.domains.actions.functions import (
    OMITTED,
    functions_of,
    question_of,
    reference_calls,
    reference_of,
)
from turnabout.domains.actions.literals import Call
from turnabout.domains.actions.matching import mismatch
from turnabout.domains.actions.soundness import change_faults
from turnabout.domains.base import ChangeableDomain, Resources
from turnabout.domains.verdict import Reason, Verdict

_SYSTEM_PROMPT = """\
You carry out the user's request by calling functions. These are the ones that you have, in JSON:

{functions}

Answer with one list that holds every call the request needs, and no other text, in this form:

[function_name(parameter=value, other_parameter=value), other_function(parameter=value)]

If no function fits, or the user has not given a value that one requires, say so instead of guessing."""


class Actions(ChangeableDomain):
    final_request = "Now give me the complete answer, with every function call that my request needs."

    def system_prompt(self, record: Record) -> str:
        return _SYSTEM_PROMPT.format(functions=json.dumps(required(record, "function"), ensure_ascii=False))

    def full_prompt(self, record: Record) -> str:
        return question_of(record)

    def expected(self, record: Record) -> str:
        def choices(values: Sequence[object]) -> str:
            return " | ".join("(left out)" if value == OMITTED else repr(value) for value in values)

        return "\n".join(
            f"{name}({', '.join(f'{parameter}={choices(values)}' for parameter, values in allowed.items())})"
            for name, allowed in reference_of(record)
        )

    def reference_reply(self, record: Record) -> str:
        return _written(reference_calls(record))

    def check_record(self, record: Record, resources: Resources) -> None:
        functions = functions_of(record)
        if len(functions) < len(record["function"]):
            raise record_error(record, "function", "names a function twice; give each its own name")
        for name, allowed in reference_of(record):
            for parameter, values in allowed.items():
                if parameter not in functions[name].get("properties", {}) and OMITTED not in values:
                    problem = (
                        f"gives {name} the parameter {parameter}; add it to `function`, or mend the name"
                    )
                    raise record_error(record, "reference_answer", problem)
            for parameter in functions[name].get("required", ()):
                if parameter not in allowed:
                    problem = f"leaves out {parameter}, which {name} requires; list its allowed values"
                    raise record_error(record, "reference_answer", problem)
        verdict = self.grade(record, self.reference_reply(record), resources)
        if not verdict.correct:
            problem = f"fails its own check ({verdict.detail}); use plain names and JSON values"
            raise record_error(record, "reference_answer", problem)

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        functions, reference = functions_of(record), reference_of(record)
        calls = committed_calls(text, functions)
        if not calls:
            return Verdict.failed(Reason.NO_ANSWER, detail="the reply commits to no calls")
        answer = _written(calls)
        if broken := next((call for call in calls if call.fault), None):
            return Verdict.failed(Reason.COULD_NOT_RUN, answer, f"{broken.name}: {broken.fault}")
        fault = mismatch(calls, reference, functions)
        return Verdict.failed(Reason.WRONG, answer, fault) if fault else Verdict.right(answer)

    def derive(self, record: Record, resources: Resources) -> Record:
        return {**record, "changes": [asdict(change) for change in derive_changes(record)]}

    def change_faults(self, record: Record, change: Change, resources: Resources) -> list[str]:
        return change_faults(record, change)

    def uses_inactive(self, active: Record, inactive: Record, text: str, resources: Resources) -> bool:
        return holds_inactive(committed_calls(text, functions_of(active)), active, inactive)


def _written(calls: Sequence[Call]) -> str:
    return repr(list(calls))
