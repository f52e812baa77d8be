"""The one way to read a stored corpus, so that only this package knows how it is laid out.

A position is the number of a token, counted from the start of the corpus. The markers that stand
between sentences and between documents have positions too.
"""

import json
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from ..base.arrays import read_only, starts_of
from .corpus import DOCUMENT_TYPE, SENTENCE_REACH, SENTENCE_TYPE, Corpus, StoredCorpus
from .damage import DAMAGE, damaged
from .lexicon import DOCUMENT, INSIDE_TERM, SENTENCE, Lexicon
from .places import Places
from .spelling import WRITTEN_OUT, put_back
from .streams import NO_LINKS, Reach, Stream, links_of_runs, units_of_runs

_PIECE = 2**21
_EXCERPTS_KEPT = 4  # One search asks for the sentences of its word several times.
_LONGEST_CONTRACTION = 16  # tokens


class Piece(NamedTuple):
    """A range of positions, for a pass over the corpus."""

    start: int
    end: int
    stretches: np.ndarray  # A row for each part of a document in view, counted from `start`.


class CorpusView:
    """The text of a thesaurus: its tokens, its documents, and where each word occurs."""

    def __init__(
        self, thesaurus: Path, corpus: StoredCorpus, places: Places, lexicon: Lexicon
    ) -> None:
        self._thesaurus, self.lexicon = thesaurus, lexicon
        self.stored, self.places = corpus, places  # Only for copying or checking all of them.
        self.size = len(corpus.tokens)  # The number of positions.
        self.relations = corpus.relations.tolist()  # The names of the grammatical relations.
        self.types = corpus.types  # Each is a form, a tag and a given lemma, joined by tabs.
        self.own_tags = corpus.own_tags  # See `own_tags.py`.
        self.token_types = corpus.tokens  # For each token, its index into `types`.
        self.token_units = places.units  # For each token, its unit or a marker.
        self._excerpts: deque[tuple[object, tuple[Stream, np.ndarray]]] = deque(
            maxlen=_EXCERPTS_KEPT
        )

    @classmethod
    def without_text(cls, thesaurus: Path, relations: list[str], lexicon: Lexicon) -> Self:
        """For a thesaurus that has only counts."""
        corpus = StoredCorpus.of(Corpus.without_text(relations))
        return cls(thesaurus, corpus, Places.without_text(len(lexicon.counts)), lexicon)

    # Where words occur

    def positions_of(self, unit: int) -> np.ndarray:
        """Where a content word occurs, in order. Function words are not indexed, and have none."""
        start, end = self.places.position_starts[unit : unit + 2].tolist()
        return np.asarray(self.places.positions[start:end])

    # Tokens

    def units_at(self, positions: Any) -> np.ndarray:
        """The unit or marker at each position. One outside the corpus gets a document marker."""
        return self.token_units.take(positions)

    def types_at(self, positions: Any) -> np.ndarray:
        """The type at each position. A type is a spelling together with its tag and given lemma."""
        return self.token_types.take(positions)

    def form_of(self, type_number: int) -> str:
        return self.types[type_number].partition("\t")[0]

    def term_start(self, position: int) -> int:
        """The first token of the term that ends at the position. A single word is its own start."""
        while position > 0 and self.units_at(position - 1) == INSIDE_TERM:
            position -= 1
        return position

    def pieces(self) -> Iterator[Piece]:
        """The documents in view, in ranges that are small enough to read with `swept`."""
        stretches = self.stretches()
        for start in range(0, self.size, _PIECE):
            end = min(start + _PIECE, self.size)
            first = stretches[:, 1].searchsorted(start, "right")
            after = stretches[:, 0].searchsorted(end)
            if first < after:
                yield Piece(start, end, stretches[first:after].clip(start, end) - start)

    # Streams

    def around(self, positions: np.ndarray, reach: Reach) -> tuple[Stream, np.ndarray]:
        """A stream of the tokens' surroundings, one after another, and their positions in it."""
        positions = positions.astype(np.int64).clip(0, self.size - 1)
        key = positions.tobytes(), reach
        if not (found := dict(self._excerpts.copy()).get(key)):
            self._excerpts.append((key, found := self._excerpt(positions, reach)))
        return found

    def _excerpt(self, positions: np.ndarray, reach: Reach) -> tuple[Stream, np.ndarray]:
        if reach.tokens:
            most = max(reach.tokens, SENTENCE_REACH)
            firsts, lasts = positions - most, positions + most
        else:
            firsts, lasts = self.sentences_at(positions)
        starts, ends = (firsts - 1).clip(min=0), (lasts + 2).clip(max=self.size)
        places = starts_of(ends - starts)[:-1]
        links = self._links(starts, ends) if reach.links else NO_LINKS
        units = units_of_runs(self.token_units, starts, ends)
        stream = Stream(units, *links, places, self.documents_at(positions))
        return stream, read_only((positions - starts + places).astype(np.int32))

    def stream_between(self, start: int, end: int, reach: Reach) -> tuple[Stream, int]:
        """A stream of a range of tokens and their surroundings, and its first position."""
        margin = max(reach.tokens, SENTENCE_REACH) + 1
        starts, ends = np.array([[start - margin], [end + margin]]).clip(0, self.size)
        units = units_of_runs(self.token_units, starts, ends)
        link_starts, links = self._links(starts, ends) if reach.links else NO_LINKS
        documents, first = self.document_starts, int(starts[0])
        numbers = np.arange(len(documents))
        return Stream(units, link_starts, links, documents - first, numbers), first

    def _links(self, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        try:
            return links_of_runs(self.stored, starts, ends)
        except ValueError as error:
            raise damaged(self._thesaurus, error) from None

    # Sentences and text

    def sentences_at(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The first and the last token of each word's sentence."""
        return self.token_units.spread(
            positions, positions, SENTENCE_REACH, SENTENCE_REACH, (SENTENCE, DOCUMENT)
        )

    def widened(
        self, firsts: np.ndarray, lasts: np.ndarray, left: int, right: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Spans of tokens widened by up to `left` and `right`, within their sentences."""
        return self.token_types.spread(firsts, lasts, left, right, (SENTENCE_TYPE, DOCUMENT_TYPE))

    def sentence_markers(self) -> np.ndarray:
        """The positions of all markers. Every sentence stands between two of them."""
        pieces = self.token_units.pieces()
        return np.concatenate(
            [at + np.flatnonzero((units == SENTENCE) | (units == DOCUMENT)) for at, units in pieces]
        )

    def passage_around(self, first: int, last: int, sentences: int = 0) -> tuple[int, int]:
        """The first and last token of the sentences that hold the tokens from `first` to `last`.

        `sentences` more are added on each side, as far as the document goes.
        """
        skipped, starts = max(sentences, 0), self.document_starts
        reach = (skipped + 1) * SENTENCE_REACH
        start = max(first - reach, int(starts[starts.searchsorted(first, "right") - 1]))
        end = min(last + reach, int(starts[starts.searchsorted(last)]))
        before = _steps_to_marker(self.token_types[start : first + 1][::-1], skipped)
        after = _steps_to_marker(self.token_types[last : end + 1], skipped)
        return first - before + 1, last + after - 1

    def text_before(self, first: int, token: int) -> str:
        """The text as written, from the start of token `first` to the start of `token`."""
        return self._text(first, token, -1)

    def text_through(self, first: int, last: int) -> str:
        """The text as written, from the start of token `first` to the end of token `last`."""
        return self._text(first, last, int(self.stored.lengths.take(last)))

    def _text(self, first: int, last: int, last_length: int) -> str:
        corpus, span = self.stored, slice(first, last + 1)
        if not len(starts := corpus.starts[span].astype(np.int64)):
            return ""
        text = corpus.text[int(starts[0]) : int(starts[-1]) + max(last_length, 0)]
        types = self.types.data, self.types.lines()[1]
        spelt = put_back(
            corpus.tokens[span], corpus.spacing[span], text, starts, last_length, *types
        )
        return spelt.tobytes().decode(errors="replace")

    def first_bytes(self, positions: np.ndarray) -> np.ndarray:
        """The first byte of each token, in UTF-8."""
        corpus = self.stored
        found: np.ndarray = self.types.data[self.types.lines()[1][self.types_at(positions)] + 1]
        if len(corpus.text):
            written = corpus.spacing.take(positions) == WRITTEN_OUT
            found[written] = corpus.text.take(corpus.starts.take(positions[written]))
        return found

    def contractions(self) -> dict[str, list[str]]:
        """Each written word that a treebank has split into tokens, with their forms: im, in dem."""
        found: dict[str, list[str]] = {}
        for at in range(0, self.size, _PIECE):
            start, end = max(at - 1, 0), min(at + _PIECE + _LONGEST_CONTRACTION, self.size)
            starts = self.stored.starts.read(start, end)
            is_written = self.stored.lengths.read(start, end) > 0
            is_continued = np.append(
                (starts[1:] == starts[:-1]) & is_written[1:] & is_written[:-1], False
            )
            opens = np.flatnonzero(is_continued[1 : _PIECE + 1] & ~is_continued[:-1][:_PIECE]) + 1
            for first in opens.tolist():
                if (written := self.text_through(start + first, start + first)) not in found:
                    size = int(is_continued[first:].argmin()) + 1
                    types = self.token_types[start + first : start + first + size]
                    found[written] = [*map(self.form_of, types.tolist())]
        return found

    # Documents

    @cached_property
    def selected(self) -> np.ndarray:
        """For each document, whether it is in view. A `PartView` has only some."""
        return np.ones(len(self.document_starts) - 1, bool)

    @property
    def document_starts(self) -> np.ndarray:
        """The position of the marker before each document, and of the one that ends the corpus."""
        return self.places.document_starts

    def documents_at(self, positions: Any) -> np.ndarray:
        return np.searchsorted(self.document_starts, positions, "right") - 1

    def includes(self, positions: np.ndarray) -> np.ndarray:
        """Whether each position is in a document that is in view."""
        return self.selected.take(self.documents_at(positions), mode="clip")

    def stretches(self) -> np.ndarray:
        """A row for each document in view: the position of its marker, and that of the next."""
        starts = self.document_starts
        return np.column_stack([starts[:-1], starts[1:]])[self.selected]

    def document_sizes(self) -> np.ndarray:
        """A row for each document, with its numbers of tokens and of sentences."""
        try:
            return self.places.document_sizes.reshape(-1, 2)
        except ValueError as error:
            raise damaged(self._thesaurus, error) from None

    def document_records(self) -> list[tuple[str, dict[str, str]]]:
        """The name and metadata of each document."""
        try:
            records = [
                (str(record["name"]), {k: str(v) for k, v in record["metadata"].items()})
                for record in map(json.loads, self.stored.documents.tolist())
            ]
            if len(records) != len(self.selected):
                raise ValueError("some are missing")
        except DAMAGE as error:
            raise damaged(self._thesaurus, f"the list of documents: {error}") from None
        return records

    def document_name(self, document: int) -> str:
        try:
            return str(json.loads(self.stored.documents[document])["name"])
        except (ValueError, KeyError, TypeError):
            raise damaged(self._thesaurus, f"document {document + 1} has no name") from None


def _steps_to_marker(types: np.ndarray, skipped: int) -> int:
    """The index of the sentence marker after `skipped` others, or else the last index."""
    markers = np.flatnonzero(types == SENTENCE_TYPE)
    return int(markers[skipped]) if skipped < len(markers) else len(types) - 1
