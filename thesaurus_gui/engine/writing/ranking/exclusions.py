"""What is never offered as a replacement: opposites, slurs, obscenities and unusable words."""

from functools import cache, partial

from ...language.word_lists import sections
from ...reference.choosing import CORPUS
from ...reference.english import english_reference
from ...reference.listings import Kind
from ..known_opposites import corpus_opposites, listed_opposites, synonym_weights
from ..sources import Target, WordSources
from .usable import is_usable

_GLOSSES = Kind.GLOSS, Kind.GLOSSED


def _contrasted(word: str, pos: str) -> frozenset[str]:
    """Such as "sell" for "buy", and "friday" for "monday"."""
    sets = (each.split() for each in ",".join(sections("contrast-sets").get(pos, ())).split(","))
    return frozenset(other for each in sets if word in each for other in each)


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
        if self._is_english and reference is not english_reference():
            listings.append(sources.english.target_of(target.word).listing)
        self._synonyms = {word for listing in listings for word in synonym_weights(listing)}
        self._linked = {link.word for link in target.listing.links}
        self._glosses = {link.word for link in target.listing.links if link.kind in _GLOSSES}
        self._contrasted = _contrasted(target.lemma, target.word.pos) if self._is_english else ()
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
        return self._is_english and english_reference().is_offensive(lemma, self._word.pos)

    def _is_doubtful(self, lemma: str) -> bool:
        """The models put both "kind" and "unkind" near to "mean", and one must be its opposite."""
        is_sure = lemma in self._synonyms or lemma in self._glosses
        return f"un{lemma}" in self._linked and not (is_sure or f"un{lemma}" in self._opposites)

    def allows(self, lemma: str, is_linked: bool) -> bool:
        if lemma == self._word.word or self.is_opposite(lemma) or self.is_offensive(lemma):
            return False
        if lemma in self._contrasted or self._is_doubtful(lemma):
            return False
        return not self._checks_usage or is_usable(lemma, self._word, is_linked)
