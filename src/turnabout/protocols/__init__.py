"""The benchmarks: their trees of conversations and their measures."""
