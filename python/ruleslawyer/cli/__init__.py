"""The command line: thin calls to the public API."""
