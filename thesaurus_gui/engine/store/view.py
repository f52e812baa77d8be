"""The one way to read a stored corpus, so that only this package knows how it is laid out.

A position is the number of a token, counted from the start of the corpus. The markers that stand
between sentences and between documents have positions too.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from ..base.kernels import kernel
from .arrays import read_only, release
from .corpus import SENTENCE_TYPE, Corpus
from .lexicon import DOCUMENT, INSIDE_TERM, SENTENCE, Lexicon
from .manifest import DAMAGE, damaged


class Stream(NamedTuple):
    """Running text as the arrays that kernels read: the corpus, or sentences pasted by the user."""

    units: np.ndarray  # For each token, its unit or a marker.
    link_starts: np.ndarray  # For each token, where its rows of `links` start.
    links: np.ndarray  # For each grammatical link, the distance to its other end, and its relation.
    document_starts: np.ndarray

    def documents_at(self, positions: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.document_starts, positions, "right") - 1


def stream_of(analysed: Corpus, units: np.ndarray, relations: Sequence[str]) -> Stream:
    """Freshly analysed text as a stream, with its links numbered as in the list of `relations`."""
    known = {name: number for number, name in enumerate(relations)}
    numbers = np.array([known.get(name, -1) for name in analysed.relations.tolist()])
    links = analysed.links.copy()
    links[:, 1] = numbers[links[:, 1]]
    document_starts = np.flatnonzero(units == DOCUMENT)
    return Stream(*map(read_only, (units, analysed.link_starts, links, document_starts)))


class CorpusView:
    """The text of a thesaurus: its tokens, its documents, and where each word occurs."""

    def __init__(self, thesaurus: Path, corpus: Corpus, lexicon: Lexicon) -> None:
        self._thesaurus, self._corpus, self.lexicon = thesaurus, corpus, lexicon
        self.size = len(corpus.tokens)  # The number of positions.
        self.relations = corpus.relations.tolist()  # The names of the grammatical relations.
        self.types = corpus.types  # Each is a form, a tag and a given lemma, joined by tabs.
        self.token_types = corpus.tokens  # For kernels: each token's index into `types`.
        # For each document, whether it is in view. A `PartView` has only some.
        self.selected = np.ones(len(lexicon.document_starts) - 1, bool)
        self.stream = Stream(
            lexicon.units, corpus.link_starts, corpus.links, lexicon.document_starts
        )

    @classmethod
    def load(cls, generation: Path) -> Self:
        """Maps and checks the arrays. It raises one of `DAMAGE` if they are not sound."""
        corpus, lexicon = Corpus.load(generation / "corpus"), Lexicon.load(generation / "lexicon")
        corpus.check()
        release(corpus.tokens, corpus.link_starts)
        lexicon.check(len(corpus.tokens))
        release(lexicon.units, lexicon.positions)
        return cls(generation.parent, corpus, lexicon)

    def release(self) -> None:
        """Gives back the memory that a pass over the whole corpus has filled."""
        release(*self.stream, self.lexicon.positions)

    # Where words occur

    def positions_of(self, unit: int) -> np.ndarray:
        """Where a content word occurs, in order. Function words are not indexed, and have none."""
        return self.positions_of_range(unit, unit + 1)

    def positions_of_range(self, first: int, end: int) -> np.ndarray:
        """The positions of the units from `first` up to `end`, one unit after another."""
        starts = self.lexicon.position_starts
        return self.lexicon.positions[starts[first] : starts[end]]

    def position_counts(self, end: int) -> np.ndarray:
        """How many positions each of the units before `end` has."""
        return np.diff(self.lexicon.position_starts[: end + 1])

    # Tokens

    def units_at(self, positions: Any) -> np.ndarray:
        """The unit or marker at each position. One outside the corpus gets a document marker."""
        return self.lexicon.units.take(positions, mode="clip")

    def types_at(self, positions: Any) -> np.ndarray:
        """The type at each position. A type is a spelling together with its tag and given lemma."""
        return self._corpus.tokens.take(positions, mode="clip")

    def form_of(self, type_number: int) -> str:
        return self._corpus.types[type_number].partition("\t")[0]

    def term_start(self, position: int) -> int:
        """The first token of the term that ends at the position. A single word is its own start."""
        while self.lexicon.units[position - 1] == INSIDE_TERM:
            position -= 1
        return position

    # Sentences and text

    def sentence_markers(self) -> np.ndarray:
        """The positions of all markers. Every sentence stands between two of them."""
        return np.flatnonzero((self.lexicon.units == SENTENCE) | (self.lexicon.units == DOCUMENT))

    def passage_around(self, first: int, last: int, sentences: int = 0) -> tuple[int, int]:
        """The first and last token of the sentences that hold the tokens from `first` to `last`.

        `sentences` more are added on each side, as far as the document goes.
        """
        return self._marker(first, -1, sentences) + 1, self._marker(last, 1, sentences) - 1

    def _marker(self, at: int, step: int, skipped: int) -> int:
        tokens, units = self._corpus.tokens, self.lexicon.units
        while units[at] != DOCUMENT and (
            tokens[at] != SENTENCE_TYPE or (skipped := skipped - 1) >= 0
        ):
            at += step
        return at

    def text_before(self, first: int, token: int) -> str:
        """The text as written, from the start of token `first` to the start of `token`."""
        return self._decoded(self._corpus.starts[first], self._corpus.starts[token])

    def text_through(self, first: int, last: int) -> str:
        """The text as written, from the start of token `first` to the end of token `last`."""
        corpus = self._corpus
        end = int(corpus.starts[last]) + int(corpus.lengths[last])
        return self._decoded(corpus.starts[first], end)

    def _decoded(self, start: int, end: int) -> str:
        return self._corpus.text[start:end].tobytes().decode(errors="replace")

    def first_bytes(self, positions: np.ndarray) -> np.ndarray:
        """The first byte of each token, in UTF-8."""
        return self._corpus.text.take(self._corpus.starts[positions], mode="clip")

    def contractions(self) -> dict[str, list[str]]:
        """Each written word that a treebank has split into tokens, with their forms: im, in dem."""
        starts, lengths = self._corpus.starts, self._corpus.lengths
        is_continued = np.append((starts[1:] == starts[:-1]) & (lengths[:-1] > 0), False)
        is_continued[:-1] &= lengths[1:] > 0
        continued = np.flatnonzero(is_continued)
        found: dict[str, list[str]] = {}
        for first in continued[~is_continued[continued - 1]].tolist():
            if (written := self.text_through(first, first)) not in found:
                end = first + int(is_continued[first:].argmin()) + 1
                found[written] = [*map(self.form_of, self.token_types[first:end].tolist())]
        return found

    # Documents

    @property
    def document_starts(self) -> np.ndarray:
        """The position of the marker before each document, and of the one that ends the corpus."""
        return self.lexicon.document_starts

    def documents_at(self, positions: Any) -> np.ndarray:
        return self.stream.documents_at(positions)

    def includes(self, positions: np.ndarray) -> np.ndarray:
        """Whether each position is in a document that is in view."""
        return self.selected.take(self.documents_at(positions), mode="clip")

    def stretches(self) -> np.ndarray:
        """A row for each document in view: the position of its marker, and that of the next."""
        starts = self.document_starts
        return np.column_stack([starts[:-1], starts[1:]])[self.selected]

    def document_sizes(self) -> np.ndarray:
        """A row for each document, with its numbers of tokens and of sentences."""
        return _document_sizes(self.lexicon.units, self.document_starts)

    def document_records(self) -> list[tuple[str, dict[str, str]]]:
        """The name and metadata of each document."""
        try:
            records = [
                (str(record["name"]), {k: str(v) for k, v in record["metadata"].items()})
                for record in map(json.loads, self._corpus.documents.tolist())
            ]
            if len(records) != len(self.selected):
                raise ValueError("some are missing")
        except DAMAGE as error:
            raise damaged(self._thesaurus, f"the list of documents: {error}") from None
        return records

    def document_name(self, document: int) -> str:
        try:
            return str(json.loads(self._corpus.documents[document])["name"])
        except (ValueError, KeyError, TypeError):
            raise damaged(self._thesaurus, f"document {document + 1} has no name") from None


@kernel
def _document_sizes(units: np.ndarray, starts: np.ndarray) -> np.ndarray:
    sizes = np.zeros((len(starts) - 1, 2), np.int64)
    for document in range(len(sizes)):
        tokens, sentences, was_marker = 0, 0, True
        for unit in units[starts[document] : starts[document + 1]]:
            is_marker = (unit == SENTENCE) | (unit == DOCUMENT)
            tokens += not is_marker
            sentences += was_marker & (not is_marker)
            was_marker = is_marker
        sizes[document, 0], sizes[document, 1] = tokens, sentences
    return sizes
