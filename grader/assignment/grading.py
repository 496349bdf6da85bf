"""One student's mark: the attempt that counts, the instructor's word, and lateness."""

from pathlib import Path
from typing import Any, NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.attempts import Attempt, Work, latest_first
from grader.assignment.overrides import WHOLE, Override, with_overrides
from grader.assignment.roster import Student
from grader.assignment.sources import NOT_CODE
from grader.bank.variant import Variant
from grader.marking.marker import NOTHING, Paper, all_parts, mark_code, mark_run
from grader.marking.record import Result, of_our_failure, total
from grader.sandbox.launcher import new_launcher
from grader.sandbox.runner import Runner
from grader.submission.cells import NotASubmissionError, read_cells


class Remark(NamedTuple):
    kind: str
    files: str = ""
    cause: str = ""


# Until these are settled, no mark goes to the LMS.
HOLDS = ("ungraded", "review", "doubtful", "tie", "unreadable")


class Grade(NamedTuple):
    student: Student
    result: Result
    score: float  # after any penalty, or as the instructor set it
    status: str  # graded, missing or held
    used: list[Attempt]
    late: bool | None
    penalty: float
    remarks: list[Remark]
    comment: str


class _Marked(NamedTuple):
    result: Result
    used: list[Attempt]
    remarks: list[Remark]


