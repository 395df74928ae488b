"""Logs to tables, intervals and pictures: `frames(load_report("logs"))`."""

from turnabout.report.building import Report, load_report
from turnabout.report.data import frames

__all__ = ["Report", "frames", "load_report"]
