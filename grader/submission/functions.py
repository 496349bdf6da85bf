"""The code that one function consists of, read without running anything."""

import ast
import re

from grader.submission.statements import Statement


def code_behind(name: str, statements: list[Statement]) -> str:
    """Every statement that defines `name` or anything that it uses, without comments or layout; empty if none does."""
    defining: dict[str, list[int]] = {}
    for index, statement in enumerate(statements):
        for bound in statement.binds():
            defining.setdefault(bound, []).append(index)
    included: set[int] = set()
    wanted = [name]
    while wanted:
        for index in defining.pop(wanted.pop(), ()):
            included.add(index)
            wanted += _names_used(statements[index])
    return "\n".join(_text(statements[index]) for index in sorted(included))


def _names_used(statement: Statement) -> set[str]:
    return set(re.findall(r"\w+", statement.text)) | statement.reads()


def _text(statement: Statement) -> str:
    return statement.text.strip() if isinstance(statement.node, SyntaxError) else ast.unparse(statement.node)
