"""A number, right when it is within a tolerance."""

import math
import re
from collections.abc import Callable
from typing import Any

from grader.marking.kinds.task import Key, TypedTask, WrongAnswer, judge
from grader.marking.reading import CIRCLED, UnreadableError, normalise
from grader.marking.record import Finding, Reason

_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<digits>{_DECIMAL})"
    rf"(?: ?(?:e|[x×*] ?10 ?(?:\^|\*\*) ?)\(?(?P<power>[+-]?\d{{1,3}})\)?| ?/ ?(?P<divisor>{_DECIMAL}))?"
    r" ?(?P<unit>%|배)?",
    re.ASCII,
)
# `답: `, `b = ` or `약 ` before a number, and `입니다.` after it.
_LEAD_IN = re.compile(r"(?:(?:[^\W\d][\w^(){}'*]*(?: [^\W\d]+)* ?)?[≈≒=:] ?|정?답은? )?(?:약 ?)?")
_ENDING = re.compile(r" ?(?:정도)? ?(?:입니다|이다|임|이에요|예요)?\.?$")
# `1.016 7` and `1 997.5`, as standards for print have them.
_SPACED_GROUPS = re.compile(r"[+-]?(?:\d+\.(?:\d{3} )+\d{1,4}|[1-9]\d{0,2}(?: \d{3})+\.\d+)")


class NumberTask(TypedTask):
    kind = "number"

    def read(self, answer: Any) -> float:
        return read_number(answer)

    def compare(self, reading: float, key: Callable[[], Key]) -> Finding:
        right = key()

        def is_meant(value: float) -> bool:
            low, high = accepted_range(value, right.tolerance)
            return low <= reading <= high

        def nearest_first() -> list[WrongAnswer]:
            return sorted(right.wrong_answers(), key=lambda wrong: abs(wrong.value - reading))

        return judge(right._replace(wrong_answers=nearest_first), is_meant, Reason.OUTSIDE_TOLERANCE)


def accepted_range(centre: float, tolerance: float) -> tuple[float, float]:
    """Both ends count, so they are widened past the error of a decimal in binary."""
    reach = tolerance + 1e-12 * max(abs(centre), tolerance)
    return centre - reach, centre + reach


def read_number(answer: Any) -> float:
    while isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, str) and len(answer) < 100 and not CIRCLED.search(answer):
        answer = _parse_number(normalise(answer).lower())
    if isinstance(answer, bool) or not isinstance(answer, int | float) or not math.isfinite(answer):
        raise UnreadableError(Reason.NOT_A_NUMBER)
    return float(answer)


def _parse_number(text: str) -> float:
    text = _ENDING.sub("", _LEAD_IN.sub("", text, count=1), count=1)
    found = _NUMBER.fullmatch(text.replace(" ", "") if _SPACED_GROUPS.fullmatch(text) else text)
    if found is None:
        has_comma = re.fullmatch(r"[+-]?[\d.]+,\d+", text)
        raise UnreadableError(Reason.DECIMAL_COMMA if has_comma else Reason.NOT_A_NUMBER)
    divisor = float((found["divisor"] or "1").replace(",", ""))
    if found["unit"] == "%":
        divisor *= 100
    value = float(f"{found['sign']}{found['digits'].replace(',', '')}e{found['power'] or 0}")
    return value / divisor if divisor else math.nan
