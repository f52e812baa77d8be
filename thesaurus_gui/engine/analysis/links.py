"""Relations between tokens, listed once each, and the corpus's form of them: by token."""

from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError
from ..base.kernels import kernel
from ..store.arrays import Strings
from ..store.corpus import MOST_RELATIONS


class Links(NamedTuple):
    dependents: np.ndarray
    heads: np.ndarray
    kinds: np.ndarray  # Per link, an index into `names`.
    names: list[tuple[str, str]]  # From the dependent's side, and from the head's.

    @classmethod
    def of(cls, rows: list[tuple[int, int, int]], names: list[tuple[str, str]]) -> "Links":
        dependents, heads, kinds = np.array(rows, np.int32).reshape(-1, 3).T
        return cls(dependents, heads, kinds, names)

    def by_token(self, token_count: int) -> tuple[np.ndarray, np.ndarray, Strings]:
        """A corpus's `link_starts`, `links` and `relations`."""
        relations = sorted({name for pair in self.names for name in pair})
        if len(relations) > MOST_RELATIONS:
            raise ThesaurusError(f"The corpus has more than {MOST_RELATIONS:,} kinds of relation.")
        numbers = {name: number for number, name in enumerate(relations)}
        sides = np.array([[numbers[name] for name in pair] for pair in self.names], np.int16)
        dependents, heads, kinds = (np.ascontiguousarray(column, np.int32) for column in self[:3])
        starts, links = _by_token(dependents, heads, kinds, sides.reshape(-1, 2), token_count)
        return starts, links, Strings.of(relations)


NO_LINKS = Links.of([], [])


@kernel
def _by_token(
    dependents: np.ndarray, heads: np.ndarray, kinds: np.ndarray, sides: np.ndarray, tokens: int
) -> tuple[np.ndarray, np.ndarray]:
    starts = np.zeros(tokens + 2, np.int32)
    for link in range(len(kinds)):
        starts[dependents[link] + 2] += 1
        starts[heads[link] + 2] += 1
    for token in range(tokens):
        starts[token + 2] += starts[token + 1]
    links = np.empty((2 * len(kinds), 2), np.int16)
    for link in range(len(kinds)):
        here, there = dependents[link], heads[link]
        for side in range(2):
            row = starts[here + 1]
            links[row, 0], links[row, 1] = there - here, sides[kinds[link], side]
            starts[here + 1] += 1
            here, there = there, here
    return starts[:-1], links
