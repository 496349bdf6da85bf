"""The options that commands share."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from grader.text import printable

if TYPE_CHECKING:
    from grader.assignment.assignment import Assignment
    from grader.intake.roster import Student

Command = TypeVar("Command", bound="Callable[..., Any]")
PATH = click.Path(path_type=Path)
assignment = click.option(
    "--assignment", "folder", type=PATH, metavar="DIR", help="The assignment [default: this folder]."
)
only = click.option("--only", multiple=True, metavar="PATTERN", help="An exercise's id, a glob or a set. Repeatable.")
student = click.option("--student", "number", metavar="ID", help="Use this student's variant.")
roster = click.option("--roster", type=PATH, metavar="FILE", help="The class list, in place of the assignment's.")
whole_class = click.option("--class", "whole_class", is_flag=True, help="Everyone on the roster; -o is a folder.")
jobs = click.option("-j", "--jobs", type=click.IntRange(1), metavar="N", help="Worker processes [default: all cores].")
unconfined = click.option("--unconfined", is_flag=True, help="Run students' code with your own rights.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class LateChoice(click.Choice):  # type: ignore[type-arg]
    """Choices that are looked up only when their command runs, so that others need not import them."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._names, self.case_sensitive = names, False

    @functools.cached_property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self._names())


def output(metavar: str, text: str, required: bool = True) -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=PATH, required=required, metavar=metavar, help=text)


def say(text: str, err: bool = False) -> None:
    """Print text that may hold a user's words, without terminal controls."""
    click.echo(printable(text), err=err)


def open_for(
    folder: Path | None,
    only: tuple[str, ...],
    number: str | None,
    roster: Path | None = None,
    whole_class: bool = False,
) -> tuple[Assignment, Student | None]:
    """The assignment and the student that the common options name."""
    from grader.assignment.assignment import Assignment

    if whole_class and number:
        raise click.UsageError("Give --class or --student, not both.")
    opened = Assignment(folder, only, roster)
    who = opened.student(number)
    if opened.is_preview(who) and not whole_class:
        from grader.render.messages.questions import PREVIEW

        say(PREVIEW, err=True)
    return opened, who


def columns() -> int:
    """How wide to wrap text."""
    import shutil

    return min(shutil.get_terminal_size((100, 24)).columns, 110) - 1
