"""One module a subcommand, with `add_arguments(parser)` and `run(arguments) -> exit status`.

Its docstring is the subcommand's description.
"""
