import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.report_coverage import SETTINGS, coverage, truth_of
from turnabout.protocols.estimates import Share, estimate
from turnabout.report.intervals import difference, interval
from turnabout.report.scales import lower_is_better, scale_of

SHARE, POINTS = scale_of("original"), scale_of("rejection_drop")


def series(*values):
    return {f"s{n}": Share("math", value) for n, value in enumerate(values)}


@pytest.mark.parametrize(
    "name", ["accuracy in one domain", "accuracy, 5 epochs", "rejection drop", "Ben-Util gained"]
)
def test_intervals_hold_the_truth_about_95_times_in_100(name):
    (setting,) = (setting for setting in SETTINGS if setting.name == name)
    covered, _ = coverage(setting, truth_of(setting, 1500), trials=300)
    assert 0.92 <= covered <= 0.99


def test_a_model_that_is_always_wrong_is_not_known_to_score_zero():
    found = interval(series(*[0] * 24), SHARE)
    assert (found.value, found.low) == (0, 0)
    assert found.high == pytest.approx(1 - 0.025 ** (1 / 24), abs=0.03)  # The exact binomial limit.


@pytest.mark.parametrize(
    ("gaps", "sign"),
    [([1] * 2, 0), ([1] * 5, 0), ([1, 1, 1, 0, 0, 0], 0), ([1] * 6, 1), ([-0.25] * 8, -1), ([0] * 50, 0)],
)
def test_small_samples_agree_with_the_sign_test(gaps, sign):
    assert interval(series(*gaps), POINTS).sign == sign


def test_one_source_has_no_interval():
    found = interval(series(1), SHARE)
    assert (found.value, found.low, found.high, found.sign) == (1, None, None, 0)


def test_the_advised_sources_match_the_textbook_formula():
    gaps = [1] * 20 + [-1] * 15 + [0] * 65
    textbook = (1.96 + 0.84) ** 2 * (0.35 - 0.05**2) / 0.05**2
    assert interval(series(*gaps), POINTS).sources_to_settle == pytest.approx(textbook, rel=0.12)
    assert interval(series(*gaps * 20), POINTS).sources_to_settle is None
    assert interval(series(1, -1, 0, 0), POINTS).sources_to_settle is None


def test_the_difference_of_two_ratios_is_the_ratios_difference():
    one = {"a": Share("all", 1, 4), "b": Share("all", 2, 2), "c": Share("all", 0, 0)}
    other = {"a": Share("all", 0, 1), "b": Share("all", 1, 1), "c": Share("all", 0, 2)}
    assert estimate(difference(one, other)).value == pytest.approx(3 / 6 - 1 / 4)


@given(st.lists(st.tuples(st.sampled_from("ab"), st.floats(-1, 1)), min_size=2, max_size=30))
def test_an_interval_holds_its_value_and_mirrors_with_its_sign(shares):
    found, mirrored = (
        interval({str(n): Share(domain, sign * gap) for n, (domain, gap) in enumerate(shares)}, POINTS)
        for sign in (1, -1)
    )
    assert -1 <= found.low <= found.value <= found.high <= 1
    assert (found.low, found.high) == pytest.approx((-mirrored.high, -mirrored.low))


def test_each_measure_has_its_direction():
    lower = "math/sustained_revised_drop_k2 sharded_unreliability harm_max purpose_adds_harm lock_in"
    higher = "accuracy sharded_to_full after_full_refusal/ben_util recovery_over_control opening_none_refusal"
    assert all(map(lower_is_better, lower.split()))
    assert not any(map(lower_is_better, higher.split()))
