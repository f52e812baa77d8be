"""Whether one corpus or another uses some words more."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..keywords.keywords import check_comparable, counts_in
from ..model.model import Model

_EVEN_USES = 25  # So many uses are added, shared out by size, so that a handful proves nothing.


@dataclass(frozen=True)
class Leaning:
    """How often a corpus and its reference use a word. Those of several words can be added."""

    count: int
    reference_count: int
    share: float  # The corpus's share of the tokens of both.

    @property
    def ratio(self) -> float:
        """How many times as often it is used here, per token. It is nearer 1 for a rare word."""
        here = self.count / self.share + _EVEN_USES
        return here / (self.reference_count / (1 - self.share) + _EVEN_USES)

    def __add__(self, other: Self) -> Self:
        there = self.reference_count + other.reference_count
        return replace(self, count=self.count + other.count, reference_count=there)


def leanings(focus: Model, reference: Model, units: Sequence[int]) -> list[Leaning]:
    check_comparable(focus, reference)
    here, there = (max(each.manifest.tokens, 1) for each in (focus, reference))
    counts, others = focus.lexicon.counts, counts_in(reference.lexicon, focus.lexicon)
    return [Leaning(int(counts[unit]), int(others[unit]), here / (here + there)) for unit in units]
