"""Locks between processes. The system frees one when its holder ends, so none goes stale."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold a folder, or a file that exists only while it is held.

    On Windows, and on a file system that has no locks or is read-only, this holds nothing.
    """
    handle = None
    with suppress(OSError):
        while sys.platform != "win32" and handle is None:
            handle = _acquire(path, on_wait)
    try:
        yield
    finally:
        if handle is not None:
            with suppress(OSError):  # as it is for a folder
                path.unlink()
            os.close(handle)


def _acquire(path: Path, on_wait: Callable[[], None]) -> int | None:
    """`None` if the last holder deleted the file while this process waited for it."""
    import fcntl

    flags = os.O_RDONLY if path.is_dir() else os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW
    with ExitStack() as undo:
        undo.callback(os.close, handle := os.open(path, flags, 0o666))
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            on_wait()
            fcntl.flock(handle, fcntl.LOCK_EX)
        if not (path.exists() and os.path.samestat(os.fstat(handle), path.stat())):
            return None
        undo.pop_all()
    return handle
