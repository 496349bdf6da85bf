"""A number as people type it, and what its digits can tell."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.marking.reading import CIRCLED, UnreadableError, normalise
from grader.marking.record import Reason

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
# A wrong number is called a relative of the right one only if it would be so close less often than this by chance.
_CHANCE = 0.01


class TypedNumber(NamedTuple):
    value: float
    step: float  # what its last digit is worth; 0 for a fraction

    @property
    def digits(self) -> float:
        """How many of them are significant."""
        return len(str(round(abs(self.value) / self.step))) if self.step else math.inf

    def is_rounding_of(self, number: float) -> bool:
        low, high = accepted_range(self.value, self.step / 2)
        return low <= number <= high

    def is_cut_from(self, number: float) -> bool:
        return self.value * number > 0 and 0 <= abs(number) - abs(self.value) < self.step

    def is_plainly_among(self, candidates: Sequence[float]) -> bool:
        """Whether it is one of these to its last digit, and has enough digits for that to be no accident."""
        reach = max(self.step / 2, 1e-4 * abs(self.value))  # one who computes from printed figures drifts a little
        is_telling = len(candidates) * reach <= _CHANCE * abs(self.value)
        return is_telling and any(abs(self.value - candidate) <= reach * 1.001 for candidate in candidates)


def is_within(number: float, centre: float, tolerance: float) -> bool:
    low, high = accepted_range(centre, tolerance)
    return low <= number <= high


def accepted_range(centre: float, tolerance: float) -> tuple[float, float]:
    """Both ends count, so they are widened past the error of a decimal in binary."""
    reach = tolerance + 1e-12 * max(abs(centre), tolerance)
    return centre - reach, centre + reach


def read_number(answer: Any) -> float:
    return read_with_digits(answer).value


def read_with_digits(answer: Any) -> TypedNumber:
    while isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, int | float) and not isinstance(answer, bool):
        answer = repr(float(answer)) if isinstance(answer, float) else str(answer)
    if not isinstance(answer, str) or len(answer) >= 100 or CIRCLED.search(answer):
        raise UnreadableError(Reason.NOT_A_NUMBER)
    number = _parse_number(normalise(answer).lower())
    if not math.isfinite(number.value):
        raise UnreadableError(Reason.NOT_A_NUMBER)
    return number


def _parse_number(text: str) -> TypedNumber:
    text = _ENDING.sub("", _LEAD_IN.sub("", text, count=1), count=1)
    found = _NUMBER.fullmatch(text.replace(" ", "") if _SPACED_GROUPS.fullmatch(text) else text)
    if found is None:
        has_comma = re.fullmatch(r"[+-]?[\d.]+,\d+", text)
        raise UnreadableError(Reason.DECIMAL_COMMA if has_comma else Reason.NOT_A_NUMBER)
    divisor = float((found["divisor"] or "1").replace(",", ""))
    if found["unit"] == "%":
        divisor *= 100
    value = float(f"{found['sign']}{found['digits'].replace(',', '')}e{found['power'] or 0}")
    if not divisor:
        raise UnreadableError(Reason.NOT_A_NUMBER)
    decimals = len(found["digits"].partition(".")[2])
    step = 0.0 if found["divisor"] else float(f"1e{int(found['power'] or 0) - decimals}") / divisor
    return TypedNumber(value / divisor, step if math.isfinite(step) else 0.0)
