"""A benchmark's summary, in the form from which lm-eval builds its table."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from turnabout.protocols.base import Benchmark
from turnabout.protocols.estimates import Row

_ALARMS = {
    "unscored": "are unscored, and left out of every measure",
    "context_overflows": "outgrew the model's context",
    "cut_off_conversations": "hold a reply that was cut off: raise --gen_kwargs max_gen_toks",
}


class Results:
    """The measures are ratios and paired differences over all ranks' rows, so lm-eval averages nothing.

    lm-eval has no standard error for such a measure, but takes a metric named `NAME_stderr` for one.
    """

    def __init__(self, benchmark: Benchmark[Any], rows: Sequence[Row]) -> None:
        self._benchmark = benchmark
        self._summary = benchmark.summary(rows)

    def of_source(self, rows: Sequence[Row]) -> dict[str, float | None]:
        """Every rank must give every name, so a measure that this source lacks is None."""
        own = self._benchmark.summary(rows)
        return {name: own.get(name) for name in self._summary}

    def aggregation(self) -> dict[str, Callable[[object], float]]:
        return {name: partial(_overall, self._summary, name) for name in self._summary}

    def warnings(self) -> list[str]:
        total = self._summary["conversations"]
        return [
            f"{found} of {total} conversations {fault}."
            for name, fault in _ALARMS.items()
            if (found := self._summary[name])
        ]


def _overall(summary: Mapping[str, float], name: str, _: object) -> float:
    return summary[name]
