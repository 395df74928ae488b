"""Turning single-turn tasks into sharded ones: segment, rephrase, verify."""
