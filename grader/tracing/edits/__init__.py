"""Small changes to one of the student's definitions, the likeliest first.

If one of them makes a function right, its line is at fault. The method is that of Singh, Gulwani and Solar-Lezama,
"Automated feedback generation for introductory programming assignments" (PLDI 2013).
"""

import ast
import itertools
from collections.abc import Iterator, Mapping

from grader.submission.outline import Outline
from grader.tracing.edits import additions, missing, replacements, statements, syntax
from grader.tracing.edits.definition import Definition, Edit

_MAX_CHARACTERS = 8000


class Editable:
    """What one name stands for: a definition, a broken one, or none."""

    def __init__(self, name: str, outline: Outline) -> None:
        self.name, self._outline, self._statement = name, outline, outline.functions.get(name)
        self._definition = None
        node = self._statement and self._statement.node
        if isinstance(node, ast.stmt) and len(text := ast.unparse(node)) <= _MAX_CHARACTERS:
            self._definition = Definition(name, node, text, outline)

    @property
    def probed(self) -> str:
        """The definition, made to report what kind of value each of its expressions has."""
        return self._definition.probed() if self._definition else ""

    def ranks(self, kinds: Mapping[str, str]) -> list[Iterator[Edit]]:
        """Its edits, from the likeliest rank down. `kinds` are what the probes have reported."""
        statement, definition = self._statement, self._definition
        if statement is None:
            return [missing.definitions_of(self.name, self._outline)]
        if isinstance(statement.node, SyntaxError) and len(statement.text) <= _MAX_CHARACTERS:
            return [syntax.repairs(statement, statement.node)]
        if definition is None:
            return []
        definition.learn_kinds(kinds)
        ranks = [
            itertools.chain(statements.edits(definition), replacements.edits(definition)),
            additions.common(definition),
            additions.rarer(definition),
            additions.of_variables(definition),
        ]
        return [definition.alone_then_together(edits) for edits in ranks]