class ClassMarker:
    """Marks student after student with one warm sandbox."""

    def __init__(self, assignment: Assignment, output: Path, private: list[str] | None) -> None:
        self._assignment, self._output, self._private = assignment, output, private
        self._runner: Runner | None = None
        self._last: tuple[str, Variant, Paper] | None = None

    def paper(self, student: Student) -> tuple[Variant, Paper]:
        holder = self._assignment.holder(student)
        if self._last is None or self._last[0] != holder:
            variant = self._assignment.variant(student)
            self._last = holder, variant, self._assignment.paper(variant, self._assignment.graded_cases)
        return self._last[1:]

    def close(self) -> None:
        if self._runner:
            self._runner.launcher.close()

    def grade(self, work: Work, overrides: dict[str, Override]) -> Grade:
        paper = self.paper(work.student)[1]
        marked = self._mark(paper, work.attempts, overrides)
        late = any(a.late for a in marked.used) or (None if any(a.late is None for a in marked.used) else False)
        penalty = marked.result.score * self._assignment.settings.penalty if late else 0
        on_time = [attempt for attempt in work.attempts if not attempt.late]
        if late and on_time and (earlier := self._mark(paper, on_time, overrides)).used:
            waiting = [remark for remark in (*marked.remarks, *earlier.remarks) if remark.kind in HOLDS]
            if earlier.result.score >= marked.result.score - penalty:
                marked, late, penalty = earlier._replace(remarks=[*earlier.remarks, Remark("on-time-kept")]), False, 0
            # Whichever counts for now, the other may yet turn out the higher.
            marked = marked._replace(remarks=list(dict.fromkeys([*marked.remarks, *waiting])))
        remarks = marked.remarks + [Remark("doubtful", ", ".join(work.doubtful))] * bool(work.doubtful)
        if self._never_issued(work.student) and any(p.answer is not None and not p.score for p in marked.result.parts):
            remarks.append(Remark("not-issued"))
        score, whole = total([marked.result.score - penalty]), overrides.get(WHOLE, Override(None, "", ""))
        if whole.score is not None:
            score, penalty = total([whole.score]), 0
            remarks = [*(remark for remark in remarks if remark.kind not in HOLDS), Remark("total-set")]
        by_hand = any(override.score is not None for override in overrides.values())
        status = "held" if any(r.kind in HOLDS for r in remarks) else "graded" if marked.used or by_hand else "missing"
        return Grade(
            work.student, marked.result, score, status, marked.used, late, total([penalty]), remarks, whole.comment
        )

    def ungraded(self, work: Work, error: Exception) -> Grade:
        result = all_parts(self.paper(work.student)[1], of_our_failure(error))
        return Grade(work.student, result, 0, "held", [], False, 0, [Remark("ungraded")], "")

    def _never_issued(self, student: Student) -> bool:
        holder, issued = self._assignment.holder(student), self._assignment.issued
        return bool(holder and issued and holder not in issued.holders)

    def _mark(self, paper: Paper, attempts: list[Attempt], overrides: dict[str, Override]) -> _Marked:
        typed, rows, remarks = _typed_answers([attempt for attempt in attempts if attempt.entry.row])
        files = [attempt for attempt in attempts if not attempt.entry.row]
        marked = self._mark_files(paper, files, typed)
        result = with_overrides(marked.result, overrides)
        remarks += marked.remarks + [Remark(status) for status in ("ungraded", "review") if result.has(status)]
        parts = [(item.id, part) for item in result.exercises for part in item.parts]
        if unread := [
            f"{name}.{p.id}" for name, p in parts if p.finding.status == "invalid" and p.id in typed.get(name, ())
        ]:
            remarks.append(Remark("unread-cells", ", ".join(unread)))  # the slip may be the typist's
        return _Marked(result, marked.used + rows, remarks)

    def _mark_files(self, paper: Paper, files: list[Attempt], typed: dict[str, Any]) -> _Marked:
        """The latest file that holds any work. A helper module or an untouched starter beside it does not count."""
        refused: list[Remark] = []
        blank: _Marked | None = None
        for group in latest_first(files):
            tried: list[_Marked] = []
            for attempt in group:
                entry = attempt.entry
                try:
                    if entry.problem:
                        raise NotASubmissionError(entry.path, entry.problem)
                    cells = read_cells(entry.path, entry.stored_at(self._output).read_bytes())
                except NotASubmissionError as error:
                    refused.append(Remark("unreadable", entry.path, error.cause))
                    continue
                self._runner = self._runner or Runner(new_launcher(), self._assignment.limits, self._private)
                tried.append(_Marked(mark_code(paper, cells, self._runner, typed), [attempt], []))
            worked = [one for one in tried if _holds_work(one.result, typed)]
            if worked:
                # A later file that could not be read may be the real attempt; a PDF beside the code is not.
                remarks = [remark._replace(kind="skipped") for remark in refused if remark.cause != NOT_CODE]
                remarks += [Remark("skipped", blank.used[0].entry.path, "답이 들어 있지 않습니다.")] if blank else []
                if len({tuple(part.score for part in one.result.parts) for one in worked}) > 1:
                    remarks.append(Remark("tie", ", ".join(one.used[0].entry.path for one in worked)))
                return worked[0]._replace(remarks=remarks)
            blank = blank or next(iter(tried), None)
        if blank:
            return blank._replace(remarks=[remark for remark in refused if remark.cause != NOT_CODE])
        return _Marked(mark_run(paper, NOTHING, typed, {}), [], refused)


def _holds_work(result: Result, typed: dict[str, Any]) -> bool:
    return bool(result.stray_answers) or any(
        (part.finding.status != "missing" or part.finding.reason) and part.id not in typed.get(exercise.id, ())
        for exercise in result.exercises
        for part in exercise.parts
    )


def _typed_answers(rows: list[Attempt]) -> tuple[dict[str, Any], list[Attempt], list[Remark]]:
    """Each column's latest cell. Tables with different columns add up."""
    cells: dict[str, str] = {}
    used, remarks = [], []
    for group in latest_first(rows):
        answers = [attempt.entry.row.answers for attempt in group if attempt.entry.row]
        merged = {item: cell for row in answers for item, cell in row.items() if item not in cells}
        if any(row.get(item, cell) != cell for row in answers for item, cell in merged.items()):
            remarks.append(Remark("tie", ", ".join(attempt.entry.path for attempt in group)))
        used += group if merged else []
        cells |= merged
    typed: dict[str, Any] = {}
    for item, cell in cells.items():
        if cell:
            exercise, _, part = item.partition(".")
            typed.setdefault(exercise, {})[part] = cell
    return typed, used, remarks
