"""The options that all benchmarks share. Both harnesses and `turnabout plan` read them from here."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from turnabout.data.tasks import BUNDLED, PUBLIC
from turnabout.errors import InputError


def _as_list(value: object) -> object:
    """Command lines give one value bare, and several with commas between."""
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",") if part.strip()]
    if isinstance(value, list | tuple) and all(isinstance(part, str) for part in value):
        return list(dict.fromkeys(value))
    return value


def _as_text(value: object) -> object:
    return str(value) if isinstance(value, Path) else value


Several = (BeforeValidator(_as_list), Field(min_length=1))
PathText = Annotated[str, BeforeValidator(_as_text), Field(min_length=1)]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    judging: ClassVar[tuple[str, ...]] = ("data",)
    """The options that do not shape a conversation, and so may differ when a log is scored again."""

    data: PathText = BUNDLED
    sources: int | None = Field(default=None, ge=1)
    seed: int = 0

    @classmethod
    def read(cls, values: Mapping[str, Any], folder: Path | None = None) -> Self:
        """Check what a user gave. Paths are made absolute, from `folder`, so that a log can find them."""
        try:
            options = cls(**{name: value for name, value in values.items() if value is not None})
        except ValidationError as error:
            raise InputError(" ".join(map(cls._explain, error.errors()))) from None
        paths = {
            name: str(((folder or Path()) / Path(path).expanduser()).resolve())
            for name in ("data", "databases")
            if (path := getattr(options, name, None)) not in (None, BUNDLED, PUBLIC)
        }
        return options.model_copy(update=paths)

    @classmethod
    def _explain(cls, fault: Mapping[str, Any]) -> str:
        if not fault["loc"]:
            return str(fault["ctx"]["error"])
        if fault["type"] == "extra_forbidden":
            return f"There is no option `{fault['loc'][0]}`. The options are {', '.join(cls.model_fields)}."
        return f"The option `{fault['loc'][0]}` cannot be {fault['input']!r}. {fault['msg']}."


class TaskOptions(Options):
    """For the benchmarks that run on sharded tasks."""

    judging = ("data", "databases")

    databases: PathText | None = None
    domains: Annotated[list[str], *Several] | None = None
    native_tools: bool = False
    mitigation: Literal["recap", "tracking"] | None = None

    @property
    def databases_folder(self) -> Path | None:
        return Path(self.databases) if self.databases else None
