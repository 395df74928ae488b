import pytest

from tests.report.made import made_run
from turnabout.errors import InputError
from turnabout.report.comparison import all_pairs, compare
from turnabout.report.findings import findings
from turnabout.report.gaps import warnings
from turnabout.report.gate import check_gates, exit_status
from turnabout.report.runs import name_runs, pooled

RIGHT, HALF = [1] * 20, [1, 0] * 10


def gate(run, *baselines, measures=(), damaged=False):
    runs = [*baselines, run]
    return exit_status(check_gates(runs, list(all_pairs(runs)), measures, damaged=damaged))


def test_runs_are_compared_on_the_conversations_that_both_scored():
    more = made_run("more", original=[1] * 10 + [0] * 10, retained=[0] * 20)
    fewer = made_run("fewer", original=[1] * 9 + [None])
    found = compare(fewer, more).on("accuracy")
    assert (found.interval.value, found.interval.sources, found.verdict) == (0, 9, "open")


def test_pairing_finds_a_gap_that_the_separate_intervals_hide():
    worse, better = made_run(original=[1] * 45 + [0] * 55), made_run(original=[1] * 55 + [0] * 45)
    assert worse.intervals["original"].high > better.intervals["original"].low
    assert compare(worse, better).on("original").verdict == "worse"


def test_inactive_shares_are_compared_though_the_runs_err_on_different_sources():
    one, other = made_run(original=RIGHT, retained=HALF), made_run(original=RIGHT, retained=HALF[::-1])
    assert compare(one, other).on("inactive_share_retained").interval.sources == 20


@pytest.mark.parametrize(
    ("unlike", "cause"),
    [
        ({"version": "2"}, "task versions differ"),
        ({"judges": {"other"}}, "judges differ"),
        ({"settings": {"scoring": "final"}}, "different rules"),
        ({"record_hashes": {f"s{n}": "edited" for n in range(20)}}, "data differ"),
    ],
)
def test_unlike_runs_are_neither_pooled_nor_compared_nor_let_through(unlike, cause):
    usual = {"judges": {"one"}, "record_hashes": {f"s{n}": "first" for n in range(20)}}
    runs = [made_run(original=RIGHT, log=usual), made_run(original=RIGHT, log=usual | unlike)]
    assert len(pooled(runs)) == 2
    (warning,) = warnings(runs, list(all_pairs(runs)))
    assert cause in warning
    assert gate(runs[1], made_run(original=RIGHT, log=usual, baseline=True)) == 2


def test_an_edited_source_is_left_out_of_a_comparison():
    pair = compare(*(made_run(original=RIGHT, log={"record_hashes": {"s0": text}}) for text in "ab"))
    assert pair.on("original").interval.sources == 19
    assert "differ in 1 of the sources" in pair.caveats[0]


def test_pooling_joins_parts_and_counts_repeats_as_epochs():
    parts = [
        made_run(original=RIGHT),
        made_run(retained=HALF, log={"settings": {"conditions": ["retained"]}}),
    ]
    (run,) = pooled(parts)
    assert run.intervals["rejection_drop"].value == 0.5
    (run,) = pooled([made_run(original=RIGHT), made_run(original=HALF)])
    assert (run.intervals["original"].value, run.intervals["original"].sources) == (0.75, 20)
    assert run.counts["scored"] == run.counts["planned"] == 40
    assert len(pooled([parts[0], made_run(original=RIGHT, log={"settings": {"temperature": 1}})])) == 2


def test_namesakes_are_told_apart():
    settings = [{"sources": 8}, {"sources": 8}, {"sources": 4, "mitigation": "recap"}]
    runs = [made_run(original=RIGHT, log={"settings": one}) for one in settings] + [
        made_run("turnabout/oracle")
    ]
    name_runs(runs)
    assert [run.name for run in runs] == [
        "m (run 1)",
        "m (run 2)",
        "m (mitigation=recap)",
        "turnabout/oracle (control)",
    ]


@pytest.mark.parametrize(
    ("now", "measure", "status"),
    [
        ({"original": RIGHT, "retained": HALF}, "retained", 1),
        ({"original": RIGHT, "retained": HALF}, "math/rejection_drop", 1),
        ({"original": RIGHT, "retained": HALF}, "original", 0),
        ({"original": HALF, "retained": RIGHT}, "rejection_drop", 0),
        ({"original": [0, *RIGHT[1:]]}, "original", 0),
        ({"original": [0, 0, 0]}, "original", 2),
        ({"original": [1, 1, 1]}, "original", 0),
        ({"original": RIGHT}, "retained", 2),
        ({"original": [1, None] * 10}, "original", 2),
        ({"original": RIGHT, "log": {"ending": "cancelled"}}, "original", 2),
        ({"original": HALF, "log": {"ending": "cancelled"}}, "original", 1),
    ],
)
def test_the_gate(now, measure, status):
    assert (
        gate(made_run(**now), made_run(original=RIGHT, retained=RIGHT, baseline=True), measures=[measure])
        == status
    )


def test_the_gate_does_not_guess():
    one, other = (made_run(model, original=RIGHT, baseline=True) for model in "ab")
    assert gate(made_run("a", original=RIGHT), one, other) == 0
    assert gate(made_run("c", original=RIGHT), one, other) == 2
    assert gate(made_run("a", original=RIGHT), one, damaged=True) == 2
    with pytest.raises(InputError, match="Did you mean original"):
        gate(made_run(original=RIGHT), one, measures=["orignal"])


def test_findings_claim_only_what_the_intervals_allow():
    def told(**conditions):
        return " ".join(findings([made_run(**conditions)], [], alone=True))

    assert "It loses 50.0 points" in told(original=RIGHT, retained=HALF)
    assert "may lose 5.0 points" in told(original=RIGHT, retained=[0, *RIGHT[1:]])
    assert "too low for a loss to show" in told(original=[0] * 20, retained=[0] * 20)
    assert "only 10 of 20 conversations scored" in told(original=[1, None] * 10)
    assert "no scored conversation" in told(original=[None])
    runs = [made_run("good", original=RIGHT), made_run("poor", original=HALF)]
    assert "good is 50.0 points" in findings(runs, list(all_pairs(runs)), alone=False)[-1]
