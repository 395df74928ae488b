"""Judges of checklists, harm and refusals."""
