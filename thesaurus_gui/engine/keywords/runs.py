"""Finds and counts the runs of two or three words that have the shape of a term.

That is adjectives or nouns followed by a noun. Without tags, it is any run of content words.
"""

import numpy as np

from ..base.kernels import kernel
from ..concordance.attributes import CONTENT_POS, attribute, type_counts
from ..contexts.keys import relation_of, unit_of
from ..model.model import Model
from ..store.lexicon import SENTENCE

_BITS = 21  # A run is packed into one key, with this many bits for each of its lemmas.
_LONGEST = 3  # words
_SAME_WORD_SHARE, _ANY_WORD_SHARE = 2 / 3, 0.85


def numbered_lemmas(model: Model) -> dict[str, int]:
    lemmas = attribute(model, "lemma").values.tolist()[: (1 << _BITS) - 1]
    return {lemma: number for number, lemma in enumerate(lemmas, 1)}


class Runs:
    """The runs of a corpus whose lemmas are among the `numbered_lemmas` of this or another."""

    def __init__(self, model: Model, numbers: dict[str, int], by_tags: bool) -> None:
        lemmas, pos = attribute(model, "lemma"), attribute(model, CONTENT_POS)
        known = np.array([numbers.get(lemma, 0) for lemma in lemmas.values.tolist()], np.int64)

        def numbered(letters: str) -> np.ndarray:
            fits = np.array([bool(each) and each in letters for each in pos.values.tolist()])
            return known[lemmas.numbers] * fits[pos.numbers]

        self._model, self._corpus = model, model.corpus
        # For each type, its lemma's number if it can stand in that place, and otherwise 0.
        self._opening, self._closing = (
            numbered(each if by_tags else "nvarx") for each in ("an", "n")
        )

    def uses(self) -> np.ndarray:
        """Two rows, with the key and the last position of each use."""
        corpus, found = self._corpus, [np.zeros((2, 0), np.int64)]
        for start, end, stretches in corpus.pieces():
            first = max(start - _LONGEST + 1, 0)  # A run may begin in the piece before.
            types, units = (
                each.swept(first, end) for each in (corpus.token_types, corpus.token_units)
            )
            found.append(
                _uses(types, units, stretches + start - first, self._opening, self._closing)
            )
            found[-1][1] += first
        return np.concatenate(found, axis=1)

    def counts(self, keys: np.ndarray) -> np.ndarray:
        return _looked_up(keys, *np.unique(self.uses()[0], return_counts=True))

    def cohesion(self, keys: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """The normalised PMI of each run's first word with the rest, which must be in `keys` too.

        It is 0 if they meet by chance, and 1 if they always meet.
        """
        uses, size = type_counts(self._model), self._model.manifest.tokens
        shifts = _BITS * (lengths_of(keys) - 1)
        first, rest = keys >> shifts, keys & (1 << shifts) - 1
        of_rest = _looked_up(rest, keys, counts)
        of_rest[shifts == _BITS] = np.bincount(self._closing, uses)[rest[shifts == _BITS]]
        chance = np.bincount(self._opening, uses)[first] * of_rest / size
        return np.log(counts / chance) / np.log(size / counts)

    def are_fragments(self, runs: np.ndarray, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Whether each run goes on to one side: mostly with the same word, or nearly always.

        The arguments have, for each use, the number of its run and its first and last position.
        """
        counts = np.bincount(runs)
        is_fragment = np.zeros(len(counts), bool)
        for lemmas, positions in ((self._opening, firsts - 1), (self._closing, lasts + 1)):
            beside = lemmas[self._corpus.types_at(positions)]
            longer, uses = np.unique((runs << _BITS | beside)[beside > 0], return_counts=True)
            shorter = longer >> _BITS
            is_fragment[shorter[uses > _SAME_WORD_SHARE * counts[shorter]]] = True
            is_fragment |= np.bincount(shorter, uses, len(counts)) > _ANY_WORD_SHARE * counts + 1
        return is_fragment


@kernel
def _uses(
    types: np.ndarray,
    units: np.ndarray,
    stretches: np.ndarray,
    opening: np.ndarray,
    closing: np.ndarray,
) -> np.ndarray:
    """No run starts at a marker."""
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


def lengths_of(keys: np.ndarray) -> np.ndarray:
    return np.where(keys >> 2 * _BITS, 3, 2)


def lemmas_in(key: int, lemmas: list[str]) -> list[str]:
    numbers = (key >> _BITS * back & (1 << _BITS) - 1 for back in (2, 1, 0))
    return [lemmas[number - 1] for number in numbers if number]


def counts_in_table(reference: Model, numbers: dict[str, int], keys: np.ndarray) -> np.ndarray:
    """For a reference without text, from how often each word stands just before another.

    A run of three words gets the count of its rarer pair, which it cannot have exceeded.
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
