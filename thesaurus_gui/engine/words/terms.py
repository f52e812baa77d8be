"""Multi-word terms, listed by the user or found in the corpus, made into single units."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from ..analysis.analyzer import tokenize
from ..base.kernels import kernel
from ..language.language import Language
from ..language.spelling import fold
from ..language.tags import POS_OF_TAG
from ..store.lexicon import INSIDE_TERM
from .vocabulary import Vocabulary, lemmas_of, pos_letters

PHRASE_PASSES = 2  # The second pass adds a word to a pair, or joins two pairs.
FEWEST_PHRASE_USES = 5
PHRASE_STRENGTH = 0.5  # Normalised PMI: 0 if two words meet by chance, 1 if they always meet.
_PIECE = 2**23
_SAMPLED_USES = 40


class TermJoiner:
    """Adds terms to the vocabulary, and rewrites `units` in place.

    A term's last token gets the term's unit, and its other tokens get INSIDE_TERM.
    """

    def __init__(self, units: np.ndarray, tokens: np.ndarray, vocabulary: Vocabulary) -> None:
        self._units, self._tokens, self._vocabulary = units, tokens, vocabulary

    def join_listed(self, terms: Sequence[str], language: Language) -> None:
        """Joins the user's terms, in any inflection.

        Where two overlap, the longer wins, and then the one that starts first.
        """
        stem_of_form, type_stems = self._stems()
        by_length: dict[int, dict[tuple[int, ...], str]] = defaultdict(dict)
        for term in terms:
            *_, numbers, spellings = tokenize(np.frombuffer(term.encode(), np.uint8), language)
            words = [spellings[number].lower() for number in numbers]
            known = [w if w in stem_of_form else language.plain_lemma(w) for w in words]
            if len(known) > 1 and all(word in stem_of_form for word in known):
                stems = tuple(map(stem_of_form.__getitem__, known))
                by_length[len(known)].setdefault(stems, fold(term))
        for length, names in sorted(by_length.items(), reverse=True):
            opens_term = np.isin(type_stems, [stems[0] for stems in names])
            starts = np.flatnonzero(opens_term[self._tokens[:-length]])
            for offset in range(1, length):
                wanted = np.isin(type_stems, [stems[offset] for stems in names])
                starts = starts[wanted[self._tokens[starts + offset]]]
            spans = starts[:, None] + np.arange(length)
            uses: dict[str, list[int]] = defaultdict(list)
            for start, found in zip(
                starts.tolist(), type_stems[self._tokens[spans]].tolist(), strict=True
            ):
                span = self._units[start : start + length]
                is_free = span.min() >= 0 and self._units[start - 1] != INSIDE_TERM
                if is_free and (name := names.get(tuple(found))):
                    span[:-1] = INSIDE_TERM
                    uses[name].append(start + length - 1)
            for name, ends in uses.items():
                self._units[ends] = self._add_term(np.array(ends), name)

    def _stems(self) -> tuple[dict[str, int], np.ndarray]:
        """Gives all forms of a lemma one number, whatever their tags.

        Returns these numbers by spelling, and by type.
        """
        vocabulary = self._vocabulary
        lemmas = lemmas_of(vocabulary.numbers.names()).tolist()
        forms = vocabulary.lower_forms.tolist()
        numbers: dict[str, int] = defaultdict(count().__next__)
        stem_of_form: dict[str, int] = {}
        # A spelling's commonest use outside names comes last, and overwrites its other uses. That
        # way "Rates" in a name still matches "rate".
        for type_ in np.lexsort((vocabulary.type_counts, ~vocabulary.is_name_type)).tolist():
            if (unit := vocabulary.type_units[type_]) >= 0:
                form = forms[type_]
                stem_of_form[form] = numbers[form if lemmas[unit][0] == "(" else lemmas[unit]]
        type_stems = np.array([stem_of_form.get(form, -1) for form in forms])
        return numbers | stem_of_form, type_stems

    def join_found(self, min_count: int) -> None:
        """Joins an adjective or noun to the next noun where their normalised PMI is high."""
        for _ in range(PHRASE_PASSES):
            pos = pos_letters(self._vocabulary.numbers.names())
            may_open, may_close = np.isin(pos, [*b"anx"]), np.isin(pos, [*b"nx"])
            counts = unit_counts(self._units, len(pos))
            may_open &= counts >= (fewest := max(min_count, FEWEST_PHRASE_USES))
            may_close &= counts >= fewest
            firsts, seconds = np.concatenate([*self._adjacent(may_open, may_close)], axis=1)
            keys = self._units[firsts].astype(np.int64) * len(pos) + self._units[seconds]
            pairs, pair_of_use, uses = np.unique(keys, return_inverse=True, return_counts=True)
            total = counts.sum()
            chance = counts[pairs // len(pos)] * (counts[pairs % len(pos)] / total)
            strength = np.log(uses / chance) / np.log(total / uses)
            is_strong = ((uses >= fewest) & (strength >= PHRASE_STRENGTH))[pair_of_use]
            firsts, seconds, pair_of_use = (a[is_strong] for a in (firsts, seconds, pair_of_use))
            # In "New York City", the more frequent of the two overlapping pairs goes first.
            rank = uses[pair_of_use]
            overlaps = seconds[:-1] == firsts[1:]
            wins = np.ones(len(rank), bool)
            wins[:-1] &= ~overlaps | (rank[:-1] >= rank[1:])
            wins[1:] &= ~overlaps | (rank[1:] > rank[:-1])
            wins &= np.bincount(pair_of_use[wins], minlength=len(pairs))[pair_of_use] >= fewest
            self._units[firsts[wins]] = INSIDE_TERM
            order = np.argsort(pair_of_use[wins], kind="stable")
            cuts = np.flatnonzero(np.diff(pair_of_use[wins][order])) + 1
            for ends in np.split(seconds[wins][order], cuts) if wins.any() else ():
                self._units[ends] = self._add_term(ends)

    def _adjacent(self, may_open: np.ndarray, may_close: np.ndarray) -> Iterator[np.ndarray]:
        for start in range(0, len(self._units), _PIECE):
            yield _adjacent(self._units, start, start + _PIECE, may_open, may_close)

    def _add_term(self, ends: np.ndarray, name: str = "") -> int:
        """Makes a unit for the term that ends at those positions, and returns it.

        Without a `name`, the term is named after the way it is usually written.
        """
        vocabulary = self._vocabulary
        spellings: Counter[str] = Counter()
        pos: Counter[str] = Counter()
        for end in ends[:: -(-len(ends) // _SAMPLED_USES)].tolist():
            start = end
            while self._units[start - 1] == INSIDE_TERM:
                start -= 1
            types = self._tokens[start : end + 1].tolist()
            spellings[_join([vocabulary.forms[type_] for type_ in types])] += 1
            first, last = (POS_OF_TAG.get(vocabulary.tags[types[at]]) for at in (0, -1))
            pos["v" if first == "v" and last != "n" else "x" if last == "x" else "n"] += 1
        if not name:
            usual = spellings.most_common(1)[0][0]
            # The shortest spelling is the singular, if there is one: "interest rate".
            name = (usual if usual[0].isupper() else min(spellings, key=len)).lower()
        unit = vocabulary.numbers[f"{name}/{pos.most_common(1)[0][0]}"]
        vocabulary.term_spellings.setdefault(unit, {}).update(spellings)
        return unit


def _join(words: list[str]) -> str:
    return " ".join(words).replace(" '", "'").replace("' ", "'")


@kernel
def unit_counts(units: np.ndarray, size: int) -> np.ndarray:
    counts = np.zeros(size, np.int64)
    for unit in units:
        if unit >= 0:
            counts[unit] += 1
    return counts


@kernel
def _adjacent(
    units: np.ndarray, start: int, end: int, may_open: np.ndarray, may_close: np.ndarray
) -> np.ndarray:
    """The positions of each unit that may open a term, and of a next one that may close it."""
    end = min(end, len(units))
    pairs = np.empty((2, end - start), np.int64)
    size = 0
    for first in range(start, end):
        if units[first] >= 0 and may_open[units[first]]:
            second = first + 1
            while units[second] == INSIDE_TERM:
                second += 1
            if units[second] >= 0 and may_close[units[second]]:
                pairs[0, size], pairs[1, size] = first, second
                size += 1
    return pairs[:, :size].copy()
