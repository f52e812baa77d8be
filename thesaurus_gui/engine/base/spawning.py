"""Worker processes, for work that would stall the window or leave its memory in use."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType

# Nearly all that a worker makes is kept or has no cycle, so collecting often only costs time.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Holds Ctrl-C back while a worker is started.

    The worker inherits this, so Ctrl-C cannot interrupt its imports and print a traceback. The
    parent receives the signal afterwards, and ends its workers itself.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker(SpawnProcess):
    def start(self) -> None:
        # A spawned process normally imports the main script again. Hiding that script means that a
        # user's program needs no `if __name__ == "__main__"`, and that a worker never loads Qt.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            with _ctrl_c_blocked():
                super().start()
        finally:
            sys.modules["__main__"] = main


class _Context(SpawnContext):
    Process = _Worker


def _follow_parent(lifeline: Connection) -> None:
    """Ends this worker when the parent's end of the pipe closes, as it does if the parent dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def spawned(jobs: int) -> Iterator[Executor]:
    """The workers end with the block, even in the middle of a task."""
    lifeline, held = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, _Context(), _follow_parent, (lifeline,))
    try:
        yield pool
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()
