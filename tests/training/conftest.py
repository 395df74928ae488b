import pytest
import torch

from tests.records import save
from tests.training import tiny
from turnabout.cli import main
from turnabout.domains import domain_of
from turnabout.domains.base import Resources
from turnabout.training.learner import Learner
from turnabout.training.rollouts import Rollouts
from turnabout.training.settings import Settings


@pytest.fixture(scope="session")
def tokenizer():
    torch.set_num_threads(1)
    return tiny.build_tokenizer()


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory, tokenizer):
    folder = tmp_path_factory.mktemp("tiny")
    model = tiny.build_model(tokenizer)
    tiny.teach(model, tokenizer, domain_of(tiny.MISTAKEN).system_prompt(tiny.MISTAKEN))
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture
def make_rollouts(model_folder):
    def make(method="opsd", *, model=model_folder, batch_size=16, moved=False, **changes):
        """`moved` gives the adapter weights that make the student differ from the teacher."""
        values = {"history_tokens": 3, "answer_tokens": 8, **changes}
        settings = Settings(method=method, model=str(model), **values)
        learner = Learner(settings, torch.device("cpu"))
        for parameter in learner.adapter.values() if moved else ():
            parameter.data.normal_(std=0.05)
        return Rollouts(learner, settings, Resources(), batch_size)

    return make


@pytest.fixture(scope="session")
def command(tmp_path_factory, model_folder):
    """The words of a short run. A later option overrides an earlier one."""
    data = save(tmp_path_factory.mktemp("data"), *tiny.TASKS, tiny.MISTAKEN)
    options = "--history-tokens 2 --answer-tokens 8 --sources-per-update 3 --learning-rate 1e-3 --epochs 2"
    schedule = "--validate-every 2 --checkpoint-every 1"

    def words(out, *more):
        paths = ["--model", model_folder, "--data", data, "--out", out]
        return [*f"train --method opsd {options} {schedule}".split(), *map(str, [*paths, *more])]

    return words


@pytest.fixture(scope="session")
def finished(tmp_path_factory, command):
    """The folder of an undisturbed run."""
    out = tmp_path_factory.mktemp("runs") / "opsd"
    assert main(command(out)) == 0
    return out
