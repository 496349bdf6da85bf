"""Essays that are written outside `ANSWERS`: in the starter's own cell for them, or anywhere under their question."""

import re
from collections.abc import Collection, Iterable, Sequence

from grader.submission.cells import Prose
from grader.text import printable

# The starter's cell opens with a comment that names its item. Markdown does not show it.
_LABEL = re.compile(r"<!--\s*answer\s+(\S+).*?-->", re.DOTALL)
_PLACEHOLDER = re.compile(r"(?<!\S)_\([^\n]*?\)_")
_WORD = re.compile(r"[^\W\d_]{2,}")
_MAX_CHARACTERS = 20_000
_WORDS_IN_A_SENTENCE = 4


def labelled_cell(item: str, advice: str, placeholder: str) -> str:
    return f"<!-- answer {item} {advice} -->\n_({placeholder})_"


def labelled_essays(prose: Iterable[Prose]) -> dict[str, str]:
    """By item, what has been written in the starter's cells."""
    essays = {}
    for text, is_markdown in prose:
        label = _LABEL.search(text) if is_markdown else None
        if label and (written := _PLACEHOLDER.sub("", text.replace(label[0], ""), count=1).strip()):
            essays[label[1]] = printable(written[:_MAX_CHARACTERS])
    return essays


class Starter:
    """Tells the starter's own words from a student's, whatever the numbers and the wrapping."""

    def __init__(self, text: str) -> None:
        words = _WORD.findall(text)
        self._words, self._pairs = set(words), set(zip(words, words[1:]))

    def has(self, line: str) -> bool:
        words = _WORD.findall(line)
        pairs = list(zip(words, words[1:]))
        if not pairs:
            return set(words) <= self._words
        return 3 * sum(pair in self._pairs for pair in pairs) >= 2 * len(pairs)


def unlabelled_essay(prose: Sequence[Prose], names: Collection[str], others: Collection[str], starter: Starter) -> str:
    """The student's own words from a line with one of an exercise's `names` up to a line with another's.

    In a file that never names the exercise, any sentence of their own in Markdown may be the essay.
    """
    lines = [(line.strip(), is_markdown) for text, is_markdown in prose for line in _LABEL.sub("", text).splitlines()]
    if not any(_names_any(line, names) for line, _ in lines):
        found = [
            line for line, is_markdown in lines if is_markdown and len(_WORD.findall(line)) >= _WORDS_IN_A_SENTENCE
        ]
    else:
        found, is_under = [], False
        for line, _ in lines:
            if _names_any(line, names):
                is_under = True
            elif _names_any(line, others) and starter.has(line):
                is_under = False
            if is_under:
                found.append(line)
    return printable("\n".join(line for line in found if not starter.has(line))[:_MAX_CHARACTERS])


def _names_any(line: str, names: Collection[str]) -> bool:
    return any(re.search(rf"(?<![\w-]){re.escape(name)}(?![A-Za-z0-9-])", line) for name in names if name in line)
