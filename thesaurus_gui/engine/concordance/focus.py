"""Some uses of a word: all, those of one sense, or those that it has with another word."""

from typing import NamedTuple

import numpy as np

from ..base.errors import UnknownWord
from ..contexts.counter import ContextCounter
from ..contexts.keys import filler_of, relation_of
from ..model.model import Model
from ..similarity.space import Space, Vector
from ..store.lexicon import POS_CODES
from ..words.dispersion import effective_number
from ..words.lookup import as_text
from ..words.word import Word, WordSense


class Focus(NamedTuple):
    """The uses of a word: all of them, one sense's, or those that have a partner as a context."""

    unit: int
    positions: np.ndarray
    partners: list[int]  # The partner's units. It is empty for a word alone.
    is_whole: bool = False  # Whether these are all of its uses, which a table's row has counted.


def default_contexts(model: Model) -> str:
    """The grammatical contexts if the corpus has them, since they are the most informative."""
    return "grammar" if model.corpus.relations and not model.manifest.is_table else "combined"


def uses_of(model: Model, word: str | Word) -> Focus:
    unit = model.lookup.any_word(word)
    positions = model.corpus.positions_of(unit)
    if isinstance(word, WordSense):
        return Focus(unit, positions[np.isin(positions, word.positions)], [])
    return Focus(unit, positions, [], is_whole=True)


def row_of(model: Model, space: Space, focus: Focus) -> tuple[np.ndarray, np.ndarray]:
    """The columns and counts of a headword, or the row that some of its uses would have."""
    if focus.is_whole:
        return space.table.row(focus.unit)
    keys, counts = space.statistics.counter.count_together(model.corpus, focus.positions)
    columns = space.table.columns_of(keys)
    kept = (columns >= 0) & ~is_partner(space.statistics.counter, focus, keys)
    return columns[kept], counts[kept]


def vector_of(model: Model, space: Space, word: str | Word, as_query: bool = True) -> Vector:
    """That of a headword, or of one of its senses."""
    unit = model.lookup.headword(word)
    if isinstance(word, WordSense):
        uses = uses_of(model, word)
        counts = np.bincount(model.corpus.documents_at(uses.positions))
        breadth = float(effective_number(counts.sum(), counts @ counts))
        return space.vector_of(*row_of(model, space, uses), as_query, breadth)
    return space.vector(unit, as_query)


def _paired(model: Model, uses: Focus, partner: str) -> Focus:
    corpus, counter = model.corpus, model.counter(default_contexts(model))
    partners, positions = model.lookup.listed_units([partner]), uses.positions
    keys, _ = counter.count_together(corpus, positions)
    found, _ = counter.find(corpus, positions, keys[np.isin(filler_of(keys), partners)])
    return Focus(uses.unit, found.astype(positions.dtype), partners)


def focus_of(model: Model, word: str | Word, partner: str | Word | None = None) -> Focus:
    """Two words that are not a term are a pair. Its head is its noun, or else its last word."""
    lookup, text = model.lookup, as_text(word)
    if partner is not None:
        words = [text, as_text(partner)]
        heads = [(uses_of(model, word), words[1])]
    else:
        words, known = text.split(), model.whole.lookup
        if len(words) != 2 or known.readings(text) or known.readings(text, rare=True):
            return uses_of(model, word)
        heads = [
            (uses_of(model, lookup.word(unit)), words[1 - at])
            for at in (1, 0)
            for unit in lookup.readings(words[at])
        ]
    model.require_text()
    pairs = [_paired(model, *each) for each in heads]
    if not (most := max((len(pair.positions) for pair in pairs), default=0)):
        for each in words:
            if not lookup.listed_units([each]):
                lookup.headword(each)  # This raises an error that says why it is unknown.
        raise UnknownWord(f"'{words[0]}' and '{words[1]}' do not occur together as a pair.")
    usual = [pair for pair in pairs if 2 * len(pair.positions) >= most]
    return max(usual, key=lambda pair: POS_CODES[model.lexicon.pos[pair.unit]] == "n")


def is_partner(counter: ContextCounter, focus: Focus, keys: np.ndarray) -> np.ndarray:
    """Which contexts are the pair's own second word. Every use has it, so it is not listed."""
    is_word = counter.has_word_contexts[relation_of(keys)]
    return is_word & np.isin(filler_of(keys), focus.partners)
