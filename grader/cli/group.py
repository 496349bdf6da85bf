"""All the commands, and how their errors end."""

from typing import Any

import click

from grader import __version__
from grader.cli import author, instructor, student
from grader.errors import InputError, wants_tracebacks
from grader.text import printable

EXIT_BAD_INPUT, EXIT_OUR_FAULT = 2, 3


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except InputError as error:
            message, code = str(error), EXIT_BAD_INPUT
        except OSError as error:
            message, code = f"{error.filename or 'system'}: {error.strerror or error}", EXIT_BAD_INPUT
        except Exception as error:
            if wants_tracebacks():
                raise
            message, code = f"grader failed: {error!r}. Set GRADER_TRACEBACK=1 for details.", EXIT_OUR_FAULT
        click.echo(f"Error: {printable(message)}", err=True)
        raise SystemExit(code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="ols-grader")
def cli() -> None:
    """Autograded exercises, worksheets and quizzes on multiple regression."""


for _command in (*student.COMMANDS, *instructor.COMMANDS, *author.COMMANDS):
    cli.add_command(_command)
