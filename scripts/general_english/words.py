"""Chooses the words that ship: headwords, function words, and rarer ones with only a count."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.contexts.pruned import LEFT_OUT
from thesaurus_gui.engine.language.word_tables import dictionary, listed_lemmas
from thesaurus_gui.engine.store.lexicon import FUNCTION, POS_CODES, UNKNOWN_UNIT, Lexicon
from thesaurus_gui.engine.store.view import CorpusView

MIN_COUNT = 20  # in the full thesaurus
WORD_COUNT, NAME_COUNT = 25, 400  # of a headword that ships
FEWEST_DOCUMENTS, NAME_DOCUMENTS = 8, 100
FUNCTION_COUNT = 1_000  # Rarer function words are odd numbers and stray marks.
LISTED_COUNT = 10  # Rarer words are not even listed.
# A part of speech with less than this share of a word's uses is a slip of the tagger. The share is
# smaller if those are many uses, or if the dictionary has the word in that part of speech.
UNLISTED_SHARE, FREQUENT_SHARE, LISTED_SHARE, MANY_USES = 0.12, 0.035, 0.002, 500
_WORD = re.compile(r"[a-zà-öø-ÿ]{2,}(?:[- ][a-zà-öø-ÿ]+)*|[a-z]-[a-z]{3,}|o'clock")


class Chosen(NamedTuple):
    """The units of the full thesaurus that are kept, in their new order."""

    headwords: np.ndarray
    function_words: np.ndarray
    rare: np.ndarray
    variants: dict[int, int]  # Spellings that lead to a headword, and are none themselves.

    @property
    def units(self) -> np.ndarray:
        return np.concatenate([self.headwords, self.function_words, self.rare])

    @property
    def frequent(self) -> int:
        return len(self.headwords) + len(self.function_words)

    @property
    def left_out(self) -> int:
        """The new unit that stands for all the others. It comes last."""
        return self.frequent + len(self.rare)

    def new_units(self, lexicon: Lexicon) -> np.ndarray:
        units = np.full(len(lexicon.counts), self.left_out)
        units[self.units] = np.arange(self.left_out)
        return units


def _is_slip(lemma: str, pos: str, count: int, total: int) -> bool:
    is_listed = lemma in listed_lemmas(lemma, pos) or " " in lemma
    if not is_listed and lemma in dictionary() and pos == "a":
        is_listed = lemma.endswith(("ed", "ing"))  # A participle, such as "amazing".
    unlisted_share = FREQUENT_SHARE if count >= MANY_USES else UNLISTED_SHARE
    return count < total * (LISTED_SHARE if is_listed else unlisted_share)


def _variants(names: list[str], headwords: list[int]) -> dict[int, int]:
    """Each headword such as "to-morrow", with the one that is written without the hyphen."""
    units = {names[unit]: unit for unit in headwords}
    solid = {unit: name.replace("-", "") for name, unit in units.items() if "-" in name}
    return {
        unit: units[name]
        for unit, name in solid.items()
        if name in units and not names[unit].startswith("re-")  # To re-cover is not to recover.
    }


def choose_words(corpus: CorpusView) -> Chosen:
    lexicon = corpus.lexicon
    names, counts = lexicon.names.tolist(), lexicon.counts
    uses = Counter[str]()
    for unit in range(lexicon.headwords):
        uses[lexicon.lemmas[unit]] += int(counts[unit])

    def is_headword(unit: int) -> bool:
        lemma, is_name = lexicon.lemmas[unit], lexicon.is_name[unit]
        if not _WORD.fullmatch(lemma) or counts[unit] < (NAME_COUNT if is_name else WORD_COUNT):
            return False
        documents = np.count_nonzero(np.diff(corpus.documents_at(corpus.positions_of(unit)))) + 1
        if documents < (NAME_DOCUMENTS if is_name else FEWEST_DOCUMENTS):
            return False
        return not _is_slip(lemma, names[unit][-1], counts[unit], uses[lemma])

    candidates = [*filter(is_headword, range(lexicon.headwords))]
    variants = _variants(names, candidates)
    headwords = np.array([unit for unit in candidates if unit not in variants])
    function_words = np.flatnonzero(~lexicon.is_content & (counts >= FUNCTION_COUNT))
    others = np.setdiff1d(np.flatnonzero(counts >= LISTED_COUNT), [*headwords, *function_words])
    rare = [unit for unit in others.tolist() if _WORD.fullmatch(names[unit][:-2])]
    rare.append(names.index(UNKNOWN_UNIT))
    return Chosen(
        headwords, function_words, np.array(sorted(rare, key=names.__getitem__)), variants
    )


def packed_words(lexicon: Lexicon, chosen: Chosen) -> dict[str, np.ndarray | Strings]:
    """The counts add up to those of the whole corpus."""
    units, new_units = chosen.units, chosen.new_units(lexicon)
    names, spellings = lexicon.names.tolist(), lexicon.spellings.tolist()
    # A form that is seen once is as likely a slip as a spelling. A variant's forms count as 1, so
    # that they can be looked up but are never preferred.
    forms = [
        (new_units[chosen.variants.get(unit, unit)], form, 1 if unit in chosen.variants else count)
        for form, unit, count in zip(
            lexicon.forms.tolist(), lexicon.form_units.tolist(), lexicon.form_counts, strict=True
        )
        if count > 1 and new_units[unit] < chosen.left_out
    ]
    forms += [(new_units[to], names[unit][:-2], 1) for unit, to in chosen.variants.items()]
    form_units, form_spellings, form_counts = zip(*sorted(forms), strict=True)
    return {
        "names": Strings.of([*(names[unit] for unit in units), LEFT_OUT]),
        "counts": np.bincount(new_units, lexicon.counts),
        "pos": np.append(lexicon.pos[units], POS_CODES.index(FUNCTION)),
        "spellings": Strings.of(spellings[unit] for unit in chosen.headwords),
        "is_name": lexicon.is_name[chosen.headwords],
        "forms": Strings.of(form_spellings),
        "form_units": np.array(form_units),
        "form_counts": np.array(form_counts),
    }
