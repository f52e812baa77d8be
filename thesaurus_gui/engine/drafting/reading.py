"""What the sentence models make of several lines together."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..neural.runtime import unit_rows
from ..writing.model_reading import ModelReading
from ..writing.sources import Target


class PooledReading:
    def __init__(self, lines: Sequence[ModelReading]) -> None:
        self.lines = lines
        self.vector = unit_rows(np.mean([each.vector for each in lines], axis=0))

    def fillers(self, target: Target) -> dict[str, float]:
        """A word that suits many of the lines a little comes before one that suits only one."""
        roots = Counter[str]()
        for line in self.lines:
            roots.update({word: share**0.5 for word, share in line.fillers(target).items()})
        total = sum(each**2 for each in roots.values())
        return {word: root**2 / total for word, root in roots.most_common()}
