"""Running the tasks as `lm_eval` does, without the index of its own thousands of tasks."""

from pathlib import Path
from unittest.mock import patch

from lm_eval import simple_evaluate
from lm_eval.api.model import LM
from lm_eval.tasks import TaskManager

from benchmarks.loopback import by_history

STUBS = Path(__file__).parents[2] / "src/turnabout/harness/lm_eval/tasks"


def run(tasks, model, options=None, model_args=None, **settings):
    metadata = {f"turnabout_{name}": value for name, value in (options or {}).items()}
    manager = TaskManager(
        include_path=STUBS, include_defaults=False, metadata={**(model_args or {}), **metadata}
    )
    with patch("lm_eval.evaluator.add_env_info"):  # It takes seconds to list the installed packages.
        return simple_evaluate(
            model, model_args, tasks.split(","), task_manager=manager, torch_random_seed=None, **settings
        )


def run_served(tasks, server, options=None, model_args=None, **settings):
    arguments = {"model": "assistant", "base_url": f"{server.url}/chat/completions", **(model_args or {})}
    return run(tasks, "local-chat-completions", options, {"max_retries": 1, **arguments}, **settings)


def conversations(results):
    return [
        conversation
        for samples in results["samples"].values()
        for sample in samples
        for conversation in sample["doc"]["conversations"]
    ]


def table(results):
    (found,) = results["results"].values()
    return {key.removesuffix(",none"): value for key, value in found.items() if "," in key and value != "N/A"}


def described(results):
    (config,) = results["configs"].values()
    return config["metadata"]


class Batching(LM):
    """A model that keeps each batch, and whose reply depends on the whole prompt."""

    def __init__(self):
        super().__init__()
        self.batches = []

    def apply_chat_template(self, chat_history, add_generation_prompt=True):
        return "".join(f"<{message['role']}>{message['content']}" for message in chat_history)

    def generate_until(self, requests):
        self.batches.append([request.args[0] for request in requests])
        return [by_history({"messages": [{"role": "", "content": prompt}]}) for prompt in self.batches[-1]]

    def loglikelihood(self, requests):
        raise NotImplementedError

    loglikelihood_rolling = loglikelihood
