"""A record's tests, in each form that they are published in."""

import base64
import io
import json
import marshal
import pickletools
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from turnabout.data.records import Record, record_error, required

MAX_UNPACKED_BYTES = 256 << 20

_TEXT_OPCODES = ("UNICODE", "BINUNICODE", "SHORT_BINUNICODE", "BINUNICODE8")
_INERT_OPCODES = ("PROTO", "FRAME", "MEMOIZE", "PUT", "BINPUT", "STOP")


@dataclass(frozen=True)
class Case:
    """One test, still as text, since a record's tests may come to many megabytes."""

    field: str
    number: int
    input: str
    output: str

    @property
    def name(self) -> str:
        return f"{self.field.partition('_')[0]} test {self.number}"

    def read(self, record: Record) -> tuple[list[Any], Any]:
        """The arguments and the expected result."""
        try:
            lines = filter(str.strip, self.input.split("\n"))
            arguments, expected = [json.loads(line) for line in lines], json.loads(self.output)
        except (ValueError, RecursionError) as error:
            mend = "give `input` as one JSON value a line, and `output` as JSON text"
            raise record_error(
                record, self.field, f"test {self.number} is not JSON ({error}); {mend}"
            ) from None
        return arguments, expected

    def packed(self, record: Record) -> tuple[bytes, Any]:
        """The same, with the arguments as the guest program takes them."""
        arguments, expected = self.read(record)
        return marshal.dumps(arguments, 2), expected


def _unpack(text: str) -> str:
    """LiveCodeBench's base64 of zlib of a pickled string. The pickle is only listed, never loaded."""
    inflater = zlib.decompressobj()
    pickled = inflater.decompress(base64.b64decode(text), MAX_UNPACKED_BYTES)
    if inflater.unconsumed_tail:
        raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MiB")
    texts: list[str] = []
    for step, (opcode, argument, _) in enumerate(pickletools.genops(io.BytesIO(pickled))):
        if step > 8 or opcode.name not in _TEXT_OPCODES + _INERT_OPCODES:
            raise ValueError("its pickle holds more than one string")
        if opcode.name in _TEXT_OPCODES:
            texts.append(str(argument))
    return "".join(texts)


def _listed(record: Record, field: str) -> list[Any]:
    tests = record.get(field) or []
    try:
        if isinstance(tests, str):
            tests = json.loads(tests if tests.lstrip().startswith(("[", "{")) else _unpack(tests))
        if not isinstance(tests, list | tuple):
            raise ValueError("it is not a list")
    except (ValueError, RecursionError, zlib.error) as error:
        mend = "give a list of {input, output}, or that list as JSON text"
        raise record_error(record, field, f"cannot be read ({error}); {mend}") from None
    return list(tests)


def _cases(record: Record, field: str) -> Iterator[Case]:
    for number, test in enumerate(_listed(record, field), 1):
        if not isinstance(test, dict) or not all(isinstance(test.get(k), str) for k in ("input", "output")):
            raise record_error(record, field, f"test {number} needs `input` and `output`, each as a string")
        if test.get("testtype", "functional") != "functional":
            problem = f"test {number} has testtype {test['testtype']!r}; only `functional` tests can be run"
            raise record_error(record, field, problem)
        yield Case(field, number, test["input"], test["output"])


def public_cases(record: Record) -> list[Case]:
    """Never empty, since any code would pass no tests."""
    required(record, "public_test_cases")
    cases = list(_cases(record, "public_test_cases"))
    if not cases:
        raise record_error(record, "public_test_cases", "is empty; add at least one test")
    return cases


def all_cases(record: Record) -> list[Case]:
    return [*public_cases(record), *_cases(record, "private_test_cases")]
