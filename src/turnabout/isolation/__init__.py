"""Running untrusted code and SQL."""
