"""Commands for writing exercises."""

import contextlib
from pathlib import Path

import click

from grader.cli import options
from grader.cli.options import say
from grader.errors import InputError


@click.command()
@click.argument(
    "target", metavar="[DIR]", type=click.Path(exists=True, file_okay=False, path_type=Path), required=False
)
@click.option("--variants", type=click.IntRange(1, 10_000), default=100, show_default=True, help="How many to sweep.")
@options.assignment
@options.only
@options.jobs
def lint(target: Path | None, variants: int, folder: Path | None, only: tuple[str, ...], jobs: int | None) -> None:
    """Check that exercises grade fairly.

    DIR is a folder of exercises or an assignment. Exits 1 if there are findings.
    """
    from grader.assignment.assignment import Assignment
    from grader.assignment.settings import FILE
    from grader.authoring.lint import lint as sweep
    from grader.bank.source import AuthoringError

    is_unit = target and not (target / FILE).exists()
    try:
        assignment = Assignment(only=only, unit=target) if is_unit else Assignment(target or folder, only)
        findings = sweep(assignment, variants, jobs)
        summary = f"{len(assignment.ids)} exercise(s), {variants} variant(s): "
    except AuthoringError as error:
        findings, summary = [str(error)], ""
    say("\n".join([*findings, f"{summary}{len(findings) or 'no'} finding(s)"]))
    raise SystemExit(int(bool(findings)))


def _kinds() -> tuple[str, ...]:
    from grader.bank.kinds import KINDS

    return KINDS


@click.command()
@click.argument("name", metavar="ID")
@click.option("--kind", type=options.LateChoice(_kinds), default="number", show_default=True)
@click.option("--unit", type=options.PATH, metavar="DIR", help="Write here, not in the assignment's exercises/.")
@options.assignment
def new(name: str, kind: str, unit: Path | None, folder: Path | None) -> None:
    """Begin an exercise: write a short working ID.yaml.

    If ID is an existing exercise, it is copied so that you can correct it.
    """
    from grader.assignment.assignment import Assignment
    from grader.authoring.new import new_exercise

    say(str(new_exercise(Assignment(folder), name, kind, unit)))
    with contextlib.suppress(InputError):  # 'exercises' may name others that are not written yet
        if name not in Assignment(folder).ids:
            say("To use it, take it in under 'exercises' (and its folder under 'units') in assignment.yaml.", err=True)


COMMANDS = (lint, new)
