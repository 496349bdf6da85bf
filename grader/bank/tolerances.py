"""A tolerance as an author writes it: absolute, 0.005, or relative, 1%."""

import re

from grader.bank.source import AuthoringError
from grader.marking.cases import Tolerance

_TOLERANCE = re.compile(r"(?P<size>(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?) ?(?P<percent>%)?")


def read_tolerance(written: str) -> Tolerance:
    if (found := _TOLERANCE.fullmatch(written)) is None:
        raise AuthoringError(written, "write a number such as 0.005, or a percentage such as 1%.")
    return Tolerance(float(found["size"]) / 100, True) if found["percent"] else Tolerance(float(found["size"]), False)
