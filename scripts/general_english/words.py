"""Chooses the words that ship: headwords, function words, and rarer ones with only a count."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from thesaurus_gui.engine.contexts.pruned import LEFT_OUT
from thesaurus_gui.engine.language.lemmas import dictionary, listed_lemmas
from thesaurus_gui.engine.store.arrays import Strings
from thesaurus_gui.engine.store.lexicon import FUNCTION, POS_CODES, UNKNOWN_UNIT, Lexicon
from thesaurus_gui.engine.store.view import CorpusView

MIN_COUNT = 20  # of a headword
NAME_COUNT = 400  # of a name that is a headword
FEWEST_DOCUMENTS, NAME_DOCUMENTS = 8, 100
FUNCTION_COUNT = 1_000  # Rarer function words are odd numbers and stray marks.
LISTED_COUNT = 10  # Rarer words are not even listed.
# A part of speech with less than this share of a word's uses is a slip of the tagger. The share is
# smaller if the dictionary has the word in that part of speech.
UNLISTED_SHARE, LISTED_SHARE = 0.12, 0.002
_WORD = re.compile(r"[a-zà-öø-ÿ]{2,}(?:[-' ][a-zà-öø-ÿ]+)*|[a-z]-[a-z]{3,}")


class Chosen(NamedTuple):
    """The units of the full thesaurus that are kept, in their new order."""

    headwords: np.ndarray
    function_words: np.ndarray
    rare: np.ndarray

    @property
    def frequent(self) -> int:
        return len(self.headwords) + len(self.function_words)

    @property
    def left_out(self) -> int:
        """The new unit that stands for all the others. It comes last."""
        return sum(map(len, self))

    def new_units(self, lexicon: Lexicon) -> np.ndarray:
        units = np.full(len(lexicon.counts), self.left_out)
        units[np.concatenate(self)] = np.arange(self.left_out)
        return units


def _is_slip(lemma: str, pos: str, share: float) -> bool:
    is_listed = lemma in listed_lemmas(lemma, pos) or " " in lemma
    if not is_listed and lemma in dictionary() and pos == "a":
        is_listed = lemma.endswith(("ed", "ing"))  # A participle, such as "amazing".
    return share < (LISTED_SHARE if is_listed else UNLISTED_SHARE)


def choose_words(corpus: CorpusView) -> Chosen:
    lexicon = corpus.lexicon
    names, counts = lexicon.names.tolist(), lexicon.counts
    uses = Counter[str]()
    for unit in range(lexicon.headwords):
        uses[lexicon.lemmas[unit]] += int(counts[unit])

    def is_headword(unit: int) -> bool:
        lemma, is_name = lexicon.lemmas[unit], lexicon.is_name[unit]
        if not _WORD.fullmatch(lemma) or (is_name and counts[unit] < NAME_COUNT):
            return False
        documents = np.count_nonzero(np.diff(corpus.documents_at(corpus.positions_of(unit)))) + 1
        if documents < (NAME_DOCUMENTS if is_name else FEWEST_DOCUMENTS):
            return False
        return not _is_slip(lemma, names[unit][-1], counts[unit] / uses[lemma])

    headwords = np.array([*filter(is_headword, range(lexicon.headwords))])
    function_words = np.flatnonzero(~lexicon.is_content & (counts >= FUNCTION_COUNT))
    others = np.setdiff1d(np.flatnonzero(counts >= LISTED_COUNT), [*headwords, *function_words])
    rare = [unit for unit in others.tolist() if _WORD.fullmatch(names[unit][:-2])]
    rare.append(names.index(UNKNOWN_UNIT))
    return Chosen(headwords, function_words, np.array(sorted(rare, key=names.__getitem__)))


def packed_words(lexicon: Lexicon, chosen: Chosen) -> dict[str, np.ndarray | Strings]:
    """The counts add up to those of the whole corpus."""
    units, new_units = np.concatenate(chosen), chosen.new_units(lexicon)
    names, spellings = lexicon.names.tolist(), lexicon.spellings.tolist()
    forms, owners = lexicon.forms.tolist(), new_units[lexicon.form_units]
    # A form that is seen once is as likely a slip as a spelling.
    rows = np.flatnonzero((owners < chosen.left_out) & (lexicon.form_counts > 1))
    rows = rows[np.argsort(owners[rows], kind="stable")]
    return {
        "names": Strings.of([*(names[unit] for unit in units), LEFT_OUT]),
        "counts": np.bincount(new_units, lexicon.counts),
        "pos": np.append(lexicon.pos[units], POS_CODES.index(FUNCTION)),
        "spellings": Strings.of(spellings[unit] for unit in chosen.headwords),
        "is_name": lexicon.is_name[chosen.headwords],
        "forms": Strings.of(forms[row] for row in rows),
        "form_units": owners[rows],
        "form_counts": lexicon.form_counts[rows],
    }
