"""What a name that nothing defines may have been meant to be."""

from collections.abc import Iterator

from grader.submission.outline import Outline
from grader.text import near_match
from grader.tracing.edits.definition import Edit

_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "sm": "import statsmodels.api as sm",
    "stats": "from scipy import stats",
    "scipy": "import scipy.stats",
    "math": "import math",
    "LinearRegression": "from sklearn.linear_model import LinearRegression",
}


def definitions_of(name: str, outline: Outline) -> Iterator[Edit]:
    if name in _USUAL_IMPORTS:
        yield Edit(_USUAL_IMPORTS[name], 0)
        return
    if meant := near_match(name, outline.functions, 0.6):
        yield Edit(f"{name} = {meant}", 0)
    for module in ("numpy", "scipy.stats") if outline.is_bound("stats") else ("numpy",):
        yield Edit(f"import {module} as {name}", 0)
    for module in ("numpy", "numpy.linalg"):
        yield Edit(f"from {module} import {name}", 0)
