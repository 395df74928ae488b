"""One set of weights in two roles: the student with the adapter on, and the teacher with it off."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from jinja2 import TemplateError
from peft import LoraConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig
from transformers.modeling_layers import GradientCheckpointingLayer

from turnabout.chat import Message
from turnabout.data.records import digest
from turnabout.errors import InputError
from turnabout.training.settings import Settings

RECOMPUTE_OVER_TOKENS = 1024
"""A longer sequence keeps only each layer's input, and computes the rest again in the backward pass."""


class Learner:
    def __init__(self, settings: Settings, device: torch.device) -> None:
        self.device = device
        self.dtype = dtype_for(settings.dtype, device)
        self.tokenizer, self.base = _load(settings.model, self.dtype, device)
        self.config = self.base.config.get_text_config()
        self.positions: int | None = getattr(self.config, "max_position_embeddings", None)
        self.weights_hash = digest([p.flatten()[:8].tolist() for p in self.base.parameters()])
        self.end_tokens = _end_tokens(self.base, self.tokenizer)
        # A repository's own top-k or repetition penalty would take sampling off the student's policy.
        self.base.generation_config = GenerationConfig(  # type: ignore[no-untyped-call]
            eos_token_id=self.end_tokens, pad_token_id=self.end_tokens[0]
        )
        torch.manual_seed(settings.seed)
        lora = LoraConfig(
            task_type="CAUSAL_LM",
            r=settings.lora_rank,
            lora_alpha=settings.lora_alpha,
            lora_dropout=0.0,
            target_modules="all-linear",
        )
        self.model: Any = get_peft_model(self.base, lora).eval()
        self.adapter = {name: p for name, p in self.model.named_parameters() if p.requires_grad}
        if self.base.supports_gradient_checkpointing:
            # Its new name is missing from the earlier releases of transformers 5.
            with warnings.catch_warnings(action="ignore", category=FutureWarning):
                self.base.gradient_checkpointing_enable({"use_reentrant": False})
        self._check(settings.model)

    @contextmanager
    def as_teacher(self) -> Iterator[None]:
        with torch.no_grad(), self.model.disable_adapter():
            yield

    def prompt(self, messages: Sequence[Message]) -> list[int]:
        chat = [{"role": message.role, "content": message.text} for message in messages]
        return list(self.tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False))

    def text(self, tokens: Sequence[int]) -> str:
        words = tokens[:-1] if tokens and tokens[-1] in self.end_tokens else tokens
        return str(self.tokenizer.decode(words, skip_special_tokens=True, clean_up_tokenization_spaces=False))

    def states(self, prompt: Sequence[int], answer: Sequence[int]) -> Tensor:
        """The final hidden states from which each token of the answer is predicted."""
        tokens = torch.tensor([[*prompt, *answer[:-1]]], device=self.device)
        for layer in self.base.modules():
            if isinstance(layer, GradientCheckpointingLayer):
                # Not `train()`, which would also turn on the model's dropout.
                layer.training = torch.is_grad_enabled() and tokens.shape[1] > RECOMPUTE_OVER_TOKENS
        states: Tensor = self.base.base_model(input_ids=tokens, use_cache=False).last_hidden_state
        return states[0, len(prompt) - 1 :]

    def head(self, states: Tensor) -> Tensor:
        logits: Tensor = self.base.get_output_embeddings()(states).float()
        if scale := getattr(self.config, "logit_scale", None):
            logits = logits * scale
        if divisor := getattr(self.config, "logits_scaling", None):
            logits = logits / divisor
        if cap := getattr(self.config, "final_logit_softcapping", None):
            logits = torch.tanh(logits / cap) * cap
        return logits

    def save(self, folder: Path) -> None:
        """An ordinary PEFT folder. Inspect looks for the tokenizer there too."""
        self.model.save_pretrained(folder, save_embedding_layers=False)
        self.tokenizer.save_pretrained(folder)
        (folder / "README.md").unlink(missing_ok=True)  # PEFT's blank model card.

    def restore(self, folder: Path) -> None:
        set_peft_model_state_dict(self.model, load_file(folder / "adapter_model.safetensors"))

    def _check(self, name: str) -> None:
        try:
            prompt = self.prompt([Message("system", "Be brief."), Message("user", "Hello.")])
        except (TemplateError, ValueError) as error:
            raise InputError(
                f"{name} needs a chat template that takes a system message. Use an instruction-tuned "
                f"model that has one. Its tokenizer says: {error}"
            ) from error
        with torch.no_grad():
            own = self.base(input_ids=torch.tensor([prompt], device=self.device)).logits[0].float()
            ours = self.head(self.states(prompt[:1], [*prompt[1:], 0]))
        if ours.shape != own.shape or (ours - own).abs().max() > 0.02 * own.abs().max():
            raise InputError(
                f"{name} makes its logits in a way that the chunked loss cannot follow, so it cannot be "
                f"trained here. Use a model of another architecture than {self.config.model_type}."
            )


def dtype_for(choice: str, device: torch.device) -> torch.dtype:
    if choice == "auto":
        native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float32
    return torch.bfloat16 if choice == "bfloat16" else torch.float32


def _load(name: str, dtype: torch.dtype, device: torch.device) -> tuple[Any, Any]:
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
        model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype, device_map={"": device})
    except (OSError, ValueError) as error:
        raise InputError(
            f"The model {name!r} cannot be loaded. Give a Hugging Face name, such as "
            f"HuggingFaceTB/SmolLM2-135M-Instruct, or a model's folder. Transformers says: {error}"
        ) from error
    if getattr(model, "peft_config", None):
        raise InputError(f"{name} is an adapter. Give its base model, or merge the two and give the result.")
    return tokenizer, model


def _end_tokens(model: Any, tokenizer: Any) -> list[int]:
    configured = model.generation_config.eos_token_id
    named = [*(configured if isinstance(configured, list) else [configured]), tokenizer.eos_token_id]
    if found := sorted({token for token in named if token is not None}):
        return found
    raise InputError(f"{model.name_or_path} names no end-of-sequence token, so its replies would never end.")
