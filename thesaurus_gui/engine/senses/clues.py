"""The contexts that tell one sense of a word from its others."""

from dataclasses import dataclass

import numpy as np

from ..contexts.keys import relation_of, unit_of
from ..model.model import Model
from ..similarity.explanation import as_count
from .uses import Uses

CLUES = 8
WINDOW_CLUE_WEIGHT = 0.4  # Mere nearness is a weaker clue than a grammatical relation.
_WINDOWS = ("near", "left", "right")


@dataclass(frozen=True)
class Clue:
    """A context that tells one sense from the others."""

    relation: str
    context: str
    pos: str
    display: str
    count: float  # How often the word has this context, in all its senses.


def clues_of(model: Model, word: int, columns: np.ndarray, scores: np.ndarray) -> tuple[Clue, ...]:
    """The strongest contexts that are content words, each word once."""
    statistics = model.statistics("combined")
    keys = statistics.table.keys[columns]
    is_window = np.array([r.partition(":")[0] in _WINDOWS for r in statistics.relations], bool)
    scores = scores * np.where(is_window[relation_of(keys)], WINDOW_CLUE_WEIGHT, 1)
    words = unit_of(keys)
    is_content = model.lexicon.is_content[words] | model.manifest.is_table  # A table has no tags.
    usable = np.flatnonzero((scores > 0) & is_content & (words != word))
    clues: dict[str, Clue] = {}
    is_headword = word < model.lexicon.headwords
    own_columns, own_counts = statistics.table.row(word) if is_headword else np.zeros((2, 0))
    for at in usable[np.argsort(-scores[usable], kind="stable")].tolist():
        count = as_count(own_counts[own_columns == columns[at]].sum())
        clue = Clue(*model.describe("combined", int(keys[at])), count)
        clues.setdefault(clue.context, clue)
        if len(clues) == CLUES:
            break
    return tuple(clues.values())


def clue_scores(model: Model, uses: Uses, members: np.ndarray) -> np.ndarray:
    """For each context, how widespread it is in this sense and how rare elsewhere."""
    table, (columns, present, _) = model.statistics("combined").table, uses.contexts
    counts, spread = present[members].sum(axis=0), uses.spread(present, members)
    expected = counts.sum() * table.column_totals[columns] / table.total
    pmi = np.log2((spread + 0.1) / (expected + 0.1)).clip(min=0)
    return pmi * np.log2(spread + 0.5).clip(min=0) * (counts / present.sum(axis=0)) ** 2
