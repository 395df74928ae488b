"""The benchmarks as Inspect tasks."""
