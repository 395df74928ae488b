"""Function calls.

A family gives `tools`, each with `about` and its parameters as `[type, description, default if optional]`.
In place of a type, a slot's name stands for an enum of its values. Each of its `calls` is a tool's name and
then a slot for each required parameter; `a+b` is a list in any order.
"""

from itertools import permutations
from typing import Any

from turnabout.data.records import digest
from turnabout.domains.actions.functions import OMITTED
from turnabout.generation.drafts import Draft
from turnabout.generation.family import Values, filled, forms

_READERS: dict[str, Any] = {"integer": int, "float": float, "string": str, "boolean": "yes".__eq__}


class ActionsDraft(Draft):
    defining = "reference_answer"

    def identity(self) -> str:
        return digest(sorted(map(digest, self.fields[self.defining])))

    def fields_for(self, values: Values) -> dict[str, Any]:
        return {
            "fully_specified_question": [[{"role": "user", "content": filled(self.question, values)}]],
            "reference_answer": [self._call(call, values) for call in self.spec["calls"]],
        }

    def fixed_fields(self) -> dict[str, Any]:
        return {"function": [self._function(name) for name in self.spec["tools"]], "language": "Python"}

    def _parameters(self, tool: str) -> dict[str, list[Any]]:
        return {name: parameter for name, parameter in self.spec["tools"][tool].items() if name != "about"}

    def _call(self, call: str, values: Values) -> dict[str, Any]:
        tool, *slots = call.split()
        arguments = {}
        for name, (kind, _, *default) in self._parameters(tool).items():
            if default:
                arguments[name] = [*default, OMITTED]
                continue
            read = _READERS.get(kind.removeprefix("list of "), str)
            given = [read(forms(values[slot])[-1]) for slot in slots.pop(0).split("+")]
            arguments[name] = [list(order) for order in permutations(given)] if len(given) > 1 else given
        return {tool: arguments}

    def _function(self, tool: str) -> dict[str, Any]:
        properties, required = {}, []
        for name, (kind, description, *default) in self._parameters(tool).items():
            properties[name] = {**self._type(kind), "description": description}
            if default:
                properties[name]["default"] = default[0]
            else:
                required.append(name)
        parameters = {"type": "dict", "properties": properties, "required": required}
        return {"name": tool, "description": self.spec["tools"][tool]["about"], "parameters": parameters}

    def _type(self, kind: str) -> dict[str, Any]:
        if kind.startswith("list of "):
            return {"type": "array", "items": self._type(kind.removeprefix("list of "))}
        if kind in _READERS:
            return {"type": kind}
        return {
            "type": "string",
            "enum": [forms(value)[-1] for value in self.family.options(kind, self.values)],
        }
