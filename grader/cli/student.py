"""Commands for studying."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.cli.options import say

if TYPE_CHECKING:
    from grader.execution.hosts.host import Host


@click.command("list")
@options.assignment
@options.only
def list_exercises(folder: Path | None, only: tuple[str, ...]) -> None:
    """List the exercises."""
    from grader.assignment.assignment import Assignment
    from grader.render.formats.plain import aligned
    from grader.render.messages.questions import POINTS, SETS
    from grader.render.numbers import points

    assignment = Assignment(folder, only)
    rows = [
        [
            exercise.id,
            POINTS.format(points=points(assignment.points(exercise))),
            exercise.spec.title,
            ", ".join(exercise.function_names),
        ]
        for exercise in assignment.exercises
    ]
    say(aligned(rows))
    if not only and (sets := assignment.library.sets_among(assignment.ids)):
        say("\n" + SETS.format(sets=", ".join(sets)), err=True)


@click.command()
@click.argument("name", metavar="ID")
@click.option("--hint", is_flag=True, help="Add the hint.")
@options.assignment
@options.student
def show(name: str, hint: bool, folder: Path | None, number: str | None) -> None:
    """Show an exercise."""
    from grader.render.documents import question_text, questions
    from grader.render.prose.blocks import blocks

    assignment, student = options.open_for(folder, (name,), number)
    variant = assignment.variant(student)
    for exercise in assignment.exercises:
        view = questions.question(assignment, variant, exercise)
        if hint:
            view = view._replace(hint=blocks(exercise.spec.hint, variant.scope(exercise)))
        say(question_text.whole(view, options.columns()) + "\n")


@click.command()
@options.output("FILE", "The .py or .ipynb to write. Its data files go beside it.")
@options.assignment
@options.only
@options.student
def starter(output: Path, folder: Path | None, only: tuple[str, ...], number: str | None) -> None:
    """Write a file with the prompts, function stubs and an empty ANSWERS."""
    from grader.publish.sheets import write_starter

    for path in write_starter(*options.open_for(folder, only, number), output):
        say(str(path))


@click.command()
@click.argument("file", type=options.PATH)
@options.as_json
@click.option("--strict", is_flag=True, help="Exit 1 short of full marks.")
@options.assignment
@options.only
@options.student
@click.pass_obj
def check(
    host: Callable[[], Host],
    file: Path,
    as_json: bool,
    strict: bool,
    folder: Path | None,
    only: tuple[str, ...],
    number: str | None,
) -> None:
    """Grade one .py or .ipynb submission."""
    from grader.assignment.solved_cases import kept_between_checks
    from grader.checking import check_code
    from grader.execution.runner import Runner
    from grader.marking.record import Status
    from grader.render.documents import feedback
    from grader.render.documents.hints import hint_text
    from grader.student.work import read_work

    work = read_work(file)
    assignment, student = options.open_for(folder, only, number)
    variant = assignment.checked_variant(student)
    scheme = assignment.scheme(variant, assignment.practice_cases)
    with kept_between_checks(assignment, scheme):
        result = check_code(scheme, work, Runner(host(), assignment.limits, assignment.private_paths()))

    def hint_of(exercise: str) -> str:
        return hint_text(variant, assignment.library.exercise(exercise))

    if as_json:
        click.echo(feedback.as_json(result))
    else:
        click.echo(
            feedback.as_text(result, file.name, hint_of, lambda text, colour: click.style(text, colour, bold=True))
        )
    raise SystemExit(3 if result.has(Status.UNGRADED) else int(strict and result.score < result.max_score))


@click.command()
@options.as_json
@options.assignment
@options.only
@options.student
def key(as_json: bool, folder: Path | None, only: tuple[str, ...], number: str | None) -> None:
    """Print the answers with their worked solutions."""
    assignment, student = options.open_for(folder, only, number)
    variant = assignment.checked_variant(student)
    if as_json:
        import json

        answers = {exercise.id: variant.answers(exercise) for exercise in assignment.exercises}
        click.echo(json.dumps(answers, ensure_ascii=False, indent=1))
        return
    from grader.render.documents import question_text, questions

    for exercise in assignment.exercises:
        say(
            question_text.whole(questions.question(assignment, variant, exercise, answers=True), options.columns())
            + "\n\n"
        )


@click.command()
@options.output("FILE.html", "Write the quiz as one offline page.", required=False)
@click.option("--variants", type=click.IntRange(1, 50), default=10, show_default=True, help="How many the page holds.")
@options.assignment
@options.only
def quiz(output: Path | None, variants: int, folder: Path | None, only: tuple[str, ...]) -> None:
    """Practise in the terminal, or write the quiz as one page."""
    from grader.assignment.assignment import Assignment
    from grader.assignment.practice import quiz_exercises

    assignment = Assignment(folder, only)
    exercises = quiz_exercises(assignment, chosen=bool(only))
    if output is None:
        from grader.cli.terminal_quiz import Quiz

        Quiz(assignment).run(exercises)
        return
    from grader.files import file_kind
    from grader.output_folder import write_own
    from grader.render.documents.quiz_page import quiz_page

    file_kind(output, "html")
    write_own(output, quiz_page(assignment, exercises, variants).encode())
    say(str(output))


COMMANDS = (list_exercises, show, starter, check, key, quiz)
