"""Making an encoder quicker on a few short texts. Neither shortcut changes a score beyond rounding."""

from typing import Any

import torch

_TYPICAL_TOKENS = 128


def take_shortcuts(model: Any) -> None:
    """For a model that is already on its device, and will only be used for inference."""
    with torch.no_grad():
        if model.config.model_type == "deberta-v2" and getattr(model.config, "share_att_key", False):
            _project_distances_once(model.base_model.encoder)
        is_x86 = torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
        if model.device.type == "cpu" and is_x86 and torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
            _pack_weights(model)


class _Projected(torch.nn.Module):
    """The projections of every token distance, of which a call gets the middle ones."""

    def __init__(self, table: torch.Tensor) -> None:
        super().__init__()
        self._table = table

    def forward(self, distances: torch.Tensor) -> torch.Tensor:
        middle, span = len(self._table) // 2, distances.size(1) // 2
        return self._table[None, middle - span : middle + span]


def _project_distances_once(encoder: Any) -> None:
    """DeBERTa projects all 512 token distances anew in each layer of each call, though they never change
    and a short input uses few of them.
    """
    distances = encoder.get_rel_embedding()
    if distances is None:
        return

    def narrow(attention: Any, arguments: tuple[Any, ...]) -> None:
        attention.pos_ebd_size = min(arguments[0].size(1), len(distances) // 2)

    for layer in encoder.layer:
        attention = layer.attention.self
        attention.share_att_key = False
        attention.pos_key_proj = _Projected(attention.key_proj(distances))
        attention.pos_query_proj = _Projected(attention.query_proj(distances))
        attention.register_forward_pre_hook(narrow)


class _PackedLinear(torch.nn.Module):
    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight, _TYPICAL_TOKENS)
        self._bias = linear.bias

    def forward(self, inputs: torch.Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(inputs, self._weight, self._bias, "none", [], "")


def _pack_weights(model: Any) -> None:
    """Lay the weights out for oneDNN once, as `torch.compile` would, but with no need for a compiler.

    Only in families whose code is known to call its linear layers and not to read their weights.
    """
    if model.config.model_type not in ("bert", "deberta-v2"):
        return
    for name, module in list(model.named_modules()):
        if isinstance(module, torch.nn.Linear):
            model.set_submodule(name, _PackedLinear(module))
