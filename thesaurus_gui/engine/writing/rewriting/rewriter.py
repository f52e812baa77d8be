"""One word's place in a sentence, and how another word is written there."""

import re

import numpy as np

from ...language.inflection import article_for, inflect, tag_of_form
from ...language.lemmas import english_lemma
from ...language.phrasal_verbs import ObjectPlace, kind_of
from ...language.spelling import fold
from ...language.tags import POS_OF_TAG
from ...language.word_tables import INFLECTIONS
from ...model.model import Model
from ...model.named_contexts import uses_after
from ...model.pasted import Pasted
from ...store.lexicon import DOCUMENT, SENTENCE
from ...words.word import Word
from ..marked import Marked
from ..sources import ANY_FORM

# A form with less than one in this many of a word's uses is avoided, as "informations" is.
RARE_FORM = 50
# A gradable word follows "more", "most" or "less" at least once in this many uses.
RARE_DEGREE = 60
_SUBJECT_PRONOUNS = ("i", "he", "she", "we", "they")
_DEGREE_WORDS = ("more", "most", "less")
_ARTICLE = re.compile(r"(?<![\w'’-])(an?)(?=\s+[\"'“‘(*_]*\Z)", re.IGNORECASE)
_ELIDED = re.compile(r"\w['’ʼ]\Z")
_VOWEL_OR_H = re.compile("[aàâeéèêiíìîoóòôuúùh]", re.IGNORECASE)


class Slot:
    def __init__(self, model: Model, marked: Marked) -> None:
        self._model, self._word, settings = model, marked.target.word, model.manifest.settings
        sentence, pasted, (start, end) = marked.sentence, marked.pasted, marked.span
        first, place = marked.first, marked.last
        self._before, self._after = sentence[:start], sentence[end:]
        self._text = sentence[start:end]
        self._is_english = settings.analysed_as.is_english
        self._follows_elision = bool(
            settings.analysed_as.apostrophes == "elisions" or settings.analysed_as.proclitics
        ) and bool(_ELIDED.search(self._before))
        self._keeps_forms = settings.unit == "form"
        self._opens = _opens_sentence(pasted, first)
        # The capital of "vitamin A" is no article.
        self._may_have_article = self._is_english and (
            pasted.forms[first - 1] != "A"
            or _opens_sentence(pasted, first - 1)
            or sentence.isupper()
        )
        # A verb is inflected at its first word, and a noun at its last.
        self._tag = self._inflection(pasted.tags[first if self._word.pos == "v" else place])
        self._next = pasted.forms[place + 1].lower()
        self._object = ""  # What a new particle must follow, with the space before it.
        if place in pasted.particles:
            particle = pasted.particles[place]
            self._object = sentence[end : pasted.spans[particle - 1][1]]
            self._after = sentence[pasted.spans[particle][1] :]
        elif self._word.pos == "v" and _is_object_pronoun(pasted, place + 1):
            cut = pasted.spans[place + 1][1]
            self._object, self._after = sentence[end:cut], sentence[cut:]

    def _lemma(self, form: str) -> str:
        if not self._keeps_forms or self._word.pos not in ANY_FORM:
            return form
        known = self._model.lookup.frequent_units
        return english_lemma(form, ANY_FORM[self._word.pos], lambda guess: bool(known(guess)))

    def _inflection(self, tag: str) -> str:
        """The tag of the form in this place: the tagger's if it fits, or else from the spelling."""
        if not self._is_english:
            return ""
        if tag in INFLECTIONS and POS_OF_TAG[tag] == self._word.pos:
            return tag
        return tag_of_form(fold(self._text), self._lemma(self._word.word), self._word.pos)

    def _form(self, word: Word) -> str | None:
        lexicon = self._model.lexicon
        unit = self._model.lookup.headwords_named(word.pos).get(word.word)
        if not self._is_english or word.is_name:
            return word.display
        lemma = self._lemma(word.word)
        if lemma == self._lemma(self._word.word):
            return None
        rows = (
            np.flatnonzero(lexicon.form_units == unit).tolist()
            if self._tag and unit is not None
            else []
        )
        seen = {lexicon.forms[row]: int(lexicon.form_counts[row]) for row in rows}
        is_whole = self._keeps_forms or word.pos == "v"  # The past of "quit" is "quit".
        seen[word.word] = word.count if is_whole else word.count // RARE_FORM
        form = inflect(lemma, self._tag, lambda spelling: seen.get(spelling, 0))
        if form.startswith(("more ", "most ")) and not self._is_gradable(lemma, unit):
            return None
        if self._keeps_forms:
            return form if form == word.word else None
        # Without tags, only the corpus can say that a word has such a form.
        return None if word.pos == "x" and self._tag and form not in seen else form

    def _is_gradable(self, lemma: str, unit: int | None) -> bool:
        """Whether "more" and "most" can stand before the word. They cannot before "away" or
        "first".
        """
        lexicon, lookup = self._model.lexicon, self._model.lookup
        if " " in lemma or (self._word.pos == "r" and not lemma.endswith("ly")):
            return False
        if unit is None:
            return True
        degrees = [each for word in _DEGREE_WORDS for each in lookup.frequent_units(word)]
        return bool(uses_after(self._model, unit, degrees) >= lexicon.counts[unit] // RARE_DEGREE)

    def is_dictionary_form(self, word: Word) -> bool:
        """Whether `text_for` had to leave the word uninflected, though the place needs a form."""
        return False

    def text_for(self, word: Word) -> str | None:
        """The word, inflected and with capitals to match. None if it cannot take the form."""
        form, old, usual = self._form(word), self._text, self._word.display
        # Italian's "l'" may stand for "il", "lo" or "la", so it cannot be written out.
        if form is None or (self._follows_elision and not _VOWEL_OR_H.match(form)):
            return None
        if self._word.pos == "v" and self._next:
            form = form.removesuffix(f" {self._next}")  # "[Depend] on it" is "count on it".
        if old.isupper() and len(old) > 1 and not usual.isupper():
            return form.upper()
        if old[0].isupper() and (self._opens or not usual[0].isupper()):
            return form[0].upper() + form[1:]
        return form

    def sentence_with(self, text: str) -> str:
        def mended(old: re.Match[str]) -> str:
            is_shouted = self._before.isupper() and self._text.isupper() and text.isupper()
            article = article_for(text.lower() if is_shouted else text)
            return article.upper() if is_shouted else old[0][0] + article[1:]

        before = _ARTICLE.sub(mended, self._before) if self._may_have_article else self._before
        verb, space, particle = text.partition(" ")
        if self._word.pos == "v" and kind_of(fold(text)) is ObjectPlace.SEPARABLE:
            return before + verb + self._object + space + particle + self._after
        return before + text + self._object + self._after


def _is_object_pronoun(pasted: Pasted, place: int) -> bool:
    return pasted.tags[place] == "PRP" and pasted.forms[place].lower() not in _SUBJECT_PRONOUNS


def _opens_sentence(pasted: Pasted, place: int) -> bool:
    """Whether no word, but at most some punctuation, stands before the token in its sentence."""
    for at in range(place - 1, 0, -1):
        if pasted.stream.units[at] in (SENTENCE, DOCUMENT) or pasted.forms[at] == '"':
            break
        if any(map(str.isalnum, pasted.forms[at])):
            return False
    return True
