"""Libraries that are imported at first use: NumPy takes a quarter of a self-check, and pandas more than a whole."""

import importlib
from typing import TYPE_CHECKING, Any

__all__ = ["np", "pd"]


class _Library:
    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, name: str) -> Any:
        value = getattr(importlib.import_module(self.__name__), name)
        setattr(self, name, value)
        return value


if TYPE_CHECKING:
    import numpy as np
else:
    np = _Library("numpy")
pd: Any = _Library("pandas")
