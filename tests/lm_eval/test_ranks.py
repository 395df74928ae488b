import json
import os
import subprocess
import sys
from operator import itemgetter
from pathlib import Path

import pytest

from tests.lm_eval.rank import LIMIT, TASK
from tests.lm_eval.running import Batching, conversations, described, run, table
from turnabout.errors import InputError


def test_two_ranks_give_the_results_of_one(tmp_path):
    loopback = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    ranks = [
        subprocess.Popen(
            [sys.executable, "-m", "tests.lm_eval.rank", str(rank), tmp_path],
            cwd=Path(__file__).parents[2],
            env={**os.environ, **loopback},
        )
        for rank in range(2)
    ]
    alone = run(TASK, Batching(), limit=LIMIT)
    assert [rank.wait() for rank in ranks] == [0, 0]

    first, second = (json.loads((tmp_path / f"{rank}.json").read_text()) for rank in range(2))
    together = first["results"]
    assert table(together) == pytest.approx(table(alone))
    assert described(together) == described(alone)
    by_id = itemgetter("id")
    assert sorted(conversations(together), key=by_id) == sorted(conversations(alone), key=by_id)
    assert list(map(len, first["batches"])) == list(map(len, second["batches"]))
    assert not set(first["batches"][0]) & set(second["batches"][0])


def test_a_rank_with_no_source_is_refused():
    model = Batching()
    model._world_size = 2
    with pytest.raises(InputError, match="too few for 2 ranks"):
        run(TASK, model, limit=1)
