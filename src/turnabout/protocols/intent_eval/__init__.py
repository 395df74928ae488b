"""Intent-Eval: the user proposes a change, then accepts or rejects it."""
