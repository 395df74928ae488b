"""Prints the machine's architecture and the paths that its standard library needs."""

import contextlib
import json
import os
import sys
from pathlib import Path

_SYSTEM_FILES = ("/etc/ld.so.cache", "/usr/share/zoneinfo", "/dev/urandom")


def _is_standard(entry: Path) -> bool:
    name = entry.name.removesuffix(".py")
    return name in sys.stdlib_module_names or name == "__pycache__" or name.startswith("_sysconfigdata")


def _shared_libraries(extensions: list[Path]) -> set[str]:
    """Found by loading every extension, as the folders that hold them may hold a user's files too."""
    with contextlib.suppress(ImportError):
        import ctypes

        for extension in extensions:
            with contextlib.suppress(OSError):
                ctypes.CDLL(str(extension))
    mapped = (line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines())
    return {path for path in mapped if ".so" in Path(path).suffixes}


def main(_: object) -> None:
    library = Path(os.__file__).parent
    others = [Path(entry) for entry in sys.path if Path(entry) != library]
    paths = {str(path) for path in (*filter(_is_standard, library.iterdir()), *others)}
    paths |= _shared_libraries([file for folder in others for file in folder.glob("*.so")])
    readable = [(path, Path(path).is_dir()) for path in (*paths, *_SYSTEM_FILES) if Path(path).exists()]
    machine = os.uname().machine if sys.maxsize > 2**32 else "32-bit"
    print(json.dumps({"machine": machine, "readable": readable}))
