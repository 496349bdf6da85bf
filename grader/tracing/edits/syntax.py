"""Edits of a definition that Python refuses: one token more or less, or another indent."""

import ast
import re
from collections.abc import Iterator

from grader.submission.statements import Statement
from grader.tracing.edits.definition import Edit

_TOKEN = re.compile(r"\w+|\S")
_STRING_OR_COMMENT = re.compile(r"""("{3}|'{3}|["'])(?:\\.|.)*?\1|#[^\n]*""", re.DOTALL)
_LEFT_OUT = (")", "]", ":", ",", "(", "[", "*", "@", "=")
_MAX_TOKENS = 80


def repairs(statement: Statement, error: SyntaxError) -> Iterator[Edit]:
    lines = statement.text.split("\n")
    reported = min(max((error.lineno or 0) - statement.line, 0), len(lines) - 1)
    for index in dict.fromkeys([reported, max(reported - 1, 0)]):  # Python may notice a line late
        for line in _variants(lines[index], lines):
            source = "\n".join([*lines[:index], line, *lines[index + 1 :]])
            if _parses(source):
                yield Edit(source, statement.line + index, mends_syntax=True)


def _variants(line: str, lines: list[str]) -> Iterator[str]:
    indents = dict.fromkeys([*(other[: len(other) - len(other.lstrip())] for other in lines), "    "])
    yield from (indent + line.lstrip() for indent in indents)
    for token in reversed(list(_TOKEN.finditer(line))[:_MAX_TOKENS]):
        yield line[: token.start()] + line[token.end() :]
        yield from (line[: token.end()] + sign + line[token.end() :] for sign in _LEFT_OUT)
        yield from (
            line[: token.start()] + word + line[token.end() :] for word in ("return", "def") if token[0].isalpha()
        )


def _parses(source: str) -> bool:
    code = _STRING_OR_COMMENT.sub("", source)
    if any(code.count(opening) != code.count(closing) for opening, closing in ("()", "[]")):
        return False  # the parser takes far longer to refuse it
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True
