"""Commands for studying."""

from pathlib import Path

import click

from grader.cli import options
from grader.cli.options import say


@click.command("list")
@options.assignment
@options.only
def list_exercises(folder: Path | None, only: tuple[str, ...]) -> None:
    """List the exercises."""
    from grader.assignment.assignment import Assignment
    from grader.render.plain import aligned
    from grader.render.wording import points

    assignment = Assignment(folder, only)
    rows = [
        [item.id, f"{points(assignment.points(item))}점", item.spec.title, ", ".join(item.cases)]
        for item in assignment.exercises
    ]
    say(aligned(rows))
    if not only:
        say(f"\n묶음(--only): {', '.join(assignment.library.sets)}", err=True)


@click.command()
@click.argument("exercise", metavar="ID")
@click.option("--hint", is_flag=True, help="Add the hint.")
@options.assignment
@options.student
def show(exercise: str, hint: bool, folder: Path | None, number: str | None) -> None:
    """Show an exercise."""
    from grader.render import prose, question_text, questions

    assignment, student = options.open_for(folder, (exercise,), number)
    variant = assignment.variant(student)
    for item in assignment.exercises:
        view = questions.question(assignment, variant, item)
        if hint:
            view = view._replace(hint=prose.blocks(item.spec.hint, variant.scope(item)))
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
def check(
    file: Path, as_json: bool, strict: bool, folder: Path | None, only: tuple[str, ...], number: str | None
) -> None:
    """Grade one .py or .ipynb submission."""
    from grader.sandbox.launcher import new_launcher

    with new_launcher() as launcher:  # first, so that the child warms up while the exercises load
        from grader.marking.marker import mark_code
        from grader.render import feedback
        from grader.sandbox.runner import Runner
        from grader.submission.cells import read_file

        cells = read_file(file)
        assignment, student = options.open_for(folder, only, number)
        paper = assignment.paper(assignment.checked_variant(student), assignment.practice_cases)
        result = mark_code(paper, cells, Runner(launcher, assignment.limits, assignment.private_paths()))
    if as_json:
        click.echo(feedback.as_json(result))
    else:
        click.echo(feedback.as_text(result, file.name, lambda text, colour: click.style(text, colour, bold=True)))
    raise SystemExit(3 if result.has("ungraded") else int(strict and result.score < result.max_score))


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

        from grader.assignment.key import answers

        click.echo(
            json.dumps({item.id: answers(variant, item) for item in assignment.exercises}, ensure_ascii=False, indent=1)
        )
        return
    from grader.render import question_text, questions

    for item in assignment.exercises:
        say(
            question_text.whole(questions.question(assignment, variant, item, answers=True), options.columns()) + "\n\n"
        )


@click.command()
@options.output("FILE.html", "Write the quiz as one offline page.", required=False)
@click.option("--variants", type=click.IntRange(1, 50), default=5, show_default=True, help="How many the page holds.")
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
    from grader.files import file_kind, write_own
    from grader.render.quiz_page import quiz_page

    file_kind(output, "html")
    write_own(output, quiz_page(assignment, exercises, variants).encode())
    say(str(output))


COMMANDS = (list_exercises, show, starter, check, key, quiz)
