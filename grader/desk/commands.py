"""What each of the desk's buttons does. Every one saves one action at once, which can be undone."""

import math
import secrets

import flask
import msgspec
from flask.typing import ResponseReturnValue

from grader import times
from grader.desk import answer_groups, dropping
from grader.desk.answer_groups import Group, Question
from grader.desk.state import ClassState, Sheet
from grader.desk.to_do import WAIVABLE
from grader.desk.web import command, session, sheet_of, way_back
from grader.errors import InputError
from grader.gradebook.decide import GradeStatus, seen_digest, subject_seen
from grader.gradebook.decided import DESK, Decision
from grader.gradebook.decisions import subject_of
from grader.gradebook.entries import IGNORE, Entry
from grader.gradebook.groups import BY_OUTPUTS
from grader.gradebook.holds import HoldKind
from grader.gradebook.paperwork import points_by_target
from grader.gradebook.rulings import (
    AnyRuling,
    DaysLate,
    Dismissal,
    GroupMark,
    Owner,
    OwnMark,
    Precedence,
    QuestionRuling,
    Reading,
    Reveal,
    RubricLine,
    Waiver,
)
from grader.intake.matching import Matcher
from grader.intake.overrides import TOTAL
from grader.render.messages import desk as words
from grader.text import printable, shorten

blueprint = flask.Blueprint("commands", __name__)

_MAX_POINTS, _MAX_DAYS, _MAX_CHARACTERS = 1000, 365, 10_000
_ROUNDING = 0.0051  # points are shown with two decimals


def _text(name: str) -> str:
    text = printable(flask.request.form.get(name, "").replace("\r", "")).strip()
    if len(text) > _MAX_CHARACTERS:
        raise InputError(words.TOO_LONG.format(limit=_MAX_CHARACTERS))
    return text


def _number(name: str, maximum: float) -> float | None:
    """None for an empty field."""
    if not (text := _text(name)):
        return None
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= maximum + _ROUNDING:
        raise InputError(words.OUT_OF_RANGE.format(given=text[:20], maximum=maximum))
    return maximum if abs(number - maximum) <= _ROUNDING else number


def _score(points: float) -> float | None:
    """A button's share of the points, or else the points that were typed."""
    if _text("points") and not math.isclose(_number("points", math.inf) or 0, points, abs_tol=_ROUNDING):
        raise InputError(words.STALE_PAGE)
    return _number("score", points) if (share := _number("share", 1)) is None else share * points


def _seen_sheet(state: ClassState) -> Sheet:
    """The student whom the form is about, if they have handed in nothing more since it was shown."""
    sheet = sheet_of(state, _text("student"))
    if _text("seen") != seen_digest(sheet.examined.dossier):
        raise InputError(words.STALE_PAGE)
    return sheet


def _entry(state: ClassState, key: str) -> Entry:
    if entry := next((entry for entry in reversed(state.records.intake.entries) if entry.key == key), None):
        return entry
    raise InputError(words.NO_SUCH_FILE)


@blueprint.post("/owner")
@command
def owner(state: ClassState) -> None:
    chosen = _text("owner") or _text("typed").partition(" ")[0]
    student = None if chosen == IGNORE else Matcher(state.assignment.roster).of_number(chosen)
    if student is None and chosen != IGNORE:
        raise InputError(words.NO_SUCH_STUDENT)
    entries = [_entry(state, key) for key in flask.request.form.getlist("entry")]
    number = student.key if student else IGNORE
    state.rule([Owner(entry.key, entry.path, number, entry.assigned, _text("student")) for entry in entries])


@blueprint.post("/readings")
@command
def readings(state: ClassState) -> str | None:
    """A field that is left empty still waits, so that no answer becomes a blank by a stray Enter."""
    form, rulings = flask.request.form, list[AnyRuling]()
    owners = {
        one.entry.key: (key, one.entry) for key, work in state.works.items() for one in work.attempts if one.entry.scan
    }
    for field, typed in zip(form.getlist("field"), form.getlist("text")):
        key, _, item = field.partition(" ")
        if key not in owners or item not in owners[key][1].cells:
            raise InputError(words.STALE_PAGE)
        if text := shorten(typed.strip(), _MAX_CHARACTERS):
            rulings.append(Reading(key, item, text if text.strip("-–—") else "", owners[key][0]))
    if rulings:
        state.rule(rulings)
    if "passed" not in form:
        return None
    return flask.url_for(
        "pages.readings", passed=form.get("passed", 0, int) + len(form.getlist("field")) - len(rulings)
    )


