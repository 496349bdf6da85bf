"""Small changes to one of the student's definitions, the likeliest first.

If one of them makes a function right, its line is at fault. The method is that of Singh, Gulwani and Solar-Lezama,
"Automated feedback generation for introductory programming assignments" (PLDI 2013).
"""

import ast
import itertools
from collections.abc import Iterator

from grader.submission.outline import Outline
from grader.tracing.edits import additions, missing, replacements, statements, syntax
from grader.tracing.edits.definition import Definition, Edit

_MAX_CHARACTERS = 8000


def edits_by_likelihood(name: str, outline: Outline) -> list[Iterator[Edit]]:
    """The edits of what `name` stands for, in ranks."""
    if name not in outline.functions:
        return [missing.definitions_of(name, outline)]
    statement = outline.functions[name]
    if isinstance(statement.node, SyntaxError):
        return [syntax.repairs(statement, statement.node)] if len(statement.text) <= _MAX_CHARACTERS else []
    text = ast.unparse(statement.node)
    if len(text) > _MAX_CHARACTERS:
        return []
    definition = Definition(statement.node, text, outline)
    return [
        itertools.chain(statements.edits(definition), replacements.edits(definition)),
        additions.common(definition),
        additions.rarer(definition),
        additions.of_variables(definition),
    ]
