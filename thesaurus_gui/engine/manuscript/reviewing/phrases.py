"""Finds the phrases that a text repeats far more often than chance would.

A seed is a few content words in a row, with the words between them. The most surprising seed grows
by the words that nearly all its uses share. Then the next does, unless a phrase has taken it.
"""

from collections import Counter
from collections.abc import Iterator
from math import log
from typing import Any, NamedTuple

import numpy as np

from ...store.lexicon import POS_CODES
from .tokens import Role, TextTokens

# Surprise is in nats. Words of any real sentence go together more often than chance would have it,
# so a repeat earns only what is above ORDINARY. Above STRIKING, more uses beat more words.
ORDINARY, STRIKING = 3, 10
LEAST_SURPRISE = 6  # In a text no longer than a chapter. It grows with the logarithm of the length.
CHAPTER = (
    5_000  # Tokens. In a text of this size, a word's own rate counts as much as its usual one.
)
NEARLY_ALL = 0.8
_LONGEST_SEED = 5  # Content words.
_MOST_BETWEEN = 3  # Other tokens between two content words of a seed.
_RAREST, _COMMONEST = 2e-5, 1e-2  # Outside these, a rate says more of a thesaurus than of a word.
_NOUN, _ADJECTIVE = POS_CODES.index("n"), POS_CODES.index("a")
_BEFORE, _AFTER = -1, 1
_EDGES = {_BEFORE: (Role.CONTENT, Role.FUNCTION_WORD), _AFTER: (Role.CONTENT, Role.PARTICLE)}


class Phrase(NamedTuple):
    """The first and the last token of each use."""

    firsts: np.ndarray
    lasts: np.ndarray


class _Seed(NamedTuple):
    surprise: float
    size: int
    uses: np.ndarray  # Where each begins, counted in content words.


def _mixed(hashes: np.ndarray, more: np.ndarray) -> np.ndarray:
    return ((hashes ^ hashes >> 29) + more.astype(np.uint64) + 1) * 0x9E3779B97F4A7C15


