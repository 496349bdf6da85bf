"""The record of what was handed out, which makes sure that the same is graded."""

import functools
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from grader.assignment.settings import Settings
from grader.bank.drawing import stable_hash
from grader.bank.exercise import Exercise
from grader.bank.unit import EDITION
from grader.bank.variant import Verifier
from grader.errors import InputError
from grader.late_imports import np
from grader.marking.scheme import StopMarkingError
from grader.messages import issued as issued_words

FILE = "issued.json"
LOCK = ".issued-lock"
_EVERY_EXERCISE_IS_NAMED = "all named"  # a key among a holder's digests


class Issued:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._path = folder / FILE
        self._now = {"format": 1, "secret": stable_hash(settings.secret, "issued")[:12], "variants": settings.variants}
        record = self._read()
        if record["secret"] != self._now["secret"]:
            raise StopMarkingError(issued_words.SECRET_CHANGED.format(path=self._path))
        if record["variants"] != settings.variants:
            raise StopMarkingError(
                issued_words.MODE_CHANGED.format(path=self._path, then=record["variants"], now=settings.variants)
            )
        self._numpy = record["numpy"]
        self.edition: int = record["edition"]
        self.holders: dict[str, dict[str, str]] = record["students"]  # "" holds a variant that the class shares

    def _read(self) -> dict[str, Any]:
        if not self._path.exists():
            return {**self._now, "numpy": np.__version__, "edition": EDITION, "students": {}}
        try:
            record = json.loads(self._path.read_bytes())
            if record["format"] == 1:
                handed_out = {"edition": int(record.get("edition", 1)), "students": dict(record["students"])}
                return {key: record[key] for key in (*self._now, "numpy")} | handed_out
        except (OSError, ValueError, KeyError, TypeError):
            pass
        raise InputError(issued_words.DAMAGED.format(path=self._path))

    def holder_for(self, key: str) -> str:
        """The number under which this student's variant was issued, which a spreadsheet may since have taken zeros from."""
        alike = self._without_zeros.get(key.lstrip("0"), [])
        return alike[0] if key not in self.holders and len(alike) == 1 else key

    @functools.cached_property
    def _without_zeros(self) -> dict[str, list[str]]:
        holders: dict[str, list[str]] = {}
        for holder in filter(None, self.holders):
            holders.setdefault(holder.lstrip("0"), []).append(holder)
        return holders

    def given_to(self, holder: str, exercises: list[Exercise]) -> list[str]:
        """Which of these exercises were handed out to a holder."""
        recorded = self.holders[holder]
        named = {drawn.split(" ", 1)[1].partition(".")[0] for drawn in recorded if not drawn.startswith("data ")}
        if recorded.get(_EVERY_EXERCISE_IS_NAMED):
            return [exercise.id for exercise in exercises if exercise.id in named]
        # The first release named only exercises that draw something. The others may have been handed out too.
        drawing = {
            exercise.id
            for exercise in exercises
            if exercise.datasets or any(part.has_choices for part in exercise.parts)
        }
        return [exercise.id for exercise in exercises if exercise.id in named or exercise.id not in drawing]

    def verifier(self, holder: str) -> Verifier:
        recorded = self.holders.get(holder, {})

        def verify(drawn: str, digest: Callable[[], str]) -> None:
            if drawn in recorded and recorded[drawn] != digest():
                whose = holder or issued_words.WHOLE_CLASS
                raise StopMarkingError(
                    issued_words.VARIANT_CHANGED.format(path=self._path, whose=whose, change=self._change(drawn))
                )

        return verify

    def _change(self, drawn: str) -> str:
        kind, name = drawn.split(" ", 1)
        if kind == "choices":
            return issued_words.CHOICES_CHANGED.format(name=name)
        if kind == "exercise":
            return issued_words.DATA_SETS_CHANGED.format(name=name)
        upgrade = (
            issued_words.NUMPY_CHANGED.format(then=self._numpy, now=np.__version__)
            if self._numpy != np.__version__
            else ""
        )
        return issued_words.DATA_CHANGED.format(name=name, upgrade=upgrade)

    def record(self, fingerprints: Mapping[str, Mapping[str, str]]) -> None:
        """Add what each holder has been given."""
        from grader.files import write_atomically
        from grader.locks import lock

        with lock(self._path.with_name(LOCK)):
            record = self._read()  # again: another command may have issued meanwhile
            for holder, digests in fingerprints.items():
                record["students"].setdefault(holder, {_EVERY_EXERCISE_IS_NAMED: "yes"}).update(digests)
            write_atomically(self._path, json.dumps(record, separators=(",", ":")).encode())
