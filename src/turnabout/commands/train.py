"""Train a LoRA adapter with Intent-OPSD or its SFT baseline. Repeat a command to resume its run."""

import argparse
import shlex
import sys
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args, get_origin

from turnabout.errors import InputError
from turnabout.training.settings import Limits, Schedule, Settings, flag

_INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", required=True, help="a file or folder of sharded tasks")
    by_domain = {field.name for field in fields(Limits)}
    for name, field in (Settings.model_fields | Schedule.model_fields).items():
        default = "the paper's, by domain" if name in by_domain else field.default
        note = "" if field.is_required() or default is None else f" (default: {default})"
        parser.add_argument(
            flag(name),
            required=field.is_required(),
            choices=get_args(field.annotation) if get_origin(field.annotation) is Literal else None,
            help=f"{field.description}{note}",
        )
    parser.add_argument("--domains", help="train on these only, with commas between")
    parser.add_argument("--databases", help="a folder holding <db_id>/*.sqlite")
    parser.add_argument(
        "--evaluation",
        action="append",
        default=[],
        metavar="PATH",
        help="another suite that you will evaluate on, whose tasks are refused too; may be repeated",
    )
    parser.add_argument(
        "--drop-overlap", action="store_true", help="leave out evaluation sources instead of stopping"
    )


def run(arguments: argparse.Namespace) -> int:
    from turnabout.protocols.options import TaskOptions
    from turnabout.training.sources import load_sources

    given = vars(arguments)
    if given["model"] and Path(given["model"]).is_dir():
        # The adapter names its base model, and must find it from any folder.
        given["model"] = str(Path(given["model"]).resolve())
    settings, schedule = Settings.read(given), Schedule.read(given)
    if missing := [name for name in ("torch", "transformers", "accelerate", "peft") if not find_spec(name)]:
        raise InputError(
            f'Training needs {", ".join(missing)}. In turnabout\'s folder, run: pip install ".[train]"'
        )
    chosen = {name: given[name] for name in ("data", "domains", "databases")}
    options = TaskOptions.read({**chosen, "seed": settings.seed})
    sources = load_sources(options, settings, arguments.evaluation, drop_overlap=arguments.drop_overlap)

    from turnabout.training.run import train
    from turnabout.training.team import Team

    team = Team()
    for notice in sources.notices:
        team.say(notice)
    team.say(f"Candidates: {len(sources.candidates)}. Held out for validation: {len(sources.validation)}.")
    try:
        train(settings, schedule, sources, team)
    except KeyboardInterrupt:
        print("turnabout: stopped. Repeat the command to resume.", file=sys.stderr)
        return _INTERRUPTED
    team.say(f"The adapter is in {schedule.out}. Evaluate it:")
    team.say(f"  inspect eval turnabout/intent_eval --model {shlex.quote(f'hf/{schedule.out}')}")
    team.close()
    return 0
