"""One choice, or all that apply."""

import re
from collections.abc import Callable
from typing import Any, Self

from grader.marking.kinds.task import Key, TypedTask, judge
from grader.marking.reading import CIRCLED, UnreadableError, normalise
from grader.marking.record import CORRECT, Finding, Reason
from grader.text import fold, shorten

# `and` inside a name, as in up-and-down, joins nothing.
_JOINING_WORDS = re.compile(r"^정?답[:은]?|입니다\.?$|번|[과와및]|\band\b(?![-_])(?<![-_]and)")
_WORD = re.compile(r"""[^\s,;/·、&+()\[\]{}'"]+""")


class ChoiceTask(TypedTask):
    kind = "choice"

    def __init__(
        self, id: str, points: float, key: Callable[[], Key] | None, names: Callable[[], list[str]], several: bool
    ) -> None:
        """`names` gives the choices in their printed order."""
        super().__init__(id, points, key)
        self._names, self._several = names, several

    def public_facts(self) -> dict[str, Any]:
        # Sorted, since an author tends to write the right choice first.
        return {"names": sorted(self._names()), "several": self._several}

    @classmethod
    def from_public_facts(cls, id: str, points: float, facts: dict[str, Any]) -> Self:
        return cls(id, points, None, lambda: facts["names"], facts["several"])

    def read(self, answer: Any) -> set[str]:
        chosen = read_choices(answer, self._names())
        if len(chosen) > 1 and not self._several:
            raise UnreadableError(Reason.ONE_CHOICE_ONLY)
        return chosen

    def compare(self, reading: set[str], key: Callable[[], Key]) -> Finding:
        def is_meant(value: list[str] | str) -> bool:
            """The key is a list of all the right names; a mistake is one name, which need only be among the chosen."""
            return value in reading if isinstance(value, str) else set(value) == reading

        otherwise = Reason.OTHER_CHOICES if self._several else Reason.OTHER_CHOICE
        right = key()
        finding = judge(right, is_meant, Reason.CHOICE_LEFT_OUT if reading < set(right.answer) else otherwise)
        return finding if finding == CORRECT else finding._replace(facts={**finding.facts, "chosen": sorted(reading)})


def read_choices(answer: Any, names: list[str]) -> set[str]:
    """The chosen names. Each is given by name, by number or by circled number."""
    by_text = {fold(name): name for name in names} | {str(number): name for number, name in enumerate(names, 1)}
    chosen = set()
    for item in answer if isinstance(answer, list) else [answer]:
        if isinstance(item, float) and item.is_integer():
            item = int(item)
        if isinstance(item, bool) or not isinstance(item, str | int):
            raise UnreadableError(Reason.NOT_A_CHOICE, count=len(names))
        spaced = normalise(CIRCLED.sub(lambda found: f" {found[0]} ", str(item)))
        for word in _WORD.findall(_JOINING_WORDS.sub(" ", spaced)):
            text = fold(word).removesuffix(".0").removesuffix(".")
            if text not in by_text:
                raise UnreadableError(Reason.NOT_A_CHOICE, count=len(names), word=shorten(word, 40))
            chosen.add(by_text[text])
    if not chosen:
        raise UnreadableError(Reason.NOT_A_CHOICE, count=len(names))
    return chosen
