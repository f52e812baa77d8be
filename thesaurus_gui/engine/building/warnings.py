"""Signs that a build's settings do not suit its texts."""

import re

import numpy as np

from ..base.errors import Message, Remedy, first_few
from ..base.numbering import are_among
from ..language.language import english, languages
from ..language.spelling import fold
from ..settings.building import Settings
from ..words.vocabulary import Vocabulary, lemmas_of

# The words that only English has are about 35% of its prose, and 20% of terse news.
FEWEST_ENGLISH_STOP_WORDS = 0.08
FEWEST_WORDS_TO_TELL = 12
# Scripts that are written without spaces, each with the longest plausible mean length of a word.
_UNSPACED_SCRIPTS = (
    (re.compile("[\u3040-\u30ff\u3400-\u9fff]"), 4),  # Chinese and Japanese
    # Thai, Lao, Tibetan, Burmese and Khmer
    (re.compile("[\u0e01-\u0eff\u0f40-\u109f\u1780-\u17ff]"), 12),
)


def _looks_english(vocabulary: Vocabulary) -> bool:
    # The English list has "de", "la" and "en", which would make French look like English.
    others = (each.stop_words for each in languages() if each.tagger and not each.is_english)
    stop_words = english().stop_words.difference(*others)
    counts = vocabulary.type_counts
    is_stop_word = are_among(vocabulary.lower_forms, stop_words)
    words = counts[vocabulary.forms.are_alphabetic].sum()
    return bool(
        words < FEWEST_WORDS_TO_TELL
        or counts[is_stop_word].sum() >= FEWEST_ENGLISH_STOP_WORDS * words
    )


def lack_of_spaces(vocabulary: Vocabulary) -> list[str]:
    """A warning, or none, that the texts are in a script that puts no spaces between words."""
    forms, counts = vocabulary.forms, vocabulary.type_counts
    candidates = forms.first(1).sizes == 3  # Each of their letters takes three bytes.
    for script, longest in _UNSPACED_SCRIPTS:
        types = forms.passing(script.match, candidates)
        letters = counts[types] @ np.fromiter(map(len, forms.take(types)), int)
        if letters > max(longest * counts[types].sum(), counts.sum()):
            return [
                "These texts are in a script without spaces between its words, so whole phrases "
                "were taken for words. Have a word segmenter put spaces in, or use a spaCy "
                "pipeline of that language as the analyser."
            ]
    return []


def _absent_terms(vocabulary: Vocabulary, settings: Settings) -> list[str]:
    if not settings.terms:
        return []
    found = {fold(each) for written in vocabulary.term_spellings.values() for each in written}
    for known in (lemmas_of(vocabulary.numbers.names()), vocabulary.lower_forms):
        found.update(known.take(are_among(known, map(fold, settings.terms))))
    return [term for term in settings.terms if fold(term) not in found]


def _lacks(vocabulary: Vocabulary, settings: Settings) -> list[str]:
    """The resources that the build needed and its language does not have."""
    lacks, language = [], settings.written_in
    if settings.stopwords is None and not language.stop_words:
        lacks.append(
            "no built-in stop list, so its function words are headwords unless you give one"
        )
    has_lemmas = vocabulary.has_given_lemmas or vocabulary.is_english or language.has_lemmas
    if settings.unit == "lemma" and not has_lemmas:
        lacks.append("no dictionary of lemmas, so each form of a word is a headword of its own")
    return lacks


def warnings_about(vocabulary: Vocabulary, settings: Settings) -> list[str]:
    warnings = lack_of_spaces(vocabulary)
    language = settings.written_in
    if (language.is_english or vocabulary.is_english) and not _looks_english(vocabulary):
        warnings.append(
            Message(
                "These texts do not look like English, but were taken for English.",
                Remedy("To name their language", "language"),
            )
        )
    if lacks := _lacks(vocabulary, settings):
        warnings.append(
            f"For the language '{language.code}' there is {', and '.join(lacks)}. "
            "Check that the code is right."
        )
    if settings.grammar and not vocabulary.tags.sizes.any():
        warnings.append(
            Message(
                "The texts have no parts of speech, so only the grammar's quoted words can match.",
                Remedy("To have them tagged", "analyzer"),
            )
        )
    if absent := _absent_terms(vocabulary, settings):
        terms = first_few([f"'{term}'" for term in absent], 1)
        warnings.append(f"Not found in the texts: the term {terms}.")
    return warnings
