"""The same work for many students, on all cores, with a progress bar."""

import concurrent.futures
import contextvars
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from grader.messages import grading as grading_words

T = TypeVar("T")
R = TypeVar("R")

_work: Callable[[Any], Any]
# In place of a progress bar, a thread may be told the label, how many are done, and how many there are.
watcher: contextvars.ContextVar[Callable[[str, int, int], None] | None] = contextvars.ContextVar(
    "watcher", default=None
)


class WorkerLostError(Exception):
    """A worker process was killed, as by a lack of memory."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def each(work: Callable[[T], R], items: Sequence[T], label: str, jobs: int | None = None) -> Iterator[R]:
    """`work` on every item, in order. Each worker keeps its own copy of `work`, so that may hold warm state."""
    workers = min(jobs or cores(), len(items), 60)
    # Each student's variant ends as a cycle that holds arrays, so collect often, and only among what is new.
    if workers > 1 or len(items) > 10:  # the desk comes here for single students, many times
        gc.freeze()
    gc.set_threshold(5_000)
    if workers <= 1:
        yield from _with_progress(map(work, items), len(items), label)
        return
    # A fork would copy the locks that other threads hold, as the desk's do.
    can_fork = sys.platform == "linux" and hasattr(os, "fork") and watcher.get() is None
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = concurrent.futures.ProcessPoolExecutor(workers, context, _start, (work,))
    try:
        chunk = max(1, min(4, len(items) // (25 * workers)))
        yield from _with_progress(pool.map(_call, items, chunksize=chunk), len(items), label)
    except BaseException as error:
        for worker in multiprocessing.active_children():
            worker.kill()
        if isinstance(error, concurrent.futures.BrokenExecutor):
            raise WorkerLostError(grading_words.WORKER_LOST) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def _call(item: Any) -> Any:
    return _work(item)


def _with_progress(results: Iterator[R], count: int, label: str) -> Iterator[R]:
    if tell := watcher.get():
        return _told(results, count, label, tell)
    if not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    return iter(track(results, label, total=count, console=Console(stderr=True), transient=True))


def _told(results: Iterator[R], count: int, label: str, tell: Callable[[str, int, int], None]) -> Iterator[R]:
    tell(label, 0, count)
    for done, result in enumerate(results, 1):
        tell(label, done, count)
        yield result
