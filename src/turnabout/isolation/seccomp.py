"""The system calls that model code may make, as a seccomp filter.

All others fail with EACCES: sockets, new processes, signals, tracing, changes of mode or owner, and
whatever later kernels add.
"""

import struct
from collections.abc import Iterator

MACHINES = ("x86_64", "aarch64")
_AUDIT_ARCHITECTURES = (0xC000003E, 0xC00000B7)

# Each call's number on each of MACHINES, or None where it has none.
# fmt: off
_NUMBERS: dict[str, tuple[int, int | None]] = {
    "read": (0, 63), "write": (1, 64), "pread64": (17, 67), "pwrite64": (18, 68), "readv": (19, 65),
    "writev": (20, 66), "lseek": (8, 62), "close": (3, 57), "fcntl": (72, 25), "ftruncate": (77, 46),
    "dup": (32, 23), "dup2": (33, None), "dup3": (292, 24), "pipe": (22, None), "pipe2": (293, 59),

    "open": (2, None), "openat": (257, 56), "stat": (4, None), "fstat": (5, 80), "lstat": (6, None),
    "newfstatat": (262, 79), "statx": (332, 291), "access": (21, None), "faccessat": (269, 48),
    "readlink": (89, None), "readlinkat": (267, 78), "getdents64": (217, 61), "getcwd": (79, 17),
    "rename": (82, None), "renameat": (264, 38), "unlink": (87, None), "unlinkat": (263, 35),

    "mmap": (9, 222), "mprotect": (10, 226), "munmap": (11, 215), "brk": (12, 214), "mremap": (25, 216),
    "madvise": (28, 233),

    "clone": (56, 220), "futex": (202, 98), "set_robust_list": (273, 99), "rseq": (334, 293),
    "exit": (60, 93), "exit_group": (231, 94), "restart_syscall": (219, 128),
    "rt_sigaction": (13, 134), "rt_sigprocmask": (14, 135), "rt_sigreturn": (15, 139),
    "sigaltstack": (131, 132), "alarm": (37, None), "getitimer": (36, 102), "setitimer": (38, 103),

    "poll": (7, None), "ppoll": (271, 73), "select": (23, None), "pselect6": (270, 72), "pause": (34, None),
    "nanosleep": (35, 101), "clock_nanosleep": (230, 115), "clock_gettime": (228, 113),
    "clock_getres": (229, 114), "gettimeofday": (96, 169), "time": (201, None), "times": (100, 153),

    "getpid": (39, 172), "getppid": (110, 173), "gettid": (186, 178), "getuid": (102, 174),
    "geteuid": (107, 175), "getgid": (104, 176), "getegid": (108, 177), "uname": (63, 160),
    "getrusage": (98, 165), "prlimit64": (302, 261), "sched_getaffinity": (204, 123), "getrandom": (318, 278),
}
# fmt: on
_CLONE3 = 435

_LOAD, _AND, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_ALLOW, _REFUSE, _UNKNOWN_CALL, _KILL = 0x7FFF0000, 0x50000 | 13, 0x50000 | 38, 0x80000000
_ALL = 0xFFFFFFFF

_CLONE_THREAD, _CLONE_VFORK = 0x10000, 0x4000
_O_TRUNC, _O_ACCMODE = 0x200, 3
_MAP_SHARED = 1
# Before Linux 6.2, Landlock lets a file that is not opened for writing be truncated.
_SAFE_OPEN = (_O_TRUNC | _O_ACCMODE, (0, 1, 2, _O_TRUNC | 1, _O_TRUNC | 2))

# A call is allowed if each listed argument, under its mask, has one of the values.
_CONDITIONS: dict[str, dict[int, tuple[int, tuple[int, ...]]]] = {
    "open": {1: _SAFE_OPEN},
    "openat": {2: _SAFE_OPEN},
    "clone": {0: (_CLONE_THREAD | _CLONE_VFORK, (_CLONE_THREAD,))},
    # Duplicating and flags. Other commands lock files or have signals sent.
    "fcntl": {1: (_ALL, (0, 1, 2, 3, 4, 1030))},
    # A shared mapping would write to the disk uncounted.
    "mmap": {3: (_MAP_SHARED, (0,))},
    # Its own stack, files and memory. A lower limit on time would let it die as if killed from outside.
    "prlimit64": {0: (_ALL, (0,)), 1: (_ALL, (3, 7, 9))},
}

_Instruction = tuple[int, int, int, int]


def _conditions(call: str) -> Iterator[_Instruction]:
    for argument, (mask, values) in _CONDITIONS.get(call, {}).items():
        yield _LOAD, 0, 0, 16 + 8 * argument
        yield _AND, 0, 0, mask
        for index, value in enumerate(values):
            yield _JUMP_IF_EQUAL, len(values) - index, 0, value
        yield _RETURN, 0, 0, _REFUSE
    yield _RETURN, 0, 0, _ALLOW


def call_filter(machine: str) -> bytes:
    """The filter as classic BPF, for one of `MACHINES`."""
    column = MACHINES.index(machine)
    program: list[_Instruction] = [
        (_LOAD, 0, 0, 4),
        (_JUMP_IF_EQUAL, 1, 0, _AUDIT_ARCHITECTURES[column]),
        (_RETURN, 0, 0, _KILL),
        (_LOAD, 0, 0, 0),
        # A filter cannot see clone3's flags. Told that there is no such call, libc uses clone.
        (_JUMP_IF_EQUAL, 0, 1, _CLONE3),
        (_RETURN, 0, 0, _UNKNOWN_CALL),
    ]
    for call, numbers in _NUMBERS.items():
        if (number := numbers[column]) is not None:
            body = list(_conditions(call))
            program += [(_JUMP_IF_EQUAL, 0, len(body), number), *body]
    program.append((_RETURN, 0, 0, _REFUSE))
    return b"".join(struct.pack("<HBBI", *instruction) for instruction in program)
