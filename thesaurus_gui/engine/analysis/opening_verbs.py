"""Verbs that open a sentence, which the tagger takes for nouns or names because of the capital."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..base.numbering import are_among
from ..base.spans import Spans
from ..language.language import Language
from ..language.spelling import lower
from ..language.tags import TAG_IDS, TAGS
from ..language.word_forms import without_enclitics
from ..store.corpus import MARKER_TYPES
from .tagger import tagger_of

_MARKERS = len(MARKER_TYPES)
_OPENERS = (*"\"'«»‹›‚([¿¡—–-:!?…", "--", "...")  # Any word may have a capital after these.
_NOUNS = ("NOUN", "PROPN", "X")
_OTHERS = ("ADJ", "ADJ:Short", "ADV", "INTJ")  # These need more evidence: "Hélas", "Junto a".
_FINITE, _CLAUSE_ENDS = ("VERB", "AUX"), ("", "PUNCT", "CCONJ", "SCONJ")
_VERB = TAG_IDS["VERB"]
_LOOK_AHEAD = 12  # tokens


def tag_with_opening_verbs(
    spellings: Spans, tokens: np.ndarray, document_starts: np.ndarray, language: Language
) -> np.ndarray:
    """Each token's index into TAGS. `tokens` index `spellings`, markers first."""
    tagger = tagger_of(language)
    tags = tagger.tag_text(spellings, tokens)
    if not (language.after_verbs and language.edition.finds_opening_verbs):
        return tags
    text = _Openings(spellings, tokens, tags, language)
    at, verb_tags = text.verbs(document_starts)
    if len(at):
        # The words after a verb were tagged as if they followed a noun, so they are tagged again.
        places = text.sentences_around(at)
        used, numbers = np.unique(np.append(range(_MARKERS), tokens[places]), return_inverse=True)
        given = np.searchsorted(places, at), verb_tags
        again = numbers[_MARKERS:].astype(np.int32)
        tags[places] = tagger.tag_text(spellings.take(used), again, given)
    return tags


