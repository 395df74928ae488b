"""The time and memory of `turnabout report` over 33,000 conversations.

    python -m benchmarks.report_scale [--benchmark NAME] [--models N] [--conversations N]

A few sources are really run in Inspect, against a loopback model with replies of about 1,200 characters.
Their samples, with all their events, are then copied under new source ids until the logs are large enough.
"""

import argparse
import json
import math
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from zipfile import ZipFile

from inspect_ai import eval as run_eval

from benchmarks.loopback import Body, Server
from tests.graders import literal_grader
from turnabout.chat import Message
from turnabout.protocols import benchmark_named
from turnabout.protocols.controls import control_reply

_SOURCES = {"intent_eval": 8, "lost_in_conversation": 8, "carryon": 3}
_MODEL = "openai-api/loop/model-0"


def small_log(name: str, folder: Path) -> Path:
    benchmark, options = benchmark_named(name), {"sources": _SOURCES[name]}
    cases = benchmark.load(benchmark.options.read(options), has_grader=False).cases
    records = {benchmark.opening(case): case.record for case in cases}

    def respond(body: Body) -> str:
        said = [Message("user", m["content"]) for m in body["messages"] if m["role"] == "user"]
        if body["model"] == "grader":
            return literal_grader("\n".join(m["content"] for m in body["messages"]))
        luck = random.Random(json.dumps(body["messages"]))
        prose = " ".join(luck.choices(["so", "the", "request", "needs", "some", "care", "first"], k=220))
        right = luck.random() < 0.6
        return f"{prose}\n\n{control_reply('oracle', records[said[0].text], said) if right else ''}"

    with Server(respond) as server:
        os.environ.update(LOOP_BASE_URL=server.url, LOOP_API_KEY="none")
        roles = {"grader": "openai-api/loop/grader"} if name == "carryon" else {}
        (log,) = run_eval(
            f"turnabout/{name}",
            _MODEL,
            model_roles=roles,
            task_args=options,
            log_dir=str(folder),
            display="none",
        )
    return Path(log.location)


def enlarge(small: Path, large: Path, model: int, conversations: int) -> tuple[int, int]:
    """Gives the conversations written, and their bytes before compression."""
    with ZipFile(small) as archive:
        header, method = json.loads(archive.read("header.json")), archive.getinfo("header.json").compress_type
        samples = {n: archive.read(n).decode() for n in archive.namelist() if n.startswith("samples/")}
    spec, ids, size = header["eval"], [], 0
    with ZipFile(large, "w", method) as archive:
        for copy in range(math.ceil(conversations / len(samples))):
            for name, text in samples.items():
                old = name.removeprefix("samples/").removesuffix("_epoch_1.json")
                source = old.partition(":")[0]
                ids.append(f"{copy}-{old}")
                renamed = text.replace(f'"{source}', f'"{copy}-{source}')
                archive.writestr(f"samples/{ids[-1]}_epoch_1.json", renamed)
                size += len(renamed)
        spec |= {"model": _MODEL.replace("0", str(model)), "task_id": f"copy{model}"}
        spec["dataset"] |= {"sample_ids": ids, "samples": len(ids)}
        archive.writestr("header.json", json.dumps(header))
    return len(ids), size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--benchmark", choices=_SOURCES, default="intent_eval")
    parser.add_argument("--models", type=int, default=10)
    parser.add_argument("--conversations", type=int, default=33_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder, each = Path(temporary), math.ceil(arguments.conversations / arguments.models)
        small = small_log(arguments.benchmark, folder / "small")
        (logs := folder / "logs").mkdir()
        written = [enlarge(small, logs / f"{n}.eval", n, each) for n in range(arguments.models)]
        count, size = map(sum, zip(*written, strict=True))
        command = ["report", logs, "--json", "--html", folder / "page.html", "--csv", folder / "csv"]
        began = time.monotonic()
        with (folder / "report.json").open("w") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "turnabout.cli", *map(str, command)], stdout=output
            )
            used: resource.struct_rusage = os.wait4(process.pid, 0)[2]
        seconds = time.monotonic() - began
        scored = sum(run["scored"] for run in json.loads((folder / "report.json").read_text())["runs"])
        print(
            f"{arguments.benchmark}, {arguments.models} logs: {scored:,} of {count:,} conversations "
            f"({size / 1e9:.1f} GB of JSON) in {seconds:.0f} s ({used.ru_utime + used.ru_stime:.0f} of CPU), "
            f"{used.ru_maxrss / 1024:.0f} MB at the peak. The page is "
            f"{(folder / 'page.html').stat().st_size / 1e6:.1f} MB."
        )


if __name__ == "__main__":
    main()
