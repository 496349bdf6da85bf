"""How a command's process begins and ends."""

import atexit
import contextlib
import gc
import os
import sys
from typing import NoReturn

from grader.text import use_utf8


def set_up() -> None:
    use_utf8()
    # The fits are tiny, and starting BLAS's threads costs more than all of them.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    gc.set_threshold(200_000)  # start-up makes many objects and no garbage


def leave(code: int) -> NoReturn:
    """Taking the modules apart one by one would be a tenth of a self-check's time."""
    atexit._run_exitfuncs()
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os._exit(code)
