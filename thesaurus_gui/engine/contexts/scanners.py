"""Scanners list the contexts of tokens. There is one for each way of looking around a token."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..base.arrays import starts_of
from ..base.errors import ThesaurusError
from ..language.relations import CLASSIC, INVERSES
from ..store.corpus import SENTENCE_REACH
from ..store.stored import Stored, expect, expect_starts
from ..store.streams import Reach, Stream
from ..store.view import CorpusView
from . import scan_kernels
from .keys import (
    SECOND_UNIT_STEP,
    context_key,
    filler_of,
    first_keys,
    relation_of,
    second_unit_of,
    unit_of,
)
from .scan_kernels import Found

# A wide context type looks far from the word, and would give a huge table. By default it keeps only
# this many of the most frequent words as contexts.
WIDE_DIMENSIONS = 1_000
MOST_COOCCURRENCES = 2**24
EACH_ONCE = np.zeros(0)
# For each use of a context: the index of its token's position, the distance to it, and its key.
Hits = tuple[np.ndarray, np.ndarray, np.ndarray]


class Tally(NamedTuple):
    """The contexts of several words: those of word i are keys[starts[i]:starts[i + 1]].

    `amounts` has a count for each key. If it is `EACH_ONCE`, every key counts as 1.
    """

    keys: np.ndarray
    amounts: np.ndarray
    starts: np.ndarray


class Scanner:
    """A subclass lists its relations in `names`, and finds their contexts in `scan`."""

    names: list[str]
    # About how many contexts a token has at most. It decides how many are scanned at once.
    width = 4
    reach = Reach()
    dimensions: int | None = None  # How many context words it keeps by default. None is all.
    content_only = False  # Whether function words are left out of its contexts.
    has_word_contexts = True  # Whether each context's filler is a single unit.

    def prepare(self, corpus: CorpusView, relations: np.ndarray, kept: np.ndarray) -> None:
        """Sets the scanner up for one table.

        `relations` has the table's number for each of `names`, or -1 for one that is switched off.
        `kept` says which units may be context words.
        """
        self.corpus, self.lexicon = corpus, corpus.lexicon
        self.relations, self.first_keys = relations, first_keys(relations)
        self.kept = kept & self.lexicon.is_content if self.content_only else kept

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        """The contexts of the tokens at these positions, in the form that `Found` describes."""
        raise NotImplementedError

    def tally(self, stream: Stream, positions: np.ndarray, word_starts: np.ndarray) -> Tally:
        """The contexts of several words. `word_starts` divides the positions among them."""
        keys, _, starts = self.scan(stream, positions)
        return Tally(keys, EACH_ONCE, starts[word_starts])

    def find(self, stream: Stream, positions: np.ndarray, keys: np.ndarray) -> Hits:
        """Each time that a token at one of the positions has one of the contexts."""
        found, distances, starts = self.scan(stream, positions)
        hits = np.flatnonzero(np.isin(found, keys))
        return np.searchsorted(starts, hits, "right") - 1, distances[hits], found[hits]

    def find_any(self, stream: Stream, positions: np.ndarray, keys: np.ndarray) -> Hits:
        """Like `find`, but it need not list a position more than once."""
        return self.find(stream, positions, keys)

    def describe(self, key: int) -> tuple[str, int | None]:
        """A context's filler in words, and its unit if the filler is a single unit."""
        return self.lexicon.lemmas[unit_of(key)], unit_of(key)


