"""One generation of a thesaurus, opened and checked, with its tables made on first use."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ..base.errors import ThesaurusError
from ..base.progress import Progress, part_of, silent
from ..contexts.catalog import ContextCatalog
from ..contexts.counter import ContextCounter
from ..contexts.counting import write_given, write_table
from ..contexts.keys import relation_of
from ..contexts.scanners import GivenCounts
from ..contexts.table import Table
from ..contexts.types import Contexts
from ..contexts.wording import ContextLabel
from ..similarity.index import Index
from ..similarity.measures import Measure, parse_measure
from ..similarity.ready_index import (
    ReadyIndex,
    ReadyLists,
    is_worth_weighing_ahead,
    write_ready_lists,
)
from ..similarity.recommended import smallness
from ..similarity.row_figures import FigureWriter
from ..similarity.space import Space
from ..similarity.transposed import load_transposed, progress_in, write_transposed
from ..similarity.weigher import Weigher
from ..similarity.weightings import Statistics
from ..store.cache import CAP_PER_TOKEN, SMALLEST_CAP, Cache, Entry, Make
from ..store.damage import damaged, reading_generation
from ..store.keeper import Keeper
from ..store.lexicon import POS_CODES
from ..store.manifest import Manifest
from ..store.open_files import OpenFiles, opening_into
from ..store.streams import NO_TEXT
from ..store.view import CorpusView
from ..words.dispersion import Dispersion, write_dispersion
from ..words.lookup import Lookup
from .memo import Memo, Value
from .partners import Partners

if TYPE_CHECKING:
    from .documents import Documents

DEFAULT_MEMORY = 2**29


def _documents_of(corpus: CorpusView, folder: Path) -> "Documents":
    from .documents import Documents

    return Documents(corpus, folder)


class Model:
    """An open thesaurus, as the engine's tools see it. Several threads may query it at once."""

    where = ""  # What chose the documents, if this is a subcorpus.
    _table_type: type[Table] = Table
    _served_types: Mapping[str, Sequence[int]] | None = None

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        memory: int = DEFAULT_MEMORY,
        cache_cap: int | None = None,
    ) -> None:
        self.folder, self.manifest, self.memory = folder, manifest, memory
        self.reader = manifest.reader(folder)
        self.generation = self.reader.path
        self.files = OpenFiles(Keeper(2 * memory))
        with opening_into(self.files):
            corpus, self.given = self._load()
        self._read_from(corpus, Lookup(corpus.lexicon, manifest))
        self._documents = cache(partial(_documents_of, corpus, folder))
        self.cache = self._new_cache(cache_cap)
        self._memo = Memo()
        self.progress: Progress = silent

    def _read_from(self, corpus: CorpusView, lookup: Lookup) -> None:
        self.corpus, self.lexicon, self.lookup = corpus, corpus.lexicon, lookup
        self.catalog = ContextCatalog(corpus, lookup, self.given, self._served_types)
        self._counter_for = lru_cache(32)(self.catalog.counter_for)

    def _load(self) -> tuple[CorpusView, GivenCounts | None]:
        with reading_generation(self.folder):
            corpus = self.reader.view()
            if corpus.lexicon.headwords != self.manifest.words:
                raise ValueError("its words are those of another thesaurus")
            if not self.manifest.is_table:
                return corpus, None
            given = GivenCounts.load(self.generation / "counts", self.reader.suffix)
            given.check(len(corpus.lexicon.names), len(corpus.relations))
        return corpus, given

    def _new_cache(self, cap: int | None) -> Cache:
        default_cap = max(SMALLEST_CAP, CAP_PER_TOKEN * self.corpus.size)
        return Cache(self.folder, self.manifest.generation, cap or default_cap)

    def _write_table(self, counter: ContextCounter, folder: Path, progress: Progress) -> None:
        if self.given:
            write_given(counter, self.given, NO_TEXT, progress, folder)
        else:
            write_table(counter, self.corpus, self.memory, progress, folder)

    @property
    def name(self) -> str:
        return self.folder.resolve().name.removesuffix(".thesaurus") or "thesaurus"

    @property
    def documents(self) -> "Documents":
        return self._documents()

    @property
    def has_text(self) -> bool:
        """Without text, no word has any positions."""
        return not self.manifest.is_table

    def require_text(self) -> None:
        if not self.has_text:
            raise ThesaurusError(
                f"{self.name} has only counts and no text, so it has no lines or documents. "
                "Build a thesaurus from texts to search them."
            )

    @property
    def whole(self) -> "Model":
        """The whole thesaurus. It is this model, unless this is a subcorpus."""
        return self

    def cached(
        self,
        key: Hashable,
        make: Make,
        load: Callable[[Path], Entry],
        progress: Progress | None = None,
    ) -> Entry:
        """Something that is derived from the corpus, and is made only if the cache lacks it."""
        self.files.check()
        with opening_into(self.files):
            return self.cache.get(key, make, load, progress or self.progress)

    def remembered(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Something about one word that is kept in memory for a while. It must hold no model."""
        self.files.check()
        return self._memo.get(key, make)

    def close(self) -> None:
        """Closes the files and tables that it shares with its copies and subcorpora."""
        self.files.close()
        self.cache.forget()
        self._memo.clear()

    @property
    def judgements_folder(self) -> Path:
        return self.folder

    def stored_partners(self, word: int) -> Partners | None:
        """The word's precomputed partners, or None if they have to be found in the text."""
        return None

    def reporting_to(self, progress: Progress) -> Self:
        """A copy that shares all tables, and tells `progress` when a query has to make one."""
        twin = copy(self)
        twin.progress = progress
        return twin

    def dispersion(self, progress: Progress | None = None) -> Dispersion:
        headwords = self.lexicon.headwords
        if not self.has_text:
            return Dispersion.without_text(headwords)
        make, load = partial(write_dispersion, self.corpus), partial(Dispersion.open, headwords)
        return self.cached("dispersion", make, load, progress)

    def counter(self, contexts: str | Contexts) -> ContextCounter:
        return self._counter_for(Contexts(contexts) if isinstance(contexts, str) else contexts)

    def statistics(
        self, contexts: str | Contexts, progress: Progress | None = None, make: Make | None = None
    ) -> Statistics:
        """The table of counts for these contexts. Unless the cache has it, it is counted now.

        `make` writes the table in some other way.
        """
        counter = self.counter(contexts)

        def load(folder: Path) -> Statistics:
            table = self._table_type.load(folder)
            table.check(self.lexicon.headwords, counter)
            return self.statistics_of(table, counter)

        return self.cached(counter.key, make or partial(self._write_table, counter), load, progress)

    def statistics_of(self, table: Table, counter: ContextCounter) -> Statistics:
        tokens = self.manifest.tokens if self.has_text else 0
        # They outlast the task that asked for them, so they must not report to it.
        return Statistics(table, counter, self.lexicon, tokens, partial(self.dispersion, silent))

    def default_space(self) -> Space:
        return self.space(parse_measure("recommended"), "combined")

    def fitted_space(self) -> Space:
        """The default, but always with the constants of a large corpus.

        Replacements, senses and opposites were fitted to it, and weigh rare words themselves.
        """
        statistics = self.statistics("combined", part_of(self.progress, 0, 0.6))
        statistics = statistics.without_size if smallness(statistics) else statistics
        return self._space_of(statistics, parse_measure("recommended"), self.progress)

    def space(
        self, measure: Measure, contexts: str | Contexts, progress: Progress | None = None
    ) -> Space:
        """That table under a measure. Its index is made or loaded at the first search."""
        progress = progress or self.progress
        statistics = self.statistics(contexts, part_of(progress, 0, 0.6))
        return self._space_of(statistics, measure, progress)

    def _space_of(self, statistics: Statistics, measure: Measure, progress: Progress) -> Space:
        key = statistics.counter.key

        def ready_lists(weigher: Weigher, part: tuple[int, int]) -> ReadyLists:
            return self.cached(
                (key, measure.weighting.formula, statistics.tokens, part),
                partial(write_ready_lists, weigher, part, self.memory),
                partial(ReadyLists, statistics, self.files.keeper),
                progress_in(statistics, part, part_of(progress, 0.6, 1)),
            )

        def index(space: Space) -> Index | ReadyIndex:
            if is_worth_weighing_ahead(statistics, measure) and key == self.counter(Contexts()).key:
                return ReadyIndex(statistics, partial(ready_lists, space.weigher))
            figures = FigureWriter(space.weigher)
            transposed = self.cached(
                (key, "transposed"),
                partial(write_transposed, statistics, self.memory, figures.add),
                partial(load_transposed, statistics),
                part_of(progress, 0.6, 0.95),
            )
            return self.cached(
                (key, measure.weighting.formula, space.other_scaling, statistics.tokens),
                figures.write,
                partial(Index, space.weigher, transposed, self.files.keeper),
                part_of(progress, 0.95, 1),
            )

        return Space(statistics, measure, index)

    def describe(self, contexts: str | Contexts, key: int) -> ContextLabel:
        """A context's key in words."""
        counter = self.counter(contexts)
        relation = counter.relations[relation_of(key)]
        try:
            text, unit = counter.scanner_of(key).describe(key)
        except LookupError:
            raise damaged(self.folder, "a cached table names a word that is not there") from None
        if unit is None or unit >= self.lexicon.headwords:
            return ContextLabel(relation, text, "", text)
        return ContextLabel(
            relation, text, POS_CODES[self.lexicon.pos[unit]], self.lexicon.spellings[unit]
        )
