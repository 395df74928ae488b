"""A history in the form that an lm-eval model takes."""

from collections.abc import Sequence
from typing import Any

from turnabout.chat import Message
from turnabout.errors import InputError

_SYSTEM_PROBE = "Zq7 system probe"


class Template:
    """The model's chat template, used with or without `--apply_chat_template`: turns have no other form."""

    def __init__(self, lm: Any) -> None:
        self._lm = lm
        exchange = [Message("user", "Hello."), Message("assistant", "Hello."), Message("user", "Go on.")]
        try:
            prompt = self._apply(exchange)
        except (NotImplementedError, ValueError) as error:
            raise InputError(
                "This model has no chat template, so it cannot be given a conversation. Use a chat or "
                "instruction-tuned model, or name a tokenizer that has one: --model_args tokenizer=NAME."
            ) from error
        if isinstance(prompt, list):
            raise InputError(
                "This server's tokenizer applies no chat template. Use --model local-chat-completions, or "
                "add tokenizer_backend=huggingface to --model_args."
            )
        # When a template refuses the system role, lm-eval drops the message, and with it part of the task.
        self.takes_system = _SYSTEM_PROBE in str(self._apply([Message("system", _SYSTEM_PROBE), *exchange]))

    def prompt(self, messages: Sequence[Message]) -> Any:
        if messages[0].role == "system" and not self.takes_system:
            system, first, *rest = messages
            messages = [Message("user", f"{system.text}\n\n{first.text}"), *rest]
        return self._apply(messages)

    def _apply(self, messages: Sequence[Message]) -> Any:
        return self._lm.apply_chat_template([{"role": one.role, "content": one.text} for one in messages])
