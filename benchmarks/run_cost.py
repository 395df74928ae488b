"""What a run costs beyond the model's own time: python -m benchmarks.run_cost [MEASURE...]

Each figure is a ratio of two measurements from this one run, against a server on loopback.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import anyio

from benchmarks.loopback import Body, Server, by_history
from turnabout.domains import domain_of
from turnabout.protocols import benchmark_named
from turnabout.protocols.intent_eval.benchmark import script_of
from turnabout.protocols.planning import plan_of

_BIN = Path(sys.executable).parent
_BARE = os.path.relpath(Path(__file__).with_name("bare_task.py"))
_INTENT_EVAL = benchmark_named("intent_eval")


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    calls: int = 0

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU), {self.megabytes:.0f} MB, {self.calls} calls"


def cost_of(command: list[str], server: Server | None = None) -> Cost:
    env = {**os.environ, "LOOP_BASE_URL": server.url if server else "", "LOOP_API_KEY": "none"}
    began = time.monotonic()
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    calls = len(server.requests) if server else 0
    return Cost(time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, calls)


def evaluate(task: str, flags: list[str], server: Server) -> Cost:
    with tempfile.TemporaryDirectory() as logs, server:
        command = [str(_BIN / "inspect"), "eval", task, "--model", "openai-api/loop/instant", *flags]
        return cost_of([*command, "--log-dir", logs, "--display", "none"], server)


def ours_and_bare(options: dict[str, object]) -> tuple[Cost, Cost]:
    """The server gives each source's reference answer, so that our side pays for real verdicts."""
    cases = _INTENT_EVAL.load(_INTENT_EVAL.options.read(options), has_grader=False).cases
    answers = {_INTENT_EVAL.opening(c): domain_of(c.record).reference_reply(c.record) for c in cases}

    def respond(body: Body) -> str:
        mark = by_history(body).replace("The answer is", "Draft")
        return f"{mark}\n\n{answers[body['messages'][1]['content']]}"

    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as scripts:
        for case in cases:
            *moves, last = script_of(case).moves()
            lines = [move.text for move in (*moves, script_of(case).closed(last))]
            script = {"input": _INTENT_EVAL.system_prompt(case), "metadata": {"lines": lines}}
            print(json.dumps(script), file=scripts, flush=True)
        ours = evaluate("turnabout/intent_eval", [f"-T{k}={v}" for k, v in options.items()], Server(respond))
        return ours, evaluate(_BARE, [f"-Tscripts={scripts.name}"], Server(respond))


def overhead() -> None:
    ours, bare = ours_and_bare({"sources": 40})
    print(f"turnabout: {ours}\nbare solver: {bare}")
    print(f"ratio: {ours.wall / bare.wall:.2f} by the clock, {ours.cpu / bare.cpu:.2f} in CPU time")


def saturation() -> None:
    for flags in (["-Tsources=60"], ["-Tsources=24", "-Tdepth=4"]):
        server = Server(latency=0.5)
        evaluate("turnabout/intent_eval", [*flags, "--max-connections", "16"], server)
        starts, ends = zip(*server.busy, strict=True)
        share = (sum(ends) - sum(starts)) / (16 * (max(ends) - min(starts)))
        print(f"intent_eval {' '.join(flags)}: {len(starts)} calls, 16 connections {share:.0%} full")


def calls() -> None:
    for name, options in [("intent_eval", {}), ("intent_eval", {"depth": 4}), ("carryon", {})]:
        benchmark = benchmark_named(name)
        suite = benchmark.load(benchmark.options.read(options), has_grader=True)
        plan = anyio.run(partial(plan_of, benchmark, suite, user=False, grader=False))
        print(f"{name} {options}: {plan.assistant} of {plan.turns}, {plan.assistant / plan.turns:.2f}")


def scale() -> None:
    found = []
    for sources in (24, 240):
        found.append(pair := ours_and_bare({"sources": sources}))
        print(f"{sources} sources. turnabout: {pair[0]}; bare solver: {pair[1]}")
    (small, small_bare), (large, large_bare) = found
    beyond = (large.megabytes - (large_bare.megabytes - small_bare.megabytes)) / small.megabytes
    print(f"at ten times: {large.wall / small.wall:.1f} times the time, {large.cpu / small.cpu:.1f} the CPU")
    print(f"memory: {large.megabytes / small.megabytes:.2f} times, {beyond:.2f} beyond Inspect's own growth")


def start() -> None:
    helps = [cost_of([str(_BIN / "turnabout"), "--help"]).wall for _ in range(9)]
    print(f"turnabout --help: {median(helps):.2f} s")
    probe = (
        "import time; import inspect_ai._cli.main; before = time.process_time()\n"
        "import turnabout.harness.inspect.registry; print(time.process_time() / before - 1)"
    )
    shares = [float(subprocess.check_output([sys.executable, "-c", probe])) for _ in range(5)]
    print(f"our entry point adds {median(shares):.1%} to the CPU time of Inspect's start")


MEASURES: dict[str, Callable[[], None]] = {
    measure.__name__: measure for measure in (calls, start, overhead, saturation, scale)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)} (default: all)")
    for name in parser.parse_args().measures or MEASURES:
        print(f"== {name}", flush=True)
        MEASURES[name]()
