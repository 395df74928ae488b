import logging

import pytest

from tests.harness.conftest import apples, evaluate, locks, serve

__all__ = ["apples", "evaluate", "locks", "serve"]


@pytest.fixture
def logged(caplog):
    """What the tasks tell their user. lm-eval may have cut its loggers off from the root."""
    logger = logging.getLogger("lm_eval.turnabout")
    logger.addHandler(caplog.handler)
    with caplog.at_level(logging.INFO, logger.name):
        yield caplog
    logger.removeHandler(caplog.handler)
