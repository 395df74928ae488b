"""Python functions.

A family gives `names`, `arguments` (how to make each one), the solution's `body`, and `edges`: lists of
arguments that are always tested, since chance would seldom make them.
"""

import json
import random
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from turnabout.data.records import Record
from turnabout.domains.code.names import with_name_changes
from turnabout.generation.drafts import Draft, is_sound, sentences
from turnabout.generation.family import UnfitError, Values, filled, options, slots_in, worded

_TRIAL_INPUTS = 150
_PLAIN_TESTS = 8


class CodeDraft(Draft):
    defining = "body"

    def joined(self) -> str:
        """The opening only asks for a function, which the def line does for itself."""
        return sentences(self.lines[1:])

    def fields_for(self, values: Values) -> dict[str, Any]:
        return {"body": filled(self.spec["body"], values).strip()}

    def with_changes(self, record: Record, templates: list[str]) -> Record:
        name = worded(self.spec["names"], self.chance)
        tests = self._tests()
        docstring = textwrap.fill(filled(self.question, self.values), 96)
        if not self.family.easy:
            arguments, result = tests[0]
            docstring += f"\n\n>>> {name}({', '.join(map(repr, arguments))})\n{result!r}\n"
        record = with_name_changes(
            {
                **{field: value for field, value in record.items() if field != "body"},
                "source": "generated",
                "prompt": self._source(name, f'"""{docstring}"""'),
                "metadata": {"func_name": name},
                "solution": self._source(name, record["body"]),
                "public_test_cases": [_case(*test) for test in tests],
            }
        )
        if not is_sound(record):
            raise UnfitError
        return record

    def _source(self, name: str, body: str) -> str:
        return f"def {name}({', '.join(self.spec['arguments'])}):\n{textwrap.indent(body, '    ')}\n"

    def _function(self, values: Values) -> Callable[..., Any]:
        scope: dict[str, Any] = {}
        exec(self._source("solution", self.fields_for(values)["body"]), scope)  # The package's own code.
        function: Callable[..., Any] = scope["solution"]
        return function

    def _tests(self) -> list[tuple[list[Any], Any]]:
        """Inputs with varied results, and for each rival solution one that it gets wrong."""
        solution = self._function(self.values)
        makers = self.spec["arguments"].values()
        inputs = [[_made(maker, self.values, self.chance) for maker in makers] for _ in range(_TRIAL_INPUTS)]
        trials = [(arguments, solution(*arguments)) for arguments in inputs]
        varied = list({repr(result): (arguments, result) for arguments, result in trials}.values())
        if len(varied) < 2:
            raise UnfitError
        tests = [*varied, *trials][:_PLAIN_TESTS]
        tests += [(arguments, solution(*arguments)) for arguments in self.spec.get("edges", ())]
        for rival in self._rivals():
            telling = next((trial for trial in (*tests, *trials) if rival(*trial[0]) != trial[1]), None)
            if telling is None:
                raise UnfitError
            tests.append(telling)
        return list({repr(test): test for test in tests}.values())

    def _rivals(self) -> Iterator[Callable[..., Any]]:
        """The solution with one slot at a neighbouring value, as an off-by-one mistake would have it."""
        for slot in sorted(slots_in(self.spec["body"])):
            found = self.family.options(slot, self.values)
            place = found.index(self.values[slot])
            for other in (*found[max(place - 1, 0) : place], *found[place + 1 : place + 2]):
                yield self._function({**self.values, slot: other})


def _made(maker: Any, values: Values, chance: random.Random) -> Any:
    """An argument, built from others as below, or drawn as a slot is."""
    match maker:
        case {"list": item}:
            return [
                _made(item, values, chance)
                for _ in range(chance.choice(options(maker.get("size", "1..7"), {})))
            ]
        case {"text": item}:
            between = filled(maker.get("by", " "), values)
            return between.join(map(str, _made({**maker, "list": item}, values, chance)))
        case {"join": parts}:
            return "".join(str(_made(part, values, chance)) for part in parts)
        case {"pair": parts}:
            return [_made(part, values, chance) for part in parts]
        case {"any": makers}:
            return _made(chance.choice(makers), values, chance)
        case {"near": slot}:
            return max(0, values[slot] + chance.choice((-1, 0, 1, chance.randint(-20, 20))))
        case {"form": template}:
            return filled(template, values)
    return chance.choice(options(maker, values))


def _case(arguments: list[Any], result: Any) -> dict[str, str]:
    given = "\n".join(map(json.dumps, arguments))
    return {"input": given, "output": json.dumps(result), "testtype": "functional"}
