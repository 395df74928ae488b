"""Does a language model follow what its user means now?"""

from turnabout.domains import grade
from turnabout.domains.verdict import Reason, Verdict
from turnabout.errors import InputError, MachineError, TurnaboutError

__all__ = ["InputError", "MachineError", "Reason", "TurnaboutError", "Verdict", "grade"]