class Nearby(Scanner):
    """The tokens, or only the content words, at each step to the left and to the right.

    `left` and `right` name the relation of each step, so steps that share a name are pooled.
    """

    def __init__(
        self,
        left: list[str],
        right: list[str],
        *,
        content_only: bool,
        steps_over_function_words: bool = False,
        crosses_sentences: bool = False,
        dimensions: int | None = None,
    ) -> None:
        self.names, self.width, self.dimensions = left + right, 2 * len(left), dimensions
        self.content_only, self._steps_over = content_only, steps_over_function_words
        # Markers use up no step, and a dropped sentence is all markers. So there must be a limit.
        self._farthest = (self.width + SENTENCE_REACH) * crosses_sentences
        self.reach = Reach(self._farthest + len(left) + 1 if crosses_sentences else 0)

    def prepare(self, corpus: CorpusView, relations: np.ndarray, kept: np.ndarray) -> None:
        super().prepare(corpus, relations.reshape(2, -1), kept)
        self._counted = self.lexicon.is_content | (not self._steps_over)

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        return scan_kernels.nearby(
            stream.units, positions, self.first_keys, self.kept, self._counted, self._farthest
        )


class Linked(Scanner):
    """Grammatical relations. With `classic`, only Dagan's five, and without their prepositions."""

    reach = Reach(links=True)

    def __init__(self, stored: list[str], classic: bool = False) -> None:
        five = {*CLASSIC, *map(INVERSES.get, CLASSIC)}
        bases = [name.partition(":")[0] for name in stored]
        self.names = [base * (base in five) for base in bases] if classic else stored

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        return scan_kernels.linked(
            stream.units, positions, self.first_keys, self.kept, stream.link_starts, stream.links
        )


class Pairs(Scanner):
    """The two units before a token, the two on either side of it, and the two after it."""

    names = ["two-before", "two-around", "two-after"]  # noqa: RUF012
    has_word_contexts = False

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        return scan_kernels.pairs(
            stream.units, positions, self.first_keys, self.kept, SECOND_UNIT_STEP
        )

    def describe(self, key: int) -> tuple[str, int | None]:
        first, second = (self.lexicon.lemmas[unit] for unit in (unit_of(key), second_unit_of(key)))
        is_around = relation_of(key) == self.relations[1]
        return f"{first} … {second}" if is_around else f"{first} {second}", None


class Nearest(Scanner):
    """The first noun, verb and adjective on each side of a token."""

    width = 6

    def __init__(self) -> None:
        self.names = [
            f"{pos}-{side}" for side in ("left", "right") for pos in ("noun", "verb", "adjective")
        ]

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        by_side = self.first_keys.reshape(2, -1)
        return scan_kernels.first_of_each(
            stream.units, positions, by_side, self.kept, self.lexicon.pos
        )


class Occurrence(Scanner):
    """The document that a token is in."""

    names = ["in-document"]  # noqa: RUF012
    has_word_contexts = False

    def scan(self, stream: Stream, positions: np.ndarray) -> Found:
        # Pasted sentences are in none of the corpus's documents.
        found = len(positions) * int(self.relations[0] >= 0 and not stream.is_pasted)
        keys = context_key(self.relations[0], stream.documents_at(positions[:found]))
        return keys, np.zeros(found, np.int32), np.arange(len(positions) + 1).clip(max=found)

    def describe(self, key: int) -> tuple[str, int | None]:
        return self.corpus.document_name(filler_of(key)), None


