"""One of two CPU processes: `python -m tests.lm_eval.rank RANK FOLDER`."""

import json
import sys
from datetime import timedelta
from pathlib import Path

from tests.lm_eval.running import Batching, run

TASK, LIMIT = "intent_eval_math", 3


def main(rank, folder):
    import torch
    from torch import distributed

    class Ranked(Batching):
        def all_gather(self, tensor):
            gathered = [torch.zeros_like(tensor) for _ in range(self.world_size)]
            distributed.all_gather(gathered, tensor)
            return torch.stack(gathered)

        def gather_object(self, obj, dst=0):
            gathered = [None] * self.world_size if self.rank == dst else None
            distributed.gather_object(obj, gathered, dst)
            return gathered

        def generate_until(self, requests):
            distributed.barrier()  # As with shared weights, no rank can answer alone.
            return super().generate_until(requests)

    meeting = (folder / "meeting").as_uri()
    distributed.init_process_group("gloo", meeting, timedelta(minutes=5), world_size=2, rank=rank)
    model = Ranked()
    model._rank, model._world_size = rank, 2
    results = run(TASK, model, limit=LIMIT)
    (folder / f"{rank}.json").write_text(json.dumps({"results": results, "batches": model.batches}))
    distributed.destroy_process_group()


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
