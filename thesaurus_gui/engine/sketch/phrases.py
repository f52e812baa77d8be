"""The commonest whole phrase in which a word has a context, such as "tax on imported goods"."""

import numpy as np

from ..concordance.attributes import Attribute
from ..concordance.evidence import spans_of_uses
from ..concordance.span_kernels import span_hashes
from ..contexts.counter import ContextCounter
from ..store.view import CorpusView

LONGEST_PHRASE = 8  # tokens
_SPELLINGS_READ = 3


def _lower_case_numbers(corpus: CorpusView, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Numbers the types in some spans, giving one number to those with the same lower-case form."""
    numbers = np.zeros(len(corpus.types), np.int32)
    numbers[corpus.token_types.runs(firsts, lasts + 1)] = 1
    used = np.flatnonzero(numbers)
    numbers[used] = Attribute.of(corpus.form_of(each).lower() for each in used.tolist()).numbers
    return numbers


class Phrases:
    """For some contexts of a word, the commonest text from the word to its context word."""

    def __init__(
        self, corpus: CorpusView, counter: ContextCounter, positions: np.ndarray, keys: np.ndarray
    ) -> None:
        self._corpus = corpus
        self._uses: dict[int, np.ndarray] = {}  # By key, the first and last tokens of its phrase.
        keys = keys[counter.has_nearby_fillers(keys)]
        if not len(positions) or not len(keys):
            return
        own, others, keys = counter.uses(corpus, positions, keys)
        firsts = spans_of_uses(corpus, np.minimum(own, others)).starts
        lasts = np.maximum(own, others)
        is_phrase = corpus.widened(firsts, firsts, 0, LONGEST_PHRASE - 1)[1] >= lasts
        firsts, lasts, keys = firsts[is_phrase], lasts[is_phrase], keys[is_phrase]
        lengths = (lasts - firsts + 1).astype(np.uint16)
        spellings = _lower_case_numbers(corpus, firsts, lasts)
        # With the key mixed in, uses have one hash if both their context and their text are equal.
        hashes = span_hashes(corpus.token_types, spellings, firsts, lengths).view(np.int64) ^ keys
        order = np.argsort(hashes, kind="stable")
        _, starts, counts = np.unique(hashes[order], return_index=True, return_counts=True)
        uses, spans = order[starts], np.column_stack([firsts, lasts])[order]
        # Of equally common phrases, the shortest is likeliest to be a real one.
        best_first = np.lexsort((uses, lengths[uses], -counts))
        for at in best_first[np.unique(keys[uses[best_first]], return_index=True)[1]].tolist():
            self._uses[int(keys[uses[at]])] = spans[starts[at] : starts[at] + counts[at]]

    def count(self, key: int) -> int:
        return len(self._uses.get(key, ()))

    def text(self, key: int) -> str:
        """The phrase as it is mostly written, or "" if the two never stand close together."""
        if key not in self._uses:
            return ""
        spans = self._uses[key][:_SPELLINGS_READ].tolist()
        texts = [" ".join(self._corpus.text_through(*span).split()) for span in spans]
        return max(texts, key=lambda each: (texts.count(each), each))
