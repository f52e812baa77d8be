"""Samples a word's uses, and looks at what stands around them."""

import numpy as np

from ..store.lexicon import DOCUMENT, SENTENCE
from ..store.view import CorpusView


def evenly_spread(size: int, most: int) -> np.ndarray:
    """At most `most` of the numbers below `size`."""
    count = min(size, most)
    return np.arange(count) * size // max(count, 1)


def sample_positions(corpus: CorpusView, word: int, most: int) -> np.ndarray:
    """At most `most` of the word's positions, spread evenly over the corpus."""
    positions = corpus.positions_of(word)
    return positions[evenly_spread(len(positions), most)]


def is_capitalised(corpus: CorpusView, positions: np.ndarray) -> np.ndarray:
    """Whether each token has a capital that the start of a sentence does not explain."""
    types, places = np.unique(corpus.types_at(positions), return_inverse=True)
    has_capital = np.array([corpus.form_of(t)[:1].isupper() for t in types.tolist()], bool)
    return has_capital[places] & ~np.isin(corpus.units_at(positions - 1), (SENTENCE, DOCUMENT))


def units_around(corpus: CorpusView, positions: np.ndarray, reach: int) -> np.ndarray:
    """A row for each position, with the units up to `reach` tokens away on each side.

    Places beyond the ends of its document hold a marker.
    """
    places = positions[:, None] + np.arange(-reach, reach + 1)
    documents, starts = corpus.documents_at(positions)[:, None], corpus.document_starts
    return corpus.units_at(places.clip(starts[documents], starts[documents + 1]))
