"""From what a person types to the words that it may mean."""

import difflib
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, count, pairwise
from typing import Any

import numpy as np

from ..base.errors import Message, Remedy, UnknownWord
from ..language.gender_forms import without_gender_mark
from ..language.phrasal_verbs import kind_of
from ..language.spelling import fold
from ..language.tags import PARTS_OF_SPEECH
from ..language.word_forms import OPEN_CLASSES
from ..language.word_tables import listed_lemmas
from ..store.lexicon import FUNCTION, POS_CODES, UNKNOWN_UNIT, Lexicon
from ..store.manifest import Manifest
from .units import UnitNamer
from .word import Word

# A typed word is taken for a lemma ("saw", the tool), unless it is this many times more frequent
# as a form of another word (the past of "see").
LEMMA_PREFERENCE = 20
# How alike a spelling must be to be suggested. The stricter figure is for a typed word that the
# corpus does have, though rarely, since that is less likely to be a typing mistake.
_NEAR, _VERY_NEAR = 0.7, 0.9
_PLACEHOLDERS = {"it", "him", "her", "them", "me", "us", "you", "something", "someone", "somebody"}
_INFLECTED = ("NNS", "VBD", "JJR")


def split_pos(text: str) -> tuple[str, str]:
    """Splits "Boost/v" into "boost" and "v". The part of speech is empty if none was given."""
    word, _, pos = fold(text).rpartition("/")
    return (word.strip(), pos) if word and pos in PARTS_OF_SPEECH else (fold(text), "")


def as_text(word: str | Word) -> str:
    return word.key if isinstance(word, Word) else word


