"""What a place that runs model code must offer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Job:
    """Work for a Python program that needs the standard library alone."""

    program: str
    """Source that defines `main(data, emit)`. Each call of `emit` reports one line of ASCII text."""
    data: object = None
    """Built-in values only."""
    lines: int = 1
    """The job is over once it has reported this many lines."""
    seconds: float = 6.0
    """For each line: time spent computing or asleep, but not time spent waiting for a processor."""
    max_output: int = 4 << 20
    """In bytes, for all the lines together."""


class Ending(StrEnum):
    DONE = "done"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"
    """It exited, crashed or went over a limit other than time."""


@dataclass(frozen=True)
class Finished:
    lines: list[str]
    """Untrusted: code that the program ran may have written them."""
    ending: Ending
    detail: str = ""


class Runner(ABC):
    """Safe to call from several threads."""

    @abstractmethod
    def check(self) -> None:
        """Raise `MachineError` if jobs cannot run here. Only the first success costs anything."""

    @abstractmethod
    def run(self, job: Job) -> Finished:
        """Block until the job ends, and raise `MachineError` when the fault is not the job's."""
