from tests.harness.conftest import apples, evaluate, locks, serve

__all__ = ["apples", "evaluate", "locks", "serve"]
