"""Serves the desk to its one user: on loopback, to requests that have its token and come from its own pages."""

import hmac
import logging
import secrets
import socket
import webbrowser
from collections.abc import Callable
from typing import Any

import flask
from waitress.server import create_server

from grader.assignment.assignment import Assignment
from grader.desk import commands, pages
from grader.desk.session import Session
from grader.desk.state import Options
from grader.errors import InputError
from grader.gradebook import receiving
from grader.intake.archives import MAX_FILES, MAX_SOURCE_BYTES
from grader.messages.folder import NOT_A_FOLDER
from grader.render.messages import desk as words

_ADDRESS = "127.0.0.1"
_HEADERS = {
    # Styles stand inline in tables and figures. No script does, so a student's text could not run even if it got in.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; font-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(options: Options, port: int, opens_browser: bool, say: Callable[[str], None]) -> None:
    session = Session(options)
    if options.output.exists() and not options.output.is_dir():
        raise InputError(NOT_A_FOLDER.format(path=options.output))
    receiving.open_records(session.store, Assignment(options.folder))  # what cannot be opened is refused at once
    try:
        listener = socket.create_server((_ADDRESS, port))
    except OSError as error:
        raise InputError(words.PORT_TAKEN.format(port=port, cause=error.strerror)) from None
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    server = create_server(
        _app(session, port, token), sockets=[listener], max_request_body_size=MAX_SOURCE_BYTES, ident=None
    )
    logging.getLogger("waitress.queue").disabled = True  # a screen of pictures is no overload
    # The token is in every address and in no cookie, which a browser would send to this machine's other servers too.
    url = f"http://{_ADDRESS}:{port}/?token={token}"
    say(url)
    say(words.OPENED)
    session.refresh()
    if opens_browser:
        webbrowser.open(url)
    server.run()


def _app(session: Session, port: int, token: str) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config |= {"SESSION": session, "MAX_FORM_PARTS": 2 * MAX_FILES, "MAX_FORM_MEMORY_SIZE": 10**7}
    hosts = [f"{name}:{port}" for name in (_ADDRESS, "localhost")]

    @app.before_request
    def refuse_strangers() -> flask.Response | None:
        request = flask.request
        origin, host = request.headers.get("Origin"), request.headers.get("Host")
        has_token = hmac.compare_digest(request.args.get("token", "").encode(), token.encode())
        is_ours = origin == f"http://{host}" or (
            origin is None and request.headers.get("Sec-Fetch-Site") != "cross-site"
        )
        if host in hosts and has_token and (is_ours or (origin is None and request.method == "GET")):
            return None
        return flask.Response(words.REFUSED, 403, mimetype="text/plain")

    @app.url_defaults
    def add_token(endpoint: str, values: dict[str, Any]) -> None:
        values["token"] = token

    @app.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        if not response.cache_control.max_age:
            response.cache_control.no_store = True
        return response

    app.register_blueprint(pages.blueprint)
    app.register_blueprint(commands.blueprint)
    return app
