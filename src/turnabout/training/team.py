"""The processes of a run. Each takes a share of the sources, and all apply the same summed gradient."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env, reduce

T = TypeVar("T")
R = TypeVar("R")

_PATIENCE = timedelta(hours=12)
"""One process can be writing long replies for far longer than torch lets the others wait."""


class Team:
    def __init__(self) -> None:
        cpu = parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available()
        self._state = PartialState(cpu=cpu, timeout=_PATIENCE)
        self.device: torch.device = self._state.device
        self.size: int = self._state.num_processes
        self.leads: bool = self._state.is_main_process

    def divide(self, items: Sequence[T], work: Callable[[Sequence[T]], list[R]]) -> list[R]:
        """Every process's results for its own stretch of the items, in the items' order."""
        rank = self._state.process_index
        share = items[len(items) * rank // self.size : len(items) * (rank + 1) // self.size]
        return list(gather_object(work(share) if share else []))

    def sum_gradients(self, parameters: Iterable[torch.Tensor], divisor: int) -> None:
        for parameter in parameters:
            own = torch.zeros_like(parameter) if parameter.grad is None else parameter.grad
            parameter.grad = reduce(own, "sum") / divisor

    def wait(self) -> None:
        self._state.wait_for_everyone()

    def say(self, line: str) -> None:
        if self.leads:
            print(line, flush=True)

    def close(self) -> None:
        self._state.destroy_process_group()
