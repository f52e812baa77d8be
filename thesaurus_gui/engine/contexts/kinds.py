"""Which contexts tell a reader something, and which are better folded away."""

from typing import Literal

import numpy as np

from ..language.language import Language
from .counter import ContextCounter
from .keys import relation_of, second_unit_of, unit_of
from .scanners import Given, Linked, Occurrence, Pairs

# A content word; one that is thinly attested; a word that another relation shows better; a function
# word, number or punctuation mark. They are listed in this order.
ContextKind = Literal["content", "thin", "repeated", "function"]
KINDS: tuple[ContextKind, ...] = ("content", "thin", "repeated", "function")
CONTENT, THIN, REPEATED, FUNCTION_WORD = range(len(KINDS))
# A grammatical relation says more than a place does. It names a word unless a place is this many
# times as strong.
GRAMMAR_PREFERENCE = 3


def _are_found_by(scanner: type, counter: ContextCounter, keys: np.ndarray) -> np.ndarray:
    relations = [n for s in counter.scanners if isinstance(s, scanner) for n in s.relations.flat]
    return np.isin(relation_of(keys), relations)


def are_grammatical(counter: ContextCounter, keys: np.ndarray) -> np.ndarray:
    return _are_found_by(Linked, counter, keys)


def are_content(counter: ContextCounter, language: Language, keys: np.ndarray) -> np.ndarray:
    """Whether each context has a content word. A document or a verb's particle tells as much."""
    scanner = counter.scanners[0]
    if isinstance(scanner, Given):
        # A ready table does not say which of its contexts are function words.
        words = [scanner.lexicon.lemmas[unit] for unit in unit_of(keys).tolist()]
        is_word = np.array([any(map(str.isalpha, word)) for word in words], bool)
        return is_word & ~np.array([word in language.stop_words for word in words], bool)
    units = np.array([unit_of(keys), second_unit_of(keys)])
    first, second = scanner.lexicon.is_content.take(units, mode="clip")
    is_particle = np.array([name == "has-particle" for name in counter.relations], bool)
    has_second = second & _are_found_by(Pairs, counter, keys)
    is_document = _are_found_by(Occurrence, counter, keys)
    return first | has_second | is_document | is_particle[relation_of(keys)]


def are_repeats(
    counter: ContextCounter, keys: np.ndarray, strengths: np.ndarray, is_wanted: np.ndarray
) -> np.ndarray:
    """Whether each context is wanted, but a better one that is wanted has a word spelt the same."""
    claims = strengths * np.where(are_grammatical(counter, keys), GRAMMAR_PREFERENCE, 1)
    cells = np.flatnonzero(is_wanted & counter.has_word_contexts[relation_of(keys)])
    cells = cells[np.argsort(-claims[cells], kind="stable")]
    lemmas, is_repeat = counter.scanners[0].lexicon.lemmas, np.zeros(len(keys), bool)
    named: dict[str, int] = {}
    for cell, unit in zip(cells.tolist(), unit_of(keys[cells]).tolist(), strict=True):
        is_repeat[cell] = named.setdefault(lemmas[unit], cell) != cell
    return is_repeat


def kind_numbers(is_content: np.ndarray, is_repeat: np.ndarray) -> np.ndarray:
    """Each context's place in `KINDS`."""
    return np.select([is_repeat, is_content], [REPEATED, CONTENT], FUNCTION_WORD)
