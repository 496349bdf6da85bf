"""What every page and command of the desk does around its own work."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

import flask
from flask.typing import ResponseReturnValue

from grader.desk.session import Session
from grader.desk.state import ClassState, Sheet
from grader.errors import InputError
from grader.gradebook.entries import Entry
from grader.gradebook.standings import Standing
from grader.intake.roster import Student
from grader.intake.scans.pages import WHOLE_PAGE
from grader.render.formats.html import Html
from grader.render.formats.templates import render
from grader.render.messages import desk as words
from grader.text import fold

P = ParamSpec("P")
_PATIENCE_SECONDS = 0.25  # for a job, before its progress is shown in place of the page


def session() -> Session:
    found: Session = flask.current_app.config["SESSION"]
    return found


def link_to(student: Student | Standing) -> str:
    return flask.url_for("pages.student", key=fold(student.id))


def _picture_of(entry: Entry, item: str = WHOLE_PAGE) -> str:
    return flask.url_for("pages.picture", name=entry.scan.pictures, item=item) if entry.scan else ""


def show(template: str, **values: Any) -> str:
    desk = session()
    state, failure = desk.state, desk.failure
    if not desk.is_busy:
        desk.failure = ""
    actions = state.actions if state else desk.store.actions()
    return render(
        f"desk/{template}.html.j2",
        title=state.assignment.title if state else "",
        url=flask.url_for,
        here=flask.request.full_path,
        link=link_to,
        picture=_picture_of,
        html=Html(),
        words=words,
        failure="" if desk.is_busy else failure,
        last_action=next((action for action in reversed(actions) if not action.undone_at), None),
        **values,
    )


def page(view: Callable[Concatenate[ClassState, P], ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
    """A view of the class as the folder now has it."""

    @functools.wraps(view)
    def shown(*arguments: P.args, **named: P.kwargs) -> ResponseReturnValue:
        desk = session()
        with desk.lock:
            desk.refresh()
        if desk.job:
            desk.job.finished.wait(_PATIENCE_SECONDS)
        with desk.lock:
            if desk.is_busy:
                return show("busy", job=desk.job)
            try:
                if desk.state is None:
                    raise InputError(desk.problem)
                return view(desk.state, *arguments, **named)
            except InputError as error:
                return show("problem", problem=str(error), back=flask.url_for("pages.to_do")), 409

    return shown


def command(act: Callable[Concatenate[ClassState, P], str | None]) -> Callable[P, ResponseReturnValue]:
    """A change to the class as the instructor saw it. It may return where to go next; by default, back."""

    @functools.wraps(act)
    def done(*arguments: P.args, **named: P.kwargs) -> ResponseReturnValue:
        desk = session()
        with desk.lock:
            try:
                if desk.state is None:
                    raise InputError(desk.problem or words.BUSY)
                with desk.changing():
                    return flask.redirect(act(desk.state, *arguments, **named) or way_back(), 303)
            except InputError as error:
                return show("problem", problem=str(error), back=way_back()), 400

    return done


def way_back() -> str:
    back = flask.request.form.get("back", "")
    is_ours = back.startswith("/") and not back.startswith(("//", "/\\")) and back.isprintable()
    return back if is_ours else flask.url_for("pages.to_do")


def sheet_of(state: ClassState, key: str) -> Sheet:
    if key not in state.works:
        raise InputError(words.NO_SUCH_STUDENT)
    return state.sheet(key)
