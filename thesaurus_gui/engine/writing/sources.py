"""Where a writer's words come from, and how a word is looked up there."""

import difflib
import re
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..base.errors import UnknownWord, unknown_choice
from ..keywords.keywords import check_comparable
from ..language.inflection import inflect, tag_of_form
from ..language.lemmas import english_lemma
from ..language.spelling import fold, unaccented
from ..language.varieties import AUTO, SPELLINGS
from ..model.model import Model
from ..neural.models import LoadedModels
from ..reference.english import english_reference
from ..reference.listings import Listing, Reference
from ..similarity.space import Space
from ..words.lookup import split_pos
from ..words.word import Word
from .shape import WordShape

# For each part of speech, a tag under which `english_lemma` undoes any inflection.
LEMMATISING_TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "RBR"}
_POSSESSIVE = re.compile(r"\b(?:my|your|his|her|its|our|their)(?= )")  # Idioms have "one's".
NEAR_SPELLING = 0.75
RARE_READING = 200  # A reading this many times rarer than the commonest is a tagger's error.


@dataclass(frozen=True)
class Target:
    """The word to be replaced, as the corpus and the reference know it."""

    word: Word
    unit: int | None  # None unless it is a headword.
    lemma: str  # The reference's spelling. It differs from the word's in a thesaurus of forms.
    listing: Listing
    # Each headword's similarity to some of its lines, and then a 0. They stand in for its own.
    similarities: np.ndarray | None = field(default=None, compare=False)


