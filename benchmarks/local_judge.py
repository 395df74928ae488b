"""The local judge's agreement with people, and its speed against judging every item on every sentence.

python benchmarks/local_judge.py agreement realsumm.jsonl --half held-out
python benchmarks/local_judge.py speed realsumm.jsonl --texts 10
"""

import argparse
import json
import random
import time
from collections import defaultdict
from dataclasses import asdict

import anyio
import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from turnabout.judges import LocalJudge
from turnabout.judges.agreement import agreement, check_judge
from turnabout.judges.entailment import load_scorers
from turnabout.judges.labels import read_labels
from turnabout.judges.local import DEFAULT, RETRIEVER
from turnabout.judges.passages import passages


def groups(path, half, per_group):
    """A seeded half of the file's groups, each as a seeded sample of its labelled texts."""
    grouped = defaultdict(list)
    for label in read_labels(path):
        grouped[label.group or label.query or label.reply].append(label)
    names = sorted(grouped)
    random.Random(0).shuffle(names)
    middle = len(names) // 2
    names = {"tuning": names[:middle], "held-out": names[middle:], "both": names}[half]
    return [random.Random(name).sample(grouped[name], len(grouped[name]))[:per_group] for name in names]


def measure_agreement(sample):
    judge = LocalJudge()
    if not sample[0][0].items:
        results = anyio.run(check_judge, judge, [label for group in sample for label in group])
        return {question: asdict(result) for question, result in results.items()}
    grouped = [[pair for label in group for pair in verdicts(judge, label)] for group in sample]
    counts = np.array([(sum(met == judged for met, judged in pairs), len(pairs)) for pairs in grouped])
    resampled = np.random.default_rng(0).choice(counts, (10_000, len(counts))).sum(axis=1)
    interval = np.percentile(resampled[:, 0] / resampled[:, 1], [2.5, 97.5])
    result = agreement([pair for pairs in grouped for pair in pairs])
    return asdict(result) | {"95% interval, resampling groups": interval.tolist()}


def verdicts(judge, label):
    judgement = anyio.run(judge.judge, label.query, label.reply, label.items)
    return [(met, item.met) for met, item in zip(label.met, judgement.items, strict=True)]


def pairs_of(label):
    return [(part.text, item) for part in passages(label.reply) for item in label.items]


def measure_speed(labels):
    """One text a group, so that the judge's memory of earlier scores gives it no help."""
    judge = LocalJudge()
    judge.load()
    shortcut = load_scorers(RETRIEVER, DEFAULT, DEFAULT).careful
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT)
    model = AutoModelForSequenceClassification.from_pretrained(DEFAULT, dtype=torch.float32).eval()

    def every_pair(label):
        pairs = sorted(pairs_of(label), key=lambda pair: len(pair[0]) + len(pair[1]))
        for start in range(0, len(pairs), 16):
            with torch.inference_mode():
                model(**tokenizer(pairs[start : start + 16], padding=True, return_tensors="pt"))

    ways = {
        "judge": lambda label: verdicts(judge, label),
        "every pair": every_pair,
        "every pair, with the judge's shortcuts": lambda label: shortcut(pairs_of(label)),
    }
    seconds = dict.fromkeys(ways, 0.0)
    for label in labels:
        for name, way in ways.items():
            start = time.process_time()
            way(label)
            seconds[name] += time.process_time() - start
    items = sum(len(label.items) for label in labels)
    return {
        "items": items,
        "sentences a text": sum(len(passages(label.reply)) for label in labels) / len(labels),
        "items a CPU second": {name: items / spent for name, spent in seconds.items()},
        "speed-up over": {name: spent / seconds["judge"] for name, spent in list(seconds.items())[1:]},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["agreement", "speed"])
    parser.add_argument("path", help="labels, as `turnabout judge-check` reads them")
    parser.add_argument("--half", choices=["tuning", "held-out", "both"], default="held-out")
    parser.add_argument("--per-group", type=int, help="for agreement, this many texts of each group")
    parser.add_argument("--texts", type=int, default=10, help="for speed, this many texts")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    sample = groups(arguments.path, arguments.half, arguments.per_group)
    if arguments.measure == "speed":
        figures = measure_speed([group[0] for group in sample[: arguments.texts]])
    else:
        figures = {"groups": len(sample), "texts": sum(map(len, sample))} | measure_agreement(sample)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
