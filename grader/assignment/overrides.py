"""The instructor's own marks and comments. The files are read at every run and never written again."""

import re
from pathlib import Path
from typing import NamedTuple

from grader import tables
from grader.assignment.assignment import Assignment
from grader.assignment.columns import STUDENT_NUMBER, find_sheets, header_form
from grader.assignment.matching import Matcher
from grader.assignment.store import Store
from grader.errors import InputError
from grader.marking.reading import UnreadableError, read_number
from grader.marking.record import CORRECT, ExerciseResult, Finding, PartResult, Result
from grader.text import did_you_mean, fold, printable

STEM = "overrides"
HEADER = ["학번", "이름", "문항", "점수", "의견", "배점", "학생의 답", "모범 답안"]
WHOLE = ""
_ITEM, _PART = ("문항", "item", "exercise"), ("파트", "part")
_SCORE, _COMMENT = ("점수", "score", "mark", "points"), ("의견", "코멘트", "comment", "comments")


class Override(NamedTuple):
    score: float | None
    comment: str
    place: str
    run: int = 0  # the last run whose submissions the instructor had seen


# student -> item (an exercise, `exercise.part`, or WHOLE) -> what the instructor wrote
Overrides = dict[str, dict[str, Override]]


def override_files(output: Path) -> list[Path]:
    return sorted(
        path
        for path in output.glob("*")
        if path.name.lower().startswith(STEM) and path.suffix.lower() in tables.SUFFIXES
    )


def read_overrides(output: Path, assignment: Assignment, students: set[str], store: Store) -> Overrides:
    maxima = {WHOLE: sum(assignment.points(item) for item in assignment.exercises)}
    for item in assignment.exercises:
        maxima |= {item.id: assignment.points(item)} | {
            f"{item.id}.{p.id}": assignment.points(item, p) for p in item.spec.parts
        }
    items = {fold(item): item for item in maxima} | dict.fromkeys(("전체", "총점", "total"), WHOLE)
    overrides: Overrides = {}
    matcher = Matcher(assignment.roster)
    for sheet in (sheet for path in override_files(output) for sheet in find_sheets(path, STUDENT_NUMBER, "학번")):
        columns = [sheet.column(names) for names in (STUDENT_NUMBER, _ITEM, _PART, _SCORE, _COMMENT)]
        forms = [header_form(cell) for cell in sheet.header]
        if columns[1] is None or columns[3] is None or any(forms.count(forms[i]) > 1 for i in columns if i is not None):
            raise InputError(f"{sheet.table.path}: needs the columns 학번, 문항 and 점수, each once.")
        for line, row in sheet.body():
            number, exercise, part, score, comment = ("" if index is None else row[index] for index in columns)
            place, written = sheet.place(line), ".".join(filter(None, [exercise, part]))
            student, name = matcher.of_row(number, "").student, items.get(fold(re.sub(r"\s*[/:› ]\s*", ".", written)))
            if not (score or comment) and (student is None or name is None):
                continue
            if student is None or student.key not in students:
                raise InputError(f"{place}: there is no student '{number}' in this class.")
            if name is None:
                if written.partition(".")[0] in set(assignment.library.paths) - set(assignment.ids):
                    continue  # left out of this run by --only
                raise InputError(f"{place}: there is no item '{written}'.{did_you_mean(written, maxima)}")
            if score and not written:
                raise InputError(f"{place}: 문항 is empty. Name the item, or write 전체 to set the total.")
            new = Override(
                _score(score, maxima[name], place),
                printable(comment),
                place,
                store.first_seen(student.key, name, score, comment),
            )
            old = overrides.setdefault(student.key, {}).get(name, Override(None, "", place))
            if None not in (old.score, new.score) and old.score != new.score:
                raise InputError(f"{place}: gives another mark than {old.place}. Keep one of them.")
            comments = "\n".join(dict.fromkeys(filter(None, [old.comment, new.comment])))
            overrides[student.key][name] = (old if new.score is None else new)._replace(comment=comments)
    _refuse_overlaps(overrides)
    return overrides


def _refuse_overlaps(overrides: Overrides) -> None:
    for theirs in overrides.values():
        marks = {item: override for item, override in theirs.items() if override.score is not None}
        for name, override in marks.items():
            if "." in name and (whole := marks.get(name.partition(".")[0])):
                raise InputError(f"{override.place}: marks a part of what {whole.place} marks whole. Keep one of them.")


def _score(cell: str, maximum: float, place: str) -> float | None:
    if not cell:
        return None
    try:
        # 1/2 and 50% would read as half a point, which may not be what was meant.
        score = -1.0 if re.search("[/%]", cell) else read_number(cell.removesuffix("점"))
    except UnreadableError:
        score = -1.0
    if not 0 <= score <= maximum + 0.005:
        raise InputError(
            f"{place}: the mark '{cell}' must be a number from 0 to {maximum:g}, with a point for decimals."
        )
    return min(score, maximum)


def with_overrides(result: Result, overrides: dict[str, Override]) -> Result:
    return result._replace(exercises=[_exercise(item, overrides) for item in result.exercises]) if overrides else result


def _exercise(exercise: ExerciseResult, overrides: dict[str, Override]) -> ExerciseResult:
    parts = [_part(part, overrides.get(f"{exercise.id}.{part.id}")) for part in exercise.parts]
    if whole := overrides.get(exercise.id):
        share = None if whole.score is None else whole.score / (exercise.max_score or 1)
        parts = [
            _part(part, Override(None if share is None else share * part.max_score, "" if index else whole.comment, ""))
            for index, part in enumerate(parts)
        ]
    return exercise._replace(parts=parts)


def _part(part: PartResult, override: Override | None) -> PartResult:
    if override is None:
        return part
    part = part._replace(comment="\n".join(filter(None, [part.comment, override.comment])))
    if override.score is None:
        return part
    finding = CORRECT if override.score >= part.max_score else part.finding
    if override.score < part.max_score and finding.status in ("correct", "review", "ungraded", "missing"):
        finding = Finding("wrong", "override")
    return part._replace(score=override.score, finding=finding, overridden=True)
