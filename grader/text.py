"""Text as users save and type it."""

import io
import math
import os
import re
import sys
import unicodedata
from collections.abc import Iterable

_ENCODINGS = ["utf_8", "cp949", "utf_16"]
# Terminal controls, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes) -> str | None:
    """The text in `data`, or None if it is not text."""
    from charset_normalizer import from_bytes

    # The library's defaults lose short CP949 files, and its own ranking reads UTF-8's `γ` or `×` as CP949.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    return None if best is None else str(best)


def use_utf8() -> None:
    """Korean must come through a pipe, and into a file name, whatever the locale."""
    if not "가".encode(sys.getfilesystemencoding(), "ignore"):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def fold(text: str) -> str:
    """`text` without the differences that people do not mean: width, composition, case and white space."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def shorten(text: str, limit: int = 200) -> str:
    return printable(text if len(text) <= limit else text[: limit - 1] + "…")


def near_match(word: str, candidates: Iterable[str], cutoff: float = 0.7) -> str | None:
    import difflib

    folded = {fold(candidate): candidate for candidate in candidates}
    matches = difflib.get_close_matches(fold(word), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    match = near_match(word, candidates, cutoff=0.6)
    return f" Did you mean '{match}'?" if match else ""
