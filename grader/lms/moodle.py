"""Moodle: its bulk download, its offline grading worksheet, and Moodle XML."""

import base64
import datetime
import html
import re
from collections.abc import Collection, Mapping

from grader.headers import HeadedTable
from grader.lms.platform import (
    DownloadName,
    FinalGrade,
    Handing,
    Lms,
    NoUploadError,
    Recipient,
    Render,
    Target,
    Upload,
    read_scale,
    written_row,
)
from grader.lms.question_bank import QuestionBank
from grader.messages import grading as grading_words
from grader.text import fold
from grader.times import read_time

_NAME = re.compile(r"(?P<student>.*)_(?P<lms_id>\d+)_assignsubmission_[a-z]+(?P<original>.*)")
# The worksheet's headers are in the language of the interface.
_IDENTIFIER = ("identifier", "식별자")
_STATUS = ("status", "상태")
_GRADE = ("grade", "성적", "점수")
_MAXIMUM = ("maximumgrade", "최대성적", "최고성적", "최대점수", "최고점수", "만점")
_CAN_BE_CHANGED = ("gradecanbechanged", "성적을변경할수있습니다", "성적변경가능")
_COMMENTS = ("feedbackcomments", "피드백코멘트", "피드백의견", "피드백댓글", "피드백")
_GROUP = ("group", "그룹", "모둠")
_SUBMITTED_AT = ("lastmodified(submission)", "마지막수정됨(제출)")
_GRADED_AT = ("lastmodified(grade)", "마지막수정됨(성적)")
_NO = ("no", "아니오", "아니요")
_LATE = re.compile(r"\blate\b|늦|지각|지연")
_SUBMITTED = re.compile("^submitted|제출되었|제출됨|제출 완료")
_DRAFT = re.compile("^draft|^초안|^임시")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# `Friday, 1 January 2027, 11:38 PM` or `금요일, 1 1월 2027, 11:38 PM`
_DATE = re.compile(r"(?P<day>\d{1,2}) (?:(?P<month>\d{1,2})월|(?P<name>[a-z]{3})[a-z]*) (?P<year>\d{4}), (?P<clock>.*)")
_OUR_COMMENT = "[자동 채점]"  # by which a later worksheet's comment is split into the instructor's and ours


class Moodle(Lms):
    name = "moodle"
    id_headers = _IDENTIFIER
    names_groups = True
    export_tells_lateness = True
    bank_suffix = "xml"
    bank_images = "@@PLUGINFILE@@"

    def read_name(self, name: str) -> DownloadName | None:
        found = _NAME.fullmatch(name)
        return DownloadName(found["original"], found["lms_id"], found["student"]) if found else None

    def id_column(self, export: HeadedTable) -> int | None:
        return export.column(_IDENTIFIER) if export.columns(_GRADE) else None

    def group_column(self, export: HeadedTable) -> int | None:
        return export.column(_GROUP)

    def handing(self, export: HeadedTable, row: int) -> Handing:
        cells, status_column, time_column = export.row(row), export.column(_STATUS), _time_column(export, _SUBMITTED_AT)
        status = "" if status_column is None else cells[status_column].lower()
        late = None  # another language's word for it may be unknown to us
        if _LATE.search(status) or _SUBMITTED.search(status):
            late = bool(_LATE.search(status))
        time = None if time_column is None else _read_date(cells[time_column])
        return Handing(late, time, bool(_DRAFT.search(status)))

    def upload(
        self, export: HeadedTable, student_rows: Collection[int], grades: Mapping[int, FinalGrade], target: Target
    ) -> Upload:
        column, comments = export.columns(_GRADE)[0], export.column(_COMMENTS)
        changeable, graded_at = export.column(_CAN_BE_CHANGED), _time_column(export, _GRADED_AT)
        maxima = [row[index] for index in export.columns(_MAXIMUM) for _, row in export.body() if row[index]]
        scale, rows, advice = read_scale(export, column, maxima), [written_row(export, export.header_row + 1)], ""
        cells = {}
        for number, grade in grades.items():
            row = written_row(export, number)
            if changeable is not None and fold(row[changeable]) in _NO:
                continue
            # Moodle skips a graded row whose date it cannot read, and it cannot read its own Korean.
            if graded_at is not None and (time := _read_date(row[graded_at])):
                row[graded_at] = f"{time:%Y-%m-%d %H:%M}"
            elif row[column].strip():
                advice = grading_words.TICK_THE_BOX
            cells[number] = row[column].strip(), scale.cell(grade.share)
            row[column] = cells[number][1]
            if comments is not None:
                row[comments] = _with_summary(row[comments], grade.summary())
            rows.append(row)
        return Upload(rows, ",", export.header[column], scale.maximum, cells, advice)

    def feedback_name(self, export: HeadedTable, recipient: Recipient) -> str | None:
        """Moodle splits a folder's name at `_`, and takes the second piece for the participant."""
        column = self.group_column(export)
        # For a group assignment, some versions take that number for a group and others for a participant.
        if column is not None and any(row[column] for _, row in export.body()):
            raise NoUploadError(grading_words.GROUP_FEEDBACK)
        name = " ".join(re.findall(r"[^\W_]+", recipient.name)) or "Participant"
        return f"{name}_{recipient.lms_id}_assignsubmission_file_/feedback.pdf"

    def question_bank(self, bank: QuestionBank, render: Render) -> bytes:
        images = {name: base64.b64encode(data).decode() for name, data in bank.images.items()}
        return render("export/moodle.xml.j2", title=bank.title, pools=bank.pools, images=images).encode()


def _time_column(export: HeadedTable, headers: tuple[str, ...]) -> int | None:
    """The two differ only in their brackets, which other headers are compared without."""
    return next((index for index, cell in enumerate(export.header) if fold(cell) in headers), None)


def _read_date(text: str) -> datetime.datetime | None:
    found = _DATE.search(" ".join(text.lower().split()))
    if found is None or not (found["month"] or found["name"] in _MONTHS):
        return read_time(re.sub(r"\w요일,?", "", text))
    month = found["month"] or _MONTHS.index(found["name"]) + 1
    return read_time(f"{found['year']}-{month}-{found['day']} {found['clock']}")


def _with_summary(comment: str, summary: list[str]) -> str:
    theirs = comment.partition(_OUR_COMMENT)[0].removesuffix("<br>")
    ours = f"{_OUR_COMMENT} " + "<br>".join(map(html.escape, summary))
    return f"{theirs}<br>{ours}" if theirs else ours
