"""SWORDS: how good the replacements for a word of a passage are. The ranker learns from it too."""

import csv
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.reference.choosing import chosen_reference
from thesaurus_gui.engine.writing.ranker import Ranker
from thesaurus_gui.engine.writing.suggestions import Answer, Request

GIVEN, FOLDS = 10, 5
CONCEIVABLE_CREDIT = 0.6  # What such a word counts as in training. An acceptable one counts as 1.
PENALTY = 100  # On the squared weights of the standardised features.
CUT_OFFS = np.arange(0.06, 0.4, 0.01).round(2).tolist()


class Passage(NamedTuple):
    text: str
    lemma: str
    pos: str
    acceptable: frozenset[str]
    conceivable: frozenset[str]


class Case(NamedTuple):
    passage: Passage
    request: Request | None  # None if the word got an error.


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
    model, space = thesaurus._model, thesaurus._space("recommended", "combined")
    chosen = chosen_reference(reference, thesaurus.settings)

    def request(text: str) -> Request | None:
        try:
            return Request(model, space, chosen, text, None)
        except ThesaurusError:
            return None

    return [Case(passage, request(passage.text)) for passage in passages]


def _best(case: Case, ranker: Ranker) -> list[Answer]:
    return list(islice(case.request.answers(ranker), GIVEN)) if case.request else []


def _strong(answers: list[Answer], ranker: Ranker) -> list[str]:
    return [each.word.word for at, each in enumerate(answers) if ranker.is_strong(each.score, at)]


def _regression(cases: Sequence[Case]) -> Ranker:
    rows, credits = [], []
    for passage, request in (case for case in cases if case.request):
        features = {
            name: each for group in request.features.values() for name, each in group.items()
        }
        names = list(features)
        rows.append(np.array([*features.values()], float).T)
        for word in map(str.lower, request.evidence.candidates.spellings):
            partly = CONCEIVABLE_CREDIT * (word in passage.conceivable)
            credits.append(1 if word in passage.acceptable else partly)
    values, credit = np.vstack(rows), np.array(credits, float)
    means, spreads = values.mean(axis=0), values.std(axis=0) + 1e-9
    standard, good = (values - means) / spreads, credit > 0
    # A word with part credit is listed as both wrong and right, each with its part as a weight.
    fitted = LogisticRegression(C=1 / PENALTY, solver="newton-cholesky").fit(
        np.vstack([standard, standard[good]]),
        np.repeat([0, 1], [len(credit), good.sum()]),
        np.concatenate([1 - credit, credit[good]]),
    )
    weights = fitted.coef_[0] / spreads
    used = {name: round(w, 4) for name, w in zip(names, weights.tolist(), strict=True) if w}
    return Ranker(used, round(float(fitted.intercept_[0] - weights @ means), 4), 0)


def train(cases: Sequence[Case]) -> Ranker:
    """Fits the weights, and then takes the cut-off with the best F10 on the same cases."""
    ranker, passages = _regression(cases), [case.passage for case in cases]
    answers = [_best(case, ranker) for case in cases]

    def merit(candidate: Ranker) -> float:
        found = figures(passages, (_strong(each, candidate) for each in answers))
        return (1 - CONCEIVABLE_CREDIT) * found.acceptable + CONCEIVABLE_CREDIT * found.conceivable

    return max((replace(ranker, cut_off=cut_off) for cut_off in CUT_OFFS), key=merit)


def cross_validated(cases: Sequence[Case]) -> Figures:
    """Each word is answered with weights and a cut-off that were learnt from other words."""

    def fold_of(case: Case) -> int:
        return zlib.crc32(case.passage.lemma.encode()) % FOLDS

    rankers = [train([c for c in cases if fold_of(c) != fold]) for fold in range(FOLDS)]
    lists = (_strong(_best(c, rankers[fold_of(c)]), rankers[fold_of(c)]) for c in cases)
    return figures([case.passage for case in cases], lists)
