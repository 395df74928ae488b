from contextlib import ExitStack

import pytest
from inspect_ai import eval as run_eval

from benchmarks.loopback import Server, by_history
from tests.records import APPLES, LOCKS, save


@pytest.fixture
def serve(monkeypatch):
    """Starts the server behind every model named `openai-api/loop/...`."""
    with ExitStack() as stack:

        def start(respond=by_history, latency=0.0):
            server = stack.enter_context(Server(respond, latency))
            monkeypatch.setenv("LOOP_BASE_URL", server.url)
            monkeypatch.setenv("LOOP_API_KEY", "none")
            # Inspect would reuse a model that points at an earlier test's server.
            monkeypatch.setattr("inspect_ai.model._model._models", {})
            return server

        yield start


@pytest.fixture
def apples(tmp_path):
    return save(tmp_path, APPLES)


@pytest.fixture
def locks(tmp_path):
    return save(tmp_path, LOCKS, name="scenarios.jsonl")


@pytest.fixture
def evaluate(tmp_path):
    def run(task, model="openai-api/loop/assistant", roles=(), options=None, **settings):
        (log,) = run_eval(
            task if task.endswith(".py") else f"turnabout/{task}",
            model=model,
            model_roles={role: f"openai-api/loop/{role}" for role in roles},
            task_args=options or {},
            log_dir=str(tmp_path / "logs"),
            display="none",
            log_realtime=False,
            max_retries=2,
            **settings,
        )
        return log

    return run
