"""The variant and the mark scheme of each student in turn."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.files import digest
from grader.gradebook.kept_keys import KeyShelf
from grader.gradebook.store import Keeping, Store
from grader.intake.roster import Student
from grader.marking.scheme import MarkScheme


class Sitting(NamedTuple):
    """What one student's attempts are marked with."""

    holder: str
    variant: Variant
    scheme: MarkScheme
    file_digest: Callable[[str], str]  # of one of their data files
    keeping: Keeping


class Sittings:
    def __init__(self, assignment: Assignment, store: Store, environment: str) -> None:
        self._assignment, self._shelf = assignment, KeyShelf(assignment, store, environment)
        self._shared: Sitting | None = None

    @contextlib.contextmanager
    def of(self, student: Student) -> Iterator[Sitting]:
        """When the block ends, the sitting's `keeping` has all that should be stored."""
        if not self._assignment.holder(student):  # the class shares one variant, which is drawn once
            self._shared = self._shared or self._new(student)
            yield self._shared._replace(keeping=Keeping())
            return
        sitting = self._new(student)
        keys = self._shelf.open(sitting.holder, sitting.scheme, sitting.keeping)
        yield sitting._replace(file_digest=keys.file_digest)
        keys.close(sitting.keeping)

    def _new(self, student: Student) -> Sitting:
        variant = self._assignment.variant(student)
        scheme = self._assignment.scheme(variant, self._assignment.graded_cases)
        texts = {name: functools.cache(text) for name, text in scheme.files.items()}
        return Sitting(
            self._assignment.holder(student),
            variant,
            scheme._replace(files=texts),
            lambda name: digest(texts[name]().encode()),
            Keeping(),
        )
