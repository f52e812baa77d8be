"""Keeps the relations of a very large corpus few enough to be numbered in 16 bits.

A relation such as "prep-object-of:of" is named after its preposition, and the tagger mistakes ever
more words for prepositions as a corpus grows.
"""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..store.corpus import StoredCorpus, as_pairs

MOST_UNPOOLED = 30_000  # A table needs some numbers for its other context types too.
KEPT_PREPOSITIONS = 1_000
OTHERS = "…"


def pooled(parts: Iterable[StoredCorpus]) -> dict[str, str]:
    """New names for the relations with rare prepositions, or none if there is room for all."""
    names = {name for part in parts for name in part.relations.tolist()}
    if len(names) <= MOST_UNPOOLED:
        return {}
    uses = _uses(parts)
    ranked = sorted(uses.keys() - {"", OTHERS}, key=lambda word: (-uses[word], word))
    rare, split = {*ranked[KEPT_PREPOSITIONS:]}, {name: name.partition(":") for name in names}
    return {name: f"{base}:{OTHERS}" for name, (base, _, word) in split.items() if word in rare}


def _uses(parts: Iterable[StoredCorpus]) -> Counter[str]:
    """How many links each preposition has."""
    uses: Counter[str] = Counter()
    for part in parts:
        counts = np.zeros(2**16, np.int64)
        for _, piece in part.links.pieces():
            counts += np.bincount(as_pairs(piece)[:, 1].view(np.uint16), minlength=len(counts))
        for name, count in zip(part.relations.tolist(), counts.tolist(), strict=False):
            uses[name.partition(":")[2]] += count
    return uses


def warning() -> str:
    return (
        f"Very many words were taken for prepositions. The {KEPT_PREPOSITIONS:,} commonest have "
        f"relations of their own, and the others are counted together as '{OTHERS}'."
    )
