"""The report as data: pandas frames, JSON and CSV. Shares are fractions here, as in the logs."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from turnabout.report.building import Report
from turnabout.report.published import SOURCES, published
from turnabout.report.runs import Run, setting_text

if TYPE_CHECKING:
    import pandas

Records = list[dict[str, Any]]

_ROW_FIELDS = (
    "source",
    "domain",
    "condition",
    "protocol",
    "depth",
    "flow",
    "epoch",
    "score",
    "turns",
    "cut_off",
)
_FORMULA_START = re.compile(r"(?=\s*[=+\-@]|[\t\r\n])")


def frames(report: Report) -> "dict[str, pandas.DataFrame]":
    """Every table by name, with one figure a row."""
    import pandas

    return {name: pandas.DataFrame(records) for name, records in _all_records(report).items()}


def to_json(report: Report) -> str:
    return json.dumps(
        {
            "findings": {section.benchmark: section.findings for section in report.sections},
            "warnings": [*report.damaged, *(w for section in report.sections for w in section.warnings)],
            "notes": report.notes,
            "published_from_other_data_and_models": {
                s.benchmark: SOURCES[s.benchmark] for s in report.sections
            },
            **_summaries(report),
            "tables": _tables(report),
        },
        indent=2,
        allow_nan=False,
    )


def write_csv(report: Report, path: Path) -> None:
    """A name that ends in `.csv` gets every measure. Any other is a folder, and gets a file a table."""
    if path.suffix.lower() == ".csv":
        files = {path: _summaries(report)["measures"]}
    else:
        files = {path / f"{name}.csv": records for name, records in _all_records(report).items()}
    for file, records in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        # The byte order mark makes Excel read UTF-8; pandas drops it.
        with file.open("w", encoding="utf-8-sig", errors="replace", newline="") as stream:
            writer = csv.DictWriter(stream, list(dict.fromkeys(name for one in records for name in one)))
            writer.writeheader()
            writer.writerows({name: as_cell(value) for name, value in one.items()} for one in records)


def as_cell(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA_START.match(value) else value


def _all_records(report: Report) -> dict[str, Records]:
    return {**_summaries(report), **_tables(report), "conversations": list(_conversations(report))}


def _who(run: Run) -> dict[str, Any]:
    return {"benchmark": run.benchmark, "run": run.name, "model": run.model, "control": run.is_control}


def _figure(run: Run, measure: str) -> dict[str, Any]:
    paper = published(run.benchmark, measure)
    return {
        "measure": measure,
        **asdict(run.intervals[measure]),
        "published_elsewhere": paper and paper.value,
        "published_elsewhere_up_to": paper and paper.up_to,
    }


def _summaries(report: Report) -> dict[str, Records]:
    return {
        "runs": [
            {
                **_who(run),
                "ending": run.ending,
                "task_version": run.version,
                "judge": ", ".join(run.judges) or None,
                "settings": ", ".join(setting_text(*setting) for setting in run.settings.items()),
                "logs": ", ".join(log.location for log in run.logs),
                **run.counts,
            }
            for run in report.runs
        ],
        "usage": [
            {
                **_who(run),
                "role": role,
                **asdict(used),
                "calls_saved": run.calls_saved if role == "assistant" else None,
            }
            for run in report.runs
            for role, used in run.usage.items()
        ],
        "measures": [{**_who(run), **_figure(run, name)} for run in report.runs for name in run.intervals],
        "comparisons": [
            {**_who(pair.run), "minus": pair.other.name, "measure": one.measure, **asdict(one.interval)}
            | {"verdict": one.verdict}
            for section in report.sections
            for pair, differences in section.differences
            for one in differences.values()
        ],
        "gate": [
            {**_who(check.run), "measure": check.measure, "outcome": check.outcome, "reason": check.reason}
            for check in report.checks
        ],
    }


def _tables(report: Report) -> dict[str, Records]:
    return {
        table.key: [
            {**_who(line.run), "row": row, "column": column, **_figure(line.run, cell.measure)}
            for row, lines in table.rows.items()
            for line in lines
            for column, cell in line.cells.items()
        ]
        for section in report.sections
        for table in section.tables
    }


def _conversations(report: Report) -> Iterator[dict[str, Any]]:
    for run in report.runs:
        for (name, _), entry in sorted(run.entries.items()):
            facts = {
                field: entry.row[field] for field in (*_ROW_FIELDS, "reason", "error") if field in entry.row
            }
            yield {**_who(run), "id": name, **facts, "answer": entry.answer}
