"""One student's mark: the work that counts, the instructor's word, and lateness."""

from pathlib import Path
from typing import Any, NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.attempts import Attempt, Work
from grader.assignment.choosing import Marked, Remark, cells_of, choose_cells, choose_file
from grader.assignment.overrides import WHOLE, Override, with_overrides
from grader.assignment.roster import Student
from grader.bank.variant import Variant
from grader.marking.marker import NOTHING, Paper, all_parts, mark_code, mark_run
from grader.marking.record import PartResult, Result, of_our_failure, total
from grader.sandbox.launcher import new_launcher
from grader.sandbox.runner import Runner
from grader.submission.cells import NotASubmissionError, read_cells

# Until these are settled, no mark goes to the LMS.
HOLDS = ("ungraded", "review", "doubtful", "tie", "split", "unreadable", "vanished", "total-outdated")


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


class _Counted(NamedTuple):
    result: Result
    used: list[Attempt]
    remarks: list[Remark]
    penalty: float


def _by_item(result: Result) -> dict[str, PartResult]:
    return {f"{exercise.id}.{part.id}": part for exercise in result.exercises for part in exercise.parts}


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
        result, used, remarks, penalty = self._best(work, overrides)
        late = any(attempt.late for attempt in used) or (None if any(a.late is None for a in used) else False)
        remarks += [Remark("doubtful", ", ".join(work.doubtful))] * bool(work.doubtful)
        if self._never_issued(work.student) and any(p.answer is not None and not p.score for p in result.parts):
            remarks.append(Remark("not-issued"))
        marks = [override for override in overrides.values() if override.score is not None]
        if any(attempt.entry.run > override.run for attempt in used for override in marks):
            remarks.append(Remark("override-outdated"))
        score, whole = total([result.score - penalty]), overrides.get(WHOLE, Override(None, "", ""))
        if whole.score is not None:
            score, penalty = total([whole.score]), 0
            # A total given for handing in nothing must not stand against work that came later.
            outdated = used and all(attempt.entry.run > whole.run for attempt in work.attempts)
            remarks = [
                *(r for r in remarks if r.kind not in HOLDS),
                Remark("total-outdated" if outdated else "total-set"),
            ]
        status = "held" if any(r.kind in HOLDS for r in remarks) else "graded" if used or marks else "missing"
        return Grade(work.student, result, score, status, used, late, total([penalty]), remarks, whole.comment)

    def ungraded(self, work: Work, error: Exception) -> Grade:
        result = all_parts(self.paper(work.student)[1], of_our_failure(error))
        return Grade(work.student, result, 0, "held", [], False, 0, [Remark("ungraded")], "")

    def _never_issued(self, student: Student) -> bool:
        holder, issued = self._assignment.holder(student), self._assignment.issued
        return bool(holder and issued and holder not in issued.holders)

    def _best(self, work: Work, overrides: dict[str, Override]) -> _Counted:
        """The latest work, unless it is late and what came on time is worth as much."""
        paper = self.paper(work.student)[1]
        latest = self._count(paper, work.attempts, overrides)
        on_time = [attempt for attempt in work.attempts if not attempt.late]
        if not on_time or not any(attempt.late for attempt in latest.used):
            return latest
        if not (earlier := self._count(paper, on_time, overrides)).used:
            return latest
        # Whichever counts for now, the other may yet turn out the higher.
        waiting = [remark for remark in (*latest.remarks, *earlier.remarks) if remark.kind in HOLDS]
        keep = earlier.result.score >= latest.result.score - latest.penalty
        best = earlier if keep else latest
        return best._replace(remarks=list(dict.fromkeys([*best.remarks, *waiting, *[Remark("on-time-kept")] * keep])))

    def _count(self, paper: Paper, attempts: list[Attempt], overrides: dict[str, Override]) -> _Counted:
        rows, remarks = choose_cells([attempt for attempt in attempts if attempt.entry.row])
        typed: dict[str, Any] = {}
        for item, row in rows.items():
            exercise, _, part = item.partition(".")
            typed.setdefault(exercise, {})[part] = cells_of(row)[item]

        def mark(attempt: Attempt) -> Marked:
            entry = attempt.entry
            if entry.problem:
                raise NotASubmissionError(entry.path, entry.problem)
            cells = read_cells(entry.path, entry.stored_at(self._output).read_bytes())
            self._runner = self._runner or Runner(new_launcher(), self._assignment.limits, self._private)
            result = mark_code(paper, cells, self._runner, typed)
            own = {
                item: p.score
                for item, p in _by_item(result).items()
                if p.finding.status != "missing" and item not in rows
            }
            return Marked(attempt, result, own)

        file, of_files = choose_file([attempt for attempt in attempts if not attempt.entry.row], mark)
        result = with_overrides(file.result if file else mark_run(paper, NOTHING, typed, {}), overrides)
        parts = _by_item(result)
        remarks += of_files + [Remark(status) for status in ("ungraded", "review") if result.has(status)]
        if unread := [item for item in rows if item in parts and parts[item].finding.status == "invalid"]:
            remarks.append(Remark("unread-cells", ", ".join(unread)))  # the slip may be the typist's
        late = [
            p.score
            for item, p in parts.items()
            if (source := rows.get(item) or (file and file.attempt)) and source.late
        ]
        used = [file.attempt] if file else []
        used += {id(row): row for row in rows.values()}.values()
        return _Counted(result, used, remarks, sum(late) * self._assignment.settings.penalty)
