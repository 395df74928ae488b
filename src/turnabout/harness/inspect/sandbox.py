"""Running model code in a sample's Inspect sandbox."""

from functools import partial
from weakref import WeakKeyDictionary, ref

import anyio.from_thread
from inspect_ai.util import SandboxEnvironment, sandbox
from inspect_ai.util._sandbox.local import LocalSandboxEnvironment

from turnabout.errors import MachineError
from turnabout.isolation.runner import Runner
from turnabout.isolation.supervised import PYTHON_ARGUMENTS, PYTHON_ENVIRONMENT, Printed, SupervisedRunner

# The supervisor keeps the job's time, so this deadline is met only by a sandbox that hangs.
_PATIENCE_SECONDS = 1200


class _SandboxRunner(SupervisedRunner):
    """Call it from a thread that `anyio.to_thread.run_sync` started."""

    def __init__(self, environment: SandboxEnvironment) -> None:
        super().__init__()
        self._environment = ref(environment)

    def accept_unconfined(self, cause: str) -> None:
        """The sandbox is the isolation that the user chose."""

    def check(self) -> None:
        try:
            super().check()
        except MachineError as error:
            raise MachineError(
                f"{error}. The sandbox needs a Linux image with `python3` 3.10 or newer and a writable /tmp."
            ) from error

    def launch(self, stdin: bytes, seconds: float) -> Printed:
        environment = self._environment()
        if environment is None:
            raise MachineError("The sample's sandbox has been closed")
        command = partial(
            environment.exec,
            ["python3", *PYTHON_ARGUMENTS],
            input=stdin,
            env=PYTHON_ENVIRONMENT,
            timeout=int(seconds) + _PATIENCE_SECONDS,
            timeout_retry=False,
        )
        try:
            result = anyio.from_thread.run(command)
        except Exception as error:  # Each provider has errors of its own.
            raise MachineError(f"The sandbox failed: {error!r}") from error
        return Printed(result.stdout, result.stderr)


_runners: WeakKeyDictionary[SandboxEnvironment, Runner] = WeakKeyDictionary()


async def code_runner() -> Runner | None:
    """The current sample's sandbox, or None where this machine's own isolation should be used.

    That is so with no sandbox, while re-scoring, and under `local`, which isolates nothing.
    """
    try:
        environment = sandbox()
    except ProcessLookupError:
        return None
    try:
        environment.as_type(LocalSandboxEnvironment)
    except TypeError:
        return _runners.setdefault(environment, _SandboxRunner(environment))
    return None
