"""Shortens the wait for the very first sentence, if nothing has compiled the kernels yet."""

from ..base.prepared import is_marked, mark
from ..base.resources import has_lasting_cache
from ..base.threads import CORES
from ..model.model import Model

ANALYSIS_COMPILED, BUILD_COMPILED = "analysis-compiled", "build-compiled"


def prepare_first_sentence(model: Model) -> None:
    """Has a worker compile the kernels of analysis, while this thread makes the model's index."""
    if CORES == 1 or is_marked(ANALYSIS_COMPILED) or is_marked(BUILD_COMPILED):
        return
    if not has_lasting_cache():
        return  # A worker would compile into a temporary folder of its own.
    from . import warm_up, workers

    with workers.processes(1) as pool:
        compiling = pool.submit(warm_up.compile_analysis)
        warm_up.compile_search(model)
        compiling.result()
    mark(ANALYSIS_COMPILED)
