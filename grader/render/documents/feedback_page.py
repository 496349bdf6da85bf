"""A student's feedback as a page, and as a PDF."""

from grader.render.documents.feedback_view import Feedback
from grader.render.formats.html import Html, math_font
from grader.render.formats.templates import preload, render

_PAGE = "grading/feedback.html.j2"


def prepare() -> None:
    """Call before forking workers, so that they need not each compile the templates."""
    preload(
        _PAGE, "grading/feedback_body.html.j2", "grading/parts.html.j2", "grading/parts.css", "page.html.j2", "page.css"
    )


def to_html(feedback: Feedback) -> bytes:
    body = render("grading/feedback_body.html.j2", feedback=feedback, html=Html())
    return render(_PAGE, feedback=feedback, body=body, math_font=math_font() if "<math" in body else "").encode()


def to_pdf(feedback: Feedback) -> bytes:
    from grader.render.formats import typst

    source = typst.fill("worksheet/feedback.typ.j2", feedback=feedback)
    # A student may write any character. One that no font has must not keep the rest from them.
    return typst.to_pdf(source, f"the feedback of {feedback.number}", needs_every_glyph=False)
