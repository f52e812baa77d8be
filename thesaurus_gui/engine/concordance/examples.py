"""The sentences behind a word or a context, good dictionary examples first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import overload

import numpy as np

from ..base.errors import ThesaurusError
from ..base.kernels import kernel_or
from ..contexts.types import Contexts
from ..model.model import Model
from ..model.named_contexts import find_context
from ..store.block_arrays import Pages
from ..store.lexicon import Lexicon
from ..store.view import CorpusView
from ..words.phrasal_verbs import split_particle
from ..words.word import WordSense
from .line_ids import use_id
from .surroundings import evenly_spread

IDEAL_TOKENS = 10, 24
COMMON_WORDS = 3_000
# Added for each better example from the same document, up to ten times.
SAME_DOCUMENT_PENALTY = 0.1
REPEAT_PENALTY = 1_000
DOUBT_PENALTY = 3  # For a line that is surely not in the sense. A very rare word costs as much.
_HASH_FACTOR = 0x100000001B3


@dataclass(frozen=True)
class Example:
    """A sentence of the corpus, with the place of the word in it."""

    document: str
    text: str  # As it was written, line breaks included.
    keyword: tuple[int, int]  # Character offsets of the word itself.
    context: tuple[int, int] | None  # Those of the context word, if one was asked for.
    id: str = field(default="", compare=False)  # That of its line, as in `Line`.

    def on_one_line(self) -> "Example":
        def moved(span: tuple[int, int]) -> tuple[int, int]:
            start, end = (len(re.sub(r"\s+", " ", self.text[:at])) for at in span)
            return start, end

        return replace(
            self,
            text=re.sub(r"\s+", " ", self.text),
            keyword=moved(self.keyword),
            context=self.context and moved(self.context),
        )


class Examples(Sequence[Example]):
    """The sentences of some uses of a word, best first.

    It holds only positions, and puts a sentence together when it is asked for.
    """

    def __init__(
        self,
        corpus: CorpusView,
        positions: np.ndarray,
        others: np.ndarray,
        most_ranked: int | None = None,
        doubts: np.ndarray | float = 0,
    ) -> None:
        self._corpus = corpus
        self.documents = len(np.unique(corpus.documents_at(positions)))
        ranked = evenly_spread(len(positions), most_ranked or len(positions))
        penalties = np.full(len(positions), REPEAT_PENALTY / 2)
        penalties[ranked] = _penalties(corpus, positions[ranked])
        order = np.argsort(penalties + DOUBT_PENALTY * doubts, kind="stable")
        self.positions, self._others = positions[order], others[order]

    def __len__(self) -> int:
        return len(self.positions)

    @overload
    def __getitem__(self, index: int) -> Example: ...
    @overload
    def __getitem__(self, index: slice) -> list[Example]: ...
    def __getitem__(self, index: int | slice) -> Example | list[Example]:
        if isinstance(index, slice):
            return [self.wider(each, 0) for each in range(len(self))[index]]
        return self.wider(index, 0)

    def wider(self, index: int, sentences: int = 2) -> Example:
        """The example with this many more sentences on each side, as far as its document goes."""
        corpus, position, other = self._corpus, int(self.positions[index]), int(self._others[index])
        first, last = corpus.passage_around(min(position, other), max(position, other), sentences)

        def span(end: int) -> tuple[int, int]:
            start, particle = corpus.term_start(end), split_particle(corpus, end)
            # "Gave it up" is marked whole, unless the other word stands inside it.
            if not any(end < at <= particle for at in (position, other)):
                end = particle
            return len(corpus.text_before(first, start)), len(corpus.text_through(first, end))

        name = corpus.document_name(int(corpus.documents_at(position)))
        context = span(other) if other != position else None
        text = corpus.text_through(first, last).rstrip()
        return Example(name, text, span(position), context, use_id(corpus, position))


def find_examples(
    model: Model,
    word: int,
    relation: str | None,
    context: str | None,
    contexts: str | Contexts,
    most_ranked: int | None = None,
    sense: WordSense | None = None,
) -> Examples:
    if most_ranked is not None and most_ranked < 1:
        raise ThesaurusError(f"most_ranked must be at least 1, not {most_ranked}.")
    if not model.has_text and not model.manifest.is_table:  # A table just gives no examples.
        raise ThesaurusError(
            f"{model.name} has counts but no sentences, so it has no examples. "
            "Look in a thesaurus of your own texts, or in the sample."
        )
    positions = model.corpus.positions_of(word).astype(np.int64)
    positions = others = positions[np.isin(positions, sense.positions)] if sense else positions
    if (relation or context) and len(positions):
        contexts, keys = find_context(model, word, relation, context, contexts)
        positions, others = model.counter(contexts).find(model.corpus, positions, keys)
    if sense is None:
        return Examples(model.corpus, positions, others, most_ranked)
    confidence = dict(zip(sense.positions, sense.confidences, strict=True))
    doubts = 1 - np.array([confidence[at] for at in positions.tolist()])
    return Examples(model.corpus, positions, others, most_ranked, doubts)


def _word_penalties(lexicon: Lexicon) -> np.ndarray:
    """For each unit, its penalty in an example: highest for rare words, names and symbols."""
    word_penalties = np.full(len(lexicon.counts), 3.0)
    counts = lexicon.counts[: lexicon.headwords]
    common = np.sort(counts)[-COMMON_WORDS:][0]
    word_penalties[: lexicon.headwords] = (
        np.log10(max(common, 1) / counts.clip(min=1)).clip(0, 2) + lexicon.is_name
    )
    marks = lexicon.lemmas[lexicon.headwords :]
    word_penalties[lexicon.headwords : lexicon.frequent] = [
        0 if mark.isalpha() or mark == "." else 0.5 if mark == "," else 2 for mark in marks
    ]
    return word_penalties


def _penalties(corpus: CorpusView, positions: np.ndarray) -> np.ndarray:
    """How poor an example each position's sentence is.

    A good one has common words and a moderate length, starts with a capital and ends with a stop.
    It repeats no other example, and comes from a document that has given few.
    """
    if not len(positions):
        return np.zeros(0)
    firsts, lasts = corpus.sentences_at(positions)
    totals, hashes = np.zeros(len(positions)), np.zeros(len(positions), np.int64)
    of_units = _word_penalties(corpus.lexicon)
    for chosen, pages in corpus.token_units.pages(firsts, lasts + 1):
        totals[chosen], hashes[chosen] = _totals(pages, firsts[chosen], lasts[chosen], of_units)
    length = lasts - firsts + 1
    shortest, longest = IDEAL_TOKENS
    penalties = totals / length + np.maximum(
        (shortest - length) / shortest, (length - longest) / (2 * longest)
    ).clip(0)
    opening, closing = corpus.first_bytes(np.array([firsts, lasts]))
    penalties += 0.3 * ((opening < ord("A")) | (opening > ord("Z")) & (opening < 128))
    penalties += 0.5 * ~np.isin(closing, [*b".!?"])

    is_repeat = np.ones(len(hashes), bool)
    is_repeat[np.unique(hashes, return_index=True)[1]] = False
    penalties += REPEAT_PENALTY * is_repeat
    documents = corpus.documents_at(positions)
    order = np.lexsort((penalties, documents))
    better = np.arange(len(order)) - np.searchsorted(documents[order], documents[order])
    penalties[order] += SAME_DOCUMENT_PENALTY * better.clip(max=10)
    return penalties


def _totals_plainly(
    pages: Pages, firsts: np.ndarray, lasts: np.ndarray, word_penalties: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    sums, hashes = np.zeros(len(firsts)), np.zeros(len(firsts), np.int64)
    hits, sizes = np.arange(len(firsts)), lasts - firsts + 1
    for offset in range(sizes.max(initial=0)):
        hits = hits[sizes[hits] > offset]
        at = firsts[hits] + offset
        units = pages.items[pages.shifts[at >> pages.bits] + at]
        hashes[hits] = (hashes[hits] ^ units) * _HASH_FACTOR + 1
        sums[hits] += np.where(units >= 0, word_penalties.take(units, mode="clip"), 0)
    return sums, hashes


@kernel_or(_totals_plainly)
def _totals(
    pages: Pages, firsts: np.ndarray, lasts: np.ndarray, word_penalties: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each sentence, the sum of its word penalties, and a hash."""
    items, shifts, bits, _ = pages
    sums, hashes = np.zeros(len(firsts)), np.zeros(len(firsts), np.int64)
    for hit in range(len(firsts)):
        for at in range(firsts[hit], lasts[hit] + 1):
            unit = items[shifts[at >> bits] + at]
            hashes[hit] = (hashes[hit] ^ unit) * _HASH_FACTOR + 1
            sums[hit] += word_penalties[unit] if unit >= 0 else 0
    return sums, hashes
