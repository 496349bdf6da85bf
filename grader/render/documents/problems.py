"""What a student has to fix, the most far-reaching first. This module ships to students."""

from typing import NamedTuple

from grader.marking.kinds.function import FunctionTask
from grader.marking.record import ExerciseResult, Finding, PartResult, Reason, Result, Status
from grader.render.messages import findings

_QUIET = (Status.CORRECT, Status.REVIEW, Status.MISSING)


class Problem(NamedTuple):
    exercise: ExerciseResult
    part: PartResult
    followers: list[PartResult]  # that fail only, or first of all, because of it

    @property
    def item(self) -> str:
        return f"{self.exercise.id}.{self.part.id}"

    @property
    def follower_lines(self) -> list[str]:
        carried = [part for part in self.followers if part.finding.carried_from]
        waiting = [part.id for part in self.followers if not part.finding.carried_from]
        is_typed, have_points = self.part.kind != FunctionTask.kind, all(p.score == p.max_score for p in carried)
        lines = [findings.carried_line([part.id for part in carried], is_typed, have_points)] if carried else []
        return [*lines, findings.waiting_line(waiting)] if waiting else lines


def wants_a_hint(part: PartResult) -> bool:
    """A hint is about the method. It is no help where the method is right, or where the code does not run."""
    return part.finding.status is Status.WRONG and not part.finding.credit and not part.finding.source


def _is_quiet(finding: Finding) -> bool:
    """Whether there is nothing to fix."""
    is_explained_absence = finding.status is Status.MISSING and finding.reason is not None
    return finding.status in _QUIET and not is_explained_absence


def problems(result: Result) -> list[Problem]:
    parts = result.by_item()
    followers: dict[str, list[PartResult]] = {item: [] for item in parts}
    followed = set()
    for item, part in parts.items():
        if root := _root_of(item, parts):
            followers[root].append(part)
            followed.add(item)
    found = [
        Problem(exercise, part, followers[item])
        for exercise in result.exercises
        for part in exercise.parts
        if (item := f"{exercise.id}.{part.id}") not in followed and (followers[item] or not _is_quiet(part.finding))
    ]
    # What another problem has to be mended before comes after it.
    return sorted(found, key=lambda problem: (problem.part.finding.source is not None, -len(problem.followers)))


def _root_of(item: str, parts: dict[str, PartResult]) -> str | None:
    """None if the part stands by itself, as it does in a cycle or once its source has been made right."""
    path = [item]
    while (finding := parts[path[-1]].finding).reason in (Reason.CARRIED, Reason.WAITS):
        if finding.source not in parts or finding.source in path:
            return None
        path.append(finding.source)
    return path[-1] if len(path) > 1 and finding.status is not Status.CORRECT else None
