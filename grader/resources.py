"""Where the built-in unit and the templates are: inside an installed package, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
BUILT_IN_UNIT = _ROOT / "exercises" / "regression"
TEMPLATES = _ROOT / "templates"
_SOLVING_CODE = (
    *("ols.py", "logistic.py", "tables.py", "bank/**/*.py", "assignment/*.py", "marking/**/*.py"),
    *("execution/arguments.py", "execution/runs.py", "execution/values.py"),
)


def solving_code() -> list[Path]:
    """The files of ours that questions and right answers follow from. What is kept of those must change with them."""
    return [path for pattern in _SOLVING_CODE for path in sorted(PACKAGE.glob(pattern))]
