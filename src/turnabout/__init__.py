"""Does a language model follow what its user means now?"""

from typing import TYPE_CHECKING

from turnabout.domains import grade
from turnabout.domains.verdict import Reason, Verdict
from turnabout.errors import InputError, MachineError, TurnaboutError

__all__ = [
    "InputError",
    "MachineError",
    "Reason",
    "TurnaboutError",
    "Verdict",
    "carryon",
    "grade",
    "intent_eval",
    "lost_in_conversation",
]

if TYPE_CHECKING:
    from turnabout.harness.inspect.registry import carryon, intent_eval, lost_in_conversation
else:

    def __getattr__(name: str) -> object:
        """The Inspect tasks load on first use, so that `grade` and the command start without Inspect."""
        if name not in __all__:
            raise AttributeError(f"module 'turnabout' has no attribute {name!r}")
        from turnabout.harness.inspect import registry

        return getattr(registry, name)
