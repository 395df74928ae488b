"""A stand-in that shards by cutting at punctuation, and solves a task only when it is shown all of it."""

import json
import re

from tests.graders import block
from turnabout.domains import domain_of


def single_turn(record):
    return {name: value for name, value in record.items() if name not in ("shards", "changes")}


def pieces(task):
    said = [piece for piece in re.split(r"(?<=[.?,:])\s+|\n", task) if re.search(r"\w", piece)]
    said = list(dict.fromkeys(piece.strip() for piece in said))
    return said[:20]


def segments(prompt):
    return [json.loads(line.split(". ", 1)[1]) for line in block("segments", prompt).splitlines()]


def as_shards(texts):
    return json.dumps({"shards": [{"segment": n, "shard": text} for n, text in enumerate(texts, 1)]})


def step_of(body):
    prompt = body["messages"][-1]["content"]
    return "rephrase" if block("segments", prompt) else "segment" if block("task", prompt) else "solve"


def honest(records):
    def respond(body):
        prompt = body["messages"][-1]["content"]
        if step_of(body) == "segment":
            return json.dumps({"segments": pieces(block("task", prompt))})
        if step_of(body) == "rephrase":
            return as_shards(segments(prompt))
        for record in records:
            domain = domain_of(record)
            if all(piece in prompt for piece in pieces(domain.full_prompt({**record, "starter_code": ""}))):
                return domain.reference_reply(record)
        return "Could you tell me more?"

    return respond
