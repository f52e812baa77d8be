"""Decides which runs of words a corpus uses as terms, and keeps them in the cache."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ..base.arrays import starts_of
from ..base.progress import Progress
from ..model.model import Model
from ..store.lexicon import POS_CODES
from ..store.stored import Stored, expect, expect_starts
from .keywords import FEWEST_USES
from .marks import IN_PROSE, NAMED, PLAIN, marks_at
from .runs import Runs, lengths_of, numbered_lemmas
from .usage import CHANCE, MarkCounts, word_usage

_STAGE = "Finding terms"
_MOSTLY = 2 / 3
_LEAST_COHESION = 0.3
_NAME_COHESION = 0.05  # The share of a name's uses that a term which begins with it must have.


@dataclass(frozen=True, eq=False)
class FoundTerms(Stored):
    keys: np.ndarray  # See `runs.py`.
    counts: np.ndarray  # All of a term's uses, in prose or not.
    documents: np.ndarray
    is_name: np.ndarray
    shown: np.ndarray  # The last positions of the uses that show how a term is usually written.
    shown_starts: np.ndarray

    @classmethod
    def open(cls, folder: Path, corpus_size: int) -> Self:
        found = cls.load(folder)
        for array in (found.keys, found.counts, found.documents):
            expect(array, np.int64, found.keys.shape)
        expect(found.is_name, np.bool_, found.keys.shape)
        expect(found.shown, np.int64, None, (0, corpus_size))
        expect_starts(found.shown_starts, len(found.keys), len(found.shown))
        return found


def terms_of(model: Model) -> FoundTerms:
    def make(folder: Path, progress: Progress) -> None:
        _find(model.reporting_to(progress)).save(folder)

    return model.cached(
        "found terms", make, lambda folder: FoundTerms.open(folder, model.corpus.size)
    )


def _find(model: Model) -> FoundTerms:
    runs, words = Runs(model, numbered_lemmas(model), model.lexicon.is_tagged), word_usage(model)
    model.progress(_STAGE, 0)
    keys, counts, lasts = _repeated(*runs.uses())
    owners = np.arange(len(keys)).repeat(counts)
    firsts = lasts - lengths_of(keys)[owners] + 1
    model.progress(_STAGE, 0.5)
    first_marks, last_marks = marks_at(model, np.stack([firsts, lasts]))
    # What only ever opens a sentence is a heading or a label, even if prose follows it.
    first_marks[first_marks & (NAMED | PLAIN) == 0] &= ~np.uint8(IN_PROSE)
    first, last = (MarkCounts.of(owners, marks, len(keys)) for marks in (first_marks, last_marks))
    is_name = last.named > last.plain
    is_term = ~(
        first.are_labels(words)
        | first.are_units()
        | (last.before_number > _MOSTLY * counts + CHANCE)  # A date or a reference.
        | (runs.cohesion(keys, counts) < _LEAST_COHESION)
        | runs.are_fragments(owners, firsts, lasts)
        | is_name & (first.after_name > _MOSTLY * counts + CHANCE)  # The end of a longer name.
        | ~is_name & _are_loose(model, model.corpus.units_at(firsts), owners, first)
    )
    is_shown = is_term[owners] & ((first_marks & IN_PROSE > 0) | (first.in_prose == 0)[owners])
    documents = _documents(model.corpus.documents_at(lasts), starts_of(counts))
    return FoundTerms(
        keys[is_term],
        counts[is_term],
        documents[is_term],
        is_name[is_term],
        lasts[is_shown],
        starts_of(np.bincount(owners[is_shown], minlength=len(keys))[is_term]),
    )


def _repeated(keys: np.ndarray, lasts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The keys that have enough uses, their counts, and the ends of their uses, key by key."""
    order = np.argsort(keys, kind="stable")
    keys, counts = np.unique(keys[order], return_counts=True)
    is_repeated = counts >= FEWEST_USES
    return keys[is_repeated], counts[is_repeated], lasts[order[is_repeated.repeat(counts)]]


def _documents(of_uses: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """How many documents each run is in. Its uses are in order, from its place in `starts`."""
    is_first = np.diff(of_uses, prepend=-1) != 0
    is_first[starts[:-1]] = True
    return np.diff(starts_of(is_first)[starts])


def _are_loose(
    model: Model, units: np.ndarray, owners: np.ndarray, first: MarkCounts
) -> np.ndarray:
    """Whether a run's first word only says which one is meant: "next week", "French friend"."""
    lexicon, counts = model.lexicon, first.uses
    is_adjective = lexicon.pos[: lexicon.headwords] == POS_CODES.index("a")
    determiners = np.flatnonzero(word_usage(model).are_determiners() & is_adjective)
    is_one_of_many = counts[owners] < _NAME_COHESION * lexicon.counts[units.clip(0)] * (units >= 0)
    is_loose = np.isin(units, determiners) | is_one_of_many & (first.named > first.plain)[owners]
    return np.bincount(owners, is_loose, len(counts)) > counts / 2
