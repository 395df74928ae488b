"""A run's folder. Each file and checkpoint appears whole or not at all, so a kill costs only time."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch.optim import Optimizer

from turnabout.data.files import json_line, read_entries
from turnabout.errors import InputError
from turnabout.training.admission import ADMITTED, Admission
from turnabout.training.learner import Learner
from turnabout.training.settings import flag

FORMAT = 1
"""Of run.json, admission.jsonl and the checkpoints. It rises when their readers must change."""

Event = dict[str, Any]
"""A line of log.jsonl."""

_HASHES = {"data_hash": "other tasks", "weights_hash": "other weights"}
_ADMITTING = ("model", "seed", "sequence_tokens", "answer_tokens", "dtype", *_HASHES)


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._run, self._admission = path / "run.json", path / "admission.jsonl"
        self._partial = path / ".partial"

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(self.path / ".lock").acquire(blocking=False)
        except Timeout:
            raise InputError(f"Another run is writing to {self.path}. Give another --out.") from None
        with held:
            yield

    def check(self, run: Mapping[str, Any]) -> None:
        """Raise unless the folder is free, or holds a run that agrees with all of `run`."""
        if not self._run.exists():
            if self.path.exists() and any(not file.name.startswith(".") for file in self.path.iterdir()):
                raise InputError(f"{self.path} holds other files. Give --out a new or empty folder.")
            return
        if (differences := self._differences(run)) and self._has_work():
            raise InputError(
                f"{self.path} holds a run that began with {differences}. "
                "Repeat its command to resume it, or give another --out."
            )

    def lend(self, run: Mapping[str, Any]) -> list[Admission]:
        """This folder's admissions, for another run that has the same teacher and tasks."""
        if not self._run.exists():
            raise InputError(f"{self.path} holds no run. Give --match the --out of an earlier one.")
        if differences := self._differences({name: run[name] for name in _ADMITTING}):
            raise InputError(f"{self.path} cannot be matched: its run began with {differences}.")
        return self.admissions()

    def begin(self, run: Mapping[str, Any], lent: Sequence[Admission]) -> None:
        self.check(run)
        if not self._has_work():
            self._admission.unlink(missing_ok=True)
            self._write(self._run, [json.dumps({"format": FORMAT, **run}, indent=2), "\n"])
            if lent:
                self.save_admissions(lent)

    def admissions(self) -> list[Admission]:
        entries = read_entries(self._admission) if self._admission.exists() else []
        return [Admission(**entry.value) for entry in entries]

    def save_admissions(self, admissions: Sequence[Admission]) -> None:
        self._write(self._admission, (json_line(asdict(admission)) for admission in admissions))

    def save_log(self, log: Sequence[Event]) -> None:
        self._write(self.path / "log.jsonl", map(json_line, log))

    def save_checkpoint(
        self, step: int, log: Sequence[Event], learner: Learner, optimizer: Optimizer, keep: int
    ) -> None:
        staged = self._staged()
        learner.save(staged)
        moments = {
            f"{name}/{kind}": value
            for name, parameter in learner.adapter.items()
            for kind, value in optimizer.state[parameter].items()
        }
        save_file(moments, staged / "optimizer.safetensors")
        (staged / "checkpoint.json").write_text(json.dumps({"format": FORMAT, "step": step, "log": log}))
        (self.path / "checkpoints").mkdir(exist_ok=True)
        _flush(staged)
        staged.rename(self.path / "checkpoints" / f"step-{step:06}")
        for old in self._checkpoints()[:-keep]:
            shutil.rmtree(old)

    def restore(self, learner: Learner, optimizer: Optimizer) -> tuple[int, list[Event]]:
        """The latest checkpoint's step and log. No random state is kept: each draw is seeded by its step."""
        if not self._checkpoints():
            return 0, []
        latest = self._checkpoints()[-1]
        try:
            saved = _read(latest / "checkpoint.json")
            learner.restore(latest)
            moments = load_file(latest / "optimizer.safetensors")
        except (FileNotFoundError, SafetensorError) as error:
            raise InputError(f"{latest} is damaged ({error}). Remove it to resume from before it.") from None
        state: dict[int, dict[str, Any]] = {}
        places = {name: index for index, name in enumerate(learner.adapter)}
        for key, value in moments.items():
            name, _, kind = key.rpartition("/")
            state.setdefault(places[name], {})[kind] = value
        optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
        return saved["step"], saved["log"]

    def save_adapter(self, learner: Learner) -> None:
        staged = self._staged()
        learner.save(staged)
        _flush(staged)
        # The configuration is what makes a folder an adapter, so it arrives last.
        for file in sorted(staged.iterdir(), key=lambda file: file.name == "adapter_config.json"):
            shutil.rmtree(self.path / file.name, ignore_errors=True)
            file.replace(self.path / file.name)
        staged.rmdir()

    def _differences(self, run: Mapping[str, Any]) -> str:
        begun = _read(self._run)
        return ", ".join(
            _HASHES.get(name) or f"{flag(name)} {'unset' if begun.get(name) is None else begun[name]}"
            for name, value in run.items()
            if begun.get(name) != value
        )

    def _has_work(self) -> bool:
        """A folder in which nothing was admitted may be used again, as its error message invites."""
        return bool(self._checkpoints()) or any(one.outcome == ADMITTED for one in self.admissions())

    def _checkpoints(self) -> list[Path]:
        return sorted(self.path.glob(f"checkpoints/step-{'[0-9]' * 6}"))

    def _staged(self) -> Path:
        shutil.rmtree(self._partial, ignore_errors=True)
        self._partial.mkdir()
        return self._partial

    def _write(self, file: Path, parts: Iterable[str]) -> None:
        staged = self._staged() / file.name
        staged.write_text("".join(parts), encoding="utf-8")
        _flush(self._partial)
        staged.replace(file)
        self._partial.rmdir()


def _flush(folder: Path) -> None:
    """Put the files on the disk before they take their names, in case the machine itself stops."""
    for file in filter(Path.is_file, folder.rglob("*")):
        with file.open("ab") as opened:
            os.fsync(opened.fileno())


def _read(file: Path) -> dict[str, Any]:
    value = read_entries(file)[0].value
    if value.get("format") != FORMAT:
        raise InputError(
            f"{file} is in format {value.get('format')}, and this release of turnabout reads format "
            f"{FORMAT}. Upgrade turnabout, or give another --out."
        )
    return value
