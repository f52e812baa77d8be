"""Spells the offered words as the writer does: in the American or the British way."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from ..language.spelling import fold
from ..language.varieties import AUTO, respelt, spelling_of, variety_of
from ..model.general import GeneralEnglish
from ..model.model import Model
from ..store.lexicon import Lexicon
from ..words.word import Word
from .sources import Target, WordSources

MOST_UNITS_READ = 30_000  # They come first, so these are the frequent ones.
_VARIETIES = WeakKeyDictionary[Lexicon, str]()


def _variety_of_corpus(model: Model | None) -> str:
    """General English mixes both varieties, and says nothing of the writer."""
    if model is None or isinstance(model, GeneralEnglish):
        return AUTO
    if (lexicon := model.lexicon) not in _VARIETIES:
        names = lexicon.names.tolist(min(len(lexicon.counts), MOST_UNITS_READ))
        counts = dict(zip(lexicon.forms.tolist(), lexicon.form_counts.tolist(), strict=True))
        for unit, name in enumerate(names):
            if unit >= lexicon.headwords or not lexicon.is_name[unit]:
                counts[name[:-2]] = counts.get(name[:-2], 0) + int(lexicon.counts[unit])
        _VARIETIES[lexicon] = variety_of(counts)
    return _VARIETIES[lexicon]


def variety_for(sources: WordSources, text: str) -> str:
    """The one that was asked for, or else that of the text, the manuscript or the corpus."""
    if not sources.is_english:
        return AUTO
    variety = spelling_of(text) if sources.spelling == AUTO else sources.spelling
    for model in (sources.manuscript, sources.model):
        variety = _variety_of_corpus(model) if variety == AUTO else variety
    return variety


class Speller:
    """For the words that could replace `target` in `text`. It changes none if nothing tells how."""

    def __init__(self, sources: WordSources, target: Target, text: str) -> None:
        self._sources, self._pos = sources, target.word.pos
        self._variety = variety_for(sources, text)
        self._linked = {link.word for link in target.listing.links}

    def word(self, word: Word) -> Word:
        spelling = respelt(word.display, self._variety, self._pos, self._linked)
        if spelling == word.display:
            return word
        found = self._sources.word_named(fold(spelling), word.pos)
        return replace(found, display=spelling, is_name=False)

    def form(self, text: str) -> str:
        """An inflected form may differ though its lemma does not: "traveled", "travelled"."""
        return respelt(text, self._variety, self._pos)
