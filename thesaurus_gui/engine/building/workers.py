"""Where a build's tasks run: in a thread, in spawned processes, or on a Dask cluster."""

import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from ..base.errors import Message, Remedy, ThesaurusError
from ..base.spawning import spawned

SCHEDULER_TIMEOUT = 5  # seconds
MOST_JOBS_ON_WINDOWS = 61  # It cannot wait on more processes at once.


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    try:
        with spawned(jobs) as pool:
            yield pool
    except BrokenProcessPool:
        raise ThesaurusError(
            Message(
                "A worker process ended unexpectedly, perhaps for lack of memory. "
                "Nothing was changed.",
                Remedy("To start fewer workers", "jobs"),
            )
        ) from None


@contextmanager
def one_thread() -> Iterator[Executor]:
    pool = ThreadPoolExecutor(1)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ThesaurusError(
            "A build on a cluster needs Dask. Install this program with its 'dask' extra."
        ) from None
    try:
        client = Client(address, timeout=SCHEDULER_TIMEOUT, set_as_default=False)
    except (OSError, ValueError):
        raise ThesaurusError(
            f"No Dask scheduler answers at {address}. Start one with 'dask scheduler', and give "
            "the address that it prints."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=4 * SCHEDULER_TIMEOUT)
        except TimeoutError:
            raise ThesaurusError(
                f"The scheduler has no workers. Start some with 'dask worker {address}'."
            ) from None
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise ThesaurusError("Dask workers keep dying on one task. See their logs.") from None
