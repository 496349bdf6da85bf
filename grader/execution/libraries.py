"""The libraries that students use: which to load beforehand, and whether one is really missing."""

import re

from grader.execution.environment import Environment
from grader.execution.runs import Fault, FaultKind, Given, Run
from grader.text import near_match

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
    (("pylab",), ("pylab", "matplotlib.backends.backend_agg")),
    (("sympy",), ("sympy",)),
    (("IPython",), ("IPython.display",)),
    (("tqdm",), ("tqdm",)),
)
_IMPORT = re.compile(r"^[ \t]*(?:import[ \t]|from[ \t]|%pylab)[^#\n]*", re.MULTILINE)


def preloads(text: str) -> list[str]:
    """The modules to load before this code's child is made."""
    imports = " ".join(_IMPORT.findall(text))
    if ".random" in text:
        imports += " random"
    return [module for words, modules in _PRELOADS if all(word in imports for word in words) for module in modules]


def without_false_claims(run: Run, environment: Environment) -> Run:
    """A module counts as missing only if it is, and is neither ours nor a misspelling of a well-known one."""

    def checked(fault: Fault | None) -> Fault | None:
        if fault is None or fault.kind is not FaultKind.LIBRARY:
            return fault
        name = fault.error
        is_misspelt = name not in WELL_KNOWN and near_match(name, WELL_KNOWN, 0.8)
        if name.isidentifier() and name != "grader" and not is_misspelt and not environment.has(name):
            return fault
        return fault._replace(kind=FaultKind.EXCEPTION, error="ModuleNotFoundError", detail=f"No module named '{name}'")

    def entries(given: dict[str, Given]) -> dict[str, Given]:
        return {
            key: Given(one.value, checked(one.fault), one.entries and entries(one.entries))
            for key, one in given.items()
        }

    functions = dict(run.functions)
    for name, function in run.functions.items():
        if any(returned.fault for returned in function.returns):
            returns = [returned._replace(fault=checked(returned.fault)) for returned in function.returns]
            functions[name] = function._replace(returns=returns)
    top_level = run.top_level._replace(
        answers=entries(run.top_level.answers),
        answers_fault=checked(run.top_level.answers_fault),
        faults=[checked(fault) or fault for fault in run.top_level.faults],
    )
    return run._replace(top_level=top_level, functions=functions)
