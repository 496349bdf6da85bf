"""Arguments that a student's code has sent for a solution to be called on. Nothing about them is trusted."""

from collections.abc import Sequence
from typing import Any

from grader.execution.arguments import is_frame, unpack
from grader.execution.runs import Argument
from grader.late_imports import np

# Beside the largest in the exercise's own cases: enough for any honest call, and too little to tie the grader up.
_HEADROOM = 10
_ALWAYS_ALLOWED = 1000


def like_the_cases(given: list[Argument], cases: Sequence[Sequence[Any]]) -> list[Any]:
    """Each as the kind of thing that the cases have in its place. Raises ValueError."""
    try:
        return [_like(unpack(argument), usual) for argument, usual in zip(given, zip(*cases), strict=True)]
    except (TypeError, KeyError, OverflowError, RecursionError) as error:
        raise ValueError(error) from None


def _like(value: Any, usual: Sequence[Any]) -> Any:
    if is_frame(usual[0]):
        if not is_frame(value) or value.size > max(_ALWAYS_ALLOWED, _HEADROOM * max(one.size for one in usual)):
            raise ValueError("no table, or too large a one")
        return value
    if isinstance(usual[0], str):
        if value not in usual:
            raise ValueError("a text that no case has")
        return value
    array = np.asarray(value, dtype=float)
    if array.size > max(_ALWAYS_ALLOWED, _HEADROOM * max(map(np.size, usual))) or not np.isfinite(array).all():
        raise ValueError("too many numbers, or one that is not finite")
    if isinstance(usual[0], np.ndarray):
        return array.ravel() if usual[0].ndim == 1 and array.shape[1:] == (1,) else array
    are_counts = all(np.asarray(one).dtype.kind in "iub" for one in usual) and (array == array.round()).all()
    if not are_counts:
        return array.tolist()
    if np.abs(array).max(initial=0) > max(
        _ALWAYS_ALLOWED, _HEADROOM * max(np.abs(one).max(initial=0) for one in usual)
    ):
        raise ValueError("too large a count")
    return array.astype(int).tolist()
