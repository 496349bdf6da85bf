"""Where the built-in unit and the templates are: inside an installed package, beside it in a checkout.

What can be made again is kept in the user's cache folder.
"""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
BUILT_IN_UNIT = _ROOT / "exercises" / "regression"
TEMPLATES = _ROOT / "templates"
_SOLVING_CODE = (
    *("ols.py", "logistic.py", "tables.py", "bank/**/*.py", "assignment/*.py", "marking/**/*.py"),
    *("execution/arguments.py", "execution/runs.py", "execution/values.py"),
)


def cache_folder() -> Path:
    from platformdirs import user_cache_path  # most commands keep nothing

    return user_cache_path("ols-grader", appauthor=False)


def package_files(*patterns: str) -> list[Path]:
    """In a fixed order, so that their contents can be digested."""
    return [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]


def solving_code() -> list[Path]:
    """The files of ours that questions and right answers follow from. What is kept of those must change with them."""
    return package_files(*_SOLVING_CODE)
