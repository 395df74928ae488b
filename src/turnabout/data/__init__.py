"""Record formats, reading them from files, and the bundled suites."""
