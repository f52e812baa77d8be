"""What is never offered as a replacement: opposites, slurs, obscenities and unusable words."""

from functools import cache, partial

from ...reference.choosing import CORPUS
from ...reference.wordnet import wordnet
from ..known_opposites import corpus_opposites, listed_opposites, synonym_weights
from ..sources import Target, WordSources
from .usable import is_usable


class Exclusions:
    """For English it consults WordNet too, whichever reference supplies the words."""

    def __init__(self, sources: WordSources, target: Target) -> None:
        model, reference = sources.model, sources.reference
        settings = model.manifest.settings
        self._target, self._word, self._source = target, target.word, reference.source
        self._is_english = settings.analysed_as.is_english
        self._checks_usage = self._is_english and settings.unit == "lemma"
        self._contrasts = model.lookup.language.contrasts
        self._standing = cache(partial(reference.standing, pos=target.word.pos))
        listings = [target.listing]
        if self._is_english and reference is not wordnet():
            listings.append(WordSources(model, wordnet()).target_of(target.word).listing)
        self._synonyms = {word for listing in listings for word in synonym_weights(listing)}
        in_corpus = corpus_opposites(model, target)
        self.corpus_opposites = [word for word in in_corpus if word not in self._synonyms]
        self._reference_opposites = listed_opposites(target.listing)
        self._opposites = set(self.corpus_opposites).union(*map(listed_opposites, listings))

    def sources_of_opposite(self, lemma: str) -> tuple[str, ...]:
        if lemma not in self._reference_opposites:
            return (CORPUS,)
        return (CORPUS,) * (lemma in self.corpus_opposites) + (self._source,)

    def is_opposite(self, lemma: str) -> bool:
        if lemma in self._opposites or self._target.lemma in self._standing(lemma).opposites:
            return True
        return (
            self._contrasts.is_negation(lemma, self._word.word, self._word.pos)
            and lemma not in self._synonyms  # "Invaluable" is no opposite of "valuable".
        )

    def is_offensive(self, lemma: str) -> bool:
        if lemma in self._target.listing.offensive or self._standing(lemma).is_offensive:
            return True
        return self._is_english and wordnet().is_offensive(lemma, self._word.pos)

    def allows(self, lemma: str, is_linked: bool) -> bool:
        if lemma == self._word.word or self.is_opposite(lemma) or self.is_offensive(lemma):
            return False
        return not self._checks_usage or is_usable(lemma, self._word, is_linked)
