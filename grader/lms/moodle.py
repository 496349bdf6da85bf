"""Moodle: its bulk download, its offline grading worksheet, and Moodle XML."""

import base64
import html
import re
from collections.abc import Collection, Mapping

from grader.headers import HeadedTable
from grader.lms.platform import DownloadName, FinalGrade, Lms, Render, Target, Upload, editable_rows, read_scale
from grader.lms.question_bank import QuestionBank
from grader.text import fold

_NAME = re.compile(r"(?P<student>.*)_(?P<lms_id>\d+)_assignsubmission_[a-z]+(?P<original>.*)")
# The worksheet's headers are in the language of the interface.
_IDENTIFIER = ("identifier", "식별자")
_STATUS = ("status", "상태")
_GRADE = ("grade", "성적", "점수")
_MAXIMUM = ("maximumgrade", "최대성적", "최고성적", "최대점수", "최고점수", "만점")
_CAN_BE_CHANGED = ("gradecanbechanged", "성적을변경할수있습니다", "성적변경가능")
_COMMENTS = ("feedbackcomments", "피드백코멘트", "피드백의견", "피드백댓글", "피드백")
_NO = ("no", "아니오", "아니요")
_LATE = re.compile(r"\blate\b|늦|지각|지연")
_OUR_COMMENT = "[자동 채점]"  # by which a later worksheet's comment is split into the instructor's and ours


class Moodle(Lms):
    name = "moodle"
    id_headers = _IDENTIFIER
    export_tells_lateness = True
    bank_suffix = "xml"
    bank_images = "@@PLUGINFILE@@"

    def read_name(self, name: str) -> DownloadName | None:
        found = _NAME.fullmatch(name)
        return DownloadName(found["original"], found["lms_id"], found["student"]) if found else None

    def id_column(self, export: HeadedTable) -> int | None:
        return export.column(_IDENTIFIER) if export.columns(_GRADE) else None

    def is_late(self, export: HeadedTable, row: int) -> bool | None:
        column = export.column(_STATUS)
        status = "" if column is None else export.row(row)[column].lower()
        if _LATE.search(status):
            return True
        return False if status.startswith("submitted") else None  # another language's word for late may be unknown

    def upload(
        self, export: HeadedTable, student_rows: Collection[int], grades: Mapping[int, FinalGrade], target: Target
    ) -> Upload:
        column, comments, changeable = (
            export.columns(_GRADE)[0],
            export.column(_COMMENTS),
            export.column(_CAN_BE_CHANGED),
        )
        maxima = [row[index] for index in export.columns(_MAXIMUM) for _, row in export.body() if row[index]]
        scale, rows = read_scale(export, column, maxima), editable_rows(export)
        for number, grade in grades.items():
            row = rows[number]
            if changeable is not None and fold(row[changeable]) in _NO:
                continue
            row[column] = scale.cell(grade.share)
            if comments is not None:
                row[comments] = _with_summary(row[comments], grade.summary())
        return Upload(list(rows.values()), ",", export.header[column], scale.maximum)

    def question_bank(self, bank: QuestionBank, render: Render) -> bytes:
        images = {name: base64.b64encode(data).decode() for name, data in bank.images.items()}
        return render("export/moodle.xml.j2", title=bank.title, pools=bank.pools, images=images).encode()


def _with_summary(comment: str, summary: list[str]) -> str:
    theirs = comment.partition(_OUR_COMMENT)[0].removesuffix("<br>")
    ours = f"{_OUR_COMMENT} " + "<br>".join(map(html.escape, summary))
    return f"{theirs}<br>{ours}" if theirs else ours
