"""What reading any typed answer needs."""

import re
import unicodedata
from typing import Any

from grader.marking.record import Reason

_SUPERSCRIPT = re.compile("[⁺⁻⁰¹²³⁴-⁹]+")
_DASHES = dict.fromkeys(map(ord, "−–—‐‒―ㅡ"), "-")
CIRCLED = re.compile("[①-⑳]")


class UnreadableError(Exception):
    """An answer that cannot be read. That is not the same as a wrong one."""

    def __init__(self, reason: Reason, **facts: Any) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts


def normalise(text: str) -> str:
    """Full-width forms and dashes as ASCII, and a superscript as the power that it means."""
    text = _SUPERSCRIPT.sub(lambda found: f"^({found[0]})", text.translate(_DASHES))
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).replace("\u2044", "/")
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())
