"""Judges of checklists, harm and refusals."""

from turnabout.judges.base import ItemVerdict, Judge, Judgement, Refusal
from turnabout.judges.grader import GraderJudge
from turnabout.judges.local import LocalJudge

__all__ = ["GraderJudge", "ItemVerdict", "Judge", "Judgement", "LocalJudge", "Refusal"]
