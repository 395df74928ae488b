"""Fresh sharded tasks for training, drawn from the families under `families/` with no model call."""

from turnabout.generation.tasks import DIFFICULTIES, generate

__all__ = ["DIFFICULTIES", "generate"]
