"""Where the built-in unit and the templates are: inside an installed package, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
BUILT_IN_UNIT = _ROOT / "exercises" / "regression"
TEMPLATES = _ROOT / "templates"
