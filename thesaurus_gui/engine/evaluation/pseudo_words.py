"""The pseudo-word test of Dagan, Lee and Pereira, which needs no gold file.

A fifth of the sentences is held out. For each of their verb-object pairs that the rest never shows,
similar nouns must prefer the true verb to another one of like frequency.
"""

from pathlib import Path
from tempfile import mkdtemp

import numpy as np

from ..base.errors import ThesaurusError
from ..base.progress import Progress, silent
from ..base.threads import thread_map
from ..contexts.counting import write_table
from ..contexts.keys import unit_of
from ..contexts.table import Table
from ..contexts.types import Contexts
from ..estimation.estimate import neighbor_weights
from ..model.model import Model
from ..similarity.index import Index
from ..similarity.measures import Measure
from ..similarity.row_figures import FigureWriter
from ..similarity.space import Space
from ..similarity.transposed import load_transposed, write_transposed
from ..similarity.weightings import Statistics
from ..store.keeper import Keeper

HELD_OUT = 0.2
MOST_NOUNS = 1_000  # The most frequent objects are tested, as in the paper.
FEWEST_TRIALS = 10
_OBJECTS = Contexts("classic", only=("object-of",))


class PseudoWordTest:
    def __init__(self, model: Model, scratch: Path) -> None:
        from scipy.sparse import csr_array

        if "object-of" not in model.corpus.relations:
            raise ThesaurusError(
                "The pseudo-word test needs a corpus with verbs and their objects."
            )
        if not model.has_text:
            raise ThesaurusError("The pseudo-word test needs the text, and this has only counts.")
        self._model, self._scratch = model, scratch
        lexicon, self._markers = model.lexicon, model.corpus.sentence_markers()
        self._is_held = np.random.default_rng(0).random(len(self._markers)) < HELD_OUT

        def nouns_by_verbs(held: bool) -> "csr_array":
            table = self._table(_OBJECTS, held)
            cells = (
                table.counts.whole().astype(float),
                unit_of(table.keys[table.columns.whole()]),
                table.row_starts,
            )
            return csr_array(cells, (lexicon.headwords, lexicon.frequent)).sorted_indices()

        seen, held = nouns_by_verbs(False), nouns_by_verbs(True).tocoo()
        noun_counts, verb_counts = seen.sum(axis=1), seen.sum(axis=0)
        self._verbs_given_nouns = (seen / noun_counts.clip(min=1)[:, None]).T.tocsr()
        by_frequency = np.argsort(-verb_counts, kind="stable")[
            : np.count_nonzero(verb_counts) // 2 * 2
        ]
        rivals = np.full(lexicon.frequent, -1)
        rivals[by_frequency] = by_frequency.reshape(-1, 2)[:, ::-1].ravel()
        frequent = np.argsort(-noun_counts, kind="stable")[
            : min(MOST_NOUNS, np.count_nonzero(noun_counts))
        ]
        usable = np.isin(held.row, frequent) & (rivals[held.col] >= 0)
        trials = np.array([held.row, held.col, rivals[held.col]])[:, usable]
        if trials.size:
            trials = trials[:, seen[trials[0], trials[1]] + seen[trials[0], trials[2]] == 0]
        self._nouns, self._verbs, self._rivals = trials
        if len(self._nouns) < FEWEST_TRIALS:
            raise ThesaurusError(
                "The corpus has too few verb-object pairs for the pseudo-word test."
            )

    def _new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._scratch))

    def _table(self, contexts: str | Contexts, held: bool) -> Table:
        model, folder = self._model, self._new_folder()

        def is_chosen(positions: np.ndarray) -> np.ndarray:
            is_held = self._is_held[np.searchsorted(self._markers, positions) - 1]
            return np.asarray(is_held == held) & model.corpus.includes(positions)

        write_table(model.counter(contexts), model.corpus, model.memory, silent, folder, is_chosen)
        return Table.load(folder)

    def statistics(self, contexts: str | Contexts) -> Statistics:
        """The table of the sentences that were not held out, so that no test pair leaks into it."""
        model = self._model
        return model.statistics_of(self._table(contexts, False), model.counter(contexts))

    def _index(self, space: Space) -> Index:
        folder, memory = self._new_folder(), self._model.memory
        figures = FigureWriter(space.weigher)
        write_transposed(space.statistics, memory, figures.add, folder, silent)
        figures.write(folder, silent)
        transposed = load_transposed(space.statistics, folder)
        return Index(space.weigher, transposed, Keeper(2 * memory), folder)

    def figures(
        self, statistics: Statistics, measure: Measure, progress: Progress
    ) -> dict[str, float | None]:
        space = Space(statistics, measure, self._index)
        _ = space.index

        def errors(noun: int) -> float:
            estimates = self._verbs_given_nouns @ neighbor_weights(space, noun)
            true, rival = (
                estimates[verbs[self._nouns == noun]] for verbs in (self._verbs, self._rivals)
            )
            return float((true < rival).sum() + (true == rival).sum() / 2)

        nouns, total = np.unique(self._nouns).tolist(), 0.0
        for done, count in enumerate(thread_map(errors, nouns)):
            progress("Testing pseudo-words", done / len(nouns))
            total += count
        return {"error": total / len(self._nouns), "trials": len(self._nouns)}
