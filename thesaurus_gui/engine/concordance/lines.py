"""A concordance: places in the corpus, put into lines of text only when they are asked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from ..base.errors import ThesaurusError
from ..base.progress import Progress
from ..model.documents import DOCUMENT_FIELD
from ..model.model import Model
from ..words.word import WordSense
from . import counting
from .counting import Collocate, Frequency, Grouping, Spread
from .examples import Example
from .line_ids import line_id
from .ordering import order_of
from .search import TokenRuns, search

LINE_REACH = 15  # How many tokens a line shows on each side of its node.
_FARTHEST_CONTEXT = 60  # A line is made longer to show its context word, up to this many tokens.
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True)
class Line:
    """A node with the text on each side, on one line and without spaces at the ends.

    Lines behind a count, or from `near`, give their context word's character offsets on its side.
    `id` names the line to `Judgements.tag`. It outlasts a rebuild that leaves its document alone.
    """

    document: str
    left: str
    node: str
    right: str
    context_in_left: tuple[int, int] | None
    context_in_right: tuple[int, int] | None
    id: str


def _on_one_line(text: str, span: tuple[int, int] | None) -> tuple[str, tuple[int, int] | None]:
    line = " ".join(text.split())
    if not span:
        return line, None
    start, end = (len(_SPACES.sub(" ", text[:at]).lstrip()) for at in span)
    return line, (start, end)


class Concordance(Sequence[Line]):
    """The lines of a search. It holds only their positions, so reading one is quick at any size.

    It never changes: sorting, filtering and sampling each return a new concordance.
    """

    def __init__(
        self,
        model: Model,
        spans: TokenRuns,
        contexts: np.ndarray | None = None,
        notes: tuple[str, ...] = (),
    ) -> None:
        self._model, self._spans, self._notes = model, spans, tuple(dict.fromkeys(notes))
        self._contexts = contexts  # For each line, where its context word stands.

    @classmethod
    def of_query(cls, model: Model, query: str) -> "Concordance":
        spans, notes = search(model, query)
        return cls(model, spans, notes=notes)

    def _take(self, chosen: np.ndarray) -> "Concordance":
        contexts = None if self._contexts is None else self._contexts[chosen]
        return Concordance(self._model, self._spans.take(chosen), contexts, self._notes)

    def reporting_to(self, progress: Progress) -> "Concordance":
        """The same lines, whose slow methods tell `progress`, which may raise `Cancelled`."""
        model = self._model.reporting_to(progress)
        return Concordance(model, self._spans, self._contexts, self._notes)

    # Reading

    def __len__(self) -> int:
        return len(self._spans.starts)

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> list[Line]: ...
    def __getitem__(self, index: int | slice) -> Line | list[Line]:
        if isinstance(index, slice):
            return [*map(self._line, range(len(self))[index])]
        return self._line(index)

    @property
    def notes(self) -> list[str]:
        """Why the lines may not be what was meant, such as a value that no token has."""
        return [*self._notes]

    @property
    def per_million(self) -> float:
        """The number of lines for each million tokens of the corpus or subcorpus."""
        return counting.per_million(len(self), self._model.manifest.tokens)

    @property
    def documents(self) -> int:
        """How many documents the lines come from."""
        return int(
            np.count_nonzero(np.bincount(self._model.corpus.documents_at(self._spans.starts)))
        )

    def metadata(self, index: int) -> dict[str, str]:
        """The fields of a line's document."""
        document = self._model.corpus.documents_at(self._spans.starts[index])
        return self._model.documents.metadata.of(int(document))

    def example(self, index: int, sentences: int = 0) -> Example:
        """A line's whole sentence, with this many more on each side as far as its document goes."""
        corpus, (first, last, other) = self._model.corpus, self._places(index)
        ends = [first, last] if other is None else [first, last, other]
        start, end = corpus.passage_around(min(ends), max(ends), sentences)
        return Example(
            corpus.document_name(int(corpus.documents_at(first))),
            corpus.text_through(start, end).rstrip(),
            self._offsets(start, first, last),
            None if other is None else self._offsets(start, corpus.term_start(other), other),
            line_id(corpus, first, last),
        )

    def table(self) -> tuple[list[str], Iterator[list[str]]]:
        """Headers and rows for `write_table`: document, left, node, right, and then the fields."""
        fields = [each for each in self._model.documents.metadata.fields if each != DOCUMENT_FIELD]

        def rows() -> Iterator[list[str]]:
            for index in range(len(self)):
                if not index % 4096:
                    self._model.progress("Writing lines", index / len(self))
                line = self._line(index, has_id=False)
                known = self.metadata(index)
                values = (known.get(field, "") for field in fields)
                yield [line.document, line.left, line.node, line.right, *values]

        return [DOCUMENT_FIELD, "left", "node", "right", *fields], rows()

    def _places(self, index: int) -> tuple[int, int, int | None]:
        """The first and last token of a node, and the context word if it is another token."""
        first = int(self._spans.starts[index])
        last = first + int(self._spans.lengths[index]) - 1
        other = last if self._contexts is None else int(self._contexts[index])
        return first, last, None if first <= other <= last else other

    def _offsets(self, origin: int, first: int, last: int) -> tuple[int, int]:
        corpus = self._model.corpus
        return len(corpus.text_before(origin, first)), len(corpus.text_through(origin, last))

    def _line(self, index: int, has_id: bool = True) -> Line:
        corpus, (first, last, other) = self._model.corpus, self._places(index)
        document = int(corpus.documents_at(first))
        opening, closing = corpus.document_starts[document : document + 2].tolist()
        start, end = max(first - LINE_REACH, opening + 1), min(last + LINE_REACH, closing - 1)
        in_left = in_right = None
        node = corpus.text_through(first, last)
        if other is not None and 0 < first - other <= _FARTHEST_CONTEXT:
            start = min(start, corpus.term_start(other))
            in_left = self._offsets(start, corpus.term_start(other), other)
        elif other is not None and 0 < other - last <= _FARTHEST_CONTEXT:
            end = max(end, other)
            low, high = self._offsets(first, corpus.term_start(other), other)
            in_right = max(low - len(node), 0), high - len(node)
        left, in_left = _on_one_line(corpus.text_before(start, first), in_left)
        right, in_right = _on_one_line(corpus.text_through(first, end)[len(node) :], in_right)
        name, node = corpus.document_name(document), " ".join(node.split())
        named = line_id(corpus, first, last) if has_id else ""
        return Line(name, left, node, right, in_left, in_right, named)

    # Sorting and choosing

    def __add__(self, other: "Concordance") -> "Concordance":
        """The lines of both, in the order of the corpus. They must be of one (sub)corpus."""
        mine, theirs = self._model, other._model
        is_same_part = np.array_equal(mine.corpus.selected, theirs.corpus.selected)
        if mine.generation != theirs.generation or not is_same_part:
            raise ThesaurusError("Lines from different corpora or subcorpora cannot be joined.")
        spans = TokenRuns(*map(np.concatenate, zip(self._spans, other._spans, strict=True)))
        contexts = [e._spans.starts if e._contexts is None else e._contexts for e in (self, other)]
        joined = Concordance(mine, spans, np.concatenate(contexts), self._notes + other._notes)
        return joined._take(np.argsort(spans.starts, kind="stable"))

    def sorted_by(self, order: str) -> "Concordance":
        """The lines in one of the `SORT_ORDERS`. "left" reads outwards from the node."""
        return self._take(order_of(self._model, self._spans, order))

    def near(
        self, query: str, left: int = 5, right: int = 5, *, absent: bool = False
    ) -> "Concordance":
        """The lines where a match of the query starts within so many tokens of the node.

        It must be in the node's sentence. With `absent`, the other lines are returned. Lines that
        have no context word yet get the start of the nearest match as theirs.
        """
        opening, first, last, closing = counting.windows(self._model, self._spans, left, right)
        nearby, notes = search(self._model, query)
        starts = nearby.starts.astype(np.int64)
        padded = np.concatenate([[-1], starts, [np.iinfo(np.int64).max]])
        earlier = padded[np.searchsorted(starts, first)]
        later = padded[np.searchsorted(starts, last + 1) + 1]
        before, after = earlier >= opening, later <= closing
        contexts = self._contexts
        if contexts is None and not absent:
            is_later = after & (~before | (later - last < first - earlier))
            contexts = np.where(is_later, later, earlier)
        marked = Concordance(self._model, self._spans, contexts, self._notes + notes)
        return marked._take((before | after) != absent)

    def with_value(self, by: str, value: str) -> "Concordance":
        """The lines behind one row of `count_by(by)` or `spread(by)`."""
        return self._take(Grouping(self._model, self._spans, by).has(value))

    def in_sense(self, sense: WordSense) -> "Concordance":
        """The lines whose node has a use of the word in this sense."""
        return self._take(self._places_among(sense.positions) >= 0)

    def by_doubt(self, sense: WordSense) -> "Concordance":
        """Like `in_sense`, but the line whose sense is least sure comes first."""
        places = self._places_among(sense.positions)
        kept = np.flatnonzero(places >= 0)
        confidences = np.array(sense.confidences)[places[kept]]
        return self._take(kept[np.argsort(confidences, kind="stable")])

    def index_of(self, other: "Concordance", index: int) -> int | None:
        """Where a line of another concordance of this corpus stands in this one."""
        found = np.flatnonzero(self._spans.starts == other._spans.starts[index])
        return int(found[np.abs(found - index).argmin()]) if len(found) else None

    def _places_among(self, positions: Sequence[int]) -> np.ndarray:
        """For each line, the index of the first of the sorted positions in its node, or -1."""
        wanted, starts = np.array([*positions, -1]), self._spans.starts.astype(np.int64)
        places = np.searchsorted(wanted[:-1], starts)
        is_inside = (starts <= wanted[places]) & (wanted[places] < starts + self._spans.lengths)
        return np.where(is_inside, places, -1)

    def sample(self, size: int, seed: int = 0) -> "Concordance":
        """So many lines at random, in their present order. A seed always picks the same ones."""
        if size < 1 or seed < 0:
            raise ThesaurusError("A sample needs a size of 1 or more, and a seed of 0 or more.")
        drawn = np.random.default_rng(seed).choice(len(self), min(size, len(self)), replace=False)
        return self._take(np.sort(np.argsort(self._spans.starts, kind="stable")[drawn]))

    # Counting

    def count_by(self, by: str, k: int = 0) -> list[Frequency]:
        """Counts by word, lc, lemma, tag, pos or a metadata field, the most frequent first."""
        return Grouping(self._model, self._spans, by).frequencies(k)

    def spread(self, field: str) -> list[Spread]:
        """The lines for each value of a metadata field, in its natural order, zeros included."""
        return counting.spread(self._model, self._spans, field)

    def collocates(
        self, left: int = 5, right: int = 5, k: int = 50, min_count: int = 2
    ) -> list[Collocate]:
        """The lemmas within so many tokens of the nodes and in their sentences, by logDice."""
        around = counting.windows(self._model, self._spans, left, right)
        return counting.collocates(self._model, around, min_count, k)
