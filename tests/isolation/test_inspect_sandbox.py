"""The route through Inspect's `--sandbox`, with a stand-in provider in place of Docker."""

import json
import sys

import anyio
import pytest
from inspect_ai import eval as run_eval
from inspect_ai import score
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.util import ExecResult, SandboxEnvironment, sandboxenv

from tests.isolation.machines import linux_only, python_without_landlock
from turnabout.harness.inspect import registry
from turnabout.isolation.local import OPT_OUT, LinuxRunner

pytestmark = linux_only

RECORD = {
    "task_id": "double",
    "task": "code",
    "prompt": 'def double(n):\n    """Twice n."""\n',
    "metadata": {"func_name": "double"},
    "public_test_cases": json.dumps([{"input": "3579", "output": "7158", "testtype": "functional"}]),
    "shards": [{"shard_id": 1, "shard": "Write a function"}, {"shard_id": 2, "shard": "It doubles a number"}],
}


@sandboxenv(name="stand_in")
class StandIn(SandboxEnvironment):
    """Runs each command here, as a container whose kernel has no Landlock would."""

    python, sent = None, None

    @classmethod
    async def sample_init(cls, task_name, config, metadata):
        return {"default": cls()}

    @classmethod
    async def sample_cleanup(cls, task_name, config, environments, interrupted):
        pass

    async def exec(self, cmd, input=None, cwd=None, env=None, **_):
        assert cmd[0] == "python3"
        self.sent.append(input)
        done = await anyio.run_process([*self.python, *cmd[1:]], input=input, env=env, check=False)
        return ExecResult(done.returncode == 0, done.returncode, done.stdout.decode(), done.stderr.decode())

    async def read_file(self, file, text=True):
        raise FileNotFoundError(file)

    async def write_file(self, file, contents):
        raise PermissionError(file)


@pytest.fixture
def provider(monkeypatch):
    # The decorator may wrap the class, so the settings go on the one that `exec` belongs to.
    monkeypatch.setattr(StandIn, "python", python_without_landlock())
    monkeypatch.setattr(StandIn, "sent", [])
    return StandIn


@pytest.fixture
def no_isolation_here(monkeypatch):
    monkeypatch.delenv(OPT_OUT, raising=False)
    runner = LinuxRunner(python_without_landlock())
    monkeypatch.setattr("turnabout.domains.code.local_runner", lambda: runner)


@pytest.fixture
def evaluate(tmp_path):
    """Runs one task on a model that gives this function body. Returns the log and the number of calls."""
    (tmp_path / "tasks.jsonl").write_text(json.dumps(RECORD))

    def run(body, sandbox):
        calls = []

        def reply(*_):
            calls.append(1)
            output = ModelOutput.from_content("mockllm", f"```python\ndef double(n):\n    {body}\n```")
            return output.model_copy(update={"usage": ModelUsage()})

        task = registry.lost_in_conversation(data=str(tmp_path / "tasks.jsonl"), conditions="full")
        model = get_model("mockllm/model", custom_outputs=reply)
        (log,) = run_eval(task, model=model, sandbox=sandbox, epochs=1, log_dir=str(tmp_path), display="none")
        return log, len(calls)

    return run


def score_of(log):
    assert log.status == "success", log.error
    return next(iter(log.samples[0].scores.values()))


@pytest.mark.parametrize(
    ("body", "value", "word"),
    [
        ("return 2 * n", 1, "correct"),
        ("return 3 * n", 0, "10737"),
        ("os.kill(os.getppid(), 9)", 0, "killed the process that watched it"),
    ],
)
def test_code_runs_in_the_sandbox(provider, no_isolation_here, evaluate, body, value, word):
    result = score_of(evaluate(body, "stand_in")[0])
    assert result.value["score"] == value
    assert word in result.explanation.lower()
    assert body.encode() in provider.sent[-1]
    assert not any(b"7158" in sent or (7158).to_bytes(4, "little") in sent for sent in provider.sent)


def test_a_sandbox_with_no_python_is_refused_before_any_call(provider, evaluate):
    provider.python = [sys.executable, "-c", "raise SystemExit('python3: not found')"]
    log, calls = evaluate("return 2 * n", "stand_in")
    assert (log.status, calls) == ("error", 0)
    assert "not found. The sandbox needs a Linux image with `python3`" in log.error.message


@pytest.mark.parametrize("sandbox", [None, "local"])
def test_with_no_isolation_a_run_is_refused_before_any_call(no_isolation_here, evaluate, sandbox):
    log, calls = evaluate("return 2 * n", sandbox)
    assert (log.status, calls) == ("error", 0)
    assert OPT_OUT in log.error.message


def test_the_local_sandbox_gets_this_machines_isolation(evaluate, tmp_path):
    result = score_of(evaluate(f"open({str(tmp_path / 'ran')!r}, 'w'); return 2 * n", "local")[0])
    assert result.value["score"] == 0
    assert not (tmp_path / "ran").exists()


def test_rescoring_needs_no_sandbox(provider, evaluate):
    log, _ = evaluate("return 2 * n", "stand_in")
    provider.sent.clear()
    again = score(log, registry.verdict(), action="overwrite", display="none")
    assert score_of(again).value["score"] == 1
    assert not provider.sent
