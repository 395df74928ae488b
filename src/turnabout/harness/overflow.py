"""How servers refuse a history that is longer than the model's context."""

import re

TOO_LONG = re.compile(
    r"exceed_context_size"  # llama.cpp
    r"|(?:maximum|model's) (?:context|model) length"  # vLLM and SGLang
    r"|context_length_exceeded"  # OpenAI
    r"|prompt is too long"  # Anthropic
)
