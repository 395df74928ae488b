"""What a place that runs model code must offer."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Job:
    """A Python program that needs the standard library alone."""

    program: str
    stdin: str
    cpu_seconds: int


@dataclass(frozen=True)
class Finished:
    stdout: str
    timed_out: bool


Runner = Callable[[Job], Finished]
"""Blocks until the job ends, and raises `MachineError` when the fault is not the job's."""
