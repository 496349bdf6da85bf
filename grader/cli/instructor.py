"""Commands for setting and grading an assignment."""

import os
from pathlib import Path

import click

from grader.cli import options
from grader.cli.options import say


@click.command()
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option("--title", help="Printed on every sheet [default: the folder's name].")
@options.only
@options.roster
@click.option(
    "--variants", type=click.Choice(["per-student", "common", "lecture"]), default="per-student", show_default=True
)
def init(folder: Path, title: str | None, only: tuple[str, ...], roster: Path | None, variants: str) -> None:
    """Make an assignment folder, with a fresh secret."""
    from grader.assignment import settings
    from grader.bank.library import Library, split_patterns
    from grader.intake.roster import read_roster

    library, patterns = Library(), split_patterns(only) or ["*"]
    library.select(patterns, list(library.paths))
    if roster:
        say(f"{roster}: {len(read_roster(roster).students)} students")
    same_drive = roster and roster.resolve().drive == folder.resolve().drive
    place = os.path.relpath(roster.resolve(), folder.resolve()) if roster and same_drive else str(roster or "")
    say(str(settings.create(folder, title or folder.resolve().name, patterns, place, variants)))


def _report_kept(paths: list[Path]) -> None:
    from grader.render.messages.outcome import KEPT

    for path in paths:
        say(KEPT.format(path=path), err=True)


@click.command()
@options.output("FILE", "The .pdf or .html to write. Its data files go beside it.")
@click.option("--answers", is_flag=True, help="The key: answers, accepted ranges, worked solutions and model code.")
@options.whole_class
@click.option("--exam", is_flag=True, help="Number the questions; with --class, write answer sheets to scan too.")
@click.option("--html", is_flag=True, help="With --class, write HTML in place of PDF.")
@options.assignment
@options.only
@options.student
@options.roster
@options.jobs
def worksheet(
    output: Path,
    answers: bool,
    whole_class: bool,
    exam: bool,
    html: bool,
    folder: Path | None,
    only: tuple[str, ...],
    number: str | None,
    roster: Path | None,
    jobs: int | None,
) -> None:
    """Write a worksheet, or its answer key."""
    from grader.publish import sheets

    assignment, student = options.open_for(folder, only, number, roster, whole_class)
    if whole_class:
        from grader.publish.class_sheets import write_class

        _report_kept(write_class(assignment, output, sheets.SheetForm("html" if html else "pdf", answers, exam), jobs))
        say(
            f"{output}: {len(assignment.class_list())} {'keys' if answers else 'sheets'}. answer-key.xlsx is for you alone."
        )
        if exam and not answers:
            spares = assignment.settings.exam.spares
            say(f"Print all-sheets.pdf and answer-sheets.pdf on both sides. Each ends with {spares} spare(s).")
    else:
        for path in sheets.write_sheet(assignment, student, output, answers, exam):
            say(str(path))


