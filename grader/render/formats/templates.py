"""The templates. Whatever goes into HTML, SVG or XML is escaped unless it is marked as markup."""

import base64
from typing import Any

import jinja2

from grader.render.messages.findings import STATUS
from grader.render.messages.grades import GRADE_STATUS, in_one_line
from grader.render.numbers import points
from grader.resources import TEMPLATES

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    autoescape=jinja2.select_autoescape(("html.j2", "svg.j2", "xml.j2")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
    comment_start_string="<#--",  # Typst and CSS both use `{#`
    comment_end_string="--#>",
)
_ENVIRONMENT.globals |= {"STATUS": STATUS, "GRADE_STATUS": GRADE_STATUS}
_ENVIRONMENT.filters["remarks"] = in_one_line
_ENVIRONMENT.filters["base64"] = lambda data: base64.b64encode(data).decode()
_ENVIRONMENT.filters["points"] = points


def preload(*templates: str) -> None:
    """Compile these now, so that forked workers need not each do it."""
    for template in templates:
        _ENVIRONMENT.get_template(template)


def render(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