class _Finder:
    def __init__(self, tokens: TextTokens, usual_rates: np.ndarray, is_copy: np.ndarray) -> None:
        self._tokens, self._roles = tokens, np.where(is_copy, Role.MARK, tokens.roles)
        self._keys = np.where(self._roles >= Role.COMMA, tokens.column("key"), -1)
        self._content = np.flatnonzero(self._roles == Role.CONTENT)
        self._is_taken = np.zeros(len(self._keys), bool)
        self._size = max(int(np.count_nonzero(tokens.roles[~is_copy])), 1)
        self.least_surprise = LEAST_SURPRISE + 1.5 * log(max(self._size / CHAPTER, 1))
        keys = self._keys[self._content]
        own = np.bincount(keys, minlength=len(usual_rates))
        rates = (own + usual_rates.clip(_RAREST, _COMMONEST) * CHAPTER) / (self._size + CHAPTER)
        information = np.zeros(len(self._keys) + 1)
        information[self._content + 1] = -np.log(rates.clip(_RAREST))[keys]
        self._information = np.cumsum(information)  # That of all the tokens before each.

    def surprise(self, count: Any, first: Any, last: Any) -> Any:
        """It takes numbers and arrays alike."""
        information = self._information[last + 1] - self._information[first]
        each = information + np.log(count / self._size) - ORDINARY
        return (count - 1) * np.minimum(each, STRIKING + (each - STRIKING) / 3)

    def _links(self) -> tuple[np.ndarray, np.ndarray]:
        """Whether each content word is linked to the next, and a hash of the tokens up to that."""
        steps = np.diff(self._content, append=len(self._keys) + _MOST_BETWEEN + 1)
        is_linked, hashes = steps <= _MOST_BETWEEN + 1, np.zeros(len(steps), np.uint64)
        for step in range(1, _MOST_BETWEEN + 2):
            at = np.flatnonzero(is_linked & (steps >= step))
            keys = self._keys[self._content[at] + step]
            hashes[at], is_linked[at] = _mixed(hashes[at], keys), keys >= 0
        return is_linked, hashes

    def seeds(self) -> Iterator[_Seed]:
        content, (is_linked, links) = self._content, self._links()
        at, hashes = np.arange(len(content)), self._keys[content].astype(np.uint64)
        for size in range(2, _LONGEST_SEED + 1):
            goes_on = is_linked[at + size - 2]
            at = at[goes_on]
            hashes = _mixed(hashes[goes_on], links[at + size - 2])
            order = np.argsort(hashes)
            at, hashes = at[order], hashes[order]
            counts = np.unique_counts(hashes).counts
            starts = np.cumsum(counts) - counts
            surprises = self.surprise(counts, content[at[starts]], content[at[starts] + size - 1])
            for seed in np.flatnonzero(surprises >= self.least_surprise).tolist():
                uses = np.sort(at[starts[seed] : starts[seed] + counts[seed]])
                yield _Seed(round(surprises[seed], 6), size, uses)
            is_repeated = np.repeat(counts > 1, counts)
            at, hashes = at[is_repeated], hashes[is_repeated]

    def _grown(self, phrase: Phrase, side: int, fewest: float) -> Phrase:
        """With the tokens on one side that so many uses share, as far as a phrase may reach."""
        firsts, lasts = phrase
        while True:
            beside = lasts + 1 if side == _AFTER else firsts - 1
            keys = np.where(self._is_taken[beside], -1, self._keys[beside])
            [(key, count)] = Counter(keys.tolist()).most_common(1)
            if key < 0 or count < fewest:
                return phrase
            beside, firsts, lasts = beside[keys == key], firsts[keys == key], lasts[keys == key]
            firsts, lasts = np.minimum(firsts, beside), np.maximum(lasts, beside)
            if (firsts[1:] <= lasts[:-1]).any():
                return phrase
            if np.isin(self._roles[beside], _EDGES[side]).all():
                phrase = Phrase(firsts, lasts)

    def _is_worth_listing(self, phrase: Phrase) -> bool:
        firsts, lasts = phrase
        if self.surprise(len(firsts), firsts[0], lasts[0]) < self.least_surprise:
            return False
        own = np.arange(firsts[0], lasts[0] + 1)
        words = own[self._roles[own] == Role.CONTENT]
        if self._tokens.column("is_plain", words).all():
            return False
        if len(words) > 2:
            return True
        pos = self._tokens.column("pos", words)
        is_compound = words[1] - words[0] == 1 and (pos == _NOUN).all()  # It names a thing.
        lacks_noun = pos[1] == _ADJECTIVE and (self._roles[lasts + 1] == Role.CONTENT).mean() > 0.5
        return not (is_compound or lacks_noun)

    def phrase_from(self, seed: _Seed) -> Phrase | None:
        words = self._content[seed.uses[:, None] + np.arange(seed.size)]
        is_free = 2 * self._is_taken[words].sum(axis=1) < seed.size
        if 2 * is_free.sum() <= len(words):
            return None
        words = words[np.append(True, words[1:, 0] > words[:-1, -1])]  # As in "ha, ha, ha".
        phrase, fewest = Phrase(words[:, 0], words[:, -1]), max(2, NEARLY_ALL * len(words))
        for side in (_BEFORE, _AFTER):
            phrase = self._grown(phrase, side, fewest)
        if not self._is_worth_listing(phrase):
            return None
        length = phrase.lasts[0] - phrase.firsts[0] + 1
        self._is_taken[phrase.firsts[:, None] + np.arange(length)] = True
        return phrase


def _one_of_a_kind(phrases: list[Phrase], tokens: TextTokens) -> Iterator[Phrase]:
    """Of two that differ by a content word at one end, only the first is kept."""
    wholes, parts = set[tuple[int, ...]](), set[tuple[int, ...]]()
    for phrase in phrases:
        own = slice(phrase.firsts[0], phrase.lasts[0] + 1)
        keys = tuple(tokens.column("key", own)[tokens.roles[own] == Role.CONTENT].tolist())
        if keys not in parts and wholes.isdisjoint([keys[1:], keys[:-1]]):
            wholes.add(keys)
            parts.update([keys[1:], keys[:-1]])
            yield phrase


def repeated_phrases(
    tokens: TextTokens, usual_rates: np.ndarray, is_copy: np.ndarray
) -> list[Phrase]:
    """The clearest comes first. The tokens of a copy take no part."""
    finder = _Finder(tokens, usual_rates, is_copy)
    seeds = sorted(finder.seeds(), key=lambda seed: (-seed.surprise, seed.uses[0]))
    found = [phrase for seed in seeds if (phrase := finder.phrase_from(seed))]
    found.sort(key=lambda p: -finder.surprise(len(p.firsts), p.firsts[0], p.lasts[0]))
    return [*_one_of_a_kind(found, tokens)]
