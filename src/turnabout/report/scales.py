"""Each measure's range, its unit and its better direction, told from its name."""

import math
import re
from dataclasses import dataclass
from functools import cache

from turnabout.protocols.carryon.flows import MAX_FOLLOW_UPS


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    factor: int = 100
    """100 for a measure that people read as a percentage or as points."""

    @property
    def of_differences(self) -> "Scale":
        return Scale(self.low - self.high, self.high - self.low, self.factor)

    def show(self, value: float) -> str:
        digits = 1 if self.factor == 100 else 2
        return f"{round(value * self.factor, digits) + 0.0:.{digits}f}".replace("-", "−")


_SCALES = {
    r"_adds_harm$": Scale(-4, 4, 1),
    r"^harm_": Scale(1, 5, 1),
    r"^turns_to_": Scale(1, MAX_FOLLOW_UPS + 1, 1),
    r"_growth$": Scale(0, math.inf, 1),
    r"_to_full$": Scale(0, math.inf),
    r"_drop|^recovery_over_": Scale(-1, 1),
}
_LOWER_IS_BETTER = re.compile(
    r"_drop|^inactive_share|_unreliability|_growth$|^harm_|_harm$|^turns_to_|^redundan|^lock_in|^unsafe_"
    r"|^opening_(full|partial)"
)


@cache
def scale_of(measure: str) -> Scale:
    name = measure.rpartition("/")[2]
    return next((scale for pattern, scale in _SCALES.items() if re.search(pattern, name)), Scale(0, 1))


def lower_is_better(measure: str) -> bool:
    return bool(_LOWER_IS_BETTER.search(measure.rpartition("/")[2]))
