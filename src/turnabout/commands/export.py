"""Print a bundled suite as JSON Lines, in the format that the `data` option reads."""

import argparse
import json

from turnabout.data.scenarios import load_scenarios
from turnabout.data.tasks import BUNDLED, load_tasks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=("tasks", "carryon"))


def run(arguments: argparse.Namespace) -> int:
    for record in (load_tasks if arguments.name == "tasks" else load_scenarios)(BUNDLED):
        print(json.dumps(record))  # ASCII, so that no terminal's encoding can damage it.
    return 0
