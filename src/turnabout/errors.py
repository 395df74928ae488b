"""Faults that are never the model's."""


class TurnaboutError(Exception):
    """A fault whose message is written for the user."""


class InputError(TurnaboutError, ValueError):
    """A bad option, file or record. The message names the cause and the mend."""


class MissingDatabaseError(InputError):
    """A record names a database that is not in the folder of databases."""


class MachineError(TurnaboutError, RuntimeError):
    """The machine could not do the work, so there is no verdict on the reply."""