@dataclass(frozen=True)
class WordSources:
    """All that replacements and choices draw on."""

    model: Model
    reference: Reference
    manuscript: Model | None = None  # The writer's own text, in which offered words are counted.
    sentence_models: LoadedModels | None = None
    spelling: str = AUTO
    shape: WordShape = field(default_factory=WordShape)  # What the listed words must look like.

    def __post_init__(self) -> None:
        if self.spelling not in SPELLINGS:
            raise unknown_choice("spelling", self.spelling, SPELLINGS)
        if self.manuscript:
            check_comparable(self.manuscript, self.model, "The manuscript")

    @cached_property
    def space(self) -> Space:
        """The measure and contexts that the ranker was trained with."""
        return self.model.fitted_space()

    @property
    def is_english(self) -> bool:
        return self.model.manifest.settings.analysed_as.is_english

    @cached_property
    def english(self) -> "WordSources":
        """With the English reference, which knows more of a word than a MyThes file does."""
        return WordSources(self.model, english_reference())

    def word_named(self, spelling: str, pos: str) -> Word:
        """Works also for a word that the corpus has seldom or never."""
        lemma, lookup = fold(spelling), self.model.lookup
        if (unit := lookup.headwords_named(pos).get(lemma)) is not None:
            return lookup.word(unit)
        unit = lookup.unit_named(f"{lemma}/{pos}")
        count = 0 if unit is None else int(lookup.lexicon.counts[unit])
        return Word(lemma, pos, count, spelling, False)

    def lemma_of(self, word: str, pos: str) -> str:
        """In an English thesaurus of forms, the reference knows "bought" only as "buy"."""
        settings = self.model.manifest.settings
        if settings.unit == "form" and self.is_english and pos in LEMMATISING_TAGS:
            return (self._english_lemmas(word, pos) or [word])[-1]
        return word

    def listed_lemma(self, word: str, pos: str) -> str:
        """The word as the reference would list it."""
        return self.lemma_of(self._listed_spelling(word), pos)

    def target_of(self, word: Word) -> Target:
        reference, lemma = self.reference, self.listed_lemma(word.word, word.pos)
        # WordNet's table leaves out people and places, so all it knows of "Paris" is a plant.
        is_name = word.is_name and reference.source == "wordnet"
        is_unlisted = is_name and not reference.standing(lemma, word.pos).uses
        listing = Listing() if is_unlisted else reference.listing(lemma, word.pos)
        if lemma != word.word and (tag := tag_of_form(word.word, lemma, word.pos)):
            listing = _inflected(listing, tag)
        headwords = self.model.lookup.headwords_named(word.pos)
        spellings = word.word, self._listed_spelling(word.word)
        # The commoner of "café" and "cafe" comes first.
        unit = min((headwords[each] for each in spellings if each in headwords), default=None)
        return Target(word, unit, lemma, listing)

    def targets_for(self, text: str) -> list[Target]:
        return [*map(self.target_of, self.readings(text))]

    def readings(self, text: str) -> list[Word]:
        """All that typed text may mean, the likeliest first. Raises `UnknownWord` if nothing."""
        words = [*map(self.model.lookup.word, self.model.lookup.readings(text))]
        if listed := [self.word_named(*each) for each in self.reference_readings(text)]:
            # A reading that the reference lacks is mostly a name or a tagger's error.
            words = [each for each in words if each in listed or each is words[0]] + listed
        if not words:
            raise self.unknown_word(text)
        most = max(each.count for each in words if each.word == words[0].word)
        typed = split_pos(text)[0]
        usual = [each for each in words if each.word == typed or each.count * RARE_READING >= most]
        return sorted(dict.fromkeys(usual), key=lambda each: self._is_mistagged(each, listed))

    def _is_mistagged(self, word: Word, listed: list[Word]) -> bool:
        """A corpus may have "glum" mostly as a noun. The English reference knows better."""

        def is_in_wordnet(pos: str) -> bool:
            return self.reference.standing(self.listed_lemma(word.word, pos), pos).field >= 0

        if self.reference.source != "wordnet" or not word.display.islower():
            return False
        if word not in listed:
            return any(each.word == word.word for each in listed)
        # Wiktionary has a rare noun for many an adjective, such as "bleak".
        return is_in_wordnet("a") and not is_in_wordnet(word.pos)

    def reference_readings(self, text: str) -> list[tuple[str, str]]:
        """The reference's lemmas and parts of speech for typed text, commonest first."""
        settings, reference = self.model.manifest.settings, self.reference
        form, wanted = split_pos(text)
        if not form:
            return []
        form = self._listed_spelling(form)
        if " " in form and not reference.parts_of_speech(form):
            form = _POSSESSIVE.sub("one's", form.replace("’", "'"))
        found = [(form, pos) for pos in reference.parts_of_speech(form)]
        if self.is_english:
            found += [(w, pos) for pos in LEMMATISING_TAGS for w in self._english_lemmas(form, pos)]
        else:
            lemma = settings.written_in.plain_lemma(form)
            found += [(lemma, pos) for pos in reference.parts_of_speech(lemma)]
        if settings.unit == "form":
            found = [(form, pos) for _, pos in found]
        if form in settings.written_in.stop_words and reference.source == "wordnet":
            found = [each for each in found if self._is_in_use(*each)]  # "It" is not "IT".
        found.sort(key=lambda each: -reference.standing(*each).uses)
        if self.model.lexicon.headwords and self.model.lookup.word(0).pos == "x":  # It has no tags.
            found = [(lemma, "x") for lemma, _ in found]
        return [each for each in dict.fromkeys(found) if wanted in ("", each[1])]

    def _is_in_use(self, lemma: str, pos: str) -> bool:
        standing = self.reference.standing(lemma, pos)
        return bool(standing.uses) or standing.is_ours

    def unknown_word(self, text: str) -> UnknownWord:
        """The error for text that neither source has, with similar spellings from either."""
        error, word = self.model.lookup.unknown(text), split_pos(text)[0]
        known, problem = self.reference.words(), f"No other words are known for '{text}'."
        if " " in word and all(map(self._is_word, word.split())):
            # Nothing in it is misspelt, so "fear of heights" was not meant for "feast of lights".
            return UnknownWord(problem) if known or error.suggestions else error
        if not known or "function word" in error.problem:
            return error
        alike = {w for w in known if w[:1] == word[:1] and abs(len(w) - len(word)) <= 2} - {word}
        near = error.suggestions or tuple(difflib.get_close_matches(word, alike, 5, NEAR_SPELLING))
        # A phrase that was misspelt keeps its other words.
        spelt = set(filter(self._is_word, word.split())) if " " in word else set()
        near = tuple(each for each in near if spelt.issubset(each.split()))
        hint = f"Did you mean: {', '.join(near)}?" if near else "Check its spelling."
        return UnknownWord(f"{problem} {hint}", near, problem)

    def _is_word(self, form: str) -> bool:
        lookup = self.model.lookup
        is_known = form in lookup.language.stop_words or lookup.readings(form)
        return bool(is_known or self.reference_readings(form))

    def _listed_spelling(self, word: str) -> str:
        """An English reference has "cafe" for "café"."""
        if word.isascii() or not self.is_english:
            return word
        plain = unaccented(word)
        return plain if any(self._english_lemmas(plain, pos) for pos in LEMMATISING_TAGS) else word

    def _english_lemmas(self, form: str, pos: str) -> list[str]:
        """The form's lemmas that the reference has: "gave up" leads to "give up"."""

        def is_known(lemma: str) -> bool:
            return bool(self.reference.standing(lemma, pos).senses)

        words, head = form.split(" "), 0 if pos == "v" else -1
        words[head] = english_lemma(words[head], LEMMATISING_TAGS[pos], is_known)
        return list(filter(is_known, dict.fromkeys([form, " ".join(words)])))


def _inflected(listing: Listing, tag: str) -> Listing:
    """The listing with all its words in one inflection, as a thesaurus of forms needs them."""
    return Listing(
        tuple(
            replace(
                sense,
                opposites=tuple(inflect(each, tag) for each in sense.opposites),
                remarks={inflect(each, tag): remark for each, remark in sense.remarks.items()},
            )
            for sense in listing.senses
        ),
        tuple(link._replace(word=inflect(link.word, tag)) for link in listing.links),
        {inflect(each, tag): weight for each, weight in listing.near_opposites.items()},
        frozenset(inflect(each, tag) for each in listing.offensive),
    )
