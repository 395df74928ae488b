from statistics import stdev

import pytest

from turnabout.protocols.estimates import by_source, drop, estimate, score_of


def rows(scores, domain="math", epoch=1):
    return [
        {"source": f"{domain}{number}", "domain": domain, "epoch": epoch, "score": score}
        for number, score in enumerate(scores)
    ]


def test_the_standard_error_is_that_of_the_sources_means():
    scores = [1, 0, 0, 1, 1]
    found = estimate(by_source(rows(scores), score_of))
    assert (found.value, found.stderr) == pytest.approx((0.6, stdev(scores) / 5**0.5))


def test_repeating_a_source_does_not_narrow_the_error():
    once = rows([1, 0, 0, 1, 1])
    assert estimate(by_source(once * 8, score_of)) == estimate(by_source(once, score_of))


def test_domains_weigh_equally():
    assert estimate(by_source(rows([1] * 8) + rows([0, 0], "code"), score_of)).value == 0.5


def test_a_drop_pairs_conversations_of_one_tree_and_leaves_out_the_unscored():
    found = estimate(drop(rows([1, 1, 0, None]), rows([0, None, 0, 1]) + rows([0], epoch=2)))
    assert (found.value, found.sources) == (0.5, 2)


def test_one_source_has_no_standard_error_and_none_has_no_value():
    assert estimate(by_source(rows([1]), score_of)).stderr is None
    assert estimate(by_source(rows([None]), score_of)) is None
