"""Each command has a module here, with `configure(parser)` and `run(options, console)`."""
