"""What the sentence models make of a group of lines together."""

import numpy as np

from ..concordance.surroundings import evenly_spread
from ..neural.models import LoadedModels
from ..neural.runtime import unit_rows
from ..senses.model_vectors import place_of
from ..senses.word_lines import WordLines
from ..words.word import WordSense
from ..writing.model_reading import ModelReading
from ..writing.sources import Target
from .groups import sure_lines

LINES_READ = 4  # For the words that could fill their gap. The sorter has a vector for every line.


class GroupReading:
    def __init__(self, models: LoadedModels, lines: WordLines, group: WordSense) -> None:
        self.line_vectors = lines.vectors([*group.positions])
        self.vector = unit_rows(self.line_vectors.mean(axis=0))
        sure = np.array(group.positions)[sure_lines(group)]
        read = sure[evenly_spread(len(sure), LINES_READ)].tolist()
        self._readings = [ModelReading(models, place_of(lines.model.corpus, at)) for at in read]

    def fillers(self, target: Target) -> dict[str, float]:
        """A word that suits many of the lines a little comes before one that suits only one."""
        roots: dict[str, float] = {}
        for reading in self._readings:
            for word, share in reading.fillers(target).items():
                roots[word] = roots.get(word, 0) + share**0.5
        total = sum(each**2 for each in roots.values())
        return {word: roots[word] ** 2 / total for word in sorted(roots, key=lambda w: -roots[w])}
