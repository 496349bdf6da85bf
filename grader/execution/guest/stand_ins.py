"""Modules that a notebook can count on and a child cannot: Colab's own, IPython's display and tqdm's widgets."""

import builtins
import importlib
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_ALWAYS = ("google.colab", "tqdm.notebook", "tqdm.autonotebook")  # the real ones need a browser
_WHERE_ABSENT = ("google", "IPython")


class _Nothing:
    """Takes any arguments, has any attribute, and does nothing."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        pass

    def __call__(self, *arguments: Any, **options: Any) -> "_Nothing":
        return self

    def __getattr__(self, name: str) -> "_Nothing":
        if name.startswith("__"):
            raise AttributeError(name)
        return self


class _Shell(_Nothing):
    def __repr__(self) -> str:
        return "<google.colab._shell.Shell>"  # code looks here to learn where it runs


class _Finder:
    def __init__(self, is_wanted: Callable[[str], bool], upload: Callable[..., Any]) -> None:
        self._is_wanted, self._upload = is_wanted, upload

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if self._is_wanted(name) else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, names = module.__name__, vars(module)
        if name.startswith("tqdm."):
            plain = importlib.import_module("tqdm.std")
            names.update(tqdm=plain.tqdm, tqdm_notebook=plain.tqdm, trange=plain.trange, tnrange=plain.trange)
        elif name != "google":
            names["__getattr__"] = _Nothing().__getattr__
        if name == "google.colab":
            names["files"] = importlib.import_module("google.colab.files")
        elif name == "google.colab.files":
            names["upload"] = self._upload
        elif name.startswith("IPython"):
            names.update(display=display, get_ipython=lambda: None)


def display(*items: Any, **options: Any) -> None:
    print(*items)


def _get_ipython() -> _Shell:
    if sys._getframe(1).f_globals.get("__name__") != "__main__":  # libraries must not draw for a notebook
        raise NameError("name 'get_ipython' is not defined")
    return _Shell()


def install(upload: Callable[..., Any]) -> None:
    """`upload` serves as `google.colab.files.upload`."""

    def is_absent(name: str) -> bool:
        # Libraries look for IPython too, and must go on finding none.
        return (name in _WHERE_ABSENT or name.startswith("IPython.")) and _is_asked_by_the_student()

    # Not among the globals, where the starter's first cell looks to learn that it is not being graded.
    vars(builtins)["get_ipython"] = _get_ipython
    sys.meta_path.insert(0, _Finder(lambda name: name.startswith(_ALWAYS), upload))
    sys.meta_path.append(_Finder(is_absent, upload))


def _is_asked_by_the_student() -> bool:
    frame = sys._getframe(3)
    while frame.f_back and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    return frame.f_globals.get("__name__") == "__main__"