@blueprint.post("/lateness")
@command
def lateness(state: ClassState) -> None:
    days = math.ceil(_number("days" if _text("days") else "typed", _MAX_DAYS) or 0)
    pairs = [pair.partition(" ") for pair in flask.request.form.getlist("entry")]
    state.rule(
        [DaysLate(_entry(state, entry).key, sheet_of(state, student).student.key, days) for entry, _, student in pairs]
    )


def _own_mark(state: ClassState, sheet: Sheet, target: str, score: float | None, comment: str) -> list[AnyRuling]:
    """With rulings that take back the student's earlier marks on the same answer."""
    key, examined = sheet.student.key, sheet.examined
    if target == TOTAL or _text("waiting"):
        subject = subject_seen(examined.dossier, examined.rows, state.rulings, target)
    else:
        subject = subject_of(target, sheet.grade.selection)
    earlier = [one for one in state.rulings.own_marks(key) if one.target == target and one.subject.covers(subject)]
    decision = Decision(
        student=key,
        origin=DESK,
        subject=subject,
        score=subject.automatic * points
        if (points := points_by_target(state.assignment)[target]) and _text("automatic")
        else score,
        out_of=points,
        comment=comment,
        batch=state.records.intake.batches,
        made_at=times.now(),
    )
    return [*(OwnMark(msgspec.structs.replace(one, score=None, comment="")) for one in earlier), OwnMark(decision)]


@blueprint.post("/mark")
@command
def mark(state: ClassState) -> None:
    sheet, target = _seen_sheet(state), _text("target")
    if (points := points_by_target(state.assignment).get(target)) is None:
        raise InputError(words.NO_SUCH_QUESTION)
    score, comment = (None, "") if _text("clear") else (_score(points), _text("comment"))
    state.rule(_own_mark(state, sheet, target, score, comment))


@blueprint.post("/absent")
@command
def absent(state: ClassState) -> None:
    sheets = [sheet_of(state, key) for key in flask.request.form.getlist("student")]
    missing = [sheet for sheet in sheets if sheet.grade.status is GradeStatus.MISSING]
    if missing:
        state.rule([ruling for sheet in missing for ruling in _own_mark(state, sheet, TOTAL, 0, "")])


@blueprint.post("/group")
@command
def group(state: ClassState) -> None:
    question, name = answer_groups.question_of(state, _text("item")), _text("group")
    score, comment = (None, "") if _text("clear") else (_score(question.points), _text("comment"))
    share = None if score is None else score / question.points if question.points else 1.0
    found = _group(state, question, name)
    ids = {member.selection.answer(question.item).ids[-1] for member in found.members if name.startswith(BY_OUTPUTS)}
    state.rule([GroupMark(question.item, name, share, None, comment, tuple(ids), found.description, question.points)])


def _group(state: ClassState, question: Question, name: str) -> Group:
    if found := next((one for one in answer_groups.groups_of(state, question) if one.name == name), None):
        return found
    raise InputError(words.STALE_PAGE)


@blueprint.post("/essay")
@command
def essay(state: ClassState) -> str | None:
    """A change to the rubric is an action of its own, so that undoing one essay's mark leaves the others' alone."""
    question, name = answer_groups.question_of(state, _text("item")), _text("group")
    score, comment, found = _score(question.points), _text("comment"), _group(state, question, name)
    rubric = state.rulings.rubric(question.item)
    applied = [line.id for line in rubric if line.id in flask.request.form.getlist("line")]
    changed: list[AnyRuling] = [_rubric_line(question, line.id, line.id) for line in rubric if _is_edited(line.id)]
    if _text("text-new"):
        changed.append(added := _rubric_line(question, secrets.token_hex(4), "new"))
        applied.append(added.id)
    if changed:
        state.rule(changed)
    if _text("rubric_only"):
        return None
    share = None if score is None or not question.points else score / question.points
    state.rule([GroupMark(question.item, name, share, tuple(applied), comment, (), found.description, question.points)])
    return flask.url_for("pages.read", item=question.item, after=name)


