"""One generation of a thesaurus, opened and checked, with its tables made on first use."""

from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Self

from ..base.progress import Progress, part_of, silent
from ..contexts.catalog import ContextCatalog
from ..contexts.counter import ContextCounter
from ..contexts.keys import relation_of
from ..contexts.scanners import GivenCounts
from ..contexts.table import Table, write_table
from ..contexts.types import Contexts
from ..contexts.wording import ContextLabel
from ..similarity.index import Index, load_index, write_index
from ..similarity.measures import Measure
from ..similarity.space import Space
from ..similarity.weightings import Statistics
from ..store.cache import CAP_PER_TOKEN, SMALLEST_CAP, Cache
from ..store.lexicon import POS_CODES
from ..store.manifest import DAMAGE, Manifest, damaged
from ..store.view import CorpusView
from ..words.lookup import Lookup

DEFAULT_MEMORY = 2**29


class Model:
    """An open thesaurus, as the engine's tools see it. Several threads may query it at once."""

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        memory: int = DEFAULT_MEMORY,
        cache_cap: int | None = None,
    ) -> None:
        self.folder, self.manifest, self.memory = folder, manifest, memory
        self.generation = folder / manifest.generation
        try:
            self.corpus = corpus = CorpusView(self.generation)
            self.lexicon = lexicon = corpus.lexicon
            self._given = (
                GivenCounts.load(self.generation / "counts") if manifest.is_table else None
            )
            if self._given:
                self._given.check(len(lexicon.names), len(corpus.relations))
        except DAMAGE as error:
            raise damaged(folder, error) from None
        self.lookup = Lookup(lexicon, manifest)
        self.catalog = ContextCatalog(corpus, self.lookup, self._given)
        self._counter_for = lru_cache(32)(self.catalog.counter_for)
        default_cap = max(SMALLEST_CAP, CAP_PER_TOKEN * corpus.size)
        self._cache = Cache(folder, manifest.generation, cache_cap or default_cap)
        self._progress: Progress = silent

    def reporting_to(self, progress: Progress) -> Self:
        """A copy that shares all tables, and tells `progress` when a query has to make one."""
        twin = copy(self)
        twin._progress = progress
        return twin

    def counter(self, contexts: str | Contexts) -> ContextCounter:
        return self._counter_for(Contexts(contexts) if isinstance(contexts, str) else contexts)

    def statistics(self, contexts: str | Contexts, progress: Progress | None = None) -> Statistics:
        """The table of counts for these contexts. It is counted now unless the cache has it."""
        progress = progress or self._progress
        counter, lexicon, corpus = self.counter(contexts), self.lexicon, self.corpus

        def make(folder: Path) -> None:
            write_table(counter, corpus.stream, self._given or corpus, progress, folder)
            corpus.release()

        def load(folder: Path) -> Statistics:
            table = Table.load(folder)
            table.check(lexicon.headwords, counter)
            return Statistics(table, counter, lexicon)

        return self._cache.get(counter.key, make, load)

    def space(
        self, measure: Measure, contexts: str | Contexts, progress: Progress | None = None
    ) -> Space:
        """That table under a measure. Its index is made or loaded at the first search."""
        progress = progress or self._progress
        statistics = self.statistics(contexts, part_of(progress, 0, 0.6))

        def index(space: Space) -> Index:
            return self._cache.get(
                (self.counter(contexts).key, measure.weighting.formula, space.other_scaling),
                lambda folder: write_index(
                    statistics, space.weigh, self.memory, part_of(progress, 0.6, 1), folder
                ),
                lambda folder: load_index(folder, statistics.table),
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
