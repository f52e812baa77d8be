"""Shortens the wait for the very first sentence, when no build has compiled the kernels yet."""

from collections.abc import Callable
from contextlib import suppress

from ..base.kernels import CORES
from ..base.resources import USER_FOLDERS, cache_folder
from . import warm_up, workers


def compile_analysis_beside(other_work: Callable[[], object]) -> None:
    """Has a worker compile the kernels of analysis, while this thread does other first work.

    If they are in the cache already, it does nothing, and does not call `other_work`.
    """
    mark = warm_up.compiled_mark().with_suffix(".analysis")
    if CORES == 1 or mark.exists() or warm_up.compiled_mark().exists():
        return
    if cache_folder() != USER_FOLDERS.user_cache_path:
        return  # A worker would compile into a temporary folder of its own.
    with workers.processes(1) as pool:
        compiling = pool.submit(warm_up.compile_analysis)
        other_work()
        compiling.result()
    with suppress(OSError):
        mark.touch()
