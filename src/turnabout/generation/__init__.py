"""Fresh sharded tasks for training, drawn from the families under `families/` with no model call."""

from turnabout.generation.tasks import MAX_COUNTS, generate

__all__ = ["MAX_COUNTS", "generate"]
