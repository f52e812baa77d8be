"""The seeded order in which a word's uses are sampled."""

from zlib import crc32

import numpy as np

from ..concordance.line_ids import offsets_of
from ..store.view import CorpusView

_ODD = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio


def shuffled_uses(corpus: CorpusView, word: int) -> np.ndarray:
    """All the word's positions, so ordered that the first so many are a fair sample.

    A use's turn follows from its document's name and its offset there. So a subcorpus, or a corpus
    with more documents, samples the same lines as far as it can.
    """
    positions = corpus.positions_of(word).astype(np.int64)
    documents, owners = np.unique(corpus.documents_at(positions), return_inverse=True)
    names = (corpus.document_name(each).encode(errors="replace") for each in documents.tolist())
    seeds = np.fromiter(map(crc32, names), np.uint64)
    turns = seeds[owners] << np.uint64(32) ^ offsets_of(corpus, positions).astype(np.uint64)
    for _ in range(3):
        turns = (turns ^ turns >> np.uint64(31)) * _ODD
    return positions[np.argsort(turns, kind="stable")]
