"""Where a text differs from its original."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .rope import Rope
from .word_diff import Difference


class Span(NamedTuple):
    """A range of the original, and the range of the text that stands for it."""

    old_start: int
    old_end: int
    start: int
    end: int


class Alignment:
    """Sorted differences, of which no two touch. It never changes, so threads may share it."""

    def __init__(self, differences: ArrayLike = ()) -> None:
        self._rows = np.asarray(differences, np.int64).reshape(-1, 3)
        old_starts, old_ends, lengths = self._rows.T
        # How far the text has moved before each difference, and after the last.
        self._shifts = np.concatenate([[0], np.cumsum(lengths - old_ends + old_starts)])
        self._starts = old_starts + self._shifts[:-1]
        self._ends = self._starts + lengths

    def __len__(self) -> int:
        return len(self._rows)

    def differences(self, first: int = 0, last: int | None = None) -> list[Difference]:
        return self._rows[first:last].tolist()

    def spans(self, first: int = 0, last: int | None = None) -> list[Span]:
        columns = (*self._rows.T[:2], self._starts, self._ends)
        return list(map(Span, *(column[first:last].tolist() for column in columns)))

    def deleted(self) -> NDArray[np.int64]:
        """The start and end of each range of the original that is gone, in one rising row."""
        return self._rows[self._rows[:, 0] < self._rows[:, 1], :2].ravel()

    def touching(self, start: int, end: int) -> tuple[int, int]:
        """The range of the differences that overlap or touch this range of the text."""
        return int(self._ends.searchsorted(start)), int(self._starts.searchsorted(end, "right"))

    def touching_original(self, start: int, end: int) -> tuple[int, int]:
        """Likewise for a range of the original."""
        old_starts, old_ends, _ = self._rows.T
        return int(old_ends.searchsorted(start)), int(old_starts.searchsorted(end, "right"))

    def shift(self, index: int) -> int:
        """How far the text before this difference has moved."""
        return int(self._shifts[index])

    def around(self, start: int, end: int, first: int, last: int) -> Span:
        """The least span that holds a range of the text and these differences."""
        if first < last:
            start, end = min(start, self._starts.item(first)), max(end, self._ends.item(last - 1))
        return Span(start - self._shifts.item(first), end - self._shifts.item(last), start, end)

    def kept(self, start: int, end: int) -> list[Span]:
        """What lies between the differences, in a range of the text."""
        first, last = self.touching(start, end)
        starts = [start, *self._ends[first:last].tolist()]
        ends = [*self._starts[first:last].tolist(), end]
        shifts = self._shifts[first : last + 1].tolist()
        return [
            Span(low - shift, high - shift, low, high)
            for low, high, shift in zip(starts, ends, shifts, strict=True)
            if low < high
        ]

    def spliced(self, first: int, last: int, differences: Sequence[Difference]) -> "Alignment":
        middle = np.array(differences, np.int64).reshape(-1, 3)
        return Alignment(np.concatenate([self._rows[:first], middle, self._rows[last:]]))

    def fits(self, original: str, text: Rope) -> bool:
        """Whether the two texts differ nowhere else."""
        bounds = np.concatenate([[0], self._rows[:, :2].ravel(), [len(original)]])
        return (
            min(np.diff(bounds).min(), self._rows.min(initial=0)) >= 0
            and len(original) + self._shifts.item(-1) == len(text)
            and all(
                text.matches(span.start, span.end, original, span.old_start)
                for span in self.kept(0, len(text))
            )
        )
