"""The `grader` command. Each command imports what it needs when it runs, so that `--help` stays quick."""

import contextlib
import functools
import sys
from typing import TYPE_CHECKING

from grader import process

if TYPE_CHECKING:
    from grader.execution.hosts.host import Host


def main() -> None:
    process.set_up()
    try:
        with contextlib.ExitStack() as to_close:
            _run(to_close)
    except SystemExit as end:
        process.leave(int(end.code or 0))


def _run(to_close: contextlib.ExitStack) -> None:
    @functools.cache
    def host() -> "Host":
        from grader.execution.hosts import new_host

        return to_close.enter_context(new_host())

    if sys.argv[1:2] == ["check"]:  # it waits longest for its sandbox, which can warm up while Click loads
        with contextlib.suppress(OSError):  # the command will try again, and report it
            host()
    from grader.cli.group import cli

    cli(obj=host, windows_expand_args=False)  # `--only check-*` is no file pattern
