"""Samples a word's uses, and looks at what stands around them."""

import numpy as np

from ..model.model import Model
from ..store.lexicon import DOCUMENT, SENTENCE, Lexicon


def sample_positions(lexicon: Lexicon, word: int, most: int) -> np.ndarray:
    """Spread evenly over the word's uses."""
    positions = lexicon.positions_of(word)
    size = min(len(positions), most)
    return positions[np.arange(size) * len(positions) // max(size, 1)]


def is_capitalised(model: Model, positions: np.ndarray) -> np.ndarray:
    """Whether each token has a capital that the start of a sentence does not explain."""
    types, places = np.unique(model.corpus.tokens[positions], return_inverse=True)
    has_capital = np.array([model.corpus.types[t][:1].isupper() for t in types.tolist()], bool)
    return has_capital[places] & ~np.isin(model.lexicon.units[positions - 1], (SENTENCE, DOCUMENT))


def units_around(lexicon: Lexicon, positions: np.ndarray, reach: int) -> np.ndarray:
    """A row of units for each position, with markers beyond the ends of its document."""
    places = positions[:, None] + np.arange(-reach, reach + 1)
    documents, starts = lexicon.documents_at(positions)[:, None], lexicon.document_starts
    return lexicon.units[places.clip(starts[documents], starts[documents + 1])]
