"""A student's grade as data, as a feedback page and as a summary; the class's as a gradebook and a report."""

import statistics as descriptive
from typing import Any

from grader.assignment import statistics
from grader.assignment.assignment import Assignment
from grader.assignment.attempts import Unmatched
from grader.assignment.choosing import Remark
from grader.assignment.coincidences import Coincidence
from grader.assignment.grading import Grade
from grader.assignment.results import StudentResult
from grader.bank.variant import Variant
from grader.files import digest
from grader.render import feedback, wording
from grader.render.environment import render
from grader.render.wording import points

STANDING = {"graded": "채점 완료", "missing": "미제출", "held": "확인 필요"}
_REMARKS = {
    "ungraded": "채점기 쪽의 문제로 채점하지 못한 답이 있습니다.",
    "review": "담당 교수가 읽고 채점할 답이 있습니다.",
    "doubtful": "이 학생의 것일 수 있는 파일이 있습니다: {files}",
    "tie": "어느 것이 마지막 제출인지 알 수 없고 내용이 서로 다릅니다: {files}",
    "unreadable": "제출한 파일을 읽을 수 없습니다: {files}. {cause}",
    "skipped": "채점하지 않은 파일: {files}. {cause}",
    "empty": "답이 들어 있지 않은 파일: {files}",
    "split": "답이 여러 파일에 나뉘어 있습니다: {files}",
    "earlier-better": "함께 낸 다른 파일의 점수가 더 높습니다: {files}",
    "vanished": "전에 채점한 행이 답안표에서 없어졌습니다: {files}",
    "override-outdated": "담당 교수가 점수를 적은 뒤에 새 답안이 들어왔습니다.",
    "total-outdated": "총점은 답안이 없을 때 정한 것이어서 다시 확인해야 합니다.",
    "unread-cells": "답안표에 읽을 수 없는 칸이 있습니다: {files}",
    "not-issued": "이 학번으로 문제지를 발급한 기록이 없습니다. 다른 유형을 풀었을 수 있습니다.",
    "on-time-kept": "늦게 낸 답안으로는 점수가 오르지 않아, 기한 안에 낸 답안을 채점했습니다.",
    "total-set": "총점은 담당 교수가 정했습니다.",
}


def _remark(remark: Remark) -> str:
    return _REMARKS[remark.kind].format(**remark._asdict())


def as_data(grade: Grade) -> dict[str, Any]:
    return (
        {"id": grade.student.id, "name": grade.student.name}
        | feedback.as_data(grade.result)
        | {
            "score": grade.score,
            "status": grade.status,
            "late": grade.late,
            "penalty": grade.penalty,
            "files": [attempt.entry.path for attempt in grade.used],
            "submission": digest(" ".join(attempt.entry.digest for attempt in grade.used).encode()),
            "remarks": [*map(_remark, grade.remarks)],
            "comment": grade.comment,
        }
    )


def feedback_page(assignment: Assignment, grade: Grade, variant: Variant, reveal: bool) -> str:
    keys: dict[tuple[str, str], str] = {}
    if reveal:
        from grader.render import question_text
        from grader.render.questions import answer_of

        for exercise, marked in zip(assignment.exercises, grade.result.exercises):
            for part, result in zip(exercise.spec.parts, marked.parts):
                if result.finding.status not in ("correct", "ungraded"):
                    keys[exercise.id, part.id] = question_text.answer(answer_of(variant, exercise, part), 10**6)
    right, untouched, shown = [], [], []
    for exercise, marked in zip(assignment.exercises, grade.result.exercises):
        states = {"comment" if part.comment else part.finding.reason or part.finding.status for part in marked.parts}
        if states == {"correct"}:
            right.append(exercise.label)
        elif states == {"missing"} and not reveal:
            untouched.append(exercise.label)
        else:
            shown.append((exercise.label, marked))
    # Another student's file name may hold that student's name and number.
    remarks = [
        "제출 파일을 담당 교수가 확인하고 있습니다." if r.kind == "doubtful" else _remark(r) for r in grade.remarks
    ]
    return render(
        "grading/feedback.html.j2",
        title=assignment.title,
        grade=grade,
        remarks=remarks,
        notes=wording.notes(grade.result),
        right=right,
        untouched=untouched,
        shown=shown,
        keys=keys,
        message=lambda finding: wording.message(finding, reveal),
        typed=feedback.typed_answer,
    )


def summary(student: StudentResult) -> list[str]:
    lines = [
        f"{points(student.score)} / {points(student.max_score)}점"
        + f" (지각 감점 {points(student.penalty)}점)" * bool(student.penalty)
    ]
    lost = [(item, part) for item, part in student.parts() if part.status not in ("correct", "missing")]
    lines += [f"{item}: {part.mistake_title or wording.STATUS[part.status]}" for item, part in lost[:8]]
    lines += [f"외 {len(lost) - 8}개"] * (len(lost) > 8)
    if blank := sum(part.status == "missing" for _, part in student.parts()):
        lines.append(f"답하지 않은 문제 {blank}개")
    return lines + [student.comment] * bool(student.comment)


def gradebook(assignment: Assignment, students: list[StudentResult]) -> list[list[Any]]:
    rows: list[list[Any]] = [["학번", "이름", "상태", "점수", "만점", "지각", "감점", *assignment.ids, "비고"]]
    for s in students:
        # An empty cell, never a zero, stands for what has not been marked.
        waiting = [any(part.status in ("ungraded", "review") for part in item.parts) for item in s.exercises]
        scores = [
            None if s.status == "missing" or wait else _number(item.score) for item, wait in zip(s.exercises, waiting)
        ]
        score = _number(s.score) if s.status == "graded" else None
        facts = [STANDING[s.status], score, _number(s.max_score), "지각" * bool(s.late), _number(s.penalty) or None]
        rows.append([s.id, s.name, *facts, *scores, " / ".join(s.remarks)])
    return rows


def _number(value: float) -> float:
    return int(value) if value == int(value) else round(value, 4)


def _counts_in_statistics(student: StudentResult) -> bool:
    """A held student counts too, if something was attempted and nothing is ungraded."""
    statuses = {part.status for _, part in student.parts()}
    marked = bool(statuses - {"missing"}) and "ungraded" not in statuses
    return student.status == "graded" or (student.status == "held" and marked)


def report(
    assignment: Assignment,
    students: list[StudentResult],
    pages: dict[str, str],
    unmatched: list[Unmatched],
    coincidences: list[Coincidence],
) -> str:
    counted = [*filter(_counts_in_statistics, students)]
    scores = [student.score for student in counted]
    return render(
        "grading/report.html.j2",
        title=assignment.title,
        students=students,
        counted=len(counted),
        centre=(descriptive.fmean(scores), descriptive.median(scores), descriptive.pstdev(scores)) if scores else None,
        histogram=statistics.histogram(counted),
        items=list(zip(assignment.exercises, statistics.items(counted))),
        mistakes=statistics.mistakes(counted),
        pages=pages,
        unmatched=unmatched,
        coincidences=coincidences,
        untimed=sum(student.late is None for student in students),
        STANDING=STANDING,
    )
