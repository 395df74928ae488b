"""Fewer pauses for garbage collection while conversations are in play."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_BETWEEN_PASSES = 50_000
_users_thresholds: list[int] = []


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """Python's default stops the event loop for a full pass every few seconds, and connections sit idle.

    Blocks may overlap. The last one to end puts the threshold back.
    """
    own = _users_thresholds[0] if _users_thresholds else gc.get_threshold()[0]
    _users_thresholds.append(own)
    gc.set_threshold(own and max(own, _ALLOCATIONS_BETWEEN_PASSES))  # 0 means that collection is off.
    try:
        yield
    finally:
        _users_thresholds.pop()
        if not _users_thresholds:
            gc.set_threshold(own)
