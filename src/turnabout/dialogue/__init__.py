"""The conversation engine. It knows no harness."""
