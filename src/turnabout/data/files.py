"""Reading records from JSON, JSON Lines, YAML and CSV, each with the line that it starts on."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from turnabout.errors import InputError

MAX_FILE_BYTES = 512 * 2**20

_Lines = Iterator[tuple[int, Any]]
_SPACE = re.compile(r"\s*")
_YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Entry:
    value: dict[str, Any]
    place: str
    """`file:line`"""


def read_entries(path: str | Path) -> list[Entry]:
    """Every record in a file, or in the data files under a folder."""
    path = Path(path)
    if not path.exists():
        raise InputError(f"{path} does not exist. Give the path of a data file, or of a folder of them.")
    files = _data_files(path) if path.is_dir() else [path]
    entries = [entry for file in files for entry in _read_file(file)]
    if not entries:
        raise InputError(f"{path} holds no records. Put them in a file that ends in {_SUFFIXES}.")
    return entries


def _data_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in _READERS
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def _read_file(file: Path) -> Iterator[Entry]:
    reader = _READERS.get(file.suffix.lower())
    if reader is None:
        raise InputError(f"{file}: the name must end in {_SUFFIXES}, to tell its format.")
    if file.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{file} is over the limit of {MAX_FILE_BYTES // 2**20} MB a file. Split it.")
    try:
        for line, value in reader(file.read_text(encoding="utf-8-sig")):
            if not isinstance(value, dict):
                raise InputError(f"{file}:{line}: a record must be an object with named fields.")
            # A table library writes null for each field that only other records have.
            yield Entry({name: held for name, held in value.items() if held is not None}, f"{file}:{line}")
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"{file}:{error.lineno}: not valid JSON at column {error.colno}: {error.msg}."
        ) from None
    except (yaml.YAMLError, csv.Error, RecursionError) as error:
        problem = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise InputError(f"{file} cannot be read: {problem}") from None


def _json_values(text: str) -> _Lines:
    """The values of an array, or values that follow one another, as in JSON Lines."""
    in_array = text.lstrip().startswith("[")
    if in_array:
        json.loads(text)  # Reports a fault in the array's own punctuation, which the walk below skips.
    gap = re.compile(r"[\s,\[\]]*") if in_array else _SPACE
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while (found := gap.match(text, end)) and found.end() < len(text):
        line += text.count("\n", start, found.end())
        start = found.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A line that was cut short is only noticed on the next one.
            where = f"{error.msg}, in the record that starts on line {line}"
            raise json.JSONDecodeError(where, text, error.pos) from None
        yield line, value


class _TextDatesLoader(_YamlLoader):  # type: ignore[misc, valid-type]
    """Leaves dates as text, as JSON has them."""


_TextDatesLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def _yaml_values(text: str) -> _Lines:
    loader = _TextDatesLoader(text)
    while loader.check_node():
        document = loader.get_node()
        value = loader.construct_document(document)
        pairs = zip(document.value, value, strict=True) if isinstance(value, list) else [(document, value)]
        yield from ((node.start_mark.line + 1, item) for node, item in pairs if item is not None)


def _csv_values(text: str) -> _Lines:
    text = re.sub(r"\Asep=.$", "", text, flags=re.MULTILINE)  # A hint that is written for Excel.
    first_line = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=first_line.count), strict=True)
    names: list[str] = []
    line = 1
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells) and not names:
            names = [re.sub(r"\W+", "_", cell.lower()) for cell in cells]
            if sum(map(bool, names)) == 1:
                raise csv.Error(f"line {line} has one cell, but the header must be the first row.")
            if repeated := {name for name in names if name and names.count(name) > 1}:
                raise csv.Error(f"line {line} names the column `{min(repeated)}` twice. Rename one.")
        elif any(cells[len(names) :]):
            raise csv.Error(f"line {line} has more cells than the header, which must be the first row.")
        elif any(cells):
            yield line, {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}
        line = reader.line_num + 1


_READERS: dict[str, Callable[[str], _Lines]] = {
    ".json": _json_values,
    ".jsonl": _json_values,
    ".ndjson": _json_values,
    ".yaml": _yaml_values,
    ".yml": _yaml_values,
    ".csv": _csv_values,
    ".tsv": _csv_values,
}
_SUFFIXES = ", ".join(_READERS)


def json_line(record: object) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"
