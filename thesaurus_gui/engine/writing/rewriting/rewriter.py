"""Writes a word in place of the marked one. This file has what all languages share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...model.model import Model
from ...model.pasted import Pasted
from ...store.lexicon import DOCUMENT, SENTENCE
from ...words.word import Word
from ..marked import MarkedWord

_ELIDED = re.compile(r"\w['’ʼ]\Z")
_VOWEL_OR_H = re.compile("[aàâeéèêiíìîoóòôuúùh]", re.IGNORECASE)


class Edit(NamedTuple):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class Inflected(NamedTuple):
    """A word in the form that the sentence needs."""

    text: str
    is_split: bool = False  # Its particle stands apart from it: "machte die Tür auf".
    is_dictionary_form: bool = False  # The corpus lacks the needed form, so it is not inflected.


class Rewrite(NamedTuple):
    form: Inflected
    edits: tuple[Edit, ...]


def edited(text: str, edits: Sequence[Edit]) -> str:
    """The edits must be in order, and must not overlap."""
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]
    return text


def opens_sentence(pasted: Pasted, token: int) -> bool:
    """Whether no word, but at most some punctuation, stands before the token in its sentence."""
    for at in range(token - 1, 0, -1):
        if pasted.stream.units[at] in (SENTENCE, DOCUMENT) or pasted.forms[at] == '"':
            break
        if any(map(str.isalnum, pasted.forms[at])):
            return False
    return True


class Rewriter:
    """Matches capitals only. A language's subclass overrides `_inflected` and `_edits`."""

    def __init__(self, model: Model, marked: MarkedWord) -> None:
        self._model, self._word = model, marked.target.word
        self._sentence, self._text = marked.sentence, marked.text
        self._start, self._end = marked.span
        self._before = marked.sentence[: self._start]
        self._next = marked.pasted.forms[marked.last + 1].lower()
        self._opens_sentence = opens_sentence(marked.pasted, marked.first)
        self._keeps_forms = model.manifest.settings.unit == "form"
        language = model.manifest.settings.analysed_as
        has_elisions = language.apostrophes == "elisions" or language.proclitics
        # Italian's "l'" may stand for "il", "lo" or "la", so it cannot be written out.
        self._needs_vowel = bool(has_elisions and _ELIDED.search(self._before))
        # The verb's detached particle, with the space before it. If the verb has none, this is the
        # empty span where one would belong.
        self._particle_span = self._end, self._end

    def rewrite(self, word: Word) -> Rewrite | None:
        """None if the word cannot be made to fit the sentence."""
        form = self._inflected(word)
        if form is None or (self._needs_vowel and not _VOWEL_OR_H.match(form.text)):
            return None
        text = form.text
        if self._word.pos == "v" and self._next and not form.is_split:
            text = text.removesuffix(f" {self._next}")  # "[Depend] on it" is "count on it".
        form = form._replace(text=self._with_capitals(text))
        edits = self._edits(word, form)
        return None if edits is None else Rewrite(form, tuple(edits))

    def _inflected(self, word: Word) -> Inflected | None:
        return Inflected(word.display)

    def _edits(self, word: Word, form: Inflected) -> list[Edit] | None:
        return self._word_edits(form.text, form.is_split)

    def _with_capitals(self, text: str) -> str:
        old, usual = self._text, self._word.display
        if old.isupper() and len(old) > 1 and not usual.isupper():
            return text.upper()
        if old[0].isupper() and (self._opens_sentence or not usual[0].isupper()):
            return text[0].upper() + text[1:]
        return text

    def _word_edits(self, text: str, is_split: bool) -> list[Edit]:
        """Replaces the word, and adds, replaces or removes a detached particle."""
        start, end = self._particle_span
        old, new = self._sentence[start:end].lstrip(), ""
        if is_split and end > self._end:
            text, _, new = text.partition(" ")
        word_edit = Edit(self._start, self._end, text)
        if new == old:
            return [word_edit]
        if old and new:
            return [word_edit, Edit(end - len(old), end, new)]
        return [word_edit, Edit(start, end, f" {new}" if new else "")]

    def _form_counts(self, unit: int | None) -> dict[str, int]:
        """How often the corpus has each inflected form of a headword."""
        lexicon = self._model.lexicon
        rows = [] if unit is None else np.flatnonzero(lexicon.form_units == unit).tolist()
        return {lexicon.forms[row]: int(lexicon.form_counts[row]) for row in rows}
