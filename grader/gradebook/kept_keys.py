"""Keeps each student's right answers between gradings, since drawing their variant is most of marking a typed answer.

What is kept is filed under all that defines the variant: our code, the libraries, the units' files, the secret and what
was issued. An exercise's code could still read something else. So each value is kept together with what the same
question gives on a practice variant, which is worked out afresh by every command, and serves only while that is the same.
"""

import functools
from collections.abc import Callable
from typing import Any

import msgspec

from grader.assignment.assignment import Assignment
from grader.bank.variant import Variant
from grader.errors import InputError
from grader.files import digest
from grader.gradebook.store import Keeping, Store
from grader.marking.kinds.task import Key, WrongAnswer
from grader.marking.scheme import MarkScheme
from grader.resources import solving_code


def definitions_digest(assignment: Assignment) -> str:
    """Changes with anything of ours or of the instructor's that a variant's questions and answers follow from."""
    paths = solving_code()
    paths += [path for unit in assignment.library.units for path in unit.files]
    paths += [path for data in assignment.all_data.values() if (path := data.spec.csv_path) and path.is_file()]
    settings = [assignment.secret_seed("keys"), assignment.all_ids, assignment.settings.variants, assignment.edition]
    return digest(b"\0".join([repr(settings).encode(), *(path.read_bytes() for path in paths)]))


class _Solver:
    """Works out the values of one variant, each under a name of the form (what, of which)."""

    def __init__(self, scheme: MarkScheme) -> None:
        self._files = scheme.files
        self._keys = {item: functools.cache(task.key) for item, task in scheme.typed_tasks().items() if task.key}

    def solve(self, what: str, which: str) -> Any:
        if what == "file":
            return digest(self._files[which]().encode())
        key = self._keys[which]()
        if what == "answer":
            return key.answer, key.tolerance
        return list(key.wrong_answers() if what == "mistakes" else key.coefficients())


class KeyShelf:
    """What one worker needs to open any student's kept keys."""

    def __init__(self, assignment: Assignment, store: Store, environment: str) -> None:
        self._assignment, self._store, self._environment = assignment, store, environment
        self._probes: dict[tuple[str, str], str | None] = {}

    def open(self, holder: str, scheme: MarkScheme, keeping: Keeping) -> "KeptKeys":
        """From now on the scheme's keys come from here."""
        issued = self._assignment.issued.holders.get(holder) if self._assignment.issued else None
        name = digest(msgspec.json.encode([self._definitions, holder, issued]))
        keeping.in_use.append(name)
        return KeptKeys(name, self._store.recall(name, dict[str, tuple[str, Any]]) or {}, scheme, self._probe)

    @functools.cached_property
    def _definitions(self) -> str:
        return f"{self._environment} {definitions_digest(self._assignment)}"

    @functools.cached_property
    def _practice(self) -> _Solver:
        assignment = self._assignment
        return _Solver(assignment.scheme(Variant.practice(assignment.library, 1), assignment.practice_cases))

    def _probe(self, what: str, which: str) -> str | None:
        if (what, which) not in self._probes:
            try:
                self._probes[what, which] = digest(repr(self._practice.solve(what, which)).encode())
            except InputError:
                self._probes[what, which] = None
        return self._probes[what, which]


class KeptKeys:
    def __init__(
        self, name: str, kept: dict[str, tuple[str, Any]], scheme: MarkScheme, probe: Callable[[str, str], str | None]
    ) -> None:
        self._name, self._kept, self._probe = name, kept, probe
        self._solver, self._has_grown = _Solver(scheme), False
        for item, task in scheme.typed_tasks().items():
            task.key = functools.partial(self._key, item)

    def file_digest(self, name: str) -> str:
        return str(self._value("file", name))

    def _key(self, item: str) -> Key:
        answer, tolerance = self._value("answer", item)
        return Key(
            answer,
            lambda: [WrongAnswer(*wrong) for wrong in self._value("mistakes", item)],
            tolerance,
            lambda: self._value("coefficients", item),
        )

    def _value(self, what: str, which: str) -> Any:
        probe, kept = self._probe(what, which), self._kept.get(f"{what} {which}")
        if kept and kept[0] == probe:
            return kept[1]
        value = self._solver.solve(what, which)
        if probe:
            self._kept[f"{what} {which}"], self._has_grown = (probe, value), True
        return value

    def close(self, keeping: Keeping) -> None:
        if self._has_grown:
            keeping.new[self._name] = msgspec.msgpack.encode(self._kept)
