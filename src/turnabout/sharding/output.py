"""Writing the sharded tasks, without ever losing a line that the file already holds."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from turnabout.data.files import json_line
from turnabout.data.records import Record, digest
from turnabout.errors import InputError
from turnabout.sharding.journal import Journal

_MEND = "Move it away and run again, which pays for no call twice, or choose another --out."


def journal_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.calls")


def check_place(source: Path, out: Path) -> None:
    if out.suffix != ".jsonl" or out.is_dir():
        raise InputError(f"--out is {out}. Name a file that ends in .jsonl, so that it can be read back.")
    if out.resolve().is_relative_to(source.resolve()):
        raise InputError(f"--out would be part of the input, {source}. Name a file outside it.")
    if _lines(out) and not journal_path(out).exists():
        raise InputError(f"{out} exists, and is not overwritten. Move it away, or choose another --out.")


def check_resumable(out: Path, journal: Journal, task_ids: Collection[str]) -> None:
    """Refuse, before any call, a file that `write` would refuse after them."""
    lines = _lines(out)
    if lines and not journal.get(_written_key(lines)):
        raise InputError(f"{out} is not as this command left it, and is not overwritten. {_MEND}")
    if others := [name for line in lines if (name := json.loads(line)["task_id"]) not in task_ids]:
        raise InputError(f"{out} holds {others[0]}, which this run leaves out. {_MEND}")


def write(out: Path, records: Sequence[Record], journal: Journal) -> None:
    lines = [json_line(record).encode() for record in records]
    if lost := set(_lines(out)) - set(lines):
        raise InputError(f"This run would change or remove {len(lost)} of the tasks in {out}. {_MEND}")
    if lines:
        journal.put(_written_key(lines), True)
        target = out.resolve()
        with TemporaryDirectory(dir=target.parent, prefix=".shard-") as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(b"".join(lines))
            draft.replace(target)


def _lines(out: Path) -> list[bytes]:
    return out.read_bytes().splitlines(keepends=True) if out.exists() else []


def _written_key(lines: Sequence[bytes]) -> str:
    return f"written/{digest(b''.join(lines).decode('latin-1'))}"
