"""The only adapters to Inspect and lm-evaluation-harness."""
