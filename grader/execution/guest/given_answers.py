"""What stands in a submission's `ANSWERS`, as plain data."""

import itertools
from typing import Any

from grader.execution.runs import Fault, Given, is_blank
from grader.execution.values import to_answer

_MAX_ENTRIES = 2000


class GivenAnswers:
    """A later blank does not take an answer back: the starter's `None`, or `ANSWERS = {}`, may stand below it."""

    def __init__(self) -> None:
        self._versions: dict[Any, list[Any]] = {}  # by key, the latest last

    def remember(self, answers: dict[Any, Any]) -> None:
        for key, item in itertools.islice(answers.items(), _MAX_ENTRIES):
            versions = self._versions.setdefault(key, [item])
            if versions[-1] is not item:
                versions.append(item)

    def entries(self) -> dict[str, Given]:
        entries = {}
        for key, versions in itertools.islice(self._versions.items(), _MAX_ENTRIES):
            entry = Given()
            for item in versions:
                entry = _written_over(entry, _given(item, may_nest=True))
            entries[str(key)[:100]] = entry
        return entries


def _given(item: Any, may_nest: bool) -> Given:
    if isinstance(item, Fault):
        return Given(fault=item)
    if isinstance(item, dict) and may_nest:
        inner = itertools.islice(item.items(), _MAX_ENTRIES)
        return Given(entries={str(key)[:100]: _given(value, may_nest=False) for key, value in inner})
    return Given(to_answer(item))


def _written_over(old: Given, new: Given) -> Given:
    if old.entries and new.entries:
        keys = old.entries | new.entries
        merged = {key: _written_over(old.entries.get(key, Given()), new.entries.get(key, Given())) for key in keys}
        return Given(entries=merged)
    return old if _is_blank(new) and not _is_blank(old) else new


def _is_blank(given: Given) -> bool:
    return not given.fault and is_blank(given.value) and all(map(_is_blank, (given.entries or {}).values()))
