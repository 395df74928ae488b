"""The model under test, answering one round at a time."""

from collections.abc import Mapping, MutableMapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.model import CachingLM, TemplateLM, hash_args
from lm_eval.models.api_models import TemplateAPI

from turnabout.chat import Message, Reply, Stop
from turnabout.harness.lm_eval.prompts import Template
from turnabout.harness.lm_eval.sampling import fitted, for_epoch
from turnabout.harness.lm_eval.servers import Ended, server_seed, telling_stops

_PADDING = [Message("user", "Hello.")]


@dataclass
class Call:
    """One distinct request, as lm-eval sends and logs it."""

    prompt: Any
    arguments: dict[str, Any]
    cramped: bool
    """The context leaves the reply less than its limit."""

    @property
    def fits(self) -> bool:
        return bool(self.arguments["max_gen_toks"] > 0)

    def instance(self, task: str, doc_id: int = 0, doc: object = None, index: int = 0) -> Instance:
        return Instance("generate_until", doc or {}, (self.prompt, self.arguments), index, (task, doc_id, 1))


class Backend:
    def __init__(self, lm: Any, task: str) -> None:
        self._lm, self._task = lm, task
        self.cache: MutableMapping[str, Any] | None = lm.dbdict if isinstance(lm, CachingLM) else None
        self._model = lm.lm if isinstance(lm, CachingLM) else lm
        self._template = Template(self._model)
        self._is_server = isinstance(self._model, TemplateAPI)
        # The back ends that tokenize are the ones that would cut a long history from the left.
        self._tokenizes = (
            isinstance(self._model, TemplateLM)
            and hasattr(self._model, "max_length")
            and isinstance(self._template.prompt(_PADDING), str)
        )

    @property
    def notices(self) -> list[str]:
        blind = "This back end has no tokenizer, so cut-off replies and context overflows are not seen."
        folded = "The chat template takes no system message, so that text opens the first user message."
        return [blind] * (not self._is_server and not self._tokenizes) + [folded] * (
            not self._template.takes_system
        )

    def call(self, messages: Sequence[Message], arguments: Mapping[str, Any], epoch: int = 1) -> Call:
        prompt = self._template.prompt(messages)
        wanted = limit = arguments["max_gen_toks"]
        if self._tokenizes:
            limit = fitted(wanted, self._model.max_length - len(self._model.tok_encode(prompt)))
        seeded = for_epoch(arguments, epoch, server_seed(self._model))
        return Call(prompt, {**seeded, "max_gen_toks": limit}, cramped=limit < wanted)

    def answer(self, calls: Sequence[Call]) -> list[Reply]:
        """One batch. Every rank must call this as often as the others, even with nothing to ask."""
        sent = [call for call in calls if call.fits]
        # Ranks that share one model's weights must send equal numbers of requests.
        missing = max(self.from_all_ranks(len(sent))) - len(sent)
        padding = sent[-1:] or [self.call(_PADDING, {"until": [], "max_gen_toks": 1, "do_sample": False})]
        texts = iter(self._generate([*sent, *padding * missing]))
        return [self._reply(call, next(texts)) if call.fits else Reply("", Stop.OVERFLOW) for call in calls]

    def from_all_ranks(self, value: Any) -> list[Any]:
        if self._lm.world_size == 1:
            return [value]
        gathered = [self._lm.gather_object(value, dst=rank) for rank in range(self._lm.world_size)]
        return list(gathered[self._lm.rank])

    def _generate(self, calls: Sequence[Call]) -> list[str]:
        if not calls:
            return []
        with telling_stops(self._model) if self._is_server else nullcontext():
            return list(self._lm.generate_until([call.instance(self._task) for call in calls]))

    def _reply(self, call: Call, text: str) -> Reply:
        stop = Stop.DONE
        if isinstance(text, Ended):
            stop = text.stop
        elif self._tokenizes:
            written = len(self._model.tok_encode(text, add_special_tokens=False))
            stop = Stop.CUT_OFF if written >= call.arguments["max_gen_toks"] else Stop.DONE
        if stop is Stop.OVERFLOW and self.cache is not None:  # The next run's server may have more room.
            self.cache.pop(hash_args("generate_until", (call.prompt, call.arguments)), None)
        if stop is Stop.CUT_OFF and call.cramped:
            stop = Stop.OVERFLOW
        # With half a surrogate pair in it, lm-eval could not write the log.
        return Reply(text.encode(errors="replace").decode(), stop)
