"""Inflects a replacement in a language other than English, by the forms that the corpus has."""

from collections import Counter
from operator import eq, le

import numpy as np

from ...language.spelling import fold
from ...language.word_forms import CLASS_OF_POS, WordForms, shared_start
from ...model.model import Model
from ...words.word import Word
from ..marked import Marked
from .rewriter import Slot

DICTIONARY_FORM = "dictionary form"  # Among the reasons of a word that could not be inflected.
_PARTICLE = "ADP:Particle"
_CLAUSE_ENDS = ("PUNCT", "CCONJ", "")  # A sentence's edge has no tag.


class AgreeingSlot(Slot):
    """Takes a form that has the features of the marked one, or that is made in the same way."""

    def __init__(self, model: Model, marked: Marked) -> None:
        super().__init__(model, marked)
        self._language = model.lookup.language
        self._table = self._language.word_forms or WordForms(())
        self._class = CLASS_OF_POS.get(self._word.pos, "")
        [written] = self._language.respelt([fold(self._text)])
        self._written = self._language.orthography.standard(written)
        self._lemma_written, self._features = self._word.word, ""
        if self._class and self._language.word_forms:
            self._lemma_written, self._features = self._table.reading(self._written, self._class)
        self._uninflected: set[Word] = set()
        self._split_verbs: set[str] = set()
        self._clause, self._takes_particle = "", False
        if self._language.has_separable_verbs and marked.pasted.tags[marked.last] == "VERB":
            self._find_clause(marked)

    def _find_clause(self, marked: Marked) -> None:
        """Finds the text up to where a particle belongs, and takes the old particle out."""
        pasted, verb = marked.pasted, marked.last
        prefix = self._word.word.removesuffix(self._lemma_written)
        later = range(verb + 1, len(pasted.tags))
        particles = (
            at for at in later if (pasted.forms[at].lower(), pasted.tags[at]) == (prefix, _PARTICLE)
        )
        particle = next(particles, 0)
        end = particle or next(at for at in later if pasted.tags[at] in _CLAUSE_ENDS)
        # A verb that ends a subordinate clause stays joined: "weil er aufsteht".
        before = [*pasted.tags[:verb]][::-1]
        opening = next(tag for tag in before if tag in (*_CLAUSE_ENDS, "SCONJ"))
        self._takes_particle = bool(particle) or end > verb + 1 or opening == ""
        self._clause = marked.sentence[marked.span[1] : pasted.spans[end - 1][1]]
        self._after = marked.sentence[pasted.spans[particle or end - 1][1] :]

    def is_dictionary_form(self, word: Word) -> bool:
        return word in self._uninflected

    def _form(self, word: Word) -> str:
        is_marked = {"Plur", "Fem"} & {*self._features.split()} and self._class != "VERB"
        if word.is_name or (self._written == self._lemma_written and not is_marked):
            return self._placed(word.display, self._seen(word)[1])
        seen, prefix = self._seen(word)
        form = self._agreeing(word.word.removeprefix(prefix), seen)
        if form is None:
            self._uninflected.add(word)
            return word.display
        form = prefix + form
        return self._placed(
            form[0].upper() + form[1:] if word.display[0].isupper() else form, prefix
        )

    def _placed(self, form: str, prefix: str) -> str:
        if not (prefix and self._takes_particle):
            return form
        self._split_verbs.add(split := f"{form.removeprefix(prefix)} {prefix}")
        return split

    def _seen(self, word: Word) -> tuple[Counter[str], str]:
        """The word's forms in the corpus, without a verb's separable prefix, and that prefix."""
        lexicon = self._model.lexicon
        unit = self._model.lookup.headwords_named(word.pos).get(word.word)
        rows = [] if unit is None else np.flatnonzero(lexicon.form_units == unit).tolist()
        counts = {lexicon.forms[row]: int(lexicon.form_counts[row]) for row in rows}
        counts[word.word] = word.count - sum(counts.values())
        prefix = ""
        if self._language.has_separable_verbs and word.pos == "v":
            lemmas = {self._table.reading(form, "VERB").lemma for form in counts} - {word.word}
            stem = next((lemma for lemma in sorted(lemmas) if word.word.endswith(lemma)), word.word)
            prefix = word.word.removesuffix(stem)
        seen: Counter[str] = Counter()
        for form, count in counts.items():
            seen[form.removeprefix(prefix)] += count
        return +seen, prefix

    def _agreeing(self, lemma: str, seen: Counter[str]) -> str | None:
        def features(form: str) -> str:
            return self._table.reading(form, self._class).features

        kept = shared_start(self._written, self._lemma_written)
        cut, ending = self._lemma_written[kept:], self._written[kept:]
        alike = lemma.removesuffix(cut) + ending if lemma.endswith(cut) and ending else ""
        # The change that makes "parle" of "parler" would make the participle "fini" of "finir".
        is_participle = "Part" in self._features
        if alike in seen and (
            self._class != "VERB" or ("Part" in features(alike)) == is_participle
        ):
            return alike
        if self._language.has_cases and self._class == "ADJ":
            return None  # Its ending depends on the article too, which its features do not show.
        # An adjective may lack a feature: Spanish "nobles" is plural, and of either gender.
        fits = le if self._class == "ADJ" else eq
        wanted = set(self._features.split())
        fitting = [
            form for form in seen if (own := {*features(form).split()}) and fits(own, wanted)
        ]
        # The same last letter suggests the same case: "Häusern" and "Gebäuden".
        last = self._written[-1] if self._language.has_cases else ""
        return max(fitting, key=lambda form: (form[-1] == last, seen[form]), default=None)

    def sentence_with(self, text: str) -> str:
        verb, space, particle = text.partition(" ")
        if fold(text) in self._split_verbs:
            return self._before + verb + self._clause + space + particle + self._after
        return self._before + text + self._clause + self._after
