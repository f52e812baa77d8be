"""Fits the words on each side of a French replacement to it: "J'aime" becomes "Je préfère"."""

import re

import numpy as np

from ...concordance.surroundings import sample_positions
from ...language.french import (
    FEMININE,
    GENDER_OF_DETERMINER,
    MASCULINE,
    elides,
    gender_of,
    prevailing,
)
from ...language.spelling import fold
from ...model.model import Model
from ...words.word import Word
from ..marked import MarkedWord
from .agreement import AgreeingRewriter
from .rewriter import Edit, Inflected

USES_READ = 200
# A row has one word's forms: masculine, feminine, masculine before a vowel, feminine before one.
_Row = tuple[str, str, str, str]
_ARTICLE: _Row = ("le", "la", "l'", "l'")
_DETERMINERS: tuple[_Row, ...] = (
    ("du", "de la", "de l'", "de l'"),
    ("au", "à la", "à l'", "à l'"),
    _ARTICLE,
    ("un", "une", "un", "une"),
    ("aucun", "aucune", "aucun", "aucune"),
    ("ce", "cette", "cet", "cette"),
    ("mon", "ma", "mon", "mon"),
    ("ton", "ta", "ton", "ton"),
    ("son", "sa", "son", "son"),
)
_BEFORE_VOWELS = {"beau": "bel", "nouveau": "nouvel", "vieux": "vieil", "fou": "fol", "mou": "mol"}
_FULL_FORMS = {short: full for full, short in _BEFORE_VOWELS.items()}
_ADJECTIVES: tuple[_Row, ...] = tuple(
    (full, f"{short}le", short, f"{short}le") for full, short in _BEFORE_VOWELS.items()
)
_ELIDED = ("je", "me", "te", "se", "ne", "de", "que", "jusque", "lorsque", "puisque", "quoique")
_PARTICLES: tuple[_Row, ...] = tuple((w, w, f"{w[:-1]}'", f"{w[:-1]}'") for w in _ELIDED)
_APOSTROPHE = re.compile("['’ʼ]")
# Quotation marks and the markup of emphasis, which may stand between an article and its noun.
_OPENING = r"(?:[«\"“*_(]\s*|<\w[^<>]*>)*"
_FORMS = {form for row in (*_DETERMINERS, *_ADJECTIVES, *_PARTICLES) for form in row}
_ANY_FORM = "|".join(sorted(_FORMS)).replace("'", "['’ʼ]").replace(" ", r"\s+")
# A pronoun after a hyphen belongs to the verb before it: "fais-le entrer".
_WORD_BEFORE = re.compile(
    rf"(?<![\w-])(?P<word>{_ANY_FORM})(?P<gap>(?<=\w)\s+|(?<!\w)\s*){_OPENING}\Z", re.IGNORECASE
)
_NEXT_WORD = re.compile(rf"(?P<gap>\s+){_OPENING}(?P<word>[^\W\d_][\w-]*)")
_INVERSION = re.compile(r"(?:-t)?(?=-(?:il|elle|on)\b)")
_ELIDING_END = re.compile(r" (?:de|que|se)$")  # The end of a phrase such as "près de".


def genders_in_corpus(model: Model, unit: int) -> list[str]:
    """The gender of each determiner that stands straight before the noun, in some of its uses."""
    corpus = model.corpus
    types = corpus.types_at(sample_positions(corpus, unit, USES_READ).astype(np.int64) - 1)
    forms = (corpus.form_of(each).lower() for each in types.tolist())
    return [GENDER_OF_DETERMINER[form] for form in forms if form in GENDER_OF_DETERMINER]


