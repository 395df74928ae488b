"""Runs with chosen scores, for the tests that need no harness."""

import json
from datetime import UTC, datetime

from turnabout.cli import main
from turnabout.harness.logged import Entry, Logged
from turnabout.report.runs import Run, name_runs


def made_run(model="m", *, baseline=False, log=None, **conditions):
    """Each condition's scores by source, as a list or a mapping. None is unscored."""
    entries = [
        Entry((f"s{n}:{condition}", 1), _row(f"s{n}", condition, score), "", "", None)
        for condition, scores in conditions.items()
        for n, score in (scores.items() if isinstance(scores, dict) else enumerate(scores))
    ]
    fields = {"version": "1", "planned": len(entries), **(log or {})}
    started = datetime(2026, 1, 1, tzinfo=UTC)
    run = Run(
        [Logged(f"{model}.eval", "intent_eval", model=model, started=started, entries=entries, **fields)]
    )
    run.is_baseline = baseline
    name_runs([run])
    return run


def _row(source, condition, score):
    counts = {"turns": 1, "calls": 1, "cut_off": 0, "filtered": 0, "overflow": False, "fallbacks": []}
    error = "inactive content" if score == 0 else None
    place = {"source": source, "domain": "math", "condition": condition, "epoch": 1}
    return {**place, "score": score, "error": error, **counts}


def report_json(capsys, *words, status=0):
    capsys.readouterr()
    assert main(["report", *map(str, words), "--json"]) == status
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *words):
    capsys.readouterr()
    assert main(["report", *map(str, words)]) == 2
    return capsys.readouterr().err


def assert_same_figures(report, printed):
    """Each measure, standard error and count that a harness printed is the report's too."""
    (run,) = report["runs"]
    ours = {**run, "conversations": run["scored"] + run["unscored"], "control_not_a_model": run["control"]}
    for one in report["measures"]:
        ours |= {one["measure"]: one["value"], f"{one['measure']}_stderr": one["stderr"]}
    assert len(printed) > 8
    assert {name: round(ours[name], 9) for name in printed} == {n: round(v, 9) for n, v in printed.items()}
