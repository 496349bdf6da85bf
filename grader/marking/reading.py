"""Numbers and choices as people type them."""

import math
import re
import unicodedata
from typing import Any

from grader.text import fold, shorten

_SUPERSCRIPT = re.compile("[⁺⁻⁰¹²³⁴-⁹]+")
_DASHES = dict.fromkeys(map(ord, "−–—‐‒―ㅡ"), "-")
_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<digits>{_DECIMAL})"
    rf"(?: ?(?:e|[x×*] ?10 ?(?:\^|\*\*) ?)\(?(?P<power>[+-]?\d{{1,3}})\)?| ?/ ?(?P<divisor>{_DECIMAL}))?"
    r" ?(?P<unit>%|배)?",
    re.ASCII,
)
_LEAD_IN = re.compile(r"(?:약|[≈≒=])\s*")
_CIRCLED = re.compile("[①-⑳]")


class UnreadableError(Exception):
    """An answer that cannot be read. That is not the same as a wrong one."""

    def __init__(self, reason: str, **facts: Any) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts


def normalise(text: str) -> str:
    """Full-width forms and dashes as ASCII, and a superscript as the power that it means."""
    text = _SUPERSCRIPT.sub(lambda found: f"^({found[0]})", text.translate(_DASHES))
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).replace("\u2044", "/")
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def is_blank(answer: Any) -> bool:
    return answer is None or answer == [] or (isinstance(answer, str) and not answer.strip())


def read_number(answer: Any) -> float:
    while isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, str) and len(answer) < 100 and not _CIRCLED.search(answer):
        answer = _parse_number(normalise(answer).lower())
    if isinstance(answer, bool) or not isinstance(answer, int | float) or not math.isfinite(answer):
        raise UnreadableError("not-a-number")
    return float(answer)


def _parse_number(text: str) -> float:
    lead_in = _LEAD_IN.match(text)
    found = _NUMBER.fullmatch(text, lead_in.end() if lead_in else 0)
    if found is None:
        raise UnreadableError("decimal-comma" if re.fullmatch(r"[+-]?[\d.]+,\d+", text) else "not-a-number")
    divisor = float((found["divisor"] or "1").replace(",", "")) * (100 if found["unit"] == "%" else 1)
    value = float(f"{found['sign']}{found['digits'].replace(',', '')}e{found['power'] or 0}")
    return value / divisor if divisor else math.nan


def read_choices(answer: Any, names: list[str]) -> set[str]:
    """The chosen names. Each is given by name, by number or by circled number."""
    by_text = {fold(name): name for name in names} | {str(number): name for number, name in enumerate(names, 1)}
    chosen = set()
    for item in answer if isinstance(answer, list) else [answer]:
        if isinstance(item, float) and item.is_integer():
            item = int(item)
        if isinstance(item, bool) or not isinstance(item, str | int):
            raise UnreadableError("not-a-choice", count=len(names))
        spaced = normalise(_CIRCLED.sub(lambda found: f" {found[0]} ", str(item)))
        for word in re.findall(
            r"[^\s,;/·、&+()\[\]{}'\"]+", re.sub("번|[과와및]|\\band\\b(?![-_])(?<![-_]and)", " ", spaced)
        ):
            if (key := fold(word).removesuffix(".0").removesuffix(".")) not in by_text:
                raise UnreadableError("not-a-choice", count=len(names), word=shorten(word, 40))
            chosen.add(by_text[key])
    if not chosen:
        raise UnreadableError("not-a-choice", count=len(names))
    return chosen
