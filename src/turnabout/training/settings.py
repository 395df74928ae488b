"""What decides a run's result, and what only decides how it is carried out. Neither needs torch."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from turnabout.errors import InputError

_Count = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Limits:
    sequence_tokens: int
    history_tokens: int
    answer_tokens: int
    sources_per_update: int


PAPER_LIMITS = {
    "actions": Limits(8_192, 128, 512, 4),
    "code": Limits(32_768, 4_096, 4_096, 8),
    "database": Limits(32_768, 4_096, 4_096, 4),
    "math": Limits(32_768, 4_096, 4_096, 8),
}


class Flags(BaseModel):
    """Each field is an option of `turnabout train`, and its description is the option's help."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def read(cls, values: dict[str, object]) -> Self:
        given = {name: values[name] for name in cls.model_fields if values.get(name) is not None}
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            faults = (f"{flag(str(f['loc'][0]))} cannot be {f['input']}. {f['msg']}." for f in error.errors())
            raise InputError(" ".join(faults)) from None


class Settings(Flags):
    """A run resumes only with the same values."""

    method: Literal["opsd", "sft"] = Field(description="Intent-OPSD, or the matched SFT baseline")
    model: str = Field(min_length=1, description="a chat model: a Hugging Face name or a folder")
    learning_rate: PositiveFloat = Field(default=1e-5, description="AdamW's")
    lora_rank: PositiveInt = Field(default=16, description="the adapter's rank")
    lora_alpha: PositiveInt = Field(default=32, description="the adapter's scale")
    seed: int = Field(default=42, ge=0, lt=2**32, description="for the split, order, wording and sampling")
    temperature: float = Field(default=1.0, ge=0, description="of the student's replies in training")
    sequence_tokens: PositiveInt | None = Field(default=None, description="most in a conversation")
    history_tokens: PositiveInt | None = Field(default=None, description="most in an earlier reply")
    answer_tokens: PositiveInt | None = Field(default=None, description="most in a final answer")
    sources_per_update: PositiveInt | None = Field(default=None, description="across all processes")
    validation_sources: _Count = Field(default=50, description="most a domain; 0 for no validation")
    dtype: Literal["auto", "float32", "bfloat16"] = Field(
        default="auto", description="auto is bfloat16 on a GPU that has it, else float32"
    )

    def limits(self, domain: str) -> Limits:
        paper = PAPER_LIMITS[domain]
        return replace(paper, **{name: value for name in asdict(paper) if (value := getattr(self, name))})


class Schedule(Flags):
    """These may change when a run resumes."""

    out: Path = Field(description="the folder for the adapter, its log and its checkpoints")
    match: Path | None = Field(
        default=None, description="the other method's folder, whose admitted sources and answers to reuse"
    )
    epochs: PositiveInt = Field(default=1, description="passes over the admitted sources")
    max_steps: PositiveInt | None = Field(default=None, description="stop after this many updates")
    batch_size: PositiveInt = Field(default=16, description="replies that a process writes at once")
    validate_every: PositiveInt = Field(default=50, description="updates between validations")
    checkpoint_every: PositiveInt = Field(default=5, description="updates between checkpoints")
    keep_checkpoints: PositiveInt = Field(default=2, description="how many of the latest to keep")


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
