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
from ..marked import Marked
from .agreement import AgreeingSlot

USES_READ = 200
# Each row has a word before a masculine and a feminine consonant, and then before their vowels.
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
_ADJECTIVES: tuple[_Row, ...] = tuple(
    (full, f"{short}le", short, f"{short}le") for full, short in _BEFORE_VOWELS.items()
)
_ELIDED = ("je", "me", "te", "se", "ne", "de", "que", "jusque", "lorsque", "puisque", "quoique")
_PARTICLES: tuple[_Row, ...] = tuple((w, w, f"{w[:-1]}'", f"{w[:-1]}'") for w in _ELIDED)
_APOSTROPHE = re.compile("['’ʼ]")
# What may open the word without being heard: a quotation mark, or the markup of emphasis.
_OPENING = r"(?:[«\"“*_(]\s*|<\w[^<>]*>)*"
_FORMS = {form for row in (*_DETERMINERS, *_ADJECTIVES, *_PARTICLES) for form in row}
_EITHER = "|".join(sorted(_FORMS)).replace("'", "['’ʼ]").replace(" ", r"\s+")
# After a hyphen it belongs to the verb before it: "fais-le entrer".
_WORD_BEFORE = re.compile(
    rf"(?<![\w-])(?P<word>{_EITHER})(?P<gap>(?<=\w)\s+|(?<!\w)\s*)(?P<opening>{_OPENING})\Z",
    re.IGNORECASE,
)
_NEXT_WORD = re.compile(rf"\s+{_OPENING}([^\W\d_][\w-]*)")
_INVERSION = re.compile(r"(?:-t)?(?=-(?:il|elle|on)\b)")
_LINKS = re.compile(r" (?:de|que|se)$")  # The end of a phrase such as "près de".


def genders_in_corpus(model: Model, unit: int) -> list[str]:
    """The gender of each determiner that stands straight before the noun, in some of its uses."""
    corpus = model.corpus
    types = corpus.types_at(sample_positions(corpus, unit, USES_READ).astype(np.int64) - 1)
    forms = (corpus.form_of(each).lower() for each in types.tolist())
    return [GENDER_OF_DETERMINER[form] for form in forms if form in GENDER_OF_DETERMINER]


class FrenchSlot(AgreeingSlot):
    """Where it cannot tell which of "le" and "la" the new word needs, it leaves that word out."""

    def __init__(self, model: Model, marked: Marked) -> None:
        super().__init__(model, marked)
        tags, forms = marked.pasted.tags, marked.pasted.forms
        usual = _APOSTROPHE.search(marked.sentence)
        self._apostrophe = usual[0] if usual else "'"
        self._befores: dict[str, str] = {}  # By the replacement's text.
        self._is_noun = self._word.pos == "n" or (
            self._word.pos == "x" and not self._table.listed(self._written, "VERB")
        )
        # The noun that an adjective stands before, or an adverb and its adjective.
        head = next(
            at for at in range(marked.last + 1, len(tags)) if tags[at] not in ("ADJ", "ADV")
        )
        is_attribute = self._word.pos in ("a", "r") and tags[head] in ("NOUN", "PROPN")
        self._head = fold(forms[head]) if is_attribute else ""
        self._is_before_head = is_attribute and head == marked.last + 1

        self._found = _WORD_BEFORE.search(self._before)
        self._old = fold(self._found["word"]) if self._found else ""
        rows = _PARTICLES
        if self._is_noun or self._word.pos == "a" or is_attribute:
            is_plural = "Plur" in self._features
            if (
                tags[marked.first - 1] != "NOUN" and not is_plural
            ):  # "le son aigu", "les vieux amis"
                rows += _DETERMINERS + _ADJECTIVES * self._is_noun
        else:  # It is a pronoun, which never merges with a preposition: "de le faire".
            rows += (_ARTICLE,)
            if self._found and " " in self._old:
                self._found = _WORD_BEFORE.search(self._before, self._found.start() + 1)
                self._old = self._old.split()[-1]
        self._row = next((row for row in rows if self._old in row), None)
        self._follows_elision &= not self._row

    def _gender_of_noun(self, noun: str) -> str | None:
        noun = noun.partition(" ")[0]  # A French phrase begins with its head.
        unit = self._model.lookup.headwords_named("n").get(noun)
        seen = genders_in_corpus(self._model, unit) if unit is not None else []
        return prevailing(seen) if seen else gender_of(noun)

    def _gender(self, word: Word) -> str | None:
        """That of the noun which the word before belongs to, once this word is in its place."""
        if self._is_noun:
            return self._gender_of_noun(word.word)
        own = {MASCULINE, FEMININE}.intersection(self._features.split())
        if self._word.pos == "a" and len(own) == 1:
            return own.pop()
        return self._gender_of_noun(self._head) if self._head else None

    def _word_before(self, row: _Row, word: Word, text: str) -> str | None:
        masculine, feminine = row[2:] if elides(text) else row[:2]
        if masculine == feminine:
            return masculine
        was = {(MASCULINE, FEMININE)[at % 2] for at, form in enumerate(row) if form == self._old}
        if not elides(self._text) and self._old == row[0]:  # Only a vowel makes "mon" feminine.
            was = {MASCULINE}
        told = was.pop() if len(was) == 1 else None
        if self._is_noun:
            # An adjective has its own determiner before it, so its gender cannot change alone.
            gender = told if row in _ADJECTIVES else self._gender(word)
            is_unchanged = elides(text) == elides(self._text)
            gender = gender or (told if is_unchanged else None)
        else:
            gender = told or self._gender(word)
        return {MASCULINE: masculine, FEMININE: feminine}.get(gender or "")

    def _before_for(self, word: Word, text: str) -> str | None:
        if not (self._found and self._row):
            return self._before
        if (new := self._word_before(self._row, word, text)) is None:
            return None
        if new == self._old:
            return self._before
        old, opening = self._found["word"], self._found["opening"]
        if old.isupper() and (len(old.rstrip("'’ʼ")) > 1 or self._text.isupper()):
            new = new.upper()
        elif old[0].isupper():
            new = new.capitalize()
        gap = "" if new.endswith("'") else self._found["gap"] or " "
        start = self._before[: self._found.start()]
        return start + new.replace("'", self._apostrophe) + gap + opening

    def _form(self, word: Word) -> str:
        form = word.display if self._keeps_forms else super()._form(word)
        shortened = {short: full for full, short in _BEFORE_VOWELS.items()}
        if self._word.pos != "a" or "Plur" in self._features:
            return form
        form = shortened.get(form, form)
        is_before_vowel = self._is_before_head and elides(self._head)
        return _BEFORE_VOWELS.get(form, form) if is_before_vowel else form

    def text_for(self, word: Word) -> str | None:
        if (text := super().text_for(word)) is None:
            return None
        is_stranded = self.is_dictionary_form(word) and _INVERSION.match(self._after)
        if is_stranded or (before := self._before_for(word, text)) is None:
            return None
        self._befores[text] = before
        return text

    def sentence_with(self, text: str) -> str:
        before, after = self._befores[text], self._after
        if inversion := _INVERSION.match(after):  # "aime-t-il" and "finit-il"
            after = "-t" * (text[-1].lower() in "aec") + after[inversion.end() :]
        elif _LINKS.search(text) and (next_ := _NEXT_WORD.match(after)) and elides(next_[1]):
            text, after = text[:-1] + self._apostrophe, after.lstrip()
        return before + text + after
