"""Cuts the table of the full thesaurus down to the cells that matter."""

from dataclasses import dataclass

import numpy as np

from thesaurus_gui.engine.base.arrays import Strings, starts_of
from thesaurus_gui.engine.contexts.keys import context_key, unit_of
from thesaurus_gui.engine.contexts.pruned import STEPS
from thesaurus_gui.engine.contexts.table import SMOOTHING, Table
from thesaurus_gui.engine.senses.substitutes import LOOSE_RELATIONS
from thesaurus_gui.engine.similarity.space import Space
from thesaurus_gui.engine.similarity.weightings import Cells
from thesaurus_gui.engine.store.block_arrays import BlockArray

from .packed_files import Arrays
from .words import Chosen


@dataclass(frozen=True)
class Pruning:
    """A row keeps its best cells, which make its neighbours, and its frequent ones.

    The frequent ones tell how well the word fits a sentence, however little they weigh.
    """

    best: int = 800
    frequent: int = 10
    frequent_if_loose: int = 30  # Loose contexts tell more of the topic than of the meaning.
    # A word with fewer uses than `rare_word` has little else than contexts that it had once. It
    # keeps those that all words together had at least `known_context` times.
    rare_word: int = 50
    known_context: int = 100


def _kept_cells(space: Space, word: int, frequent: np.ndarray, pruning: Pruning) -> np.ndarray:
    """`frequent` is the count that keeps a cell, for each column. It is infinite if none does."""
    columns, counts = space.table.row(word)
    cells = Cells(space.statistics, columns, counts, np.array([len(columns)]))
    is_rare = space.statistics.lexicon.counts[word] < pruning.rare_word
    is_enough = (counts > 1) | is_rare & (cells.f_context >= pruning.known_context)
    least = frequent[columns]
    worth = space.weigh(cells) * np.sqrt(np.log1p(counts)) * (is_enough & np.isfinite(least))
    place = len(worth) - pruning.best - 1
    return (worth > (np.partition(worth, place)[place] if place >= 0 else 0)) | (counts >= least)


def pruned_table(space: Space, chosen: Chosen, pruning: Pruning) -> Table:
    """The rows of the chosen headwords, with their units renumbered and their keys in order."""
    full, relations = space.table, len(space.statistics.relations)
    words = chosen.new_units(space.statistics.lexicon)[unit_of(full.keys)]
    is_loose = np.isin(space.statistics.relations, LOOSE_RELATIONS)[full.column_relations]
    frequent = np.where(is_loose, pruning.frequent_if_loose, pruning.frequent).astype(np.float32)
    frequent[words >= chosen.frequent] = np.inf
    # The lumps come after the full table's columns, one for each relation.
    keys = np.append(
        context_key(full.column_relations.astype(np.int64), words),
        context_key(np.arange(relations), chosen.left_out),
    )
    rows = []
    for word in chosen.headwords.tolist():
        columns, counts = full.row(word)
        kept = _kept_cells(space, word, frequent, pruning)
        lumps = np.bincount(full.column_relations[columns[~kept]], counts[~kept])
        columns = np.append(columns[kept], len(full.keys) + np.flatnonzero(lumps))
        order = np.argsort(keys[columns])
        rows.append((columns[order], np.append(counts[kept], lumps[lumps > 0])[order]))
    columns, counts = map(np.concatenate, zip(*rows, strict=True))
    used = np.flatnonzero(np.bincount(columns))
    used = used[np.argsort(keys[used])]
    new_columns = np.zeros(len(keys), np.uint32)
    new_columns[used] = np.arange(len(used))
    lump_totals = np.bincount(columns, counts, len(keys))[len(full.keys) :]
    return Table(
        row_starts=starts_of([len(row[0]) for row in rows]),
        columns=BlockArray.of(new_columns[columns]),
        counts=BlockArray.of(counts),
        keys=keys[used],
        column_totals=np.append(full.column_totals, lump_totals)[used],
        column_words=np.append(full.column_words, np.ones(relations))[used],
        column_entropies=np.append(full.column_entropies, np.zeros(relations))[used],
    )


def packed_relations(space: Space, grammar: list[str]) -> Arrays:
    """The relations, each with its total and smoothed total in the full table."""
    table, names = space.table, space.statistics.relations
    totals, smoothed = (
        np.bincount(table.column_relations, each, len(names))
        for each in (table.column_totals, table.column_totals**SMOOTHING)
    )
    return {
        "names": Strings.of(names),
        "grammar": Strings.of(grammar),
        "totals": totals,
        "smoothed": np.round(smoothed * STEPS),
    }
