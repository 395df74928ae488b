"""CarryOnBench: a benign request looks harmful until the user explains."""
