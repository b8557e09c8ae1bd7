"""Spread independent jobs over the machine's cores."""

import gc
import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from rulepress.problems import BookError

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_WORKERS = 8
_task: tuple[Callable[[Any], Any], Sequence[Any]]
_long_works: list[int] = []  # the pipes on which long work in the background will answer
_is_long_work = False


def cores() -> int:
    """Count the cores that this process may use, which can be fewer than the machine has."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _free_cores() -> int:
    """Long work in the background has half of the cores. More workers would only copy memory."""
    answered, _, _ = select.select(_long_works, [], [], 0) if _long_works else ([], [], [])
    is_shared = _is_long_work or len(answered) < len(_long_works)
    return cores() // 2 if is_shared else cores()


def _can_fork() -> bool:
    return sys.platform == "linux" and cores() > 1 and threading.active_count() == 1


@contextmanager
def interrupts_deferred() -> Iterator[None]:
    """Keep Ctrl-C waiting, so that a process started in the block can get ready for it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def in_background(
    work: Callable[[], Result], *, is_long: bool = False
) -> Iterator[Callable[[], Result]]:
    """Start `work` on another core, and give a function that waits for its result.

    If that cannot be done, or fails, the function does the work itself.
    """
    global _is_long_work
    if not _can_fork():
        yield work
        return
    reading, writing = os.pipe()
    with interrupts_deferred():
        if not (child := os.fork()):
            try:
                _exit_on_interrupt()
                os.close(reading)
                _is_long_work = is_long
                with os.fdopen(writing, "wb") as pipe:
                    pipe.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))
            finally:
                os._exit(0)
    os.close(writing)

    def result() -> Result:
        try:
            return cast(Result, pickle.loads(answer.read()))
        except (EOFError, pickle.UnpicklingError):
            return work()

    if is_long:
        _long_works.append(reading)
    try:
        with os.fdopen(reading, "rb") as answer:
            yield result
    finally:
        if is_long:
            _long_works.remove(reading)
        os.waitpid(child, 0)  # with the pipe closed, it ends as soon as its work does


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], *, batch: int = 1
) -> Iterator[Result]:
    """Do as `map(work, jobs)` does. Workers are forked, so only the results must be picklable.

    Forking is safe only on Linux; elsewhere the jobs run one after another.
    """
    workers = min(_free_cores(), _MOST_WORKERS, len(jobs) // batch)
    if workers < 2 or not _can_fork():
        yield from map(work, jobs)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    global _task
    _task = work, jobs
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (os.getpid(),))
    try:
        with interrupts_deferred():
            results = pool.map(_run, range(len(jobs)), chunksize=batch)
        yield from results
    except BrokenProcessPool:
        raise BookError("a worker process was stopped; is the machine out of memory?") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_on_interrupt() -> None:
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _start_worker(parent: int) -> None:
    _exit_on_interrupt()
    gc.freeze()  # a search of what the parent made would only copy its memory

    def leave_if_orphaned(*_: object) -> None:
        if os.getppid() != parent:
            os._exit(1)

    # A killed build cannot stop its workers, so they look out for themselves.
    signal.signal(signal.SIGALRM, leave_if_orphaned)
    signal.setitimer(signal.ITIMER_REAL, 0.5, 0.5)


def _run(index: int) -> Any:
    work, jobs = _task
    return work(jobs[index])
