"""How words or terms are used: as names, as units, or outside running prose."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from ..base.kernels import kernel
from ..base.progress import Progress
from ..model.model import Model
from ..store.stored import Stored, expect
from ..words.spellings import NEARLY_ALWAYS
from .marks import MARKS, marked_pieces

_LOCAL_NAME_SHARE = 0.6
_NAME_SHARE_BY_TAGS = 1 / 3  # A tagger that has no capitals to go by misses many names.
_UNIT_SHARE = 1 / 3
_DETERMINER_SHARE = 0.015
_PROSE_SHARE = 0.25  # Of what is usual in the corpus, which may have no prose at all.
CHANCE = 2  # So many uses prove nothing.


@dataclass(frozen=True, eq=False)
class MarkCounts(Stored):
    """For each word or term, its uses, and how many of them have each of the `MARKS`."""

    uses: np.ndarray
    in_prose: np.ndarray
    named: np.ndarray
    plain: np.ndarray
    after_name: np.ndarray
    after_number: np.ndarray
    before_number: np.ndarray
    before_numeral: np.ndarray

    @classmethod
    def of(cls, items: np.ndarray, marks: np.ndarray, size: int) -> Self:
        """From the number and the marks of each use."""
        figures = np.zeros((size, 1 + len(MARKS)), np.int64)
        _tally(items, marks, np.array([[0, len(items)]]), figures)
        return cls(*figures.T)

    def are_units(self) -> np.ndarray:
        return self.after_number > _UNIT_SHARE * self.uses + CHANCE

    def are_determiners(self) -> np.ndarray:
        """For adjectives: "last" and "next" come before a numeral, as no describing one does."""
        return self.before_numeral > _DETERMINER_SHARE * self.uses + CHANCE

    def are_labels(self, words: Self) -> np.ndarray:
        """Whether each is mostly in tables and headings, and far more so than all `words` are."""
        usual = words.in_prose.sum() / max(words.uses.sum(), 1)
        return self.in_prose + CHANCE < _PROSE_SHARE * usual * self.uses


def word_usage(model: Model) -> MarkCounts:
    """That of the headwords. Without text, all figures are 0."""
    size = model.lexicon.headwords
    figures = np.zeros((size, 1 + len(MARKS)), np.int64)

    def make(folder: Path, progress: Progress) -> None:
        for (start, _, stretches), units, marks in marked_pieces(model):
            progress("Telling names from words", start / model.corpus.size)
            _tally(units, marks, stretches, figures)
        MarkCounts(*figures.T.copy()).save(folder)

    def load(folder: Path) -> MarkCounts:
        found = MarkCounts.load(folder)
        for field in fields(found):
            expect(getattr(found, field.name), np.int64, (size,))
        return found

    return model.cached("usage of words", make, load) if model.has_text else MarkCounts(*figures.T)


def which_are_names(model: Model) -> np.ndarray:
    """For each headword, whether these documents use it as a name or title, whatever its tag."""
    usage, spread = word_usage(model), model.dispersion()
    # A capital in a few documents shows a character, "Mr. Bull". In many, it may be for respect.
    is_local = 4 * (spread.most + spread.next_most) > usage.uses
    share = np.where(is_local, _LOCAL_NAME_SHARE, NEARLY_ALWAYS)
    if model.manifest.settings.written_in.capitalises_nouns:
        share[:] = _NAME_SHARE_BY_TAGS
    return model.lexicon.is_name | (usage.named > share * (usage.named + usage.plain))


@kernel
def _tally(
    items: np.ndarray, marks: np.ndarray, stretches: np.ndarray, figures: np.ndarray
) -> None:
    for start, end in stretches:
        for at in range(start, end):
            if 0 <= items[at] < len(figures):
                figures[items[at], 0] += 1
                for bit in range(len(MARKS)):
                    figures[items[at], 1 + bit] += marks[at] >> bit & 1
