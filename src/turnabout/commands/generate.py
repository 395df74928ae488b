"""Make fresh sharded tasks for training, with proved changes. The same seed gives the same file."""

import argparse
from pathlib import Path

from rich.console import Console
from rich.progress import track

from turnabout.data.files import json_line
from turnabout.domains import CHANGEABLE_DOMAINS
from turnabout.errors import InputError
from turnabout.generation import DIFFICULTIES, generate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=int, required=True, help="how many tasks a domain")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--out", type=Path, required=True, help="the JSON Lines file to write")
    parser.add_argument(
        "--domains", default=",".join(CHANGEABLE_DOMAINS), help="with commas between (default: %(default)s)"
    )
    parser.add_argument(
        "--difficulty",
        choices=DIFFICULTIES,
        default="standard",
        help="easy is for models of a few hundred million parameters (default: standard)",
    )


def run(arguments: argparse.Namespace) -> int:
    domains = _domains(arguments.domains)
    count, out = arguments.count, arguments.out
    if count < 1:
        raise InputError(f"--count is {count}. Give a number of 1 or more.")
    if out.suffix != ".jsonl" or out.is_dir():
        raise InputError(f"--out is {out}. Name a file that ends in .jsonl, so that it can be read back.")
    out.parent.mkdir(parents=True, exist_ok=True)
    console = Console(stderr=True)
    lines = []
    for domain in domains:
        made = generate(domain, count, arguments.seed, arguments.difficulty)
        records = list(
            track(made, domain, total=count, console=console, transient=True, disable=not console.is_terminal)
        )
        families = len({record["family"] for record in records})
        changes = sum(len(record["changes"]) for record in records)
        print(f"{domain}: {count} tasks from {families} families, {changes} changes proved")
        lines += map(json_line, records)
    out.write_text("".join(lines), encoding="utf-8")
    print(f"Wrote {out}.")
    return 0


def _domains(text: str) -> list[str]:
    names = {name.strip() for name in text.split(",")}
    if not names <= set(CHANGEABLE_DOMAINS):
        raise InputError(
            f"--domains is {text!r}. Use any of {', '.join(CHANGEABLE_DOMAINS)}, with commas between."
        )
    return sorted(names)
