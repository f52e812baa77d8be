"""Names for lines that outlast a rebuild, and finding a named line again.

An id such as "3fa9c2d1e0-1482" is a digest of the document's name and the sentence, and then the
node's offset in its document. A node of several tokens adds its last offset. So other documents may
come and go, and an id whose sentence has changed matches nothing.
"""

import re
from collections.abc import Mapping
from hashlib import blake2b
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..store.view import CorpusView

_ID = re.compile(r"[0-9a-f]{10}-(\d{1,12})(?:-(\d{1,12}))?", re.ASCII)
Value = TypeVar("Value")


class Quotation(NamedTuple):
    """A sentence on one line, in three parts."""

    document: str
    before: str
    node: str
    after: str


def quotation(corpus: CorpusView, first: int, last: int) -> Quotation:
    opening, closing = corpus.passage_around(first, last)
    sentence, node = corpus.text_through(opening, closing), corpus.text_through(first, last)
    start = len(corpus.text_before(opening, first))
    parts = sentence[:start].lstrip(), node, sentence[start + len(node) :].rstrip()
    name = corpus.document_name(int(corpus.documents_at(first)))
    return Quotation(name, *(re.sub(r"\s+", " ", each) for each in parts))


def offsets_of(corpus: CorpusView, positions: np.ndarray) -> np.ndarray:
    """Positions, counted from the start of their documents."""
    return positions - corpus.document_starts[corpus.documents_at(positions)].astype(np.int64)


def line_id(corpus: CorpusView, first: int, last: int) -> str:
    document = int(corpus.documents_at(first))
    sentence = corpus.text_through(*corpus.passage_around(first, last))
    named = "\n".join([corpus.document_name(document), *sentence.split()])
    digest = blake2b(named.encode(errors="replace"), digest_size=5).hexdigest()
    origin = int(corpus.document_starts[document])
    return f"{digest}-{first - origin}" + (f"-{last - origin}" if last > first else "")


def use_id(corpus: CorpusView, position: int) -> str:
    """The id of the line whose node is the word or term that ends at the position."""
    return line_id(corpus, corpus.term_start(position), position)


def offsets_in(line: str) -> tuple[int, int] | None:
    """The first and last offset that an id gives, or None if the text is no id."""
    match = _ID.fullmatch(line)
    return (int(match[1]), int(match[2] or match[1])) if match else None


def use_in(corpus: CorpusView, line: str, uses: np.ndarray, offsets: np.ndarray) -> int | None:
    """The first of a word's `uses` that is in the line's node. They come with their `offsets`."""
    if span := offsets_in(line):
        first, last = span
        for at in np.flatnonzero((first <= offsets) & (offsets <= last)).tolist():
            origin = int(uses[at] - offsets[at])
            end = corpus.document_starts[corpus.documents_at(origin) + 1]
            if origin + last < end and line_id(corpus, origin + first, origin + last) == line:
                return int(uses[at])
    return None


class LinesById(Generic[Value]):
    """Something about each use of a word, found by the id of any line whose node has the use."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._by_sentence: dict[str, list[tuple[str, Value]]] = {}
        for use, value in values.items():
            self._by_sentence.setdefault(use.partition("-")[0], []).append((use, value))

    def get(self, line: str) -> Value | None:
        if span := offsets_in(line):
            for use, value in self._by_sentence.get(line.partition("-")[0], ()):
                if (offsets := offsets_in(use)) and span[0] <= offsets[1] <= span[1]:
                    return value
        return None