def _is_edited(line: str) -> bool:
    """On this page. Another tab may have changed it since."""
    return any(_text(f"{field}-{line}") != _text(f"shown-{field}-{line}") for field in ("text", "lost"))


def _rubric_line(question: Question, id: str, field: str) -> RubricLine:
    if (lost := _number(f"lost-{field}", question.points)) is None:
        raise InputError(words.NO_DEDUCTION)
    return RubricLine(question.item, id, _text(f"text-{field}"), lost / (question.points or 1), question.points)


@blueprint.post("/question")
@command
def question(state: ClassState) -> None:
    asked, wanted = answer_groups.question_of(state, _text("item")), _text("do")
    now = answer_groups.ruling_on(state, asked)
    points = now.points if wanted else _number("worth", _MAX_POINTS)
    if wanted == "restore" and not now.ignores_answers:
        points = None
    is_dropped = wanted == "drop" or points == 0
    points = now.points if is_dropped else points
    for_everyone = wanted == "everyone" or (now.for_everyone and not wanted)
    state.rule([QuestionRuling(asked.item, now.over, points, for_everyone, is_dropped)])


@blueprint.post("/precedence")
@command
def precedence(state: ClassState) -> None:
    sheet, row_wins = _seen_sheet(state), _text("winner") == "row"
    found = [one for one in sheet.grade.disagreements if one.row == _text("row")]
    if not found:
        raise InputError(words.STALE_PAGE)
    state.rule([Precedence(sheet.student.key, one.row, one.desk_score, row_wins) for one in found])


@blueprint.post("/waiver")
@command
def waiver(state: ClassState) -> None:
    rulings: list[AnyRuling] = []
    for student, _, seen in (pair.partition(" ") for pair in flask.request.form.getlist("case")):
        sheet = sheet_of(state, student)
        for hold in sheet.grade.holds:
            is_of_the_total = hold.kind is HoldKind.OUTDATED_TOTAL or hold.items == (TOTAL,)
            if hold.kind == _text("kind") and (hold.kind in WAIVABLE or is_of_the_total):
                rulings.append(Waiver(student, hold, seen))
    if rulings:
        state.rule(rulings)


@blueprint.post("/reveal")
@command
def reveal(state: ClassState) -> None:
    state.rule([Reveal(_text("student") and sheet_of(state, _text("student")).student.key, bool(_text("on")))])


@blueprint.post("/dismiss")
@command
def dismiss(state: ClassState) -> None:
    state.rule([Dismissal(_text("student"), _text("other"))])


@blueprint.post("/undo/<int:number>")
def undo(number: int) -> ResponseReturnValue:
    """It needs no class, since an action may be why the class cannot be opened."""
    desk = session()
    with desk.lock:
        try:
            if desk.state:
                with desk.changing():
                    desk.state.undo(number)
            else:
                desk.store.undo(number)
        except InputError as error:
            desk.failure = str(error)
    return flask.redirect(way_back(), 303)


@blueprint.post("/write")
@command
def write(state: ClassState) -> None:
    if not session().is_current:
        raise InputError(words.STALE_PAGE)
    session().write_outputs()


@blueprint.post("/drop")
def drop() -> ResponseReturnValue:
    desk, request = session(), flask.request
    files, late = [file for file in request.files.getlist("files") if file.filename], bool(request.form.get("late"))
    with desk.lock:
        if desk.is_busy:
            desk.failure = words.BUSY
        elif files:
            paths = dropping.save(desk.options.output, files, request.form.getlist("modified"))
            desk.start(lambda: dropping.take_in(desk, paths, late))
    return "", 204
