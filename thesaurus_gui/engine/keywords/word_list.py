"""The frequency list, with the number of documents that each word occurs in."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np

from ..base.errors import unknown_choice
from ..concordance.counting import per_million
from ..language.spelling import fold
from ..model.model import Model
from ..similarity.ranking import checked_limit
from ..store.lexicon import check_pos, has_pos
from ..words.word import Word

WORD_ORDERS = ("count", "documents", "word")


@dataclass(frozen=True)
class ListedWord(Word):
    """A headword in the frequency list. In a thesaurus without text, `documents` is 0."""

    documents: int
    per_million: float


def word_list(
    model: Model, pattern: str, pos: str | None, min_count: int, order: str, k: int
) -> list[ListedWord]:
    if order not in WORD_ORDERS:
        raise unknown_choice("order", order, WORD_ORDERS)
    check_pos(pos)
    lexicon = model.lexicon
    units = lexicon.by_frequency[lexicon.counts[lexicon.by_frequency] >= max(min_count, 1)]
    units = units[has_pos(lexicon.pos[units], pos)]
    if wildcards := fold(pattern).replace("[", "[[]"):
        units = units[np.array([fnmatchcase(lexicon.lemmas[u], wildcards) for u in units], bool)]
    documents = model.dispersion().documents
    if order == "documents":
        units = units[np.argsort(-documents[units], kind="stable")]
    elif order == "word":
        units = np.array(sorted(units.tolist(), key=lexicon.lemmas.__getitem__), int)
    units = units[: checked_limit(k)]
    rates = [per_million(n, model.manifest.tokens) for n in lexicon.counts[units].tolist()]
    return list(map(ListedWord, *model.lookup.fields(units), documents[units].tolist(), rates))
