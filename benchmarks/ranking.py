"""Teaches the ranker and the reranker from gold passages, and cross-validates them."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.writing.ranking.features import feature_groups
from thesaurus_gui.engine.writing.ranking.ranker import Features, Ranker, Reranker, Scorer
from thesaurus_gui.engine.writing.sentence_candidates import (
    ScoredCandidate,
    SentenceCandidates,
    Shortlist,
)

from .fitting import Labelled, fit_ranker, fit_reranker, fit_sense_weights
from .substitutes import COINCO, GIVEN, LS07, MODEL_LABELLED, SWORDS, Answer, Passage, figures

FOLDS = 5
GOLD_SETS = SWORDS, LS07, COINCO, MODEL_LABELLED.stem
CONCEIVABLE_CREDIT = 0.7  # A conceivable word's label in training. An acceptable one has 1.
OWN_WEIGHT = 3  # The reranker sees our own sentences this often, as rare senses are scarce.
CUT_OFFS = np.arange(0.04, 0.3, 0.01).round(2).tolist()

Learnt = TypeVar("Learnt")
AnyScorer = TypeVar("AnyScorer", bound=Scorer)


class Case(NamedTuple):
    passage: Passage
    candidates: SentenceCandidates | None  # None if the word got an error.


class ReadCase(NamedTuple):
    passage: Passage
    shortlist: Shortlist


def ask(
    thesaurus: Thesaurus, reference: str | Path, passages: Iterable[Passage], model: bool = False
) -> list[Case]:
    sources = thesaurus._sources(reference, model=model)

    def candidates(text: str) -> SentenceCandidates | None:
        try:
            return SentenceCandidates(sources, text, None)
        except ThesaurusError:
            return None

    return [Case(passage, candidates(passage.text)) for passage in passages]


def _labelled(passage: Passage, words: Iterable[str], features: Features) -> Labelled:
    credits = [
        1 if word in passage.acceptable else CONCEIVABLE_CREDIT * (word in passage.conceivable)
        for word in map(str.lower, words)
    ]
    return Labelled(features, np.array(credits), GOLD_SETS.index(passage.gold_set))


def train_senses(cases: Sequence[Case]) -> dict[str, float]:
    """No gold set names senses, so a sense has credit as far as the gold words are its own."""
    labelled = []
    for passage, evidence in ((c.passage, c.candidates.evidence) for c in cases if c.candidates):
        is_gold = [each.lower() in passage.conceivable for each in evidence.candidates.spellings]
        relatedness = evidence.relatedness[:, np.array(is_gold, bool)] ** 2
        if relatedness.any():
            # Each gold word has one vote, or less if it is hardly related to any sense.
            votes = (relatedness / (relatedness.sum(axis=0) + 0.003)).sum(axis=1)
            labelled.append(Labelled(evidence.sense_features, (votes / votes.max()) ** 2 + 1e-3))
    return fit_sense_weights(labelled)


def weigh_senses(case: Case, weights: dict[str, float]) -> None:
    if found := case.candidates:
        found.evidence.weigh_senses(weights)
        found.features = feature_groups(found.evidence, found.evidence.sense_probabilities)


def _answer(best: list[ScoredCandidate], scorer: Scorer) -> Answer:
    return Answer([e.word.word for e in best], scorer.strong_count([each.score for each in best]))


def _with_cut_off(
    scorer: AnyScorer, lists: Iterable[tuple[Passage, list[ScoredCandidate]]]
) -> AnyScorer:
    """The cut-off is the one with the best F10 on SWORDS."""
    passages, bests = zip(*(each for each in lists if each[0].gold_set == SWORDS), strict=True)

    def objective(cut_off: float) -> float:
        tried = replace(scorer, cut_off=cut_off)
        found = figures(passages, (_answer(best, tried) for best in bests))
        return found.acceptable + 2 * found.conceivable

    return replace(scorer, cut_off=max(CUT_OFFS, key=objective))


def _best(case: Case, ranker: Ranker) -> list[ScoredCandidate]:
    return list(islice(case.candidates.ranked(ranker), GIVEN)) if case.candidates else []


def train_ranker(cases: Sequence[Case]) -> Ranker:
    labelled = [
        _labelled(
            passage,
            found.evidence.candidates.spellings,
            {name: each for group in found.features.values() for name, each in group.items()},
        )
        for passage, found in cases
        if found
    ]
    ranker, swords = fit_ranker(labelled), (c for c in cases if c.passage.gold_set == SWORDS)
    return _with_cut_off(ranker, ((case.passage, _best(case, ranker)) for case in swords))


def read(case: Case, ranker: Ranker) -> ReadCase:
    found = case.candidates
    return ReadCase(case.passage, found.shortlist(ranker) if found else Shortlist([], {}, {}))


def train_reranker(cases: Sequence[ReadCase]) -> Reranker:
    labelled = [
        _labelled(passage, (each.word.word for each in scored), features)
        for passage, (scored, features, _) in cases
        if scored
        for _ in range(OWN_WEIGHT if passage.gold_set == MODEL_LABELLED.stem else 1)
    ]
    reranker, swords = fit_reranker(labelled), (c for c in cases if c.passage.gold_set == SWORDS)
    return _with_cut_off(reranker, ((p, listed.reranked(reranker)) for p, listed in swords))


def _from_other_words(
    train: Callable[[list], Learnt], cases: Sequence[Case] | Sequence[ReadCase]
) -> list[Learnt]:
    """For each case, what is learnt without the fold that its word is in."""
    folds = [zlib.crc32(case.passage.lemma.encode()) % FOLDS for case in cases]
    learnt = [
        train([case for case, own in zip(cases, folds, strict=True) if own != fold])
        for fold in range(FOLDS)
    ]
    return [learnt[fold] for fold in folds]


def _weigh_senses_by_other_words(cases: Sequence[Case]) -> None:
    if any(found and found.evidence.target.listing.senses for _, found in cases):
        for case, weights in zip(cases, _from_other_words(train_senses, cases), strict=True):
            weigh_senses(case, weights)


def cross_validated(
    cases: Sequence[Case], with_models: Sequence[Case] = ()
) -> tuple[list[Answer], list[Answer]]:
    """The answers without the models and with them. Both lists of cases have the same passages."""
    _weigh_senses_by_other_words(cases)
    rankers = _from_other_words(train_ranker, cases)
    plain = [_answer(_best(*each), each[1]) for each in zip(cases, rankers, strict=True)]
    if not with_models:
        return plain, []
    _weigh_senses_by_other_words(with_models)
    lists = [read(case, ranker) for case, ranker in zip(with_models, rankers, strict=True)]
    pairs = zip(lists, _from_other_words(train_reranker, lists), strict=True)
    return plain, [_answer(case.shortlist.reranked(each), each) for case, each in pairs]
