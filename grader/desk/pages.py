"""What the desk shows."""

import functools
from typing import TypeVar

import flask
from flask.typing import ResponseReturnValue

from grader.desk import answer_groups, history, preview
from grader.desk.files import ShownFile, opening, shown_file
from grader.desk.readings import scanned_page, waiting_crops
from grader.desk.state import ClassState, Sheet
from grader.desk.to_do import likely_owners, open_copies
from grader.desk.to_do import to_do as all_to_do
from grader.desk.web import page, session, sheet_of, show
from grader.errors import InputError
from grader.gradebook.decide import seen_digest
from grader.gradebook.rulings import Reveal
from grader.render.documents.listings import faulty_lines
from grader.render.documents.overview import counts, overview
from grader.render.messages import desk as words
from grader.render.messages import grades
from grader.resources import TEMPLATES
from grader.text import fold

T = TypeVar("T")
blueprint = flask.Blueprint("pages", __name__)

_ASSETS = {"desk.js": "desk/desk.js", "math.woff2": "fonts/SheetMath.woff2"}
_STUDENTS_ON_A_PAGE = 200
_GROUPS_ON_A_PAGE = 20
_CROPS_ON_A_SCREEN = 16
_LISTED_NAMES = 60


def _paged(items: list[T], size: int) -> tuple[list[T], int, int]:
    """Those on the page that is asked for, its number, and how many pages there are."""
    pages = max(1, -(-len(items) // size))
    number = min(max(flask.request.args.get("page", 1, int), 1), pages)
    return items[(number - 1) * size : number * size], number, pages


@blueprint.get("/")
@page
def to_do(state: ClassState) -> str:
    standings, entries = state.standings(), {file.entry.key: file.entry for file in state.register.unmatched}
    return show(
        "to_do",
        to_do=all_to_do(state),
        counts=counts(standings),
        is_empty=not state.records.intake.entries,
        students=[work.student for work in state.works.values()],
        state=state,
        notices=session().notices,
        grades=grades,
        seen=seen_digest,
        fold=fold,
        likely_owners=likely_owners,
        opening_of=functools.cache(lambda key: opening(state.store, entries[key])),
    )


@blueprint.get("/questions")
@page
def questions(state: ClassState) -> str:
    return show(
        "questions", rows=answer_groups.summaries(state), ruling_on=functools.partial(answer_groups.ruling_on, state)
    )


@blueprint.get("/questions/<item>")
@page
def question(state: ClassState, item: str) -> str:
    asked = answer_groups.question_of(state, item)
    ruling = answer_groups.ruling_on(state, asked)
    groups = [] if ruling.ignores_answers else answer_groups.groups_of(state, asked)
    if not asked.is_essay:
        groups.sort(key=lambda group: (not (group.waiting or group.mark), not group.is_written, -len(group.members)))
    shown, number, pages = _paged(groups, _GROUPS_ON_A_PAGE)
    return show(
        "question",
        question=asked,
        stem=shown[0].stem() if shown else None,
        groups=shown,
        waiting=sum(group.waiting for group in groups),
        page=number,
        pages=pages,
        ruling=ruling,
        can_reweight=bool(state.register.assignment.points(asked.exercise, asked.part)),
    )


@blueprint.get("/questions/<item>/read")
@page
def read(state: ClassState, item: str) -> ResponseReturnValue:
    """One essay: the one that is named, else the first that waits after the one named `after`."""
    asked, arguments = answer_groups.question_of(state, item), flask.request.args
    essays = [group for group in answer_groups.groups_of(state, asked) if group.is_read_singly]
    names = [group.name for group in essays]
    start = names.index(arguments["after"]) + 1 if arguments.get("after") in names else 0
    waiting = [index for index, group in enumerate(essays) if group.waiting]
    index = next((index for index in waiting if index >= start), next(iter(waiting), None))
    if arguments.get("group") in names:
        index = names.index(arguments["group"])
    if index is None:
        return flask.redirect(
            flask.url_for("pages.to_do") if start else flask.url_for("pages.question", item=item), 303
        )
    return show(
        "read",
        question=asked,
        group=essays[index],
        stem=essays[index].stem(),
        position=index + 1,
        count=len(essays),
        waiting=len(waiting),
        previous=names[index - 1] if index else None,
        following=next(iter(names[index + 1 :]), None),
        rubric=state.rulings.rubric(item),
    )


@blueprint.get("/readings")
@page
def readings(state: ClassState) -> ResponseReturnValue:
    """A screen of them. Those that were left empty on earlier screens are `passed` over."""
    crops, passed = waiting_crops(state), flask.request.args.get("passed", 0, int)
    if not (rest := crops[passed:]):
        return flask.redirect(flask.url_for("pages.to_do"), 303)
    return show("readings", crops=rest[:_CROPS_ON_A_SCREEN], waiting=len(rest), passed=passed)


@blueprint.get("/pictures/<name>")
def picture(name: str) -> ResponseReturnValue:
    found = session().store.pictures(name).get(flask.request.args.get("item", ""))
    if found is None:
        flask.abort(404)
    return flask.Response(found, mimetype="image/jpeg")


@blueprint.get("/students")
@page
def students(state: ClassState) -> ResponseReturnValue:
    wanted = flask.request.args.get("q", "")
    found = [one for one in state.standings() if fold(wanted) in fold(f"{one.id} {one.name} {one.section}")]
    if wanted and len(found) == 1:
        return flask.redirect(flask.url_for("pages.student", key=fold(found[0].id)), 303)
    shown, number, pages = _paged(found, _STUDENTS_ON_A_PAGE)
    return show("students", students=shown, wanted=wanted, page=number, pages=pages, token=flask.request.args["token"])


def _files_of(state: ClassState, sheet: Sheet) -> list[ShownFile]:
    """The files and rows that count, each with its lines at fault."""
    selection = sheet.grade.selection
    shown = []
    for attempt in sheet.grade.used:
        own = [
            part.finding
            for item, part in selection.parts.items()
            if (source := selection.source_of(item)) and source.attempt is attempt
        ]
        shown.append(shown_file(state.store, attempt.entry, faulty_lines(own)))
    return shown


@blueprint.get("/students/<key>")
@page
def student(state: ClassState, key: str) -> str:
    sheet = sheet_of(state, key)
    builder, grade = state.builder(sheet), sheet.grade
    pairs = zip(state.assignment.exercises, grade.result.exercises) if grade.used else ()
    return show(
        "student",
        sheet=sheet,
        exercises=[builder.exercise(exercise, result, whole=True) for exercise, result in pairs],
        parts=grade.result.by_item(),
        files=_files_of(state, sheet),
        scanned_page=functools.partial(scanned_page, grade.selection),
        sentences=grades.sentences(grade.holds, grade.remarks),
        own_marks={decision.target: decision for decision in state.rulings.own_marks(key)},
        events=history.of_student(state, sheet),
        copies=[copy for copy in state.records.outputs.copies if sheet.student.id in (copy.student, copy.other)],
        seen=seen_digest(sheet.examined.dossier),
        is_revealed=state.rulings.reveals(key),
        is_revealed_to_all=state.rulings.reveals(""),
        fold=fold,
    )


@blueprint.get("/files/<key>")
@page
def file(state: ClassState, key: str) -> str:
    if (entry := next((entry for entry in state.records.intake.entries if entry.key == key), None)) is None:
        raise InputError(words.NO_SUCH_FILE)
    return show("file", file=shown_file(state.store, entry))


@blueprint.get("/compare/<key>/<other>")
@page
def compare(state: ClassState, key: str, other: str) -> str:
    sheets = [sheet_of(state, key), sheet_of(state, other)]
    pair = tuple(sheet.student.id for sheet in sheets)
    copy = next((copy for copy in state.records.outputs.copies if (copy.student, copy.other) == pair), None)
    sides = [(sheet, _files_of(state, sheet)) for sheet in sheets]
    return show("compare", sides=sides, copy=copy, is_open=copy in open_copies(state))


@blueprint.get("/statistics")
@page
def statistics(state: ClassState) -> str:
    return show("statistics", overview=overview(state.assignment, state.standings(), _LISTED_NAMES))


@blueprint.get("/upload")
@page
def upload(state: ClassState) -> str:
    desk, reveal = session(), state.rulings.on(Reveal, "")
    return show(
        "upload",
        preview=preview.preview(state),
        counts=counts(state.standings()),
        written=preview.written_files(desk.options.output) if desk.is_written else None,
        notices=desk.notices,
        is_revealed=bool(reveal and reveal.is_on),
        is_empty=not state.records.intake.entries,
    )


@blueprint.get("/history")
@page
def actions(state: ClassState) -> str:
    shown, number, pages = _paged(state.actions[::-1], _STUDENTS_ON_A_PAGE)
    return show("history", actions=shown, page=number, pages=pages)


@blueprint.get("/progress")
def progress() -> ResponseReturnValue:
    desk = session()
    job = desk.job
    return {"busy": desk.is_busy, **({"label": job.label, "done": job.done, "count": job.count} if job else {})}


@blueprint.get("/download/<name>")
def download(name: str) -> ResponseReturnValue:
    output = session().options.output
    if name not in preview.written_files(output):
        flask.abort(404)
    return flask.send_file((output / name).resolve(), as_attachment=True, max_age=0)


@blueprint.get("/assets/<name>")
def asset(name: str) -> ResponseReturnValue:
    if name not in _ASSETS:
        flask.abort(404)
    kind = "text/javascript" if name.endswith(".js") else "font/woff2"  # Windows' registry may say otherwise
    return flask.send_file(TEMPLATES / _ASSETS[name], kind, max_age=86400)
