"""How grades differ from the last ones that were written, and why."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from grader.gradebook.decide import GradeStatus
from grader.gradebook.holds import RemarkKind
from grader.gradebook.standings import PartStanding, Standing
from grader.marking.record import Status

_DUST = 1e-6


class Cause(StrEnum):
    SUBMISSION = "submission"
    OVERRIDE = "override"
    GRADED_NOW = "graded-now"
    UNGRADED_NOW = "ungraded-now"
    EXERCISE = "exercise"
    ENVIRONMENT = "environment"
    LATENESS = "lateness"
    HELD = "held"
    RELEASED = "released"
    LEFT = "left"


class Published(Struct):
    """A student's standing in the last outputs, and their last final one if that was earlier."""

    standing: Standing
    last_final: Standing | None = None

    @property
    def final(self) -> Standing | None:
        """What the LMS may have been given."""
        return self.standing if self.standing.status is GradeStatus.GRADED else self.last_final


class PartChange(NamedTuple):
    item: str
    before: PartStanding | None
    after: PartStanding | None


class Change(NamedTuple):
    before: Standing
    after: Standing | None  # None for a student who is no longer in the class
    causes: list[Cause]
    parts: list[PartChange]


def published_after(earlier: list[Published], now: list[Standing]) -> list[Published]:
    finals = {published.standing.id: published.final for published in earlier}
    return [Published(new, None if new.status is GradeStatus.GRADED else finals.get(new.id)) for new in now]


def changes(earlier: list[Published], now: list[Standing], environment_changed: bool) -> Iterator[Change]:
    by_id = {standing.id: standing for standing in now}
    for published in earlier:
        last, after = published.standing, by_id.get(published.standing.id)
        if after is None:
            if last.status is not GradeStatus.MISSING:
                yield Change(last, None, [Cause.LEFT], [])
            continue
        # A grade that comes back from a hold is compared with the one that may have been uploaded before it.
        before = (published.final or last) if after.status is GradeStatus.GRADED else last
        if _differ(last, after) or _differ(before, after):
            parts = list(_changed_parts(before, after))
            yield Change(before, after, _causes(last, before, after, parts, environment_changed), parts)


def _differ(before: Standing, after: Standing) -> bool:
    if before.status is not after.status:
        return True
    points_changed = abs(before.max_score - after.max_score) > _DUST and after.status is GradeStatus.GRADED
    return abs(before.score - after.score) > _DUST or points_changed


def _changed_parts(before: Standing, after: Standing) -> Iterator[PartChange]:
    old, new = dict(before.parts()), dict(after.parts())
    for item in {**new, **old}:
        one, other = old.get(item), new.get(item)
        if not one or not other or max(abs(one.score - other.score), abs(one.max_score - other.max_score)) > _DUST:
            yield PartChange(item, one, other)


def _causes(
    last: Standing, before: Standing, after: Standing, parts: list[PartChange], environment_changed: bool
) -> list[Cause]:
    new_work = before.submission != after.submission
    causes = [Cause.SUBMISSION] if new_work else []
    for change in parts:
        causes += _part_causes(change, new_work, environment_changed)
    if _has_total(after) or _has_total(before):
        if not (_same_share(before, after) and _has_total(before) == _has_total(after)):
            causes.append(Cause.OVERRIDE)
    elif _lateness_changed(before, after, new_work):
        causes.append(Cause.LATENESS)
    if after.status is GradeStatus.HELD and last.status is not GradeStatus.HELD:
        causes.append(Cause.HELD)
    elif not causes:
        causes.append(Cause.RELEASED if last.status is GradeStatus.HELD else Cause.OVERRIDE)
    return list(dict.fromkeys(causes))


def _part_causes(change: PartChange, new_work: bool, environment_changed: bool) -> Iterator[Cause]:
    _, before, after = change
    if not before or not after or abs(before.max_score - after.max_score) > _DUST:
        yield Cause.EXERCISE
    if not before or not after or _same_share(before, after):
        return
    if after.overridden or (before.overridden and not new_work):
        yield Cause.OVERRIDE
    elif after.status is Status.UNGRADED:
        yield Cause.UNGRADED_NOW
    elif not new_work and before.status is Status.UNGRADED:
        yield Cause.GRADED_NOW
    elif not new_work:
        yield Cause.ENVIRONMENT if environment_changed else Cause.EXERCISE


def _same_share(before: Standing | PartStanding, after: Standing | PartStanding) -> bool:
    return abs(before.score * after.max_score - after.score * before.max_score) <= _DUST


def _lateness_changed(before: Standing, after: Standing, new_work: bool) -> bool:
    was_excused = _has_remark(before, RemarkKind.ON_TIME_KEPT) and new_work and not after.late
    return was_excused or abs(_penalty_share(before) - _penalty_share(after)) > _DUST


def _has_total(standing: Standing) -> bool:
    return _has_remark(standing, RemarkKind.TOTAL_SET)


def _has_remark(standing: Standing, kind: RemarkKind) -> bool:
    return any(remark.kind is kind for remark in standing.remarks)


def _penalty_share(standing: Standing) -> float:
    earned = sum(exercise.score for exercise in standing.exercises)
    return standing.penalty / earned if standing.penalty else 0.0