class FrenchRewriter(AgreeingRewriter):
    """A replacement is left out if it needs "le" or "la", and its gender is unknown."""

    def __init__(self, model: Model, marked: MarkedWord) -> None:
        super().__init__(model, marked)
        tags, forms = marked.pasted.tags, marked.pasted.forms
        usual = _APOSTROPHE.search(marked.sentence)
        self._apostrophe = usual[0] if usual else "'"
        self._is_noun = self._word.pos == "n" or (
            self._word.pos == "x" and not self._table.listed(self._old_form, "VERB")
        )
        # The head is the noun that follows an adjective, or an adverb and its adjective.
        head = next(
            at for at in range(marked.last + 1, len(tags)) if tags[at] not in ("ADJ", "ADV")
        )
        is_attribute = self._word.pos in ("a", "r") and tags[head] in ("NOUN", "PROPN")
        self._head = fold(forms[head]) if is_attribute else ""
        self._is_before_head = is_attribute and head == marked.last + 1

        self._previous = _WORD_BEFORE.search(self._before)
        self._previous_form = fold(self._previous["word"]) if self._previous else ""
        rows = _PARTICLES
        if self._is_noun or self._word.pos == "a" or is_attribute:
            # Nothing changes in "le son aigu", where "son" is a noun, or in "les vieux amis".
            if tags[marked.first - 1] != "NOUN" and "Plur" not in self._features:
                rows += _DETERMINERS + _ADJECTIVES * self._is_noun
        else:  # Here "le" is a pronoun, which never merges with a preposition: "de le faire".
            rows += (_ARTICLE,)
            if self._previous and " " in self._previous_form:
                self._previous = _WORD_BEFORE.search(self._before, self._previous.start() + 1)
                self._previous_form = self._previous_form.split()[-1]
        self._row = next((row for row in rows if self._previous_form in row), None)
        self._needs_vowel &= not self._row

    def _inflected(self, word: Word) -> Inflected:
        form = Inflected(word.display) if self._keeps_forms else super()._inflected(word)
        if self._word.pos != "a" or "Plur" in self._features:
            return form
        full = _FULL_FORMS.get(form.text, form.text)
        is_before_vowel = self._is_before_head and elides(self._head)
        return form._replace(text=_BEFORE_VOWELS.get(full, full) if is_before_vowel else full)

    def _edits(self, word: Word, form: Inflected) -> list[Edit] | None:
        if form.is_dictionary_form and _INVERSION.match(self._sentence, self._end):
            return None  # An infinitive cannot stand before "-il".
        edits = self._edits_before(word, form.text)
        return None if edits is None else [*edits, self._joined_to_next(form.text)]

    def _joined_to_next(self, text: str) -> Edit:
        """Replaces the word, together with the "-t" or the space that joins it to the next."""
        if inversion := _INVERSION.match(self._sentence, self._end):  # "aime-t-il", "finit-il"
            return Edit(self._start, inversion.end(), text + "-t" * (text[-1].lower() in "aec"))
        following = _NEXT_WORD.match(self._sentence, self._end)
        if _ELIDING_END.search(text) and following and elides(following["word"]):
            return Edit(self._start, following.end("gap"), text[:-1] + self._apostrophe)
        return Edit(self._start, self._end, text)

    def _edits_before(self, word: Word, text: str) -> list[Edit] | None:
        """Corrects the previous word. None if its right form is unknown."""
        if not (self._previous and self._row):
            return []
        if (new := self._form_before(self._row, word, text)) is None:
            return None
        if new == self._previous_form:
            return []
        old, (start, end) = self._previous["word"], self._previous.span("word")
        if old.isupper() and (len(old.rstrip("'’ʼ")) > 1 or self._text.isupper()):
            new = new.upper()
        elif old[0].isupper():
            new = new.capitalize()
        if new.endswith("'"):
            return [Edit(start, self._previous.end("gap"), new[:-1] + self._apostrophe)]
        return [Edit(start, end, new if self._previous["gap"] else f"{new} ")]

    def _form_before(self, row: _Row, word: Word, text: str) -> str | None:
        masculine, feminine = row[2:] if elides(text) else row[:2]
        if masculine == feminine:
            return masculine
        old_gender = self._gender_shown(row)
        if self._is_noun:
            # An adjective has its own determiner before it, so its gender cannot change alone.
            gender = old_gender if row in _ADJECTIVES else self._gender(word)
            if elides(text) == elides(self._text):
                gender = gender or old_gender
        else:
            gender = old_gender or self._gender(word)
        return {MASCULINE: masculine, FEMININE: feminine}.get(gender or "")

    def _gender_shown(self, row: _Row) -> str | None:
        """The gender that the previous word shows, if it shows one."""
        if not elides(self._text) and self._previous_form == row[0]:
            return MASCULINE  # "Mon" is feminine only before a vowel.
        is_masculine, is_feminine = (self._previous_form in row[at::2] for at in (0, 1))
        return None if is_masculine == is_feminine else MASCULINE if is_masculine else FEMININE

    def _gender(self, word: Word) -> str | None:
        """The gender that the previous word must agree with, once `word` is in the sentence."""
        if self._is_noun:
            return self._gender_of_noun(word.word)
        own = {MASCULINE, FEMININE}.intersection(self._features.split())
        if self._word.pos == "a" and len(own) == 1:
            return own.pop()
        return self._gender_of_noun(self._head) if self._head else None

    def _gender_of_noun(self, noun: str) -> str | None:
        noun = noun.partition(" ")[0]  # A French phrase begins with its head.
        unit = self._model.lookup.headwords_named("n").get(noun)
        seen = genders_in_corpus(self._model, unit) if unit is not None else []
        return prevailing(seen) if seen else gender_of(noun)
