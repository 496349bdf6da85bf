"""Every way that we know to break one line of a program, whether or not the search for the line can undo it."""

import ast
import re

SWAPS = [
    *[(" + ", " - "), (" - ", " + "), (" * ", " / "), (" / ", " * "), (" @ ", " * "), (" ** 2", ""), (" ** ", " ^ ")],
    *[(".T", ""), ("ones", "zeros"), ("np.sum", "np.mean"), ("np.mean", "np.sum"), ("np.sqrt", ""), ("np.abs", "")],
    *[(" - 1", ""), ("[1]", "[0]"), ("[0]", "[1]"), ("axis=1", "axis=0"), ("(X, y)", "(y, X)"), ("np.", "pn.")],
    *[("column_stack", "column_stak"), ("len(X)", "13"), ("),", "), 1,"), (" < ", " > "), (" == ", " != ")],
    *[("import numpy as np", "import numpy"), ("import stats", "import stat"), ("):", ")"), ("    ", "   ")],
]
RETURNS = ["print({})", "{}", "return np.round({}, 3)", "return 1.1 * np.array({})", "return np.array({}) + 1"]


def broken_versions(source):
    """Each is the line's number, the line, and the whole program."""
    lines = source.split("\n")
    for index, line in enumerate(lines):
        if not line.strip() or line.startswith('"""'):
            continue
        indent = line[: len(line) - len(line.lstrip())]
        others = [
            line[: at.start()] + new + line[at.end() :]
            for old, new in SWAPS
            for at in re.finditer(re.escape(old), line)
        ]
        others += [line[:-1]] if line.endswith((")", "]")) else []
        if line.lstrip().startswith("return "):
            others += [indent + form.format(f"({line.strip()[7:]})") for form in RETURNS]
        for other in dict.fromkeys(others):
            text = "\n".join([*lines[:index], other, *lines[index + 1 :]])
            if _differs(text, source):
                yield index + 1, other, text


def _differs(text, source):
    try:
        return ast.dump(ast.parse(text)) != ast.dump(ast.parse(source))
    except SyntaxError:
        return True