class _Openings:
    """Tagged text, with tests of its sentences' first words. `at` is an array of places."""

    def __init__(
        self, spellings: Spans, tokens: np.ndarray, tags: np.ndarray, language: Language
    ) -> None:
        self._spellings, self._tokens, self._tags = spellings, tokens, tags
        self._language = language
        self._edges = np.flatnonzero(tokens < _MARKERS)
        self._has_capital = spellings.first(1).have_capitals.take(tokens)
        is_opener = are_among(spellings, _OPENERS)
        is_opener[:_MARKERS] = True
        capitals = np.flatnonzero(self._has_capital)
        opens = is_opener.take(tokens[capitals - 1])
        self._opening, self._inside = capitals[opens], capitals[~opens]

    def verbs(self, document_starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The places of the verbs that the tagger missed, and their tags."""
        at = self._opening[self._has_tag(self._opening, _NOUNS + _OTHERS)]
        has_cue, lacks_verb = self._has_cue(at), self._lacks_verb(at)
        is_doubtful = has_cue | (lacks_verb & self._has_tag(at, (*_NOUNS, "INTJ")))
        at, has_cue, lacks_verb = at[is_doubtful], has_cue[is_doubtful], lacks_verb[is_doubtful]

        distinct, numbers = np.unique(self._tokens[at], return_inverse=True)
        readings = [_as_verb(word, self._language) for word in self._spellings.take(distinct)]
        verb_tags, *facts = np.array(readings, np.uint8).reshape(-1, 3)[numbers].T
        is_verb, is_listed = (each > 0 for each in facts)
        is_verb[is_verb] = ~self._is_capitalised_inside(at[is_verb], document_starts)
        # Before a preposition or a noun, it must be a usual form of the verb, and in no heading.
        is_sentence = self._has_tag(self._edges[np.searchsorted(self._edges, at)] - 1, ("PUNCT",))
        has_cue &= (is_listed & is_sentence) | ~self._has_tag(at + 1, ("ADP", "NOUN"))
        has_enclitic = are_among(self._next_words(at), self._language.enclitics)
        is_verb |= (verb_tags == _VERB) & has_cue & (lacks_verb | has_enclitic)
        is_verb &= is_listed | self._has_tag(at, _NOUNS)
        if not self._language.capitalises_nouns:
            is_verb &= is_listed | ~self._has_capital[at + 1]  # "Lamine Diatta" is a name.
        return at[is_verb], verb_tags[is_verb]

    def sentences_around(self, at: np.ndarray) -> np.ndarray:
        """The places of those sentences, with a marker before each and after the last."""
        edges = self._edges
        sentences = np.unique(np.searchsorted(edges, at))
        sizes = edges[sentences] - edges[sentences - 1]
        places = np.repeat(edges[sentences] - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        return np.append(places, edges[-1])

    def _has_tag(self, at: np.ndarray, wanted: tuple[str, ...]) -> np.ndarray:
        return np.isin(TAGS, wanted).take(self._tags.take(at, mode="clip"))

    def _next_words(self, at: np.ndarray) -> Spans:
        return self._spellings.take(self._tokens[at + 1])

    def _has_cue(self, at: np.ndarray) -> np.ndarray:
        """Whether the next word is one that follows verbs."""
        has_cue = are_among(self._next_words(at), self._language.after_verbs.split())
        if not self._language.capitalises_nouns:  # "Estudio medicina"
            has_object = self._has_tag(at + 1, ("NOUN",)) & ~self._has_capital[at + 1]
            has_cue |= has_object & self._has_tag(at, _NOUNS)
        return has_cue

    def _lacks_verb(self, at: np.ndarray) -> np.ndarray:
        """Whether the rest of the clause has no finite verb."""
        ahead = at[:, None] + np.arange(1, _LOOK_AHEAD)
        is_in_clause = ~np.logical_or.accumulate(self._has_tag(ahead, _CLAUSE_ENDS), axis=1)
        return ~(self._has_tag(ahead, _FINITE) & is_in_clause).any(axis=1)

    def _is_capitalised_inside(self, at: np.ndarray, document_starts: np.ndarray) -> np.ndarray:
        """Whether the document capitalises the word mid-sentence too, as a name or German noun."""

        def in_document(places: np.ndarray) -> np.ndarray:
            return np.searchsorted(document_starts, places, "right") << 32 | self._tokens[places]

        inside = self._inside[np.isin(self._tokens[self._inside], self._tokens[at])]
        return np.isin(in_document(at), in_document(inside))


class _AsVerb(NamedTuple):
    tag: int = 0  # 0 if the word is no form of a known verb.
    is_nothing_else: bool = False
    is_listed: bool = False  # Whether the table has this form, so that it is more than a guess.


@lru_cache(2**16)
def _as_verb(written: str, language: Language) -> _AsVerb:
    table, word = language.word_forms, lower(written)
    if table is None or word in language.stop_words or written.isupper():
        return _AsVerb()
    lemma, features = table.reading(word, "VERB")
    if not table.is_lemma(lemma, "VERB"):
        return _AsVerb()
    forms = (word, *without_enclitics(word, language.verb_enclitics))
    is_listed = any(table.listed(form, "VERB") for form in forms)
    if lemma == word and language.capitalises_nouns:
        return _AsVerb(_VERB, False, is_listed)  # "Fragen Sie", but any infinitive can be a noun.
    is_other = any(table.is_lemma(table.reading(word, t).lemma, t) for t in ("NOUN", "ADJ"))
    if is_other and not language.capitalises_nouns and tagger_of(language).is_name(word):
        return _AsVerb()  # "Marie"
    if features and is_listed:
        # The dictionary has a rare noun for many a common form: "Liest", "Ajoute".
        is_other = any(table.listed(word, tag) for tag in ("NOUN", "ADJ"))
    kind = "Inf" if lemma == word else features.partition(" ")[0]
    return _AsVerb(TAG_IDS.get(f"VERB:{kind}", _VERB), not is_other, is_listed)
