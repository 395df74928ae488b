"""Why a server's reply ended. lm-eval's API back ends drop that, and end the run on a long history."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

from lm_eval.models.openai_completions import LocalChatCompletion, LocalCompletionsAPI, OpenAICompletionsAPI

from turnabout.chat import Stop
from turnabout.errors import MachineError
from turnabout.harness.overflow import TOO_LONG

_STOPS = {
    "length": Stop.CUT_OFF,
    "max_tokens": Stop.CUT_OFF,
    "content_filter": Stop.FILTERED,
    "refusal": Stop.FILTERED,
}


class Ended(str):
    """A reply with the reason that it ended. lm-eval passes it on, and caches it, like any other text."""

    stop: Stop


class _TooLongError(Exception):
    """The server refused a history as longer than its context."""


def server_seed(lm: Any) -> int | None:
    """The seed that this back end sends with each request, if it sends one."""
    if isinstance(lm, LocalChatCompletion) or type(lm) in (LocalCompletionsAPI, OpenAICompletionsAPI):
        return int(lm._seed)
    return None


@contextmanager
def telling_stops(lm: Any) -> Iterator[None]:
    """For this while, an API back end answers with `Ended` texts. Other tasks find it as it was."""
    parse, call, call_async = lm.parse_generations, lm.model_call, lm.amodel_call

    def parse_generations(outputs: Any, **options: Any) -> list[str]:
        if isinstance(outputs, _TooLongError):
            return [_ended("", Stop.OVERFLOW)]
        if isinstance(lm, LocalChatCompletion) and not (isinstance(outputs, dict) and outputs.get("choices")):
            raise MachineError(f"The server answered with no message: {outputs!r:.300}")
        texts = parse(outputs=outputs, **options)
        reasons = _reasons(outputs)
        return [_ended(text or "", _STOPS.get(reasons.get(n, ""), Stop.DONE)) for n, text in enumerate(texts)]

    def model_call(messages: Any, **options: Any) -> Any:
        try:
            return call(messages=messages, **options)
        except Exception as error:
            if len(messages) == 1 and _is_too_long(error):
                return _TooLongError()
            raise

    async def amodel_call(session: Any, messages: Any, **options: Any) -> Any:
        watched = SimpleNamespace(post=partial(session.post, raise_for_status=_raise_if_too_long))
        try:
            return await call_async(session=watched, messages=messages, **options)
        except Exception as error:
            if len(messages) == 1 and _is_too_long(error):
                return [_ended("", Stop.OVERFLOW)]
            raise

    lm.parse_generations, lm.model_call, lm.amodel_call = parse_generations, model_call, amodel_call
    try:
        yield
    finally:
        lm.parse_generations, lm.model_call, lm.amodel_call = parse, call, call_async


def _ended(text: str, stop: Stop) -> Ended:
    ended = Ended("" if stop is Stop.FILTERED else text)  # A filter's notice is not the model's words.
    ended.stop = stop
    return ended


def _reasons(outputs: Any) -> dict[int, str]:
    """By the index of the reply, in OpenAI's form or Anthropic's."""
    if not isinstance(outputs, dict):
        return {}
    if "stop_reason" in outputs:
        return {0: outputs["stop_reason"]}
    return {choice.get("index", 0): choice.get("finish_reason") for choice in outputs.get("choices", ())}


def _is_too_long(error: Exception) -> bool:
    body = getattr(getattr(error, "response", None), "text", "")
    return bool(TOO_LONG.search(f"{error} {body}"))


async def _raise_if_too_long(response: Any) -> None:
    """aiohttp's own error leaves out the body, which names the cause."""
    if not response.ok and TOO_LONG.search(body := await response.text(errors="replace")):
        raise _TooLongError(body)
