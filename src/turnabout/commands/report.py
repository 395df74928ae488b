"""Turn Inspect's and lm-eval's logs into tables, 95% intervals, pictures and the conversations behind them.

With --baseline it is a gate: it exits with 1 if a measure is significantly worse, and 2 if it cannot tell.
"""

import argparse
import sys
from pathlib import Path

from turnabout.errors import InputError

_PICTURE_SUFFIXES = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "logs", metavar="LOG", nargs="+", help="a log, a folder of logs, or a URL such as s3://…"
    )
    parser.add_argument("--html", metavar="FILE", type=Path, help="write a page that opens offline")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the tables")
    parser.add_argument(
        "--csv",
        metavar="PATH",
        type=Path,
        help="write every measure to FILE.csv, or every table into a folder",
    )
    parser.add_argument(
        "--picture", metavar="FILE", type=Path, help="save the opening picture: .png, .svg or .pdf"
    )
    parser.add_argument(
        "--examples",
        metavar="N",
        type=int,
        default=8,
        help="pairs of conversations behind each drop (default: 8)",
    )
    parser.add_argument(
        "--pool", action="store_true", help="join a model's logs where they were run and judged alike"
    )
    parser.add_argument("--baseline", metavar="LOG", help="the log that the others must not fall below")
    parser.add_argument(
        "--gate",
        metavar="MEASURE",
        dest="gates",
        action="append",
        default=[],
        help="a measure to check, such as math/retained (default: the headline); repeatable",
    )


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    from turnabout.report import data, gate, load_report, terminal

    report = load_report(
        arguments.logs, baseline=arguments.baseline, gates=arguments.gates, pool=arguments.pool
    )
    if arguments.json:
        print(data.to_json(report))
    else:
        terminal.print_report(report)
    if arguments.csv:
        data.write_csv(report, arguments.csv)
    if arguments.html:
        from turnabout.report.page import to_html

        _write(arguments.html, to_html(report, arguments.examples).encode(errors="replace"))
    if arguments.picture:
        from turnabout.report.pictures import draw, opening_tables

        if not (tables := opening_tables(report)):
            raise InputError("No conversation has a score, so there is no picture.")
        _write(arguments.picture, draw(report, tables, arguments.picture.suffix[1:].lower()))
    sys.stdout.flush()
    for path in filter(None, (arguments.csv, arguments.html, arguments.picture)):
        print(f"Wrote {path}", file=sys.stderr)
    for check in report.checks:
        print(check, file=sys.stderr if arguments.json else sys.stdout)
    return gate.exit_status(report.checks)


def _check(arguments: argparse.Namespace) -> None:
    if arguments.examples < 0:
        raise InputError("--examples must be 0 or more.")
    if arguments.picture and arguments.picture.suffix.lower() not in _PICTURE_SUFFIXES:
        raise InputError(f"--picture must end in {', '.join(_PICTURE_SUFFIXES)}.")
    # `--html logs/*` would otherwise write the page over the first log.
    if arguments.html and (arguments.html.suffix in (".eval", ".json", ".jsonl") or arguments.html.is_dir()):
        raise InputError(f"--html takes the page's own name, such as report.html, and not {arguments.html}.")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
