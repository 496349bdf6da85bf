"""The options that commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from grader.text import printable

if TYPE_CHECKING:
    from grader.assignment.assignment import Assignment
    from grader.assignment.roster import Student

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
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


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
    from grader.assignment.assignment import Assignment

    if whole_class and number:
        raise click.UsageError("Give --class or --student, not both.")
    opened = Assignment(folder, only, roster)
    who = opened.student(number)
    if opened.is_preview(who) and not whole_class:
        say(
            "학번(--student)을 지정하지 않아 강의 자료(lecture variant)를 씁니다. 학생마다 자료와 답이 다릅니다.",
            err=True,
        )
    return opened, who


def columns() -> int:
    import shutil

    return min(shutil.get_terminal_size((100, 24)).columns, 110) - 1
