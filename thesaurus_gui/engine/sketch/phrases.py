"""The commonest whole phrase in which a word has a context, such as "tax on imported goods"."""

import numpy as np

from ..concordance.attributes import attribute
from ..concordance.evidence import spans_of_uses
from ..concordance.span_kernels import reach, span_hashes
from ..contexts.counter import ContextCounter
from ..model.model import Model

LONGEST_PHRASE = 8  # tokens


def commonest_phrases(
    model: Model, counter: ContextCounter, positions: np.ndarray, keys: np.ndarray
) -> dict[int, tuple[str, int]]:
    """For each key that has one, the commonest text from word to context word, and its count."""
    corpus = model.corpus
    keys = keys[counter.has_nearby_fillers(keys)]
    if not len(positions) or not len(keys):
        return {}
    own, others, keys = counter.uses(corpus.stream, positions, keys)
    firsts = spans_of_uses(corpus, np.minimum(own, others)).starts
    lasts = np.maximum(own, others)
    is_phrase = reach(corpus.token_types, firsts, 1, LONGEST_PHRASE - 1) >= lasts
    firsts, lasts, keys = firsts[is_phrase], lasts[is_phrase], keys[is_phrase]
    spellings, lengths = attribute(model, "lc").numbers, (lasts - firsts + 1).astype(np.uint16)
    hashes = span_hashes(corpus.token_types, spellings, firsts, lengths)
    order = np.lexsort((hashes, keys))
    is_new = np.ones(len(order), bool)
    is_new[1:] = (np.diff(keys[order]) != 0) | (np.diff(hashes[order]) != 0)
    starts = np.flatnonzero(is_new)
    uses, counts = order[starts], np.diff(starts, append=len(order))
    # Of equally common phrases, the shortest is likeliest to be a real one.
    best_first = np.lexsort((uses, lengths[uses], -counts))
    best = best_first[np.unique(keys[uses[best_first]], return_index=True)[1]]

    def text(phrase: int) -> str:
        """As it is mostly written, so with a capital only if it usually has one."""
        some = order[starts[phrase] : starts[phrase] + min(counts[phrase], 5)].tolist()
        texts = [" ".join(corpus.text_through(firsts[at], lasts[at]).split()) for at in some]
        return max(texts, key=lambda each: (texts.count(each), each))

    return {int(keys[uses[at]]): (text(at), int(counts[at])) for at in best.tolist()}
