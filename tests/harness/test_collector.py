import gc

import pytest

from turnabout.harness.inspect.collector import collecting_rarely


@pytest.fixture(autouse=True)
def thresholds_put_back():
    before = gc.get_threshold()
    yield
    gc.set_threshold(*before)


@pytest.mark.parametrize(("own", "during"), [(700, 50_000), (0, 0), (90_000, 90_000)])
def test_the_users_threshold_returns_when_the_last_block_ends(own, during):
    gc.set_threshold(own, 7)
    first, second = collecting_rarely(), collecting_rarely()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert gc.get_threshold()[:2] == (during, 7)
    second.__exit__(None, None, None)
    assert gc.get_threshold()[:2] == (own, 7)


def test_a_run_collects_rarely_and_leaves_the_threshold_as_it_was(serve, evaluate, apples):
    gc.set_threshold(700)
    seen = set()
    serve(lambda body: seen.add(gc.get_threshold()[0]) or "The answer is 37.")
    evaluate("intent_eval", options={"data": apples})
    assert (seen, gc.get_threshold()[0]) == ({50_000}, 700)
