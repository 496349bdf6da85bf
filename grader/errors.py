"""Errors that end a command without a traceback, and faults of ours that it goes on after."""

import os


class InputError(Exception):
    """Input that cannot be used. The message names the file and the cause."""


def wants_tracebacks() -> bool:
    return bool(os.environ.get("GRADER_TRACEBACK"))


def trace_our_fault(error: Exception) -> None:
    """Show an unexpected error in full, if that was asked for. An InputError has said all that there is to say."""
    if wants_tracebacks() and not isinstance(error, InputError):
        import traceback

        traceback.print_exception(error)
