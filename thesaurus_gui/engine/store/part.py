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
        counts = np.zeros_like(whole.lexicon.counts)
        for start, end, stretches in self.pieces():
            _count(self.token_units.swept(start, end), stretches, counts)
        self.lexicon = replace(whole.lexicon, counts=counts)

    def positions_of(self, unit: int) -> np.ndarray:
        positions = super().positions_of(unit)
        return positions[self.includes(positions)]


@kernel
def _count(units: np.ndarray, stretches: np.ndarray, counts: np.ndarray) -> None:
    for start, end in stretches:
        for unit in units[start:end]:
            if unit >= 0:
                counts[unit] += 1