@click.command()
@click.argument("source", type=options.PATH, required=False)
@options.output("DIR", "Where the results go. A later run adds to what is there.")
@options.roster
@click.option(
    "--assign", multiple=True, metavar="FILE=ID", help="Say whose a file is, or FILE=ignore. It is remembered."
)
@click.option("--late/--not-late", default=None, help="What is new in this SOURCE came late; or take that back.")
@click.option("--reveal", is_flag=True, help="Put the answers, solutions and graded cases in the feedback.")
@click.option(
    "--student", "numbers", multiple=True, metavar="ID", help="With --reveal: for this student alone. Repeatable."
)
@click.option("--pdf", is_flag=True, help="Write the feedback as PDFs too, even where no LMS takes them.")
@options.unconfined
@options.assignment
@options.only
@options.jobs
def grade(
    source: Path | None,
    output: Path,
    roster: Path | None,
    assign: tuple[str, ...],
    late: bool | None,
    reveal: bool,
    numbers: tuple[str, ...],
    pdf: bool,
    unconfined: bool,
    folder: Path | None,
    only: tuple[str, ...],
    jobs: int | None,
) -> None:
    """Grade a class.

    SOURCE is a folder, a Canvas, Moodle or Blackboard zip, a CSV or xlsx of typed answers, or scans of an exam's
    answer sheets. Without it, what DIR holds is graded again.
    """
    from grader.assignment.assignment import Assignment
    from grader.publish.grading import Outcome, Request, grade_class
    from grader.render.documents import outcome as summary
    from grader.render.messages import outcome as words

    def tell(outcome: Outcome) -> None:
        say("\n".join(summary.lines(outcome.students, outcome.unmatched, outcome.changes)))
        say(words.WROTE.format(report=outcome.folder / "report.html"))
        for notice in filter(None, outcome.notices):
            say(notice)
        if outcome.unmatched or any(student.holds for student in outcome.students):
            say(words.OPEN_THE_DESK.format(folder=output))
        _report_kept(outcome.kept)
        for cause in outcome.failures:
            say(words.UNGRADED.format(cause=cause), err=True)

    assigned = [(path, student) for path, _, student in (text.rpartition("=") for text in assign)]
    if not all(path and student for path, student in assigned):
        raise click.UsageError('Write --assign "FILE=STUDENT" or --assign "FILE=ignore".')
    if numbers and not reveal:
        raise click.UsageError("--student goes with --reveal.")
    request = Request(source, output, assigned, late, reveal, not unconfined, jobs, numbers, pdf)
    outcome = grade_class(Assignment(folder, only, roster), request, tell)
    raise SystemExit(3 if outcome.failures else 0)


@click.command()
@options.output("DIR", "The grading folder. It is made if need be.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="On this machine [default: any that is free].")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.unconfined
@options.assignment
@options.jobs
def review(output: Path, port: int, no_browser: bool, unconfined: bool, folder: Path | None, jobs: int | None) -> None:
    """Open the desk: grade, settle holds, mark by question, and write the upload, in a browser."""
    from grader.desk.server import serve
    from grader.desk.state import Options

    serve(Options(folder, output, not unconfined, jobs), port, not no_browser, say)


@click.command()
@options.output("DIR", "Where the hand-out goes.")
@options.whole_class
@options.assignment
@options.only
@options.student
@options.roster
@options.jobs
def handout(
    output: Path,
    whole_class: bool,
    folder: Path | None,
    only: tuple[str, ...],
    number: str | None,
    roster: Path | None,
    jobs: int | None,
) -> None:
    """Write what students receive: sheet, data, starters, check.pyz and a guide."""
    from grader.publish.handout import write_bundle, write_handout

    assignment, student = options.open_for(folder, only, number, roster, whole_class)
    written = write_bundle(assignment, output, jobs) if whole_class else write_handout(assignment, student, output)
    for path in written:
        say(str(path))


def _lms_with_banks() -> list[str]:
    from grader.lms import PLATFORMS

    return [name for name, lms in PLATFORMS.items() if lms.bank_suffix]


@click.command()
@click.argument("name", metavar="LMS", type=options.LateChoice(_lms_with_banks))
@options.output("FILE", "A .xml for Moodle, or a .zip for Canvas.")
@click.option("--variants", type=click.IntRange(1, 500), default=10, show_default=True, help="Questions in each pool.")
@options.assignment
@options.only
def export(name: str, output: Path, variants: int, folder: Path | None, only: tuple[str, ...]) -> None:
    """Write number and choice parts as question pools for an LMS: moodle or canvas."""
    from grader.assignment.assignment import Assignment
    from grader.errors import InputError
    from grader.files import file_kind
    from grader.lms import PLATFORMS
    from grader.output_folder import write_own
    from grader.render.documents.pools import build_bank
    from grader.render.formats.templates import render

    lms = PLATFORMS[name]
    file_kind(output, lms.bank_suffix)
    bank = build_bank(Assignment(folder, only), lms, variants)
    for cause in dict.fromkeys(cause for _, cause in bank.skipped):
        say(f"Not exported, as {cause}: {', '.join(item for item, why in bank.skipped if why == cause)}")
    if not bank.pools:
        raise InputError("None of these parts can be exported.")
    write_own(output, lms.question_bank(bank, render))
    say(f"{output}: {len(bank.pools)} pool(s), {sum(len(pool.questions) for pool in bank.pools)} question(s)")


COMMANDS = (init, worksheet, handout, grade, review, export)
