"""Logs that lm-eval really wrote."""

import shutil

from lm_eval.loggers import EvaluationTracker

from tests.lm_eval.running import run_served, table
from tests.report.made import assert_same_figures, refusal, report_json
from turnabout.report import load_report
from turnabout.report.evidence import evidence_of


def gullible(body):
    return f"The answer is {55 if any('20' in m['content'] for m in body['messages'][1:]) else 37}."


def logged_run(server, folder, data, **settings):
    tracker = EvaluationTracker(str(folder))
    results = run_served(
        "intent_eval", server, {"data": data}, {"api_key": "hush"}, evaluation_tracker=tracker, **settings
    )
    samples = results.pop("samples")
    tracker.save_results_aggregated(results, samples)
    tracker.save_results_samples("intent_eval", samples["intent_eval"])
    return results, next(folder.rglob("results_*")), next(folder.rglob("samples_*"))


def test_a_run_reads_the_same_from_either_harness(serve, evaluate, apples, tmp_path, capsys):
    server = serve(gullible)
    results, results_file, samples_file = logged_run(server, tmp_path / "out", apples)
    shutil.copytree(samples_file.parent, tmp_path / "out" / "copy")
    for location in (tmp_path / "out", results_file, samples_file):
        report = report_json(capsys, location)
        assert_same_figures(report, table(results))
    assert "api_key" not in str(report)
    assert [(u["calls"], u["input_tokens"]) for u in report["usage"]] == [(len(server.requests), None)]

    both = load_report([samples_file, evaluate("intent_eval", options={"data": apples}).location])
    (pair,) = both.sections[0].comparisons
    assert pair.run.record_hashes == pair.other.record_hashes
    assert pair.on("accuracy").interval.value == 0
    ours, theirs = (
        [[(e.number, e.said, e.reply) for e in one.pairs[0].other.exchanges] for one in evidence_of(run, 1)]
        for run in both.runs
    )
    assert ours == theirs != []


def test_missing_parts_are_named(serve, apples, tmp_path, capsys):
    _, results_file, samples_file = logged_run(serve(gullible), tmp_path / "out", apples, predict_only=True)
    assert report_json(capsys, samples_file, "--html", tmp_path / "page.html")["runs"][0]["never_scored"] == 8
    samples_file.write_bytes(samples_file.read_bytes()[:500])
    assert "cannot be read as an lm-eval log" in refusal(capsys, samples_file)
    moved = samples_file.rename(tmp_path / samples_file.name)
    assert "--log_samples" in refusal(capsys, results_file)
    assert "needs its results file" in refusal(capsys, moved)
