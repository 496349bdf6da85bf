"""Korean sentences on input that cannot be used. They stand below every layer, since any layer may refuse a file."""

from collections.abc import Iterable

from grader.text import near_match


def perhaps(word: str, candidates: Iterable[str]) -> str:
    """A question that offers the nearest candidate, if one is near."""
    match = near_match(word, candidates, cutoff=0.6)
    return f" 이것을 쓰려던 것인가요? {match}" if match else ""
