"""Key terms: runs of two or three words that one corpus uses more than another.

A term is adjectives or nouns followed by a noun. Without tags, it is any run of content words.
"""

from collections import Counter

import numpy as np

from ..base.kernels import kernel
from ..concordance.attributes import CONTENT_POS, attribute
from ..concordance.query import quoted
from ..contexts.keys import relation_of, unit_of
from ..model.model import Model
from ..store.lexicon import SENTENCE
from .filters import KeywordFilter
from .keywords import FEWEST_USES, Keyword, check_comparable, ranked

_BITS = 21  # A term is packed into one number, with this many bits for each of its lemmas.
_LONGEST = 3  # words
_SPELLINGS_READ = 30


def _terms(model: Model, numbers: dict[str, int], by_tags: bool) -> np.ndarray:
    """The `_uses` of terms in a whole corpus. `numbers` numbers the known lemmas from 1."""
    corpus, lemmas, pos = model.corpus, attribute(model, "lemma"), attribute(model, CONTENT_POS)
    known = np.array([numbers.get(lemma, 0) for lemma in lemmas.values.tolist()], np.int64)

    def numbered(letters: str) -> np.ndarray:
        fits = np.array([bool(each) and each in letters for each in pos.values.tolist()])
        return known[lemmas.numbers] * fits[pos.numbers]

    opening, closing = (numbered(each if by_tags else "nvarx") for each in ("an", "n"))
    found = [np.zeros((2, 0), np.int64)]
    for start, end, stretches in corpus.pieces():
        first = max(start - _LONGEST + 1, 0)  # A term may begin in the piece before.
        types, units = (each.swept(first, end) for each in (corpus.token_types, corpus.token_units))
        found.append(_uses(types, units, stretches + start - first, opening, closing))
        found[-1][1] += first
    return np.concatenate(found, axis=1)


@kernel
def _uses(
    types: np.ndarray,
    units: np.ndarray,
    stretches: np.ndarray,
    opening: np.ndarray,
    closing: np.ndarray,
) -> np.ndarray:
    """Two rows, with the key and the last position of each use. No term starts at a marker."""
    uses, size = np.empty((2, (_LONGEST - 1) * len(types)), np.int64), 0
    for start, end in stretches:
        for at in range(start, end):
            key = closing[types[at]] if units[at] != SENTENCE else 0
            for back in range(1, _LONGEST if key else 0):
                if at < back or not opening[types[at - back]]:
                    break
                key |= opening[types[at - back]] << _BITS * back
                uses[0, size], uses[1, size] = key, at
                size += 1
    return uses[:, :size].copy()


def _lemmas_of(key: int, lemmas: list[str]) -> list[str]:
    numbers = (key >> _BITS * back & (1 << _BITS) - 1 for back in (2, 1, 0))
    return [lemmas[number - 1] for number in numbers if number]


def _counts_in_table(reference: Model, numbers: dict[str, int], keys: np.ndarray) -> np.ndarray:
    """For a reference without text, from how often each word stands just before another.

    A term of three words gets the count of its rarer pair, which it cannot have exceeded.
    """
    statistics, lexicon = reference.statistics("combined"), reference.lexicon
    table, before = statistics.table, statistics.relations.index("left:1")
    known = np.array([*(numbers.get(lemma, 0) for lemma in lexicon.lemmas), 0], np.int64)
    columns = table.columns.whole()
    cells = np.flatnonzero((relation_of(table.keys) == before)[columns])
    words = np.searchsorted(table.row_starts, cells, "right") - 1
    earlier = known.take(unit_of(table.keys[columns[cells]]), mode="clip")
    pairs, groups = np.unique(earlier << _BITS | known[words], return_inverse=True)
    totals = np.bincount(groups, table.counts.whole()[cells]).astype(np.int64)
    last = _looked_up(keys & (1 << 2 * _BITS) - 1, pairs, totals)
    first = _looked_up(keys >> _BITS, pairs, totals)
    return np.where(keys >> 2 * _BITS, np.minimum(first, last), last)


def _looked_up(keys: np.ndarray, known: np.ndarray, counts: np.ndarray) -> np.ndarray:
    places = np.searchsorted(known, keys)
    return np.append(counts, 0)[places] * (np.append(known, -1)[places] == keys)


def key_terms(focus: Model, reference: Model, k: int, wanted: KeywordFilter) -> list[Keyword]:
    focus.require_text()
    if reference.manifest.is_table:
        reference.require_text()
    check_comparable(focus, reference)
    by_tags = focus.lexicon.is_tagged
    lemmas = attribute(focus, "lemma").values.tolist()[: (1 << _BITS) - 1]
    numbers = {lemma: number for number, lemma in enumerate(lemmas, 1)}
    all_keys, all_ends = _terms(focus, numbers, by_tags)
    order = np.argsort(all_keys, kind="stable")
    keys, firsts, counts = np.unique(all_keys[order], return_index=True, return_counts=True)
    keys, firsts, counts = (each[counts >= FEWEST_USES] for each in (keys, firsts, counts))
    if reference.has_text:
        theirs, _ = _terms(reference, numbers, by_tags and reference.lexicon.is_tagged)
        others = _looked_up(keys, *np.unique(theirs, return_counts=True))
    else:
        others = _counts_in_table(reference, numbers, keys)
    found = []
    for at, score, ratio in ranked(counts, others, focus, reference, k):
        words, count = _lemmas_of(int(keys[at]), lemmas), int(counts[at])
        ends = all_ends[order[firsts[at] : firsts[at] + count : -(-count // _SPELLINGS_READ)]]
        texts = (focus.corpus.text_through(end - len(words) + 1, end) for end in ends.tolist())
        [(display, _)] = Counter(" ".join(text.split()) for text in texts).most_common(1)
        term, pos = " ".join(words), "n" if by_tags else "x"
        query = _query(words, by_tags)
        found.append(Keyword(term, pos, count, int(others[at]), score, display, ratio, query))
    return found


def _query(lemmas: list[str], by_tags: bool) -> str:
    letters = [*["a|n"] * (len(lemmas) - 1), "n"]
    tags = [f' & pos="{each}"' * by_tags for each in letters]
    return " ".join(f"[lemma=={quoted(w)}{tag}]" for w, tag in zip(lemmas, tags, strict=True))
