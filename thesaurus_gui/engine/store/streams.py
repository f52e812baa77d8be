"""Running text as the flat arrays that the kernels of contexts read."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ..base.arrays import read_only, starts_of
from .block_arrays import BlockArray
from .corpus import Corpus, StoredCorpus, as_pairs
from .lexicon import DOCUMENT


class Reach(NamedTuple):
    """How much of the text around a token a scanner reads."""

    tokens: int = 0  # How many on each side. 0 means the token's sentence.
    links: bool = False


class Stream(NamedTuple):
    """Parts of the corpus, or sentences pasted by the user. It begins and ends with a marker."""

    units: np.ndarray  # For each token, its unit or a marker.
    link_starts: np.ndarray  # For each token, where its rows of `links` start.
    links: np.ndarray  # For each grammatical link, the distance to its other end, and its relation.
    document_starts: np.ndarray  # Where each document, or part of one, starts.
    documents: np.ndarray  # The number of each of those.
    is_pasted: bool = False  # If so, its documents are none of the corpus's.

    def documents_at(self, positions: np.ndarray) -> np.ndarray:
        return self.documents[np.searchsorted(self.document_starts, positions, "right") - 1]

    def around(self, positions: np.ndarray, reach: Reach) -> tuple["Stream", np.ndarray]:
        return self, positions


class Text(Protocol):
    """The corpus, or a stream."""

    def around(self, positions: np.ndarray, reach: Reach) -> tuple[Stream, np.ndarray]:
        """A stream that has the surroundings of some tokens, and their positions in it."""


def stream_of(analysed: Corpus, units: np.ndarray, relations: Sequence[str]) -> Stream:
    """Freshly analysed text as a stream, with its links numbered as in the list of `relations`."""
    known = {name: number for number, name in enumerate(relations)}
    numbers = np.array([known.get(name, -1) for name in analysed.relations.tolist()])
    links = analysed.links.copy()
    links[:, 1] = numbers[links[:, 1]]
    starts = np.flatnonzero(units == DOCUMENT)
    units, link_starts, links = map(read_only, (units, analysed.link_starts, links))
    return Stream(units, link_starts, links, starts, np.arange(len(starts)), is_pasted=True)


def units_of_runs(units: BlockArray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Kernels walk until they meet a marker, so the two ends become markers whatever was stored."""
    found = units.runs(starts, ends)
    found[:1] = found[-1:] = DOCUMENT
    return read_only(found)


def links_of_runs(
    corpus: StoredCorpus, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The `link_starts` and `links` of a stream. The last token of each run gets no links.

    Raises ValueError if the stored offsets are out of order.
    """
    places, stored = starts_of(ends - starts), corpus.link_starts.runs(starts, ends)
    firsts, lasts = stored[places[:-1]], stored[places[1:] - 1]
    shifts = (firsts - starts_of(lasts - firsts)[:-1]).astype(stored.dtype)
    stored -= shifts if len(shifts) == 1 else np.repeat(shifts, ends - starts)
    link_starts = np.concatenate([stored, stored[-1:]], dtype=np.int32, casting="unsafe")
    if (link_starts[1:] < link_starts[:-1]).any():
        raise ValueError("the links are out of order")
    return read_only(link_starts), read_only(as_pairs(corpus.links.runs(firsts, lasts)))


NO_LINKS = read_only(np.zeros(0, np.int32)), read_only(np.zeros((0, 2), np.int16))
NO_TEXT = Stream(read_only(np.array([DOCUMENT], np.int32)), *NO_LINKS, *np.zeros((2, 1), np.int64))
