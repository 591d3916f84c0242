"""The command line: a front end with no logic of its own."""
