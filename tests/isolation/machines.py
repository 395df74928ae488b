"""Runners that stand for other accounts and other kernels, and a way to try one action in them."""

import os
import subprocess
import sys
import textwrap

import pytest

from turnabout.isolation.local import LinuxRunner
from turnabout.isolation.runner import Job

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the isolation is Linux's")

NOBODY = 65534
_THEN_START = "\nimport os, sys; os.execv(sys.argv[1], sys.argv[1:])"
_BECOME_NOBODY = f"import os; os.setgroups([]); os.setgid({NOBODY}); os.setuid({NOBODY})"
# A filter that answers landlock_create_ruleset with ENOSYS, as a kernel without Landlock does.
_HIDE_LANDLOCK = """
import ctypes, struct
steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50000 | 38), (6, 0, 0, 0x7FFF0000)]
program = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *step) for step in steps))
prctl, word = ctypes.CDLL(None).prctl, ctypes.c_long
assert prctl(38, word(1), word(0), word(0), word(0)) == 0
assert prctl(22, word(2), struct.pack('HP', len(steps), ctypes.addressof(program))) == 0
"""


def python_after(setup, python=sys.executable):
    return [sys.executable, "-S", "-c", setup + _THEN_START, python]


def python_without_landlock():
    return python_after(_HIDE_LANDLOCK)


class _AnyPythonRunner(LinuxRunner):
    def prepare(self, source):
        return source


def runner_for_nobody():
    """Root's Python often lies in root's home, so the system's may have to stand in."""
    if os.geteuid():
        pytest.skip("only root can become another user; the other run was an ordinary user's")
    for python in (sys.executable, "/usr/bin/python3"):
        command = python_after(_BECOME_NOBODY, python)
        trial = [*command, "-S", "-c", "import ctypes, sys; sys.stdlib_module_names"]
        if subprocess.run(trial, capture_output=True, cwd="/").returncode == 0:
            return _AnyPythonRunner(command), command
    pytest.skip("an ordinary user can start no Python 3.10 or newer here")


def job(body, data=None, **limits):
    return Job(f"def main(data, emit):\n{textwrap.indent(textwrap.dedent(body), '    ')}", data, **limits)


def attempt(runner, action, data=None):
    """'done', or the name of the error that the action met."""
    body = """
    import os
    try:
        exec(data[0], {'os': os, 'data': data[1]})
    except Exception as error:
        emit(type(error).__name__)
    else:
        emit('done')
    """
    (line,) = runner.run(job(body, (action, data))).lines
    return line
