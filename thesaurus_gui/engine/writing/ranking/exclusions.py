"""What is never offered as a replacement: opposites, slurs and obscenities."""

from dataclasses import dataclass
from functools import cache, partial

from ...language.spelling import fold
from ...model.model import Model
from ...opposites.opposites import opposites
from ...reference.choosing import CORPUS
from ...reference.listings import Kind, Listing, Reference
from ...reference.wordnet import wordnet
from ...words.word import Word
from ..sources import Target, target_of, targets_for, word_named
from .usable import is_usable

CLOSE_KINDS = (Kind.SYNONYM, Kind.SIMILAR)
# A rare sense is enough to withhold a word, but not to mark it as an opposite: "cold" and "near".
USUAL = 0.05


@dataclass(frozen=True)
class Opposite:
    """A word's opposite, and who says so: "corpus", "wordnet" or "mythes"."""

    word: Word
    sources: tuple[str, ...]


def _closeness(listing: Listing) -> dict[str, float]:
    """The word's synonyms, each with how usual the shared sense is for the two."""
    weights: dict[str, float] = {}
    for word, kind, sense, share in listing.links:
        if kind in CLOSE_KINDS:
            weight = listing.senses[sense].share * share
            weights[fold(word)] = weights.get(fold(word), 0) + weight
    return weights


def _opposed(listing: Listing) -> set[str]:
    """Its opposites, and the near ones that are not even more of a synonym."""
    closeness = _closeness(listing)
    near = {
        word for word, weight in listing.near_opposites.items() if weight > closeness.get(word, 0)
    }
    return near | set(map(fold, listing.opposites))


def _corpus_opposites(model: Model, target: Target) -> list[str]:
    units = [] if target.unit is None else opposites(model, target.unit)
    return [model.lexicon.lemmas[unit] for unit in units]


class Guard:
    """In English it asks WordNet too, whichever reference gives the words."""

    def __init__(self, model: Model, reference: Reference, target: Target) -> None:
        self._word, self._is_english = target.word, model.manifest.settings.analysed_as.is_english
        self._checks_usage = self._is_english and model.manifest.settings.unit == "lemma"
        self._contrasts = model.lookup.language.contrasts
        listings = [target.listing]
        if self._is_english and reference is not wordnet():
            listings.append(target_of(model, wordnet(), target.word).listing)
        self._synonyms = {word for listing in listings for word in _closeness(listing)}
        self.contrasted = [w for w in _corpus_opposites(model, target) if w not in self._synonyms]
        self._opposed = set(self.contrasted).union(*map(_opposed, listings))
        self._source, self._listed = reference.source, _opposed(target.listing)
        self._target = target
        self._standing = cache(partial(reference.standing, pos=target.word.pos))

    def sources_of_opposite(self, lemma: str) -> tuple[str, ...]:
        if lemma not in self._listed:
            return (CORPUS,)
        return (CORPUS,) * (lemma in self.contrasted) + (self._source,)

    def is_opposite(self, lemma: str) -> bool:
        if lemma in self._opposed or self._target.lemma in self._standing(lemma).opposites:
            return True
        return (
            self._contrasts.is_negation(lemma, self._word.word, self._word.pos)
            and lemma not in self._synonyms  # invaluable, unravel
        )

    def is_offensive(self, lemma: str) -> bool:
        if lemma in self._target.listing.offensive or self._standing(lemma).is_offensive:
            return True
        return self._is_english and wordnet().is_offensive(lemma, self._word.pos)

    def allows(self, lemma: str, is_linked: bool) -> bool:
        if lemma == self._word.word or self.is_opposite(lemma) or self.is_offensive(lemma):
            return False
        return not self._checks_usage or is_usable(lemma, self._word, is_linked)


def known_opposites(model: Model, reference: Reference, text: str) -> list[Opposite]:
    """The reference's own, then the corpus's, and then the near ones that the corpus has."""
    target = targets_for(model, reference, text)[0]
    listing, pos = target.listing, target.word.pos
    contrasted = _corpus_opposites(model, target)
    own = [
        word
        for sense in listing.senses
        for word in map(fold, sense.opposites)
        if sense.share >= USUAL or target.lemma in reference.listing(word, pos).opposites
    ]
    weights = listing.near_opposites
    near = _opposed(listing).intersection(model.lookup.headwords_named(pos))
    near = {word for word in near if weights.get(word, 0) >= USUAL}
    listed, nearest_first = near.union(own), sorted(near, key=lambda word: (-weights[word], word))
    return [
        Opposite(
            word_named(model, lemma, pos),
            (CORPUS,) * (lemma in contrasted) + (reference.source,) * (lemma in listed),
        )
        for lemma in dict.fromkeys([*own, *contrasted, *nearest_first])
    ]
