"""The `turnabout` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from turnabout.errors import TurnaboutError

_COMMANDS = {
    "plan": "count a run's conversations and calls before anything is spent",
    "report": "turn logs into tables, intervals and pictures",
    "validate": "check a suite and prove its changes",
    "export": "print a bundled suite as JSON Lines",
    "derive": "give sharded tasks their changes",
    "shard": "turn single-turn tasks into sharded ones",
    "generate": "make fresh tasks for training",
    "train": "train a LoRA adapter with Intent-OPSD or SFT",
    "judge-check": "measure a judge's agreement with human labels",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="turnabout", description="Does a language model follow what its user means now?"
    )
    parser.add_argument("--version", action="version", version=f"turnabout {version('turnabout')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if words[:1] == [name]:  # Only the chosen command is imported, to keep the start quick.
            module = import_module(f"turnabout.commands.{name.replace('-', '_')}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except (TurnaboutError, OSError) as error:
        print(f"turnabout: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("turnabout: interrupted.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
