"""Word problems whose answer is one number."""

from turnabout.data.records import Change, Record, required
from turnabout.domains.base import ChangeableDomain, Resources
from turnabout.domains.math.changes import change_faults
from turnabout.domains.math.reader import read_answer
from turnabout.domains.math.reference import reference_value
from turnabout.domains.numbers import number_text
from turnabout.domains.verdict import Reason, Verdict


class Math(ChangeableDomain):
    final_request = "Please solve the whole problem now and state the final answer."

    def system_prompt(self, record: Record) -> str:
        return "You help people with math word problems. Work step by step, and keep your replies brief."

    def full_prompt(self, record: Record) -> str:
        return str(required(record, "question"))

    def expected(self, record: Record) -> str:
        return number_text(reference_value(record))

    def reference_reply(self, record: Record) -> str:
        return f"The answer is {self.expected(record)}."

    def check_record(self, record: Record, resources: Resources) -> None:
        reference_value(record)

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        expected = reference_value(record)
        value = read_answer(text, str(record.get("question") or ""))
        if value is None:
            return Verdict.failed(Reason.NO_ANSWER, detail="the reply commits to no one number")
        if value == expected:
            return Verdict.right(number_text(value))
        return Verdict.failed(Reason.WRONG, number_text(value), f"expected {number_text(expected)}")

    def derive(self, record: Record, resources: Resources) -> Record:
        # Deriving loads libraries that grading has no use for.
        from turnabout.domains.math.derive import derive

        return derive(record)

    def change_faults(self, record: Record, change: Change, resources: Resources) -> list[str]:
        return change_faults(record, change)

    def uses_inactive(self, active: Record, inactive: Record, text: str, resources: Resources) -> bool:
        value = read_answer(text, str(active.get("question") or ""))
        return value == reference_value(inactive) != reference_value(active)
