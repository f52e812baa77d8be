"""The view of a corpus, narrowed to some of its documents."""

from dataclasses import replace

import numpy as np

from ..base.kernels import kernel
from .view import CorpusView


class PartView(CorpusView):
    """Positions and units keep their numbers. Only where words occur, and how often, changes."""

    def __init__(self, whole: CorpusView, selected: np.ndarray) -> None:
        vars(self).update(vars(whole))
        self.selected = selected
        units, size = whole.stream.units, len(whole.lexicon.counts)
        self.lexicon = replace(whole.lexicon, counts=_counts(units, self.stretches(), size))

    def positions_of_range(self, first: int, end: int) -> np.ndarray:
        positions = super().positions_of_range(first, end)
        return positions[self.includes(positions)]

    def position_counts(self, end: int) -> np.ndarray:
        return (self.lexicon.counts * self.lexicon.is_content)[:end]


@kernel
def _counts(units: np.ndarray, stretches: np.ndarray, size: int) -> np.ndarray:
    counts = np.zeros(size, np.int64)
    for start, end in stretches:
        for unit in units[start:end]:
            if unit >= 0:
                counts[unit] += 1
    return counts
