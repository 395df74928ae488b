"""What we take from lm-eval's running evaluator, so that an upgrade is checked here."""

import re
import traceback
from collections.abc import Mapping
from logging import getLogger
from typing import Any

from lm_eval.utils import simple_parse_args_string

from turnabout.errors import MachineError

logger = getLogger("lm_eval.turnabout")
"""Under lm-eval's own, which is the only one that its command shows."""

_SECRET = re.compile(r"api_?key|secret|password|^(use_)?(auth_|access_|hf_)?token$|^headers?$", re.IGNORECASE)
_HIDDEN = "***"


def _locals_of(function: str) -> Mapping[str, Any]:
    for frame, _ in traceback.walk_stack(None):
        if frame.f_globals.get("__name__") == "lm_eval.evaluator" and frame.f_code.co_name == function:
            return frame.f_locals
    return {}


def running_model() -> Any:
    """The model under test. lm-eval does not hand it to a task, yet each turn needs its last reply."""
    if (lm := _locals_of("evaluate").get("lm")) is None:
        raise MachineError(
            "turnabout's tasks must be run by `lm_eval`, `lm_eval.simple_evaluate` or `lm_eval.evaluate` of "
            "lm-eval 0.4.13: they take the model from there to play each next turn."
        )
    return lm


def writes_out() -> bool:
    return bool(_locals_of("evaluate").get("write_out"))


def keep_keys_out_of_results(lm: Any) -> None:
    """lm-eval copies `model_args` into the results as given, then lets the model's own info overwrite it."""
    given = _locals_of("simple_evaluate").get("model_args") or {}
    arguments = simple_parse_args_string(given) if isinstance(given, str) else given
    masked = {name: _masked(name, value) for name, value in arguments.items()}
    if masked != arguments:
        own_info = getattr(lm, "get_model_info", dict)
        lm.get_model_info = lambda: {**own_info(), "model_args": masked}


def _masked(name: str, value: object) -> object:
    if _SECRET.search(name):
        return _HIDDEN
    if isinstance(value, str) and "://" in value:
        return re.sub(r"(?i)(?<=://)[^/@]+(?=@)|(?:(?<=key=)|(?<=token=))[^&]+", _HIDDEN, value)
    return value
