"""Make fresh sharded tasks for training, with proved changes. The same seed gives the same file."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from rich.console import Console
from rich.progress import track

from turnabout.data.files import json_line
from turnabout.domains import CHANGEABLE_DOMAINS, domain_of
from turnabout.domains.base import Resources
from turnabout.errors import InputError
from turnabout.generation import MAX_COUNTS, generate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    limits = ", ".join(f"{most:,} {difficulty}" for difficulty, most in MAX_COUNTS.items())
    parser.add_argument("--count", type=int, required=True, help=f"tasks a domain (at most {limits})")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--out", type=Path, required=True, help="the JSON Lines file to write")
    parser.add_argument(
        "--domains", default=",".join(CHANGEABLE_DOMAINS), help="with commas between (default: %(default)s)"
    )
    parser.add_argument(
        "--difficulty",
        choices=MAX_COUNTS,
        default="standard",
        help="easy is for models of a few hundred million parameters (default: standard)",
    )
    parser.add_argument("--overwrite", action="store_true", help="replace --out if it exists")


def run(arguments: argparse.Namespace) -> int:
    domains = _domains(arguments.domains)
    count, difficulty, out = arguments.count, arguments.difficulty, arguments.out.expanduser()
    if not 1 <= count <= MAX_COUNTS[difficulty]:
        raise InputError(
            f"--count is {count:,}. Give a number from 1 to {MAX_COUNTS[difficulty]:,}, "
            f"the limit for {difficulty} tasks in one domain."
        )
    if out.suffix.lower() != ".jsonl" or out.is_dir():
        raise InputError(f"--out is {out}. Name a file that ends in .jsonl, so that it can be read back.")
    for domain in domains:
        domain_of({"task": domain}).check_machine(Resources())
    console = Console(stderr=True)
    with _written_whole(out, arguments.overwrite) as file:
        for domain in domains:
            made = generate(domain, count, arguments.seed, difficulty)
            families, changes = set(), 0
            for record in track(
                made, domain, total=count, console=console, transient=True, disable=not console.is_terminal
            ):
                file.write(json_line(record))
                families.add(record["family"])
                changes += len(record["changes"])
            print(
                f"{domain}: tasks {count:,}, families {len(families)}, proved changes {changes:,}", flush=True
            )
    print(f"Wrote {out}.")
    return 0


def _domains(text: str) -> list[str]:
    names = set(text.lower().replace(",", " ").split())
    if not names or not names <= set(CHANGEABLE_DOMAINS):
        raise InputError(
            f"--domains is {text!r}. Use any of {', '.join(CHANGEABLE_DOMAINS)}, with commas between."
        )
    return sorted(names)


@contextmanager
def _written_whole(out: Path, overwrite: bool) -> Iterator[TextIO]:
    """A file that takes the name `out` only once it is complete."""

    def keep_existing() -> None:
        if out.exists() and not overwrite:
            raise InputError(f"{out} already exists. Name another file, or add --overwrite to replace it.")

    keep_existing()
    target = out.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Hidden, so that what a killed run leaves is not read with the rest of a folder of tasks.
        workspace = TemporaryDirectory(dir=target.parent, prefix=".turnabout-")
    except OSError as error:
        raise InputError(f"Nothing can be written in {out.parent}: {error.strerror}.") from None
    with workspace as folder:
        partial = Path(folder, "tasks.partial")
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        keep_existing()  # Another run may have finished meanwhile.
        partial.replace(target)
