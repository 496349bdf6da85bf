"""The instructor's own Canvas or Moodle export, with the grades filled in and all else kept."""

import html
import re
from collections.abc import Callable

from grader.assignment.assignment import Assignment
from grader.assignment.results import StudentResult
from grader.assignment.roster import MOODLE_GRADE, Roster
from grader.text import fold

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")
_MOODLE_MAXIMUM = ("maximumgrade", "최대성적", "최고성적", "최대점수", "최고점수", "만점")
_MOODLE_UNLOCKED = ("gradecanbechanged", "성적을변경할수있습니다", "성적변경가능")
_MOODLE_COMMENTS = ("feedbackcomments", "피드백코멘트", "피드백의견", "피드백댓글", "피드백")
_OUR_COMMENT = "[자동 채점]"


class NoUploadError(Exception):
    """The export has no place for these grades. Everything else is still written."""


def filled_export(
    assignment: Assignment, roster: Roster, students: list[StudentResult], summary: Callable[[StudentResult], list[str]]
) -> tuple[list[list[str]], str]:
    """The rows to upload, and the title of the column that holds the grades."""
    sheet = roster.sheet
    rows = [row + [""] * (len(sheet.header) - len(row)) if row else row for row in map(list, roster.table.written)]
    by_id = {student.id: student for student in roster.students}
    comments = unlocked = None
    if roster.lms == "canvas":
        column = _canvas_column(assignment, roster)
        maxima = [row[column] for row in roster.table.rows if re.search("points ?possible|배점|만점", row[0].lower())]
    else:
        column, comments, unlocked = (
            sheet.columns(MOODLE_GRADE)[0],
            sheet.column(_MOODLE_COMMENTS),
            sheet.column(_MOODLE_UNLOCKED),
        )
        maxima = [row[index] for index in sheet.columns(_MOODLE_MAXIMUM) for _, row in sheet.body() if row[index]]
    found = re.fullmatch(r"(\d{1,3}(?:,\d{3})+(?=\.)|\d+)(?:([.,])(\d{1,2}|\d{5}))?", maxima[0]) if maxima else None
    maximum = float(f"{found[1].replace(',', '')}.{found[3] or 0}") if found else 0
    if not found or not maximum:
        raise NoUploadError(
            f"{roster.table.path} does not give a maximum for '{sheet.header[column]}' as a number of points."
        )
    for student in students:
        row = rows[by_id[student.id].row - 1]
        locked = unlocked is not None and fold(row[unlocked]) in ("no", "아니오", "아니요")
        if student.status != "graded" or locked or fold(row[column]) == "ex":
            continue
        row[column] = f"{student.score / (student.max_score or 1) * maximum + 1e-9:.2f}".replace(".", found[2] or ".")
        if comments is not None:
            theirs = row[comments].partition(_OUR_COMMENT)[0].removesuffix("<br>")
            ours = f"{_OUR_COMMENT} " + "<br>".join(html.escape(line) for line in summary(student))
            row[comments] = "<br>".join(filter(None, [theirs, ours]))
    return rows[sheet.header_row :], sheet.header[column]


def _canvas_column(assignment: Assignment, roster: Roster) -> int:
    header = roster.sheet.header
    columns = {index: found for index, cell in enumerate(header) if (found := _CANVAS_ASSIGNMENT.fullmatch(cell))}
    wanted = fold(assignment.settings.lms_column or assignment.title)
    fits = [index for index, found in columns.items() if wanted in map(fold, (found[0], found[1], found[2]))]
    if not fits and not assignment.settings.lms_column and len(columns) == 1:
        # The only column is this assignment's, unless it has been graded already.
        cells = {fold(roster.table.rows[student.row - 1][index]) for student in roster.students for index in columns}
        fits = list(columns) if cells <= {"", "ex"} else []
    if len(fits) != 1:
        offered = ", ".join(f"'{header[index]}'" for index in columns) or "none"
        raise NoUploadError(
            f"{roster.table.path} has no one column for '{assignment.settings.lms_column or assignment.title}'. "
            f"Set lms_column in assignment.yaml to its title or id (the export has: {offered})."
        )
    return fits[0]
