"""The error that a command shows without a traceback."""


class InputError(Exception):
    """Input that cannot be used. The message names the file and the cause."""
