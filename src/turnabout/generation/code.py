"""Python functions.

A family gives `names`, `arguments` (how to make each one), the solution's `body`, and `edges`: lists of
arguments that are always tested, since chance would seldom make them. There `{slot: k}` is a slot's value.
"""

import json
import random
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from turnabout.data.records import Change, Record
from turnabout.domains.base import Resources
from turnabout.errors import MachineError
from turnabout.generation.drafts import Draft, sentences
from turnabout.generation.family import Family, UnfitError, Values, filled, options, slots_in
from turnabout.protocols.intent_eval.changes import faults
from turnabout.protocols.intent_eval.script import MAX_DEPTH

_TRIAL_INPUTS = 150
_PLAIN_TESTS = 8
_NAMING = (
    "{Call the function|Name the function|The function should be named|I need the function to be called} `#`."
)

_Test = tuple[list[Any], Any]


class CodeDraft(Draft):
    defining = "body"

    def __init__(self, family: Family, chance: random.Random) -> None:
        self.name, *self.other_names = chance.sample(family.spec["names"], 1 + MAX_DEPTH)
        super().__init__(family, chance)

    def joined(self) -> str:
        """The opening only asks for a function, which the def line does for itself."""
        return sentences(self.lines[1:])

    def fields_for(self, values: Values) -> dict[str, Any]:
        return {"body": filled(self.spec["body"], values).strip()}

    def shard_lines(self) -> list[str]:
        return [*self.lines, _NAMING.replace("#", self.name)]

    def with_changes(self, record: Record, templates: list[str]) -> Record:
        tests = self._tests()
        naming = next(shard["shard_id"] for shard in record["shards"] if f"`{self.name}`" in shard["shard"])
        changes = [
            Change("the function's name", f"`{self.name}`", f"`{new}`", naming, self._named(new, tests[0]))
            for new in self.other_names
        ]
        record = {
            **{field: value for field, value in record.items() if field != "body"},
            **self._named(self.name, tests[0]),
            "source": "generated",
            "solution": self._source(self.name, record["body"]),
            "public_test_cases": [_case(*test) for test in tests],
            "changes": list(map(asdict, changes)),
        }
        # These are sound by design. To draw again after a slow run would give this seed another file.
        for fault in faults(record, Resources()):
            raise MachineError(f"{record['task_id']} could not be proved on this machine: {fault}.")
        return record

    def _named(self, name: str, example: _Test) -> dict[str, Any]:
        docstring = textwrap.fill(filled(self.question, self.values), 96, break_on_hyphens=False)
        if not self.family.easy:
            arguments, result = example
            docstring += f"\n\n>>> {name}({', '.join(map(repr, arguments))})\n{result!r}\n"
        prompt = self._source(name, f'"""{docstring}"""')
        return {"prompt": prompt, "entry_name": name, "metadata": {"func_name": name}}

    def _source(self, name: str, body: str) -> str:
        return f"def {name}({', '.join(self.spec['arguments'])}):\n{textwrap.indent(body, '    ')}\n"

    def _function(self, values: Values) -> Callable[..., Any]:
        scope: dict[str, Any] = {}
        exec(self._source("solution", self.fields_for(values)["body"]), scope)  # The package's own code.
        function: Callable[..., Any] = scope["solution"]
        return function

    def _tests(self) -> list[_Test]:
        """Inputs with varied results, and for each rival solution one that it gets wrong."""
        solution = self._function(self.values)
        makers = self.spec["arguments"].values()
        inputs = [[_made(maker, self.values, self.chance) for maker in makers] for _ in range(_TRIAL_INPUTS)]
        trials = [(arguments, solution(*arguments)) for arguments in inputs]
        varied = list({repr(result): (arguments, result) for arguments, result in trials}.values())
        if len(varied) < 2:
            raise UnfitError
        tests = [*varied, *trials][:_PLAIN_TESTS]
        for edge in self.spec.get("edges", ()):
            arguments = [self.values[each["slot"]] if isinstance(each, dict) else each for each in edge]
            tests.append((arguments, solution(*arguments)))
        for rival in self._rivals():
            telling = next((trial for trial in (*tests, *trials) if _fails(rival, trial)), None)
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


def _fails(function: Callable[..., Any], test: _Test) -> bool:
    arguments, result = test
    try:
        return bool(function(*arguments) != result)
    except ValueError:  # A rival parser may not read the input at all.
        return True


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
