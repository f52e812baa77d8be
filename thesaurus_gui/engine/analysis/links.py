"""The links found in a text, and their conversion to the form in which a corpus stores them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..base.arrays import Strings
from ..base.errors import ThesaurusError
from ..base.kernels import kernel
from ..store.corpus import MOST_RELATIONS


class Links(NamedTuple):
    """Each link is listed once, with the positions of its two tokens."""

    dependents: np.ndarray
    heads: np.ndarray
    kinds: np.ndarray  # Per link, an index into `names`.
    names: list[tuple[str, str]]  # Per relation, from the dependent's side and from the head's.

    @classmethod
    def of(cls, rows: list[tuple[int, int, int]], names: list[tuple[str, str]]) -> "Links":
        dependents, heads, kinds = np.array(rows, np.int32).reshape(-1, 3).T
        return cls(dependents, heads, kinds, names)

    def with_prepositions(self, prepositions: Mapping[str, str]) -> "Links":
        """Names relations after a contraction's preposition: "prep-object-of:de" for "du"."""

        def renamed(name: str) -> str:
            relation, colon, word = name.partition(":")
            return relation + colon + prepositions.get(word, word)

        return self._replace(names=[(renamed(one), renamed(other)) for one, other in self.names])

    def by_token(self, token_count: int) -> tuple[np.ndarray, np.ndarray, Strings]:
        """Lists each link under both its tokens: a corpus's `link_starts`, `links` and `relations`.

        A row of `links` holds the distance to the other token, and the number of the relation.
        """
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
    # A counting sort. `starts[token + 1]` is the token's next free row while the rows are filled,
    # and so ends up as the start of the next token.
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
