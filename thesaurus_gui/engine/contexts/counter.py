"""Counts and finds the contexts of words, for one choice of contexts in one thesaurus."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.arrays import read_only
from ..store.streams import Reach, Text
from .keys import relation_of
from .scanners import EACH_ONCE, Scanner, Tally
from .tally import add_up

_CONTEXTS_AT_ONCE = 2**19  # Few enough to stay in the processor's cache.
# For each use of a context: the position of the word, that of its context, and the context's key.
Uses = tuple[np.ndarray, np.ndarray, np.ndarray]


@dataclass(frozen=True, eq=False)
class ContextCounter:
    """Runs the scanners of the chosen context types, and joins what they find."""

    key: str  # Names the table in the cache. Counters with the same key give the same table.
    scanners: list[Scanner]
    relations: list[str]
    in_focus: np.ndarray  # For each headword, whether the table has a row for it.

    @property
    def width(self) -> int:
        """About how many contexts a token has at most."""
        return sum(scanner.width for scanner in self.scanners)

    @property
    def reach(self) -> Reach:
        tokens, links = zip(*(scanner.reach for scanner in self.scanners), strict=True)
        return Reach(max(tokens), any(links))

    @property
    def batch_size(self) -> int:
        """How many tokens to scan at once."""
        return max(_CONTEXTS_AT_ONCE // self.width, 1)

    @cached_property
    def _owners(self) -> dict[int, Scanner]:
        return {
            number: each for each in self.scanners for number in each.relations.ravel().tolist()
        }

    @cached_property
    def has_word_contexts(self) -> np.ndarray:
        """Per relation, whether its contexts are single units."""
        owners = map(self._owners.get, range(len(self.relations)))
        return np.array([bool(scanner and scanner.has_word_contexts) for scanner in owners], bool)

    def scanner_of(self, key: int) -> Scanner:
        return self._owners[relation_of(key)]

    def _batches(self, positions: np.ndarray) -> Iterator[np.ndarray]:
        for start in range(0, len(positions), self.batch_size):
            yield read_only(positions[start : start + self.batch_size])

    def count(self, text: Text, positions: np.ndarray, word_starts: np.ndarray) -> Tally:
        """Each word's distinct contexts, in order of first use, with their counts.

        `word_starts` divides the positions among the words. The positions of one very frequent word
        are counted in batches, to bound the memory.
        """
        if len(word_starts) > 2 or len(positions) <= self.batch_size:
            stream, places = text.around(read_only(positions), self.reach)
            return add_up([each.tally(stream, places, word_starts) for each in self.scanners])
        parts = [Tally(np.zeros(0, np.int64), EACH_ONCE, np.zeros(2, np.int64))]
        for batch in self._batches(positions):
            parts.append(self.count(text, batch, np.array([0, len(batch)])))
            if sum(len(part.keys) for part in parts[1:]) > len(parts[0].keys) + _CONTEXTS_AT_ONCE:
                parts = [add_up(parts)]
        return add_up(parts)

    def count_together(self, text: Text, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The keys and counts of the contexts of some tokens, taken as the uses of one word."""
        return self.count(text, positions, np.array([0, len(positions)]))[:2]

    def find(
        self, text: Text, positions: np.ndarray, keys: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Those of the positions that have one of the contexts, and where each one's context is.

        A position with several of the contexts is listed once.
        """
        owners, others, _ = self._gathered("find_any", text, positions, keys)
        owners, first = np.unique(owners, return_index=True)
        return owners, others[first]

    def uses(self, text: Text, positions: np.ndarray, keys: np.ndarray) -> Uses:
        """Every time that `count` would count one of the contexts, in the order of the corpus."""
        found = self._gathered("find", text, positions, keys)
        owners, others, found_keys = found[:, np.argsort(found[0], kind="stable")]
        return owners, others, found_keys

    def _gathered(
        self, method: str, text: Text, positions: np.ndarray, keys: np.ndarray
    ) -> np.ndarray:
        relations = np.unique(relation_of(keys))
        scanners = [each for each in self.scanners if np.isin(each.relations, relations).any()]
        found = [np.zeros((3, 0), np.int64)]
        for batch in self._batches(positions) if scanners else ():
            stream, places = text.around(batch, self.reach)
            for scanner in scanners:
                uses, distances, found_keys = getattr(scanner, method)(stream, places, keys)
                found.append(np.array([batch[uses], batch[uses] + distances, found_keys]))
        return np.concatenate(found, axis=1)

    def has_nearby_fillers(self, keys: np.ndarray) -> np.ndarray:
        """For each key, whether its filler is one word that stands close to the token."""
        near = [
            s.relations.ravel() for s in self.scanners if s.has_word_contexts and not s.dimensions
        ]
        return np.isin(relation_of(keys), np.concatenate([np.zeros(0, int), *near]))
