"""The libraries that a student may count on. Where one is missing, that is the grader's fault."""

import re
from collections.abc import Iterable

# import name -> what pip installs
WELL_KNOWN = {
    "numpy": "numpy",
    "scipy": "scipy",
    "pandas": "pandas",
    "statsmodels": "statsmodels",
    "patsy": "patsy",
    "sklearn": "scikit-learn",
    "matplotlib": "matplotlib",
    "seaborn": "seaborn",
    "sympy": "sympy",
}

# Loaded before the fork, once for a whole class. Packages that need `import a.b` for `a.b` to work are always
# loaded alike, so that a mark cannot depend on what an earlier submission imported.
_PRELOADS = (
    (("random",), ("numpy.random",)),
    (("scipy", "special"), ("scipy.special",)),
    (("scipy", "stats"), ("scipy.stats",)),
    (("scipy", "linalg"), ("scipy.linalg",)),
    (("pandas",), ("pandas",)),
    (("statsmodels",), ("statsmodels.api", "statsmodels.formula.api")),
    (("sklearn",), ("sklearn.linear_model", "sklearn.metrics", "sklearn.preprocessing")),
    (("matplotlib",), ("matplotlib.pyplot", "matplotlib.backends.backend_agg")),
    (("seaborn",), ("seaborn",)),
)
_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t][^#\n]*", re.MULTILINE)


def preloads(sources: Iterable[str]) -> list[str]:
    """The modules to load before this code's child is made."""
    text = "\n".join(sources)
    imports = " ".join(_IMPORT.findall(text))
    if ".random" in text:
        imports += " random"
    return [module for words, modules in _PRELOADS if all(word in imports for word in words) for module in modules]
