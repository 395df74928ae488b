from functools import cache
from importlib.resources import files

import yaml


def record_of(question, answer, shards):
    numbered = [{"shard_id": index, "shard": shard} for index, shard in enumerate(shards, 1)]
    return {"task_id": "mine/1", "task": "math", "question": question, "answer": answer, "shards": numbered}


@cache
def bundled_records():
    folder = files("turnabout.data") / "suites" / "tasks" / "math"
    return [record for path in folder.iterdir() for record in yaml.safe_load(path.read_text("utf-8"))]
