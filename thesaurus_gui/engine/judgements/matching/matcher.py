"""Matches the words of an entry with those of the corpus as it is now built.

An entry keeps its words as they were spelt when they were judged. A rebuild may call the same
word something else: "price/n" is "price/x" without a tagger, and "interest rates" becomes
"interest rate" once the singular occurs. Nothing stored is rewritten, so a rebuild back loses
nothing. The names are matched each time that an entry is read.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np

from ...base.progress import silent
from ...language.lemmas import listed_lemmas
from ...language.spelling import fold
from ...language.tags import PARTS_OF_SPEECH
from ...model.model import Model
from ...store.lexicon import FUNCTION
from ...words.former_lemmas import FormerLemmas
from ...words.word import Word
from ..entries.entry import UNTAGGED, ChosenExample, Entry, EntryWord
from .citations import Citations
from .headword_marks import HeadwordFinder
from .occurrence import occurs

ABSENT, NO_HEADWORD = "not in the corpus", "not a headword"
_Word = TypeVar("_Word", bound=EntryWord)


class CorpusMatcher:
    def __init__(self, model: Model) -> None:
        self.lookup, self._lexicon = model.lookup, model.lexicon
        # A progress callback could cancel the making of a table, and with it the user's change.
        self._model = model.whole.reporting_to(silent)
        settings = model.manifest.settings
        self._language, self.counts_forms = settings.analysed_as, settings.unit == "form"
        self._former = FormerLemmas(model.lexicon, settings)
        self.citations, self._finder = Citations(self._model), HeadwordFinder(model)
        self._match = lru_cache(2**17)(self._find_match)

    def matched(self, entry: Entry) -> Entry:
        """The entry with all that the corpus tells of its words and examples filled in."""
        head = self._matched(entry, "")
        pos = head.corpus_key[-1:]
        return replace(
            head,
            judgements=tuple(self._matched(each, pos) for each in entry.judgements),
            near_synonyms=tuple(self._matched(each, pos) for each in entry.near_synonyms),
            examples=tuple(self._completed(each, entry) for each in entry.examples),
        )

    def _completed(self, example: ChosenExample, head: Entry) -> ChosenExample:
        citation = self.citations.of(example.document) or example.citation
        return replace(example, citation=citation, marks=self._finder.spans(head, example.text))

    def earlier_keys(self, word: Word) -> list[str]:
        """The keys under which an earlier build may have had this word, the likeliest first."""
        unit, lexicon = self.lookup.unit_named(word.key), self._lexicon
        forms = [lexicon.forms[at] for at in np.flatnonzero(lexicon.form_units == unit).tolist()]
        lemma = [self._lemma(word.word, word.pos)] if self.counts_forms or " " in word.word else []
        kinds = PARTS_OF_SPEECH if word.pos == UNTAGGED else (word.pos, UNTAGGED)
        former = self._former.of((word.word, *forms), word.pos)
        keys = [f"{each}/{pos}" for each in (word.word, *lemma, *forms, *former) for pos in kinds]
        return [*keys, f"{word.word}/n"] if self._was_taken_for_noun(word.word) else keys

    def is_entry_of(self, word: Word, entry: Entry) -> bool:
        """Whether an entry under one of the word's `earlier_keys` is that word's entry."""
        if entry.is_as_typed and entry.word != word.word:
            return False
        if self._match(entry.word, entry.pos, "")[0] == word.key:
            return True
        # Where each form is a headword, all of them show an entry that was made for the lemma.
        is_lemma = self.counts_forms and entry.word == self._lemma(word.word, word.pos)
        return is_lemma and not entry.is_for_one_form

    def is_in_sentence(self, word: EntryWord, sentence: str) -> bool:
        text = fold(sentence)
        if self._finder.spans(word, sentence) or re.search(
            rf"(?<!\w){re.escape(word.word)}(?!\w)", text
        ):
            return True
        forms = set(re.findall(r"\w+", text))
        readings = (unit for form in forms for unit in self.lookup.readings(form))
        forms |= {self._lexicon.lemmas[unit] for unit in readings} | {
            self._lemma(form, word.pos) for form in forms
        }
        return forms >= set(re.findall(r"\w+", word.word))

    def _matched(self, word: _Word, usual_pos: str) -> _Word:
        key, remark = self._match(word.word, word.pos, usual_pos)
        return replace(word, in_corpus=remark != ABSENT, corpus_key=key, remark=remark)

    def _find_match(self, word: str, pos: str, usual_pos: str) -> tuple[str, str]:
        """The key of the corpus's word that this one stands for, or else a remark on why none."""
        lookup = self.lookup
        if pos == "n" and self._was_taken_for_noun(word):
            pos = "a"
        if self._unit(f"{word}/{pos}") is not None:
            return f"{word}/{pos}", ""
        units = [*lookup.readings(word), *lookup.readings(word, rare=True)]
        if not any(lookup.word(unit).pos == pos for unit in units):
            units += self._former.headwords(word)
        if " " in word:
            terms = self._terms.get(word.rpartition(" ")[0], ())
            units += (t for t in terms if self._lemma(self._lexicon.lemmas[t], "n") == word)
        readings = [*map(lookup.word, units)]
        if same := [each for each in readings if pos == each.pos or UNTAGGED in (pos, each.pos)]:
            return min(same, key=lambda each: each.pos != usual_pos).key, ""
        if readings:
            kinds = dict.fromkeys(PARTS_OF_SPEECH[each.pos] for each in readings)
            named = (f"{'an' if kind[0] == 'a' else 'a'} {kind}" for kind in kinds)
            return "", f"only as {' or '.join(named)}"
        is_function_word = self._unit(f"{word}/{FUNCTION}") is not None
        return "", NO_HEADWORD if is_function_word or occurs(self._model, word) else ABSENT

    def _was_taken_for_noun(self, word: str) -> bool:
        """Whether it is an adjective, like "queer", that earlier rules made a noun."""
        return word in self._language.adjectives and (
            word in self.lookup.headwords_named("a")
            and word not in self.lookup.headwords_named("n")
        )

    def _unit(self, key: str) -> int | None:
        unit = self.lookup.unit_named(key)
        return unit if unit is not None and self._lexicon.counts[unit] else None

    def _lemma(self, word: str, pos: str) -> str:
        """The dictionary form of a word, or of a term's last word."""
        start, space, last = word.rpartition(" ")
        listed = listed_lemmas(last, pos) if self._language.is_english and pos != UNTAGGED else []
        return start + space + (listed[0] if listed else self._language.plain_lemma(last))

    @cached_property
    def _terms(self) -> dict[str, list[int]]:
        """The units of the terms, by all but their last word."""
        terms = defaultdict(list)
        for unit, lemma in enumerate(self._lexicon.lemmas):
            if " " in lemma:
                terms[lemma.rpartition(" ")[0]].append(unit)
        return dict(terms)


def by_corpus_key(entries: Iterable[Entry]) -> dict[str, Entry]:
    """Matched entries with every word under the corpus's present key, to match with neighbours.

    If several entries now stand for one word, all but the first keep their own keys.
    """

    def renamed(word: _Word) -> _Word:
        if word.corpus_key in ("", word.key):
            return word
        name, _, pos = word.corpus_key.rpartition("/")
        return replace(word, word=name, pos=pos)

    entries = list(entries)
    taken, found = {entry.key for entry in entries}, {}
    for entry in entries:
        head = entry if entry.corpus_key in taken or entry.is_as_typed else renamed(entry)
        taken.add(head.key)
        found[head.key] = replace(head, judgements=tuple(map(renamed, entry.judgements)))
    return found
