"""Finding the logs under the paths and URLs that a user names."""

import os
import re
from collections.abc import Collection, Iterable, Iterator

import fsspec

from turnabout.errors import InputError
from turnabout.harness.inspect import logs as inspect_logs
from turnabout.harness.lm_eval import logs as lm_eval_logs
from turnabout.harness.logged import Found

Location = str | os.PathLike[str]

_INSPECT_NAME = re.compile(r".*\.eval|\d{4}-\d\d-\d\dT.*\.json")


def find_logs(locations: Iterable[Location]) -> dict[str, str]:
    """Each log by its full address, with the way to name it. A file that was named twice comes once."""
    files: dict[str, str] = {}
    for location in (os.fspath(location) for location in locations):
        found = [log for file in _files_at(location) for log in lm_eval_logs.samples_files(file)]
        if not found:
            raise InputError(f"{location} holds no Inspect log and no lm-eval results.")
        for file in found:
            store, path = fsspec.url_to_fs(file)
            files.setdefault(store.unstrip_protocol(path), file)
    return files


def read_logs(files: Collection[str]) -> Found:
    from_lm_eval = [file for file in files if lm_eval_logs.is_log(file)]
    parts = (
        inspect_logs.read_logs([file for file in files if file not in from_lm_eval]),
        lm_eval_logs.read_logs(from_lm_eval),
    )
    found = Found()
    for part in parts:
        found.logs += part.logs
        found.notes += part.notes
        found.damaged += part.damaged
    if not found.logs:
        raise InputError("\n".join(["There is no turnabout log to report on.", *found.damaged, *found.notes]))
    found.logs.sort(key=lambda log: log.started)
    return found


def _files_at(location: str) -> Iterator[str]:
    try:
        store, path = fsspec.url_to_fs(location)
        is_folder, is_file = store.isdir(path), store.isfile(path)
    except Exception as error:  # Each store has its own way to say that a package or a credential is missing.
        raise InputError(f"{location} cannot be reached: {error}") from error
    if is_folder:
        for file in sorted(store.find(path)):
            name = file.rpartition("/")[2]
            if not name.startswith(".") and (_INSPECT_NAME.fullmatch(name) or lm_eval_logs.is_log(name)):
                yield f"{location.rstrip('/')}/{file.removeprefix(path).lstrip('/')}"
    elif is_file:
        if not location.endswith((".eval", ".json")) and not lm_eval_logs.is_log(location):
            raise InputError(
                f"{location} is not named as a log is: NAME.eval or NAME.json from Inspect, and "
                "results_DATE.json or samples_TASK_DATE.jsonl from lm-eval."
            )
        yield location
    else:
        raise InputError(f"There is no file or folder {location}.")
