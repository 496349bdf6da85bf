"""A typed formula as a function of its symbols. The text is parsed here and never evaluated by Python."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any

from grader.marking.reading import UnreadableError, normalise
from grader.marking.record import Reason
from grader.text import near_match, shorten

Formula = Callable[[Mapping[str, float]], float]

MAX_LENGTH = 300
_MAX_DEPTH = 30
_FUNCTIONS: dict[str, Callable[[float], float]] = {"sqrt": math.sqrt, "abs": abs, "log": math.log, "exp": math.exp}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "^": math.pow}
_SPELLINGS = str.maketrans({"×": "*", "·": "*", "⋅": "*", "∙": "*", "∗": "*", "÷": "/", "√": " sqrt "})
_BRACKETS = str.maketrans("[{]}", "(())", "$\\")
_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|[^\W\d]\w*|\S")


def read_formula(answer: Any, symbols: Collection[str]) -> Formula:
    if isinstance(answer, bool) or not isinstance(answer, str | int | float) or len(str(answer)) > MAX_LENGTH:
        raise UnreadableError(Reason.NOT_A_FORMULA)
    text = normalise(str(answer)).translate(_SPELLINGS).replace("**", "^")
    text = re.sub(r"\\(?:times|cdot)\b", "*", re.sub(r"_\{(\w+)\}", r"_\1", text))
    text = re.sub(r"\b(?:np|numpy|math)\.", "", text).translate(_BRACKETS)
    if text.count("=") == 1:  # `bias = …` names the result
        text = text.partition("=")[2]
    return _Parser(_TOKEN.findall(text), symbols).whole()


def _spelling(name: str) -> str:
    """One form for `γ` and `gamma`, and for `s_x` and `sx`."""
    letters = (unicodedata.name(c, c).split()[-1].lower() if "α" <= c <= "ω" else c for c in name)
    return "".join(letters).replace("_", "").replace("lamda", "lambda")


class _Parser:
    """sum := product (± product)*; product := signed ([*/]? signed)*; signed := ± signed | atom (^ signed)?"""

    def __init__(self, tokens: list[str], symbols: Collection[str]) -> None:
        self._tokens = ["", *reversed(tokens)]  # a stack, with "" for the end
        self._symbols, self._depth = symbols, 0

    def whole(self) -> Formula:
        formula = self._sum()
        self._expect("")
        return formula

    def _expect(self, token: str) -> None:
        if self._tokens.pop() != token:
            raise UnreadableError(Reason.NOT_A_FORMULA)

    def _sum(self) -> Formula:
        formula = self._product()
        while self._tokens[-1] in ("+", "-"):
            formula = _combine(self._tokens.pop(), formula, self._product())
        return formula

    def _product(self) -> Formula:
        formula, sign = self._signed(), "*"
        while (following := self._tokens[-1]) in ("*", "/", "(") or following[:1].isalpha():
            if following in ("*", "/"):
                sign = self._tokens.pop()
            elif sign == "/":
                raise UnreadableError(Reason.AMBIGUOUS_DIVISION)  # a/b c may be a/(bc) or (a/b)c
            formula = _combine(sign, formula, self._signed())
        return formula

    def _signed(self) -> Formula:
        if self._tokens[-1] in ("+", "-"):
            return _combine(self._tokens.pop(), lambda _: 0.0, self._nested(self._signed))
        base = self._atom()
        return _combine(self._tokens.pop(), base, self._nested(self._signed)) if self._tokens[-1] == "^" else base

    def _nested(self, rule: Callable[[], Formula]) -> Formula:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise UnreadableError(Reason.NOT_A_FORMULA)
        formula = rule()
        self._depth -= 1
        return formula

    def _atom(self) -> Formula:
        token = self._tokens.pop()
        if token == "(":
            inner = self._nested(self._sum)
            self._expect(")")
            return inner
        if re.match(r"\.?[0-9]", token):
            return lambda _: float(token)
        if token.lower() in _FUNCTIONS and token not in self._symbols:
            function, argument = _FUNCTIONS[token.lower()], self._nested(self._atom)
            return lambda point: function(argument(point))
        if not token[:1].isalpha():
            raise UnreadableError(Reason.NOT_A_FORMULA)
        if name := self._symbol(token):
            return lambda point: point[name]
        # `γδ` is two symbols; put them back one by one.
        if len(token) > 1 and all(map(self._symbol, token)):
            self._tokens.extend(reversed(token))
            return self._atom()
        raise UnreadableError(
            Reason.UNKNOWN_SYMBOL, word=shorten(token, 40), near=near_match(token, self._symbols, 0.5)
        )

    def _symbol(self, token: str) -> str | None:
        for form in (str, _spelling, lambda name: _spelling(name.lower())):
            if len(found := [name for name in self._symbols if form(name) == form(token)]) == 1:
                return found[0]
        return None


def _combine(sign: str, left: Formula, right: Formula) -> Formula:
    return lambda point: float(_OPERATORS[sign](left(point), right(point)))
