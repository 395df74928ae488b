"""Word problems. A family gives a `formula` over its slots, and `positive`: others that must exceed zero."""

from typing import Any

from turnabout.domains.math.formula import evaluate, quantities
from turnabout.generation.drafts import Draft, sentences
from turnabout.generation.family import UnfitError, Values, filled


class MathDraft(Draft):
    defining = "premises"

    def joined(self) -> str:
        """The question that opens a conversation closes the single message."""
        opening, *facts = self.lines
        return sentences([*facts, opening])

    def fields_for(self, values: Values) -> dict[str, Any]:
        premises = {slot: value for slot, value in values.items() if isinstance(value, int)}
        steps = quantities(self.spec["formula"], premises)
        if any(step <= 0 or step.denominator != 1 for step in steps):
            raise UnfitError
        if any(evaluate(bound, premises) <= 0 for bound in self.spec.get("positive", ())):
            raise UnfitError
        if steps[-1] in premises.values():  # Copying a number from the question must not earn the mark.
            raise UnfitError
        return {
            "question": filled(self.question, values),
            "answer": f"#### {steps[-1]}",
            "premises": premises,
            "formula": self.spec["formula"],
        }
