"""A decision as it is stored: a mark or a comment, with the answer that it was made on."""

import msgspec

from grader.intake.overrides import TOTAL

DESK = "desk"  # the origin of a decision that no row holds


class Subject(msgspec.Struct, frozen=True):
    """What the instructor had before them when deciding."""

    target: str  # EXERCISE, EXERCISE.PART or TOTAL
    # The ids of each part's answer. For a total, of everything that had been handed in, and of the exercises.
    answers: dict[str, tuple[str, ...]]
    automatic: float = 0.0  # the share that marking had given

    def covers(self, now: "Subject") -> bool:
        """Whether `now` holds nothing that the instructor had not seen."""
        if self.target == TOTAL:
            return now.answers.keys() <= self.answers.keys() and bool(now.answers) == bool(self.answers)
        return all(set(ids) & set(self.answers.get(item, ())) for item, ids in now.answers.items())


class Decision(msgspec.Struct, frozen=True, kw_only=True):
    student: str  # the student's key
    origin: str  # the identity of its row in overrides*, or DESK
    subject: Subject
    score: float | None  # None for a comment alone
    out_of: float | None  # the points as they then stood; None if that cannot be known
    comment: str
    batch: int  # the last that the instructor had seen
    made_at: str
    reworded: bool = False  # its comment was changed when another answer had come, so it may be meant for that one

    @property
    def target(self) -> str:
        return self.subject.target

    @property
    def is_from_the_desk(self) -> bool:
        return self.origin == DESK

    @property
    def share(self) -> float:
        return (self.score or 0) / self.out_of if self.out_of else 1.0

    def score_out_of(self, points: float) -> float:
        assert self.score is not None
        return self.score if points == self.out_of else self.share * points

    def has_clear_points(self, points: float) -> bool:
        # Nothing out of nothing is no share of the points that have been given since.
        return self.score is None or bool(self.out_of) or self.out_of == points


class Offer(msgspec.Struct, frozen=True):
    """Something that waits for a decision, as a row of overrides* shows it."""

    student: str
    subject: Subject
    points: float
    text: str
