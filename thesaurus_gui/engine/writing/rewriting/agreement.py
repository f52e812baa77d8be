"""Inflects a replacement in a language other than English, by the forms that the corpus has."""

from collections import Counter
from operator import eq, le

from ...language.spelling import fold
from ...language.word_forms import CLASS_OF_POS, WordForms, shared_start
from ...model.model import Model
from ...words.word import Word
from ..marked import MarkedWord
from .rewriter import Inflected, Rewriter

_PARTICLE = "ADP:Particle"
_CLAUSE_ENDS = ("PUNCT", "CCONJ", "")  # A sentence's edge has no tag.


class AgreeingRewriter(Rewriter):
    """Takes a form with the ending of the marked word, or else with its grammatical features."""

    def __init__(self, model: Model, marked: MarkedWord) -> None:
        super().__init__(model, marked)
        self._language = model.lookup.language
        self._table = self._language.word_forms or WordForms(())
        self._class = CLASS_OF_POS.get(self._word.pos, "")
        [form] = self._language.respelt([fold(self._text)])
        self._old_form = self._language.orthography.standard(form)
        self._old_lemma, self._features = self._word.word, ""
        if self._class and self._language.word_forms:
            self._old_lemma, self._features = self._table.reading(self._old_form, self._class)
        self._splits_verbs = False
        if self._language.has_separable_verbs and marked.pasted.tags[marked.last] == "VERB":
            self._find_particle(marked)

    def _find_particle(self, marked: MarkedWord) -> None:
        """Finds the verb's detached particle, or else the clause's end, where one would stand."""
        pasted, verb = marked.pasted, marked.last
        prefix = self._word.word.removesuffix(self._old_lemma)
        later = range(verb + 1, len(pasted.tags))
        particles = (
            at for at in later if (pasted.forms[at].lower(), pasted.tags[at]) == (prefix, _PARTICLE)
        )
        particle = next(particles, 0)
        end = particle or next(at for at in later if pasted.tags[at] in _CLAUSE_ENDS)
        # A verb that ends a subordinate clause stays joined: "weil er aufsteht".
        opening = next(t for t in reversed(pasted.tags[:verb]) if t in (*_CLAUSE_ENDS, "SCONJ"))
        self._splits_verbs = bool(particle) or end > verb + 1 or opening == ""
        self._particle_span = pasted.spans[end - 1][1], pasted.spans[particle or end - 1][1]

    def _inflected(self, word: Word) -> Inflected:
        counts, prefix = self._forms_and_prefix(word)
        needs_ending = {"Plur", "Fem"} & {*self._features.split()} and self._class != "VERB"
        if word.is_name or (self._old_form == self._old_lemma and not needs_ending):
            text = word.display
        elif form := self._agreeing_form(word.word.removeprefix(prefix), counts):
            text = prefix + form
            text = text[0].upper() + text[1:] if word.display[0].isupper() else text
        else:
            return Inflected(word.display, is_dictionary_form=True)
        if prefix and self._splits_verbs:
            return Inflected(f"{text.removeprefix(prefix)} {prefix}", is_split=True)
        return Inflected(text)

    def _forms_and_prefix(self, word: Word) -> tuple[Counter[str], str]:
        """Counts the word's forms without a verb's separable prefix, and returns that too."""
        counts = self._form_counts(self._model.lookup.headwords_named(word.pos).get(word.word))
        counts[word.word] = word.count - sum(counts.values())
        prefix = ""
        if self._language.has_separable_verbs and word.pos == "v":
            lemmas = {self._table.reading(form, "VERB").lemma for form in counts} - {word.word}
            stem = next((lemma for lemma in sorted(lemmas) if word.word.endswith(lemma)), word.word)
            prefix = word.word.removesuffix(stem)
        unprefixed: Counter[str] = Counter()
        for form, count in counts.items():
            unprefixed[form.removeprefix(prefix)] += count
        return +unprefixed, prefix

    def _agreeing_form(self, lemma: str, counts: Counter[str]) -> str | None:
        def features(form: str) -> str:
            return self._table.reading(form, self._class).features

        stem = shared_start(self._old_form, self._old_lemma)
        cut, ending = self._old_lemma[stem:], self._old_form[stem:]
        by_analogy = lemma.removesuffix(cut) + ending if lemma.endswith(cut) and ending else ""
        # The change that makes "parle" of "parler" would make the participle "fini" of "finir".
        is_participle = "Part" in self._features
        if by_analogy in counts and (
            self._class != "VERB" or ("Part" in features(by_analogy)) == is_participle
        ):
            return by_analogy
        if self._language.has_cases and self._class == "ADJ":
            return None  # Its ending depends on the article too, which its features do not show.
        # An adjective may lack a feature: Spanish "nobles" is plural, and of either gender.
        agrees = le if self._class == "ADJ" else eq
        wanted = set(self._features.split())
        agreeing = [
            form for form in counts if (own := {*features(form).split()}) and agrees(own, wanted)
        ]
        # The same last letter suggests the same case: "Häusern" and "Gebäuden".
        last = self._old_form[-1] if self._language.has_cases else ""
        return max(agreeing, key=lambda form: (form[-1] == last, counts[form]), default=None)
