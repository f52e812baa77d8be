"""What is never offered as a replacement: opposites, slurs and obscenities."""

from dataclasses import dataclass

from ..language.spelling import fold
from ..model.model import Model
from ..opposites.opposites import opposites
from ..reference.choosing import CORPUS
from ..reference.listings import Kind, Listing, Reference
from ..reference.wordnet import wordnet
from ..words.word import Word
from .target import Target, target_of, targets_for, word_named

CLOSE_KINDS = (Kind.SYNONYM, Kind.SIMILAR)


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
    """ "Bad" may be slang for "good", so a near opposite counts unless it is more of a synonym."""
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
        self._contrasts = model.lookup.language.contrasts
        listings = {reference.source: target.listing}
        if self._is_english and reference is not wordnet():
            listings[wordnet().source] = target_of(model, wordnet(), target.word).listing
        self._synonyms = {word for listing in listings.values() for word in _closeness(listing)}
        self.contrasted = [w for w in _corpus_opposites(model, target) if w not in self._synonyms]
        self._sources: dict[str, tuple[str, ...]] = dict.fromkeys(self.contrasted, (CORPUS,))
        for source, listing in listings.items():
            for word in _opposed(listing):
                self._sources[word] = (*self._sources.get(word, ()), source)

    def opposing(self, lemma: str) -> tuple[str, ...]:
        """The sources that make an opposite of the word."""
        return self._sources.get(lemma, (CORPUS,))

    def is_opposite(self, lemma: str) -> bool:
        return lemma in self._sources or (
            self._contrasts.is_negation(lemma, self._word.word, self._word.pos)
            and lemma not in self._synonyms  # invaluable, unravel
        )

    def is_offensive(self, lemma: str) -> bool:
        return self._is_english and wordnet().is_offensive(lemma, self._word.pos)

    def allows(self, lemma: str) -> bool:
        return not (lemma == self._word.word or self.is_opposite(lemma) or self.is_offensive(lemma))


def known_opposites(model: Model, reference: Reference, text: str) -> list[Opposite]:
    """The reference's own, then the corpus's, and then the near ones that the corpus has."""
    target = targets_for(model, reference, text)[0]
    listing, pos = target.listing, target.word.pos
    listed, contrasted = _opposed(listing), _corpus_opposites(model, target)
    near = listed.intersection(model.lookup.headwords_named(pos))
    nearest_first = sorted(near, key=lambda word: (-listing.near_opposites.get(word, 0), word))
    return [
        Opposite(
            word_named(model, lemma, pos),
            (CORPUS,) * (lemma in contrasted) + (reference.source,) * (lemma in listed),
        )
        for lemma in dict.fromkeys([*map(fold, listing.opposites), *contrasted, *nearest_first])
    ]
