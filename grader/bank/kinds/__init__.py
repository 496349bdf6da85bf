"""One module for each kind of part: its keys in YAML, its key on a variant, and what a page shows of it."""

from typing import get_args

from grader.bank.kinds.choice import ChoicePart
from grader.bank.kinds.formula import FormulaPart
from grader.bank.kinds.function import FunctionPart
from grader.bank.kinds.number import NumberPart
from grader.bank.kinds.text import TextPart

AnyPart = FunctionPart | NumberPart | FormulaPart | ChoicePart | TextPart
KINDS: tuple[str, ...] = tuple(part.kind for part in get_args(AnyPart))
