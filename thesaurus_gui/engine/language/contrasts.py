"""A language's patterns and affixes that mark two words as opposites."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

_SHORTEST_STEM = 3  # letters


@dataclass(frozen=True)
class Contrasts:
    """The contents of an opposites.toml. The English one explains each field."""

    patterns: Mapping[str, float] = field(default_factory=dict)
    pairing: str = "X and Y"
    listing: str = "X , Y"
    conjunctions: Sequence[str] = ()
    negations: Sequence[str] = ()
    adjective_negations: Sequence[str] = ()
    negating_endings: Sequence[Sequence[str]] = ()
    opposed_prefixes: Sequence[Sequence[str]] = ()

    def is_negation(self, one: str, other: str, pos: str) -> bool:
        """Whether either word is the other with an affix that means "not"."""
        prefixes = [*self.negations, *(self.adjective_negations if pos in "ar" else ())]
        shorter, longer = sorted((one, other), key=len)
        if longer.endswith(shorter):
            return len(shorter) >= _SHORTEST_STEM and longer.removesuffix(shorter) in prefixes
        return any(
            plain.endswith(a) and negated == plain.removesuffix(a) + b
            for a, b in self.negating_endings
            for plain, negated in ((one, other), (other, one))
        )

    def have_opposed_prefixes(self, one: str, other: str) -> bool:
        """Whether the words differ only by such prefixes, as "import" and "export" do."""
        return any(
            one.startswith(a) and other == b + one[len(a) :] and len(one) >= len(a) + _SHORTEST_STEM
            for pair in self.opposed_prefixes
            for a, b in (pair, pair[::-1])
        )
