"""`report.html`: what the instructor opens first."""

import statistics as descriptive
from collections.abc import Mapping

from grader.assignment.assignment import Assignment
from grader.gradebook import statistics
from grader.gradebook.attempts import Unmatched
from grader.gradebook.coincidences import Coincidence
from grader.gradebook.standings import Standing
from grader.render.documents.results import unmatched_data
from grader.render.formats.templates import render
from grader.render.messages import grades as words


def report(
    assignment: Assignment,
    students: list[Standing],
    pages: Mapping[str, str],
    unmatched: list[Unmatched],
    coincidences: list[Coincidence],
) -> str:
    """`pages` has the path of each student's feedback."""
    counted = [*filter(statistics.counts_in_statistics, students)]
    scores = [student.score for student in counted]
    return render(
        "grading/report.html.j2",
        title=assignment.title,
        students=students,
        counted=len(counted),
        centre=(descriptive.fmean(scores), descriptive.median(scores), descriptive.pstdev(scores)) if scores else None,
        histogram=statistics.histogram(counted),
        items=list(zip(assignment.exercises, statistics.by_exercise(counted))),
        mistakes=statistics.mistakes(counted, words.mistake_title),
        pages=pages,
        unmatched=[*map(unmatched_data, unmatched)],
        coincidences=coincidences,
        untimed=sum(student.late is None for student in students),
        actions=words.actions(students),
        remarks=words.in_one_line,
        GRADE_STATUS=words.GRADE_STATUS,
    )