class SameDocument(Scanner):
    """The content words of the same document.

    Listing every pair of tokens would take too long, so this multiplies two sparse matrices: words
    by documents, and documents by context words.
    """

    names = ["same-document"]  # noqa: RUF012
    dimensions = WIDE_DIMENSIONS
    width = 32
    content_only = True

    def _bags(self, units: np.ndarray, start: int, text: Stream | CorpusView) -> Any:
        """A sparse matrix of how often each document uses each context word, in some tokens."""
        from scipy.sparse import csr_array

        # Markers are negative, and so index the three extra items at the end.
        is_context = np.append(self.kept, [False] * 3)
        places = np.flatnonzero(is_context[units] & (self.relations[0] >= 0))
        cells = text.documents_at(start + places), units[places]
        shape = len(text.document_starts), self.lexicon.frequent
        return csr_array((np.ones(len(places)), cells), shape)

    @cached_property
    def _corpus_bags(self) -> Any:
        from scipy.sparse import coo_array

        pieces = self.corpus.token_units.pieces()
        bags = [self._bags(units, start, self.corpus).tocoo() for start, units in pieces]
        counts, *cells = map(
            np.concatenate, zip(*((b.data, b.row, b.col) for b in bags), strict=True)
        )
        return coo_array((counts, tuple(cells)), bags[0].shape).tocsr()

    def _bags_of(self, stream: Stream) -> Any:
        return self._bags(stream.units, 0, stream) if stream.is_pasted else self._corpus_bags

    def tally(self, stream: Stream, positions: np.ndarray, word_starts: np.ndarray) -> Tally:
        from scipy.sparse import csr_array

        bags, words = self._bags_of(stream), len(word_starts) - 1
        rows = np.repeat(np.arange(words), np.diff(word_starts))
        uses = csr_array(
            (np.ones(len(rows)), (rows, stream.documents_at(positions))), (words, bags.shape[0])
        )
        units = stream.units[positions]
        own = self.kept[units] & (self.relations[0] >= 0)  # A token is not its own context.
        cells = uses @ bags - csr_array(
            (np.ones(own.sum()), (rows[own], units[own])), (words, bags.shape[1])
        )
        cells.sort_indices()
        keys = context_key(self.relations[0], cells.indices.astype(np.int64))
        return Tally(keys, cells.data, cells.indptr.astype(np.int64))

    def _pair_counts(self, stream: Stream, positions: np.ndarray, words: np.ndarray) -> np.ndarray:
        """For each position, how many other tokens of its document are among the words."""
        uses = self._bags_of(stream)[:, words].sum(axis=1)[stream.documents_at(positions)]
        return uses.astype(np.int64) - np.isin(stream.units[positions], words)

    def find(self, stream: Stream, positions: np.ndarray, keys: np.ndarray) -> Hits:
        """Such a context has no position, so every hit gets distance 0 and the first key."""
        keys = keys[relation_of(keys) == self.relations[0]]
        counts = self._pair_counts(stream, positions, unit_of(keys))
        if counts.sum() > MOST_COOCCURRENCES:
            raise ThesaurusError("There are too many lines. Choose one context word.")
        found = np.repeat(np.arange(len(positions)), counts)
        return found, np.zeros_like(found), np.resize(keys[:1], len(found))

    def find_any(self, stream: Stream, positions: np.ndarray, keys: np.ndarray) -> Hits:
        keys = keys[relation_of(keys) == self.relations[0]]
        found = np.flatnonzero(self._pair_counts(stream, positions, unit_of(keys)) > 0)
        return found, np.zeros_like(found), np.resize(keys[:1], len(found))


@dataclass(frozen=True, eq=False)
class GivenCounts(Stored):
    """The counts of a thesaurus that was loaded from a ready table, in a run for each unit."""

    starts: np.ndarray
    keys: np.ndarray
    amounts: np.ndarray

    def check(self, units: int, relations: int) -> None:
        expect(self.keys, np.int64, None, (0, context_key(relations, 0)))
        expect(filler_of(self.keys), np.int64, None, (0, units))
        expect(self.amounts, np.float64, self.keys.shape, (0, np.inf))
        expect_starts(self.starts, units, len(self.keys))


class Given(Scanner):
    """Passes on ready counts. Its positions are cells of the given table, not tokens."""

    width = 1

    def __init__(self, stored: list[str], counts: GivenCounts) -> None:
        self.names, self.counts = stored, counts

    def tally(self, stream: Stream, positions: np.ndarray, word_starts: np.ndarray) -> Tally:
        keys = self.counts.keys[positions]
        relations, words = self.relations[relation_of(keys)], unit_of(keys)
        used = (relations >= 0) & self.kept[words]
        amounts = self.counts.amounts[positions][used]
        return Tally(context_key(relations, words)[used], amounts, starts_of(used)[word_starts])
