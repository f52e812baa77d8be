"""Writes an English replacement in the form that its place needs, or leaves it out."""

from ...language.countability import Countability, countability
from ...language.inflection import inflect, noun_head, tag_of_form
from ...language.lemmas import english_lemma
from ...language.phrasal_verbs import ObjectPlace, kind_of
from ...language.spelling import fold, unaccented
from ...language.tags import POS_OF_TAG
from ...language.valency import final_preposition
from ...language.word_forms import shared_start
from ...language.word_tables import INFLECTIONS
from ...model.model import Model
from ...model.named_contexts import uses_after
from ...words.word import Word
from ..marked import MarkedWord
from ..plain_text import is_title
from ..sources import LEMMATISING_TAGS
from ..variants import english_key
from ..word_classes import Around
from .complement import Complement
from .number import NounPlace, Number, QuantifierPlace
from .rewriter import Edit, Inflected, Rewriter
from .small_words import IndefiniteArticle, Possessive
from .verb_form import verb_form

# A form with less than one in this many of a word's uses is avoided, as "informations" is.
RARE_FORM = 50
# A gradable word follows "more", "most" or "less" at least once in this many uses.
RARE_DEGREE = 60
_DEGREE_WORDS = ("more", "most", "less")


class EnglishRewriter(Rewriter):
    def __init__(self, model: Model, marked: MarkedWord) -> None:
        super().__init__(model, marked)
        pasted, first, last, pos = marked.pasted, marked.first, marked.last, self._word.pos
        self._spans, self._speller = pasted.spans, marked.speller
        self._article, self._possessive = IndefiniteArticle(marked), Possessive(marked)
        self._is_title = is_title(marked.sentence) and self._text[0].isupper()
        self._own_lemma = self._lemma(self._word.word)
        around, spelling, is_passive = Around(pasted, first, last), fold(self._text), False
        self._tag = self._tag_by_spelling(pasted.tags[last])
        if pos == "v":  # A verb is inflected at its first word.
            head, lemma = spelling.split(" ")[0], self._own_lemma.split(" ")[0]
            self._tag, is_passive = verb_form(around, head, lemma, pasted.tags[first])
        self._noun_place = self._place_of_noun(around) if pos == "n" else None
        self._quantifier_place = QuantifierPlace(around, spelling)
        has_particle = last in pasted.particles  # Then its object stands between the two.
        self._complement = Complement(around, self._own_lemma, pos, is_passive, has_particle)
        if particle := pasted.particles.get(last):
            self._particle_span = pasted.spans[particle - 1][1], pasted.spans[particle][1]
        elif pos == "v" and around.precedes("[OP]"):  # A particle follows it: "put it off".
            self._particle_span = (pasted.spans[around.after.tokens[0]][1],) * 2

    def _lemma(self, form: str) -> str:
        if not self._keeps_forms or self._word.pos not in LEMMATISING_TAGS:
            return form
        tag, known = LEMMATISING_TAGS[self._word.pos], self._model.lookup.frequent_units
        return english_lemma(form, tag, lambda guess: bool(known(guess)))

    def _tag_by_spelling(self, tagged: str) -> str:
        """The tagger's tag if it suits the part of speech, or else that of the spelling."""
        if tagged in INFLECTIONS and POS_OF_TAG[tagged] == self._word.pos:
            return tagged
        spelling, lemma = unaccented(fold(self._text)), unaccented(self._own_lemma)
        return tag_of_form(spelling, lemma, self._word.pos)

    def _place_of_noun(self, around: Around) -> NounPlace:
        head = noun_head(unaccented(self._own_lemma))[1]
        spelling = noun_head(unaccented(fold(self._text)))[1]
        kind = Countability.COUNT if self._word.is_name else countability(head)
        is_plural: bool | None = english_key(spelling) != english_key(head)
        if kind is Countability.PLURAL and not self._word.is_name:
            is_plural = not around.precedes("N")  # "A cattle farm" is "a cow farm".
        elif not is_plural and (kind is Countability.INVARIABLE or inflect(head, "NNS") == head):
            is_plural = None
        return NounPlace(around, kind, is_plural)

    def _inflected(self, word: Word) -> Inflected | None:
        if word.is_name and not (self._noun_place and self._noun_place.is_plural):
            return Inflected(word.display)
        lemma, tag = self._lemma(word.word), self._tag
        if english_key(lemma) == english_key(self._own_lemma):
            return None
        if not self._quantifier_place.allows(lemma):
            return None
        if (preposition := self._complement.preposition_for(lemma)) is None:
            return None
        unit = self._model.lookup.headwords_named(word.pos).get(word.word)
        if self._noun_place:
            if (number := self._number(word)) is None:
                return None
            tag = "NNS" if number is Number.PLURAL else ""
        counts = self._form_counts(unit) if tag in INFLECTIONS else {}
        if self._keeps_forms:
            counts[word.word] = word.count
        form = inflect(lemma, tag, lambda spelling: counts.get(spelling, 0))
        if form.startswith(("more ", "most ")) and not self._is_gradable(lemma, unit):
            return None
        if self._keeps_forms and self._speller.form(form) != word.word:
            return None
        if word.pos == "x" and tag and form not in (*counts, lemma):
            return None  # Without tags, only the corpus can say that a word has such a form.
        form = self._speller.form(form)
        if word.pos in "nv" and fold(word.display) == word.word:  # "TVs", "Frenchmen", "DMed"
            shared = shared_start(form, word.word)
            form = word.display[:shared] + form[shared:]
        return Inflected(self._with_preposition(form, lemma, preposition))

    def _number(self, word: Word) -> Number | None:
        assert self._noun_place
        kind = countability(noun_head(unaccented(self._lemma(word.word)))[1])
        if word.is_name:
            if not self._noun_place.is_plural:
                return Number.AS_LISTED
            kind = kind if kind is Countability.PLURAL else Countability.MASS
        is_uncounted = kind in (Countability.MASS, Countability.SINGULAR)
        if is_uncounted and self._noun_place.is_plural and self._has_plural(word):
            kind = Countability.BOTH
        return self._noun_place.number_for(kind)

    def _has_plural(self, word: Word) -> bool:
        """The corpus may count a mass noun or a name: "steels", "Europeans"."""
        nouns = self._model.lookup.headwords_named("n")
        uses = sum(self._form_counts(nouns.get(word.word)).values())
        if word.is_name and (own_entry := nouns.get(inflect(word.word, "NNS"))) is not None:
            uses += int(self._model.lexicon.counts[own_entry])
        return uses * RARE_FORM > word.count > 0

    def _with_preposition(self, form: str, lemma: str, preposition: str) -> str:
        """With the word's preposition, unless the sentence has it already."""
        if preposition and final_preposition(lemma):
            form = form.rpartition(" ")[0]
        return (
            form if preposition in ("", self._complement.preposition) else f"{form} {preposition}"
        )

    def _is_gradable(self, lemma: str, unit: int | None) -> bool:
        """Whether "more" and "most" can stand before the word, as they cannot before "away"."""
        lexicon, lookup = self._model.lexicon, self._model.lookup
        if " " in lemma or (self._word.pos == "r" and not lemma.endswith("ly")):
            return False
        if unit is None:
            return True
        degrees = [each for word in _DEGREE_WORDS for each in lookup.frequent_units(word)]
        return bool(uses_after(self._model, unit, degrees) >= lexicon.counts[unit] // RARE_DEGREE)

    def _with_capitals(self, text: str) -> str:
        text = super()._with_capitals(text)
        if not self._is_title:
            return text
        return " ".join(w[0].upper() + w[1:] if len(w) > 3 else w for w in text.split(" "))

    def _edits(self, word: Word, form: Inflected) -> list[Edit] | None:
        text = form.text
        if self._word.pos == "n":
            return self._noun_edits(word, text)
        is_split = self._word.pos == "v" and kind_of(fold(text)) is ObjectPlace.SEPARABLE
        old = self._complement.preposition
        new = old if word.is_name else self._complement.preposition_for(self._lemma(word.word))
        if old and new != old:
            return self._article.edits(text) + self._preposition_edits(text, bool(new))
        edits = self._article.edits(text) + self._word_edits(text, is_split)
        if link := self._complement.link_for(self._lemma(word.word)):
            end = self._spans[self._complement.object_end][1]
            return None if len(edits) > 1 else [*edits, Edit(end, end, f" {link}")]
        return edits

    def _preposition_edits(self, text: str, has_own: bool) -> list[Edit]:
        """Puts the preposition that ends the text in place of the sentence's, or drops that."""
        start, end = self._spans[self._complement.place]
        if has_own:
            text, _, preposition = text.rpartition(" ")
            return [Edit(self._start, self._end, text), Edit(start, end, preposition)]
        start = len(self._sentence[:start].rstrip())
        return [Edit(self._start, self._end, text), Edit(start, end, "")]

    def _noun_edits(self, word: Word, text: str) -> list[Edit]:
        assert self._noun_place
        number = self._number(word)
        article = self._article.edits(text)
        if number is Number.WITHOUT_ARTICLE and self._noun_place.article:
            start, end = self._spans[self._noun_place.article]
            article = [Edit(start, end + self._sentence[end].isspace(), "")]
        is_listed_plural = not word.is_name and countability(fold(text)) is Countability.PLURAL
        ending = self._possessive.edits(text, number is Number.PLURAL or is_listed_plural)
        return [*article, Edit(self._start, self._end, text), *ending]
