"""`report.html`: the state of the class, as a file that can be kept or sent."""

from collections.abc import Mapping
from urllib.parse import quote

from grader.assignment.assignment import Assignment
from grader.gradebook.attempts import Unmatched
from grader.gradebook.copies import Copy
from grader.gradebook.standings import Standing
from grader.render.documents.overview import hold_topics, overview, remark_topics
from grader.render.documents.results import unmatched_data
from grader.render.formats.templates import render


def report(
    assignment: Assignment,
    students: list[Standing],
    pages: Mapping[str, str],
    files: Mapping[str, list[tuple[str, str]]],
    unmatched: list[Unmatched],
    copies: list[Copy],
) -> str:
    """By a student's id, `pages` has the path of their feedback, and `files` the name and path of each of their files."""
    return render(
        "grading/report.html.j2",
        title=assignment.title,
        overview=overview(assignment, students, listed=len(students)),
        topics=[*hold_topics(students), *(topic for topic in remark_topics(students) if topic.action)],
        link=lambda student: quote(pages[student.id]),
        files=files,
        by_id={student.id: student for student in students},
        unmatched=[*map(unmatched_data, unmatched)],
        copies=copies,
        untimed=sum(student.late is None for student in students),
    )