class Lookup:
    fewest_uses = 0  # In a subcorpus, a headword with fewer uses is too rare to be a neighbour.

    def __init__(self, lexicon: Lexicon, manifest: Manifest) -> None:
        self.lexicon, self._manifest = lexicon, manifest
        self.language = manifest.settings.analysed_as

    def word(self, unit: int) -> Word:
        lexicon = self.lexicon
        if unit < lexicon.headwords:
            return self.words([unit])[0]
        lemma = lexicon.names[unit][:-2]
        pos = POS_CODES[lexicon.pos[unit]]
        return Word(lemma, pos, int(lexicon.counts[unit]), self.language.shown(lemma, pos), False)

    def words(self, headwords: Sequence[int] | np.ndarray) -> list[Word]:
        return list(map(Word, *self.fields(headwords)))

    def fields(self, headwords: Sequence[int] | np.ndarray) -> list[list[Any]]:
        """The headwords as columns: a list for each field of `Word`."""
        lexicon, units = self.lexicon, np.asarray(headwords, int)
        listed = units.tolist()
        return [
            [lexicon.lemmas[unit] for unit in listed],
            [POS_CODES[code] for code in lexicon.pos[units].tolist()],
            lexicon.counts[units].tolist(),
            [self._spellings[unit] for unit in listed],
            lexicon.is_name[units].tolist(),
        ]

    @cached_property
    def _spellings(self) -> list[str]:
        return self.lexicon.spellings.tolist()

    def _with_lemma(self, lemma: str) -> list[int]:
        """The frequent units that have it."""
        return [units[lemma] for units in self._by_pos if lemma in units]

    def _split(self, text: str) -> tuple[str, str]:
        """Like `split_pos`, but keeps "boost/v" whole where a table of counts has that word."""
        [text] = self.language.respelt([text])
        if self._with_lemma(whole := fold(text)):
            return whole, ""
        word, pos = split_pos(text)
        if self.language.has_gender_marks:
            word = without_gender_mark(word.capitalize()).lower()
        spellings = self._spellings_of(word)
        return next(filter(self._with_lemma, (word, *spellings)), word), pos

    def _spellings_of(self, word: str) -> Sequence[str]:
        return self.language.orthography.spellings_of(word)

    def frequent_units(self, text: str) -> list[int]:
        """The units with exactly this lemma that reach the minimum count, stop words included."""
        lemma, pos = self._split(text)
        return [u for u in self._with_lemma(lemma) if pos in ("", POS_CODES[self.lexicon.pos[u]])]

    def headwords_named(self, pos: str) -> dict[str, int]:
        """The headwords of one part of speech, by lemma."""
        return self._by_pos[POS_CODES.index(pos)]

    @cached_property
    def _by_pos(self) -> list[dict[str, int]]:
        """The frequent units by lemma, for each of `POS_CODES`."""
        lemmas, edges = self.lexicon.lemmas, [*self.lexicon.pos_starts.tolist(), None]
        spans = (slice(*span) for span in pairwise(edges))
        return [dict(zip(lemmas[span], count(span.start))) for span in spans]

    def listed_units(self, words: Iterable[str | Word]) -> list[int]:
        """The frequent units that a user's word list names, in any part of speech or inflection."""
        texts = map(as_text, words)
        return [u for text in texts for u in self.frequent_units(text) or self.readings(text)]

    def unit_named(self, name: str, finds_rare: bool = True) -> int | None:
        """The unit "lemma/pos", however rare."""
        frequent = self._with_lemma(name[:-2])
        found = [unit for unit in frequent if POS_CODES[self.lexicon.pos[unit]] == name[-1]]
        return next(iter(found or (self.lexicon.names.find_all(name) if finds_rare else ())), None)

    @cached_property
    def unknown_unit(self) -> int:
        """The unit that stands for a pasted word which the corpus lacks."""
        return self.lexicon.names.find_all(UNKNOWN_UNIT)[0]

    def readings(self, text: str, rare: bool = False) -> list[int]:
        """The headwords that the text may be a form of, the likeliest first.

        With `rare`, it gives the words below the minimum count instead.
        """
        lexicon = self.lexicon
        word, pos = self._split(text)

        def fits(unit: int | None) -> bool:
            if unit is None or (unit >= lexicon.headwords) != rare:
                return False
            is_used = bool(lexicon.is_content[unit] and lexicon.counts[unit])
            return is_used and pos in ("", POS_CODES[lexicon.pos[unit]])

        spellings = self._spellings_of(word)
        names = (f"{spelling}/{each}" for spelling in spellings for each in PARTS_OF_SPEECH)
        named = map(self.unit_named, names if rare else ())
        exact = [u for u in (*self._with_lemma(word), *named) if u is not None and fits(u)]
        if exact and pos:
            return exact[:1]
        likelihood = {unit: lexicon.counts[unit] * LEMMA_PREFERENCE for unit in exact}
        for form in chain.from_iterable(map(lexicon.forms.find_all, spellings)):
            if fits(unit := int(lexicon.form_units[form])):
                likelihood.setdefault(unit, lexicon.form_counts[form])
        if not likelihood and word:
            unseen = [self.unit_named(name) for name in self._unseen_inflections(word)]
            likelihood = {u: lexicon.counts[u] for u in unseen if u is not None and fits(u)}
        ranked = sorted(likelihood, key=lambda unit: (-likelihood[unit], unit))
        if self.language.capitalises_nouns and self.language.edition.ranks_readings_by_capital:
            # "Leben" is the noun, and "leben" the verb. "liebe" has no lemma but the noun "Liebe".
            nouns = {unit for unit in ranked if POS_CODES[lexicon.pos[unit]] == "n"}
            meant = nouns if text.lstrip()[:1].isupper() else set(exact) - nouns
            ranked.sort(key=lambda unit: unit not in meant)
        return ranked

    @cached_property
    def namer(self) -> UnitNamer:
        """Finds the lemma and part of speech of a word that was typed or pasted."""

        def usual_use(spelling: str) -> tuple[str, int] | None:
            return ("NNP", 0) if self._with_lemma(spelling) else None

        return UnitNamer(self._manifest.settings, usual_use)

    def _unseen_inflections(self, word: str) -> list[str]:
        """Looks for "interest rates" under "interest rate", even if the corpus has no plural."""
        if self._manifest.is_table:
            return []
        start, space, last = word.rpartition(" ")
        tags: Sequence[str] = OPEN_CLASSES if self.language.word_forms else _INFLECTED
        tags = tags if self.lexicon.is_tagged else ("",)
        return [*(start + space + self.namer(last, tag) for tag in tags), *self._phrasal(word)]

    def _phrasal(self, phrase: str) -> list[str]:
        """The phrasal verb of "gave up", "gave it up" or "give something up"."""
        verb, *rest = [word for word in phrase.split(" ") if word not in _PLACEHOLDERS] or [""]
        if not self._manifest.settings.joins_phrasal_verbs or not kind_of(" ".join([verb, *rest])):
            return []
        return [f"{lemma} {' '.join(rest)}/v" for lemma in (verb, *listed_lemmas(verb, "v"))]

    def headword(self, word: str | Word) -> int:
        text = as_text(word)
        if readings := self.readings(text):
            return readings[0]
        raise self.unknown(text)

    def any_word(self, word: str | Word) -> int:
        """A headword, or failing that a word below the minimum count."""
        text = as_text(word)
        if readings := self.readings(text) or self.readings(text, rare=True):
            return readings[0]
        raise self.unknown(text)

    def unknown(self, text: str) -> UnknownWord:
        word, pos = self._split(text)
        absent = f"'{text}' is not in this thesaurus."
        if rare := self.readings(text, rare=True):
            uses = self.lexicon.counts[rare[0]]
            if uses >= self._manifest.min_count:  # Only General English leaves such words out.
                return UnknownWord(
                    f"'{text}' has no entry: it is a rare name, or too few texts use it.",
                    self._near_spellings(word, _VERY_NEAR),
                )
            return UnknownWord(
                f"'{text}' fell below the minimum count of {self._manifest.min_count}: "
                f"it occurs {'once' if uses == 1 else f'{uses} times'}.",
                self._near_spellings(word, _VERY_NEAR),
            )
        if pos and (others := tuple(self.word(unit).key for unit in self.readings(word))):
            return UnknownWord(f"{absent} Try: {', '.join(others)}.", others, absent)
        settings = self._manifest.settings
        own = settings.stopwords
        stop_words = settings.written_in.stop_words if own is None else map(fold, own)
        if word in stop_words or self.unit_named(f"{word}/{FUNCTION}") is not None:
            return UnknownWord(
                f"'{text}' is a function word or on the stop list, so it has no entry."
            )
        has_terms = settings.phrases or settings.terms or self._manifest.is_table
        if " " in word and not has_terms and not self._phrasal(word):
            also = " and phrasal verbs" if settings.joins_phrasal_verbs else ""
            return UnknownWord(
                Message(
                    f"'{text}' is not in this thesaurus, which has only single words{also}.",
                    Remedy("To have a build find terms", "phrases"),
                    Remedy("To list your own", "terms"),
                )
            )
        near = self._near_spellings(word, _NEAR)
        hint = f" Did you mean: {', '.join(near)}?" if near else ""
        return UnknownWord(absent + hint, near, absent)

    @cached_property
    def _alphabetical(self) -> list[str]:
        return sorted(set(self.lexicon.lemmas[: self.lexicon.headwords]))

    def _near_spellings(self, word: str, likeness: float) -> tuple[str, ...]:
        # A typing mistake seldom changes both the start and the end of a word.
        alike = [
            lemma
            for lemma in self._alphabetical
            if lemma != word
            and abs(len(lemma) - len(word)) <= 2
            and (lemma[:1] == word[:1] or lemma[-2:] == word[-2:])
        ]
        return tuple(difflib.get_close_matches(word, alike, 5, likeness))

    def completions(self, text: str, limit: int | None) -> list[int]:
        """The headwords that the text is a form of, then the commonest that begin with it."""
        if not (typed := fold(text)):
            return []
        lemmas, matching = self._alphabetical, []
        for prefix in self._spellings_of(typed):
            end = bisect_left(lemmas, prefix + "\U0010ffff")
            matching += lemmas[bisect_left(lemmas, prefix) : end]
        units = np.array([unit for lemma in matching for unit in self._with_lemma(lemma)], int)
        units = units[units < self.lexicon.headwords]
        frequent = units[np.argsort(-self.lexicon.counts[units], kind="stable")[:limit]]
        return list(dict.fromkeys([*self.readings(text), *frequent.tolist()]))[:limit]
