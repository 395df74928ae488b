"""The generation arguments of one request."""

from collections.abc import Mapping
from typing import Any

from lm_eval.models.utils import normalize_gen_kwargs

from turnabout.protocols.base import Sampling


def generation_arguments(defaults: Sampling, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """`--gen_kwargs` over the benchmark's defaults, with `do_sample` and `temperature` in agreement.

    Servers read only `temperature`, while lm-eval's cache reads only `do_sample`.
    """
    temperature = {True: defaults.temperature or 1.0, False: 0.0, None: defaults.temperature}
    wanted = {"temperature": temperature[chosen.get("do_sample")], **chosen}
    return dict(normalize_gen_kwargs(wanted, defaults.max_tokens))


def for_epoch(arguments: Mapping[str, Any], epoch: int, server_seed: int | None) -> dict[str, Any]:
    """A fixed seed would make every epoch repeat the first, and so hide all unreliability."""
    seed = arguments.get("seed", server_seed)
    if seed is None or epoch == 1:
        return dict(arguments)
    return {**arguments, "seed": seed + epoch - 1}


def fitted(max_tokens: int, room: int) -> int:
    """The reply's limit within the room left, rounded down by under an eighth.

    Only requests with equal limits share a batch in the `hf` back end.
    """
    if room >= max_tokens:
        return max_tokens
    step = 1 << max(room.bit_length() - 4, 0)
    return max(room, 0) // step * step
