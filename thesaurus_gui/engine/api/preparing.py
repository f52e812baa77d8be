"""Does at set-up what each first use would otherwise wait for."""

import tempfile
from contextlib import nullcontext
from pathlib import Path

from ..base.kernels import start_compiler, stop_standing_in
from ..base.prepared import is_marked, mark
from ..base.progress import Progress, part_of, silent
from ..base.resources import has_lasting_cache
from ..base.threads import CORES
from ..building import workers
from ..model.general import GENERAL_ENGLISH
from ..reading.sources import sample_sources
from ..similarity.ranking import Filter
from .thesaurus import Thesaurus

_PREPARED = "everything"
_DOCUMENTS = 6  # Of the sample. That is enough for every tool to have work.
_WORD, _OTHER = "government", "nation"
_SENTENCE = "The [government] of a free people must keep its word."


def _compile_for_texts() -> None:
    """numba compiles a kernel for the arrays that it meets, so each tool is really used."""
    stop_standing_in()
    texts = [each.path for each in sample_sources()[-_DOCUMENTS:]]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name, "thesaurus")
        with Thesaurus.build(
            texts, folder, jobs=1, phrases=True, drop_duplicates=True
        ) as thesaurus:
            _use_tables(thesaurus)
            _use_text(thesaurus)
            thesaurus.export(Path(name, "words.csv"), "csv")


def _use_text(thesaurus: Thesaurus) -> None:
    for contexts in ("trigram", "nearest", "sentence", "occurrence", "topic:10"):
        thesaurus.neighbors(_WORD, contexts=contexts)
    thesaurus.examples(_WORD)[:1]
    thesaurus.senses(_WORD, model=False)
    lines = thesaurus.find('[tag="JJ"] [tag="NN.*"]')
    lines.sorted_by("left")[:1], lines.count_by("lemma"), lines.collocates()
    thesaurus.find("of the")[:1]
    first, second = thesaurus.divided()
    first.keywords(second), first.keywords(second, terms=True), first.word_list()


def _use_tables(thesaurus: Thesaurus) -> None:
    thesaurus.prepare_writing(model=False)
    thesaurus.suggest(_SENTENCE, model=False)
    thesaurus.neighbors(_WORD, "avg-kl", allowed=Filter(min_count=1))
    thesaurus.explain(_WORD, _OTHER), thesaurus.sketch(_WORD), thesaurus.card(_WORD, _OTHER)


def prepare_program(progress: Progress = silent) -> None:
    """Compiles the kernels, and unpacks General English and the tables of the English language."""
    if is_marked(_PREPARED):
        return
    has_help = CORES > 1 and has_lasting_cache()
    with workers.processes(1) if has_help else nullcontext() as pool:
        compiling = pool and pool.submit(_compile_for_texts)
        start_compiler()
        stop_standing_in()
        with Thesaurus.open(GENERAL_ENGLISH) as english:
            _use_tables(english.reporting_to(part_of(progress, 0, 0.4)))
        progress("Compiling", 0.5)
        compiling.result() if compiling else _compile_for_texts()
    mark(_PREPARED)
