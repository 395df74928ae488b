"""Takes from this process, for good, everything that model code must not have."""

import ctypes
import os
import struct

_LANDLOCK_CREATE_RULESET, _LANDLOCK_ADD_RULE, _LANDLOCK_RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_FILE, _MAKE_FILE, _TRUNCATE = 2, 4, 8, 0x20, 0x100, 0x4000
_RIGHTS_BY_LANDLOCK_VERSION = (0x1FFF, 0x3FFF, 0x7FFF)
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_CAPABILITY_VERSION, _CAP_DAC_READ_SEARCH = 0x20080522, 1 << 2
_SIGKILL, _SECCOMP_MODE_FILTER = 9, 2

_libc = ctypes.CDLL(None, use_errno=True)


def _call(what: str, function: str, *arguments: int | bytes) -> int:
    words = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        raise OSError(f"{what} is not available ({os.strerror(ctypes.get_errno())})")
    return result


def _limit_files(readable: list[tuple[str, bool]], scratch: str) -> None:
    version = _call("Landlock", "syscall", _LANDLOCK_CREATE_RULESET, 0, 0, 1)
    handled = _RIGHTS_BY_LANDLOCK_VERSION[min(version, 3) - 1]
    ruleset = _call("Landlock", "syscall", _LANDLOCK_CREATE_RULESET, struct.pack("Q", handled), 8, 0)
    rules = [(path, _READ_FILE | _READ_DIR * is_folder) for path, is_folder in readable]
    rules.append((os.devnull, _READ_FILE | _WRITE_FILE))
    # Files only, so that the folder is quick to measure and can always be removed.
    rules.append((scratch, _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE | _REMOVE_FILE | _TRUNCATE))
    for path, rights in rules:
        opened = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", rights & handled, opened)
        _call("Landlock", "syscall", _LANDLOCK_ADD_RULE, ruleset, 1, rule, 0)
        os.close(opened)
    _call("Landlock", "syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _drop_capabilities() -> None:
    """Root keeps one, as its Python may lie in another user's home. Landlock binds it all the same."""
    header = struct.pack("Ii", _CAPABILITY_VERSION, 0)
    held = bytes(bytearray(24))
    _call("capget", "capget", header, held)
    kept = struct.unpack("6I", held)[0] & _CAP_DAC_READ_SEARCH
    _call("capset", "capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _limit_calls(program: bytes) -> None:
    instructions = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(instructions))
    _call("seccomp", "prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0)


def confine(readable: list[tuple[str, bool]], call_filter: bytes, scratch: str) -> None:
    _call("no_new_privs", "prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _limit_files(readable, scratch)
    _drop_capabilities()
    _call("prctl", "prctl", _PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
    _limit_calls(call_filter)
