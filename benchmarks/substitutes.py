"""SWORDS: how good the replacements for a word of a passage are. The ranker learns from it too."""

import csv
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.writing.ranking.ranker import Ranker
from thesaurus_gui.engine.writing.suggestions import ScoredCandidate, SentenceCandidates

GIVEN, FOLDS = 10, 5
CONCEIVABLE_CREDIT = 0.7  # A conceivable word's label in training. An acceptable one has 1.
PENALTY = 100  # On the squared weights of the standardised features.
FREE = (-np.inf, np.inf)
# The judges of SWORDS saw dictionary forms and forgave much. A writer minds a vague word, one of
# another sense, or one that the grammar rules out, so those weights are held away from 0.
BOUNDS = {
    "sense probability": (0.4, np.inf),
    "broader": (-np.inf, -0.6),
    "adverb's similarity": (1, np.inf),
    "PMI in grammatical relations": (0.12, np.inf),
    "PMI with the next word": (0.03, np.inf),
    "PMI with the previous word": (0, np.inf),
    "highest PMI": (0, np.inf),
    "shortfall with the next word": (-np.inf, -0.3),
    "shortfall with the previous word": (-np.inf, 0),
    "transitivity mismatch": (-np.inf, -0.6),
    "similarity to opposites": (-np.inf, 0),
    "contrast": (-np.inf, -0.2),
}
# A user's sentences are in the field of their own corpus, which those of SWORDS are not. So that
# corpus deserves more weight than training on SWORDS would give it.
OWN_CORPUS_BOUNDS = BOUNDS | {"inverse rank": (0.4, np.inf), "frequency": (0.3, np.inf)}
CUT_OFFS = np.arange(0.06, 0.3, 0.01).round(2).tolist()


class Passage(NamedTuple):
    text: str
    lemma: str
    pos: str
    acceptable: frozenset[str]
    conceivable: frozenset[str]


class Case(NamedTuple):
    passage: Passage
    candidates: SentenceCandidates | None  # None if the word got an error.


class Figures(NamedTuple):
    acceptable: float  # F10, in percent.
    conceivable: float
    first: float  # How often the first word is conceivable.

    def __str__(self) -> str:
        return f"F10 {self.acceptable:.1f} / {self.conceivable:.1f}, first {self.first:.3f}"


def read_passages(path: Path) -> list[Passage]:
    with path.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [
        Passage(*row[:3], *(frozenset(filter(None, words.split("|"))) for words in row[3:5]))
        for row in rows
    ]


def figures(passages: Sequence[Passage], lists: Iterable[Sequence[str]]) -> Figures:
    """Of each passage's first ten lemmas. A passage with no answer counts."""
    given = [list(dict.fromkeys(words))[:GIVEN] for words in lists]

    def f10(golds: list[frozenset[str]]) -> float:
        hits = sum(len(gold.intersection(words)) for gold, words in zip(golds, given, strict=True))
        return 200 * hits / (sum(map(len, given)) + sum(min(GIVEN, len(gold)) for gold in golds))

    acceptable, conceivable = [p.acceptable for p in passages], [p.conceivable for p in passages]
    firsts = [not gold.isdisjoint(w[:1]) for gold, w in zip(conceivable, given, strict=True)]
    return Figures(f10(acceptable), f10(conceivable), sum(firsts) / len(firsts))


def ask(thesaurus: Thesaurus, reference: str | Path, passages: Iterable[Passage]) -> list[Case]:
    sources = thesaurus._sources(reference)

    def candidates(text: str) -> SentenceCandidates | None:
        try:
            return SentenceCandidates(sources, text, None)
        except ThesaurusError:
            return None

    return [Case(passage, candidates(passage.text)) for passage in passages]


def _best(case: Case, ranker: Ranker) -> list[ScoredCandidate]:
    return list(islice(case.candidates.ranked(ranker), GIVEN)) if case.candidates else []


def _strong(answers: list[ScoredCandidate], ranker: Ranker) -> list[str]:
    return [each.word.word for at, each in enumerate(answers) if ranker.is_strong(each.score, at)]


def _regression(cases: Sequence[Case]) -> Ranker:
    rows, credits = [], []
    for passage, found in (case for case in cases if case.candidates):
        features = {name: each for group in found.features.values() for name, each in group.items()}
        names = list(features)
        rows.append(np.array([*features.values()], float).T)
        for word in map(str.lower, found.evidence.candidates.spellings):
            partly = CONCEIVABLE_CREDIT * (word in passage.conceivable)
            credits.append(1 if word in passage.acceptable else partly)
    values, credit = np.vstack(rows), np.array(credits, float)
    means, spreads = values.mean(axis=0), values.std(axis=0)
    used = np.flatnonzero(spreads > 1e-6)
    zeros = dict.fromkeys(names, 0.0)  # A feature that never varies keeps a weight of 0.
    names, means, spreads = [names[at] for at in used], means[used], spreads[used]
    standard = np.c_[(values[:, used] - means) / spreads, np.ones(len(values))]
    penalties = np.append(np.full(len(names), PENALTY), 0)

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = standard @ weights
        loss = np.logaddexp(0, odds).sum() - credit @ odds + penalties @ weights**2 / 2
        return loss, (expit(odds) - credit) @ standard + penalties * weights

    is_large = any(each and each.evidence.profile.endswith("large") for _, each in cases)
    limits = BOUNDS if is_large else OWN_CORPUS_BOUNDS
    bounds = np.array([limits.get(name, FREE) for name in names]) * spreads[:, None]
    start = np.append(np.zeros(len(names)), logit(credit.mean()))
    *fitted, bias = minimize(loss_and_gradient, start, jac=True, bounds=[*bounds, FREE]).x
    weights = fitted / spreads
    rounded = zeros | dict(zip(names, weights.round(3).tolist(), strict=True))
    return Ranker(rounded, round(float(bias - weights @ means), 3), 0)


def train(cases: Sequence[Case]) -> Ranker:
    """Fits the weights, and then takes the cut-off with the best F10 on the same cases."""
    ranker, passages = _regression(cases), [case.passage for case in cases]
    answers = [_best(case, ranker) for case in cases]

    def objective(candidate: Ranker) -> float:
        found = figures(passages, (_strong(each, candidate) for each in answers))
        return found.acceptable + 2 * found.conceivable

    return max((replace(ranker, cut_off=cut_off) for cut_off in CUT_OFFS), key=objective)


def cross_validated(cases: Sequence[Case]) -> Figures:
    """Each word is answered with weights and a cut-off that were learnt from other words."""

    def fold_of(case: Case) -> int:
        return zlib.crc32(case.passage.lemma.encode()) % FOLDS

    rankers = [train([c for c in cases if fold_of(c) != fold]) for fold in range(FOLDS)]
    lists = (_strong(_best(c, rankers[fold_of(c)]), rankers[fold_of(c)]) for c in cases)
    return figures([case.passage for case in cases], lists)
