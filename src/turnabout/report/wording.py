"""Figures in words."""

from turnabout.report.intervals import Interval
from turnabout.report.scales import scale_of


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def number(measure: str, value: float, *, signed: bool = False) -> str:
    scale = scale_of(measure)
    text = scale.show(value)
    return f"+{text}" if signed and not text.startswith("−") and text != scale.show(0) else text


def limits(measure: str, found: Interval) -> str:
    if found.low is None or found.high is None:
        return "one source"
    return f"{number(measure, found.low)} to {number(measure, found.high)}"


def with_interval(measure: str, found: Interval, unit: str = "", *, signed: bool = False) -> str:
    return f"{number(measure, found.value, signed=signed)}{unit} ({limits(measure, found)})"


def settling(found: Interval, *, brief: bool = False) -> str:
    """For a difference whose interval holds zero."""
    if found.sources_to_settle:
        needed = f"{found.sources_to_settle:,} sources"
        return f"open: needs ~{needed}" if brief else f"still open; about {needed} would settle it"
    return "too few sources to tell" if found.low is None else "no difference seen"
