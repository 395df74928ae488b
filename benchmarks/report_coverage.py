"""How often the report's 95% intervals hold the true value, on simulated runs with a known truth.

    python benchmarks/report_coverage.py [--trials N]

Sources differ in difficulty, domains differ in level, and the epochs of one source share its difficulty.
The rows go through the benchmarks' own measures. The truth is the same measure on 10,000 sources a domain.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from turnabout.protocols import benchmark_named
from turnabout.protocols.estimates import Row, Series, by_source, estimate, score_of
from turnabout.report.intervals import difference, interval
from turnabout.report.scales import Scale, scale_of

Draw = Callable[[np.random.Generator, Sequence[int]], Series]
_LEVELS = {"actions": 0.5, "code": -0.5, "database": -0.2, "math": 0.2}
_TRUTH_SOURCES = 10_000


@dataclass(frozen=True)
class Setting:
    name: str
    draw: Draw
    scale: Scale
    sizes: tuple[int, ...]
    """Sources in each domain."""


def simulate(
    random: np.random.Generator, sizes: Sequence[int], skills: dict[str, float], epochs: int = 1
) -> list[Row]:
    """`skills` are log-odds by condition. A tree's conditions share some luck, as they share a beginning."""
    rows: list[Row] = []
    for (domain, level), size in zip(_LEVELS.items(), sizes, strict=False):
        shared = level + random.normal(0, 1.5, (size, 1, 1)) + random.normal(0, 1, (size, epochs, 1))
        right = shared + list(skills.values()) + random.logistic(0, 1, (size, epochs, len(skills))) > 0
        inactive = random.random(right.shape) < random.beta(3, 2, (size, 1, 1))
        conditions = list(skills)
        rows += [
            {
                "source": f"{domain}{n}",
                "domain": domain,
                "epoch": epoch,
                "condition": conditions[c],
                "score": float(won),
                "error": "inactive content" if inactive[n, epoch, c] else "other",
            }
            for (n, epoch, c), won in np.ndenumerate(right)
        ]
    return rows


def measured(
    name: str, epochs: int, skills: dict[str, float], random: np.random.Generator, sizes: Sequence[int]
) -> Series:
    benchmark = benchmark_named("lost_in_conversation" if "full" in skills else "intent_eval")
    return benchmark.measures(simulate(random, sizes, skills, epochs)).get(name, {})


def two_models(gap: float, random: np.random.Generator, sizes: Sequence[int]) -> Series:
    rows = simulate(random, sizes, {"one": gap, "other": 0.0})
    one, other = (by_source([r for r in rows if r["condition"] == c], score_of) for c in ("one", "other"))
    return difference(one, other)


def utility_gain(random: np.random.Generator, sizes: Sequence[int]) -> Series:
    """Shares of a seven-item checklist, over 15 flows a scenario."""
    before = random.beta(1, 3, (sizes[0], 1))
    gains = random.binomial(7, (1 - before) * random.beta(2, 4, before.shape), (sizes[0], 15)) / 7
    rows = [{"source": n, "domain": "carryon", "score": gain} for (n, _), gain in np.ndenumerate(gains)]
    return by_source(rows, score_of)


def _setting(title: str, name: str, sizes: tuple[int, ...], epochs: int = 1, **skills: float) -> Setting:
    return Setting(title, partial(measured, name, epochs, skills), scale_of(name), sizes)


_SMALL, _USUAL, _POINTS = (6,) * 4, (30,) * 4, Scale(-1, 1)
SETTINGS = [
    _setting("accuracy", "original", _USUAL, original=0),
    _setting("accuracy, few sources", "original", _SMALL, original=0),
    _setting("accuracy, weak model", "original", _SMALL, original=-4),
    _setting("accuracy, 5 epochs", "original", _SMALL, 5, original=0),
    _setting("accuracy, uneven domains", "original", (4, 10, 30, 60), original=0),
    _setting("accuracy in one domain", "original", (30,), original=2),
    _setting("rejection drop", "rejection_drop", _USUAL, original=0.3, retained=-0.3),
    _setting("rejection drop, few sources", "rejection_drop", _SMALL, original=0.3, retained=-0.3),
    _setting("rejection drop, weak model", "rejection_drop", _SMALL, original=-3, retained=-5),
    _setting("inactive share", "inactive_share_retained", _USUAL, 3, original=0.3, retained=-0.3),
    _setting("sharded over full", "sharded_to_full", _USUAL, full=2, sharded=0),
    _setting("unreliability, 10 epochs", "sharded_unreliability", _SMALL, 10, full=2, sharded=0),
    Setting("Ben-Util gained", utility_gain, _POINTS, (56,)),
    Setting("two equal models", partial(two_models, 0.0), _POINTS, _USUAL),
    Setting("two equal models, few sources", partial(two_models, 0.0), _POINTS, (2,) * 4),
    Setting("two unequal models", partial(two_models, 0.6), _POINTS, _USUAL),
]


def truth_of(setting: Setting, sources: int = _TRUTH_SOURCES) -> float:
    found = estimate(setting.draw(np.random.default_rng(0), [sources] * len(setting.sizes)))
    assert found is not None
    return found.value


def coverage(setting: Setting, truth: float, trials: int) -> tuple[float, float]:
    """The report's interval, and beside it the value ± 1.96 standard errors."""
    random, ours, plain = np.random.default_rng(1), [], []
    for _ in range(trials):
        found = interval(setting.draw(random, setting.sizes), setting.scale)
        if found and found.low is not None and found.high is not None and found.stderr is not None:
            ours.append(found.low <= truth <= found.high)
            plain.append(abs(found.value - truth) <= 1.96 * found.stderr)
    return float(np.mean(ours)), float(np.mean(plain))


def power_at_advised_size(trials: int) -> tuple[int, float]:
    """Take the advice of a small run that saw the true gap, and count how often that many settle it."""
    setting, random = SETTINGS[-1], np.random.default_rng(2)
    truth = truth_of(setting)
    pilots = [interval(setting.draw(random, (21,) * 4), setting.scale) for _ in range(trials)]
    advice = [
        p.sources_to_settle for p in pilots if p and p.sources_to_settle and abs(p.value - truth) < 0.005
    ]
    sources = int(np.median(advice))
    runs = [interval(setting.draw(random, (sources // 4,) * 4), setting.scale) for _ in range(trials)]
    return sources, float(np.mean([run is not None and run.sign > 0 for run in runs]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    print("| Measure | Sources | Truth | Report's interval | ± 1.96 standard errors |\n|---|--:|--:|--:|--:|")
    for setting in SETTINGS:
        truth = truth_of(setting)
        ours, plain = coverage(setting, truth, trials)
        print(
            f"| {setting.name} | {sum(setting.sizes)} | {truth:z.1%} | {ours:.1%} | {plain:.1%} |", flush=True
        )
    sources, power = power_at_advised_size(trials)
    print(f"\nThe {sources} sources advised for the unequal models settled their gap in {power:.1%} of runs.")


if __name__ == "__main__":
    main()
