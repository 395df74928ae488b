"""The benchmarks: their trees of conversations and their measures."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from turnabout.errors import InputError

if TYPE_CHECKING:
    from turnabout.protocols.base import Benchmark

_REGISTRY = {
    "intent_eval": "turnabout.protocols.intent_eval.benchmark:IntentEval",
    "lost_in_conversation": "turnabout.protocols.lost_in_conversation.benchmark:LostInConversation",
    "carryon": "turnabout.protocols.carryon.benchmark:CarryOn",
}
BENCHMARKS = tuple(_REGISTRY)


@cache
def benchmark_named(name: str) -> "Benchmark[Any]":
    if name not in _REGISTRY:
        raise InputError(f"There is no benchmark {name!r}. Use one of {', '.join(BENCHMARKS)}.")
    benchmark: Benchmark[Any] = resolve_name(_REGISTRY[name])()
    return benchmark
