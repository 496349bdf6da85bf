"""Where `check.pyz` starts. It imports little, because the sandbox should be warming up while the rest loads."""

import sys
from typing import NoReturn

from grader import process
from grader.errors import InputError
from grader.execution.hosts import new_host
from grader.text import printable


def main() -> NoReturn:
    process.set_up()
    try:
        with new_host() as host:
            from grader.student import command

            code = command.run(host)
    except (InputError, OSError) as error:
        print(printable(str(error)), file=sys.stderr)
        code = 2
    except KeyboardInterrupt:
        code = 130
    process.leave(code)
