"""A word's opposites, from the reference and the corpus together."""

from dataclasses import dataclass

from ..language.spelling import fold
from ..model.model import Model
from ..opposites.opposites import opposites
from ..reference.choosing import CORPUS
from ..reference.listings import Kind, Listing
from ..words.word import Word
from .sources import Target, WordSources

# Words that are opposed only in a rarer sense than this, as "cold" and "near" are, are not shown
# as opposites. They are still never offered as replacements.
USUAL_SENSE_SHARE = 0.05


@dataclass(frozen=True)
class Opposite:
    """A word's opposite, and who says so: "corpus", "wordnet" or "mythes"."""

    word: Word
    sources: tuple[str, ...]


def synonym_weights(listing: Listing) -> dict[str, float]:
    """The word's synonyms, each with how usual the shared sense is for the two."""
    weights: dict[str, float] = {}
    for word, kind, sense, share in listing.links:
        if kind in (Kind.SYNONYM, Kind.SIMILAR, Kind.LISTED):
            weights[fold(word)] = weights.get(fold(word), 0) + listing.senses[sense].share * share
    return weights


def listed_opposites(listing: Listing) -> set[str]:
    """A near opposite is included unless it has more weight as a synonym."""
    synonyms = synonym_weights(listing)
    near = {w for w, weight in listing.near_opposites.items() if weight > synonyms.get(w, 0)}
    return near | set(map(fold, listing.opposites))


def corpus_opposites(model: Model, target: Target) -> list[str]:
    units = [] if target.unit is None else opposites(model, target.unit)
    return [model.lexicon.lemmas[unit] for unit in units]


def known_opposites(sources: WordSources, text: str) -> list[Opposite]:
    """The reference's direct opposites, the corpus's, and then near ones that are headwords."""
    target, reference = sources.targets_for(text)[0], sources.reference
    listing, pos = target.listing, target.word.pos
    in_corpus = corpus_opposites(sources.model, target)
    direct = [
        word
        for sense in listing.senses
        for word in map(fold, sense.opposites)
        if sense.share >= USUAL_SENSE_SHARE
        or target.lemma in reference.listing(word, pos).opposites
    ]
    weights = listing.near_opposites
    headwords = listed_opposites(listing).intersection(sources.model.lookup.headwords_named(pos))
    near = [word for word in headwords if weights.get(word, 0) >= USUAL_SENSE_SHARE]
    near.sort(key=lambda word: (-weights[word], word))
    return [
        Opposite(
            sources.word_named(lemma, pos),
            (CORPUS,) * (lemma in in_corpus) + (reference.source,) * (lemma in direct + near),
        )
        for lemma in dict.fromkeys(direct + in_corpus + near)
    ]
