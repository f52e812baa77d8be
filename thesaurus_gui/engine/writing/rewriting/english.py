"""Inflects an English replacement, corrects "a" or "an", and places a phrasal verb's particle."""

import re

from ...language.inflection import article_for, inflect, tag_of_form
from ...language.lemmas import english_lemma
from ...language.phrasal_verbs import ObjectPlace, kind_of
from ...language.spelling import fold
from ...language.tags import POS_OF_TAG
from ...language.word_tables import INFLECTIONS
from ...model.model import Model
from ...model.named_contexts import uses_after
from ...words.word import Word
from ..marked import MarkedWord
from ..sources import LEMMATISING_TAGS
from .rewriter import Edit, Inflected, Rewriter, opens_sentence

# A form with less than one in this many of a word's uses is avoided, as "informations" is.
RARE_FORM = 50
# A gradable word follows "more", "most" or "less" at least once in this many uses.
RARE_DEGREE = 60
_SUBJECT_PRONOUNS = ("i", "he", "she", "we", "they")
_DEGREE_WORDS = ("more", "most", "less")
_ARTICLE = re.compile(r"(?<![\w'’-])an?(?=\s+[\"'“‘(*_]*\Z)", re.IGNORECASE)


class EnglishRewriter(Rewriter):
    def __init__(self, model: Model, marked: MarkedWord) -> None:
        super().__init__(model, marked)
        self._speller = marked.speller
        pasted, first, last = marked.pasted, marked.first, marked.last
        is_letter = pasted.forms[first - 1] == "A" and not (
            opens_sentence(pasted, first - 1) or marked.sentence.isupper()
        )  # As in "vitamin A".
        self._article = None if is_letter else _ARTICLE.search(self._before)
        # A verb is inflected at its first word, and a noun at its last.
        self._tag = self._needed_tag(pasted.tags[first if self._word.pos == "v" else last])
        is_before_object = pasted.tags[last + 1] == "PRP" and self._next not in _SUBJECT_PRONOUNS
        if particle := pasted.particles.get(last):
            self._particle_span = pasted.spans[particle - 1][1], pasted.spans[particle][1]
        elif self._word.pos == "v" and is_before_object:  # A particle follows it: "put it off".
            self._particle_span = pasted.spans[last + 1][1], pasted.spans[last + 1][1]

    def _lemma(self, form: str) -> str:
        if not self._keeps_forms or self._word.pos not in LEMMATISING_TAGS:
            return form
        tag, known = LEMMATISING_TAGS[self._word.pos], self._model.lookup.frequent_units
        return english_lemma(form, tag, lambda guess: bool(known(guess)))

    def _needed_tag(self, tag: str) -> str:
        """The tagger's tag if it suits the part of speech, or else that of the spelling."""
        if tag in INFLECTIONS and POS_OF_TAG[tag] == self._word.pos:
            return tag
        return tag_of_form(fold(self._text), self._lemma(self._word.word), self._word.pos)

    def _inflected(self, word: Word) -> Inflected | None:
        if word.is_name:
            return Inflected(word.display)
        lemma = self._lemma(word.word)
        if lemma == self._lemma(self._word.word):
            return None
        unit = self._model.lookup.headwords_named(word.pos).get(word.word)
        counts = self._form_counts(unit) if self._tag else {}
        may_be_unchanged = self._keeps_forms or word.pos == "v"  # The past of "quit" is "quit".
        counts[word.word] = word.count if may_be_unchanged else word.count // RARE_FORM
        form = inflect(lemma, self._tag, lambda spelling: counts.get(spelling, 0))
        if form.startswith(("more ", "most ")) and not self._is_gradable(lemma, unit):
            return None
        if self._keeps_forms:
            return Inflected(form) if form == word.word else None
        if word.pos == "x" and self._tag and form not in counts:
            return None  # Without tags, only the corpus can say that a word has such a form.
        return Inflected(self._speller.form(form))

    def _is_gradable(self, lemma: str, unit: int | None) -> bool:
        """Whether "more" and "most" can stand before the word, as they cannot before "away"."""
        lexicon, lookup = self._model.lexicon, self._model.lookup
        if " " in lemma or (self._word.pos == "r" and not lemma.endswith("ly")):
            return False
        if unit is None:
            return True
        degrees = [each for word in _DEGREE_WORDS for each in lookup.frequent_units(word)]
        return bool(uses_after(self._model, unit, degrees) >= lexicon.counts[unit] // RARE_DEGREE)

    def _edits(self, word: Word, form: Inflected) -> list[Edit]:
        is_split = self._word.pos == "v" and kind_of(fold(form.text)) is ObjectPlace.SEPARABLE
        return self._article_edits(form.text) + self._word_edits(form.text, is_split)

    def _article_edits(self, text: str) -> list[Edit]:
        if not (old := self._article):
            return []
        is_all_capitals = self._before.isupper() and self._text.isupper() and text.isupper()
        article = article_for(text.lower() if is_all_capitals else text)
        new = article.upper() if is_all_capitals else old[0][0] + article[1:]
        return [] if new == old[0] else [Edit(*old.span(), new)]
