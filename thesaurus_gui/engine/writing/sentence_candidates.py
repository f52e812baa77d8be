"""A marked word's candidates, written into its sentence and put in order."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..model.model import Model
from ..neural.place import Place
from ..reference.wordnet import wordnet
from ..words.word import Word
from .marked import Mark, MarkedWord
from .noun_partners import NounPartner, partners_of
from .ranking.evidence import CandidateEvidence
from .ranking.features import feature_groups
from .ranking.model_features import model_features
from .ranking.ranker import Features, Ranker, Reranker
from .rewriting.agreement import AgreeingRewriter
from .rewriting.english import EnglishRewriter
from .rewriting.french import FrenchRewriter
from .rewriting.rewriter import Rewrite, Rewriter, edited
from .sources import WordSources
from .variants import SeenSpellings

# The sentence models read the ranker's best words, and a few more of those that they proposed.
MOST_REREAD, MOST_ADDED = 18, 4


class ScoredCandidate(NamedTuple):
    candidate: int
    word: Word
    rewrite: Rewrite
    score: float


class Shortlist(NamedTuple):
    scored: list[ScoredCandidate]
    features: Features  # For the reranker.
    antonyms: dict[int, set[int]]  # For each candidate, those that are opposed to it.

    def reranked(self, reranker: Reranker) -> list[ScoredCandidate]:
        """The models like "praise" in the place of "pan", but "criticize" above it rules it out."""
        scores = reranker.scores(self.features).tolist() if self.scored else []
        rescored = (a._replace(score=b) for a, b in zip(self.scored, scores, strict=True))
        best: list[ScoredCandidate] = []
        for each in sorted(rescored, key=lambda each: -each.score):
            if not any(b.candidate in self.antonyms[each.candidate] for b in best):
                best.append(each)
        return best


def _rewriter_for(model: Model, marked: MarkedWord) -> Rewriter:
    settings = model.manifest.settings
    if settings.analysed_as.is_english:
        return EnglishRewriter(model, marked)
    if settings.analysed_as.code == "fr":
        return FrenchRewriter(model, marked)
    return (Rewriter if settings.unit == "form" else AgreeingRewriter)(model, marked)


class SentenceCandidates:
    """It holds no weights, since training scores it with many."""

    def __init__(self, sources: WordSources, sentence: str, at: Mark) -> None:
        self._sources = sources
        self.marked = marked = MarkedWord(sources, sentence, at)
        self._rewriter = _rewriter_for(sources.model, marked)
        self.context = marked.context()
        self.evidence = CandidateEvidence(sources, marked.target, self.context, marked.reading)
        self.features = feature_groups(self.evidence, self.evidence.sense_probabilities)

    def ranked(self, ranker: Ranker) -> Iterator[ScoredCandidate]:
        """The candidates that can be written into the sentence, best first."""
        scores = ranker.scores(self.features)
        return self._written(np.argsort(-scores, kind="stable"), scores, self._seen())

    def shortlist(self, ranker: Ranker) -> Shortlist:
        """Needs the sentence models."""
        candidates, seen = self.evidence.candidates, self._seen()
        scores = ranker.scores(self.features)
        best = [
            *islice(self._written(np.argsort(-scores, kind="stable"), scores, seen), MOST_REREAD)
        ]
        guesses = np.argsort(-candidates.filler_shares, kind="stable")
        best += islice(
            self._written(guesses[candidates.is_proposed[guesses]], scores, seen), MOST_ADDED
        )
        if not (best and self.marked.reading):
            return Shortlist([], {}, {})
        chosen, places = [each.candidate for each in best], [self._place(e.rewrite) for e in best]
        odds = np.log(scores[chosen] / (1 - scores[chosen]))
        features = {n: x[chosen] for group in self.features.values() for n, x in group.items()}
        features |= {"ranker's log odds": odds, "relative log odds": odds - odds.max()}
        features |= model_features(self.marked.reading, self.evidence, chosen, places)
        pos, antonyms = self.marked.target.word.pos, {}
        for candidate in chosen:
            opposed = wordnet().antonyms(candidates.lemmas[candidate], pos)
            antonyms[candidate] = {each for each in chosen if candidates.lemmas[each] in opposed}
        return Shortlist(best, features, antonyms)

    def reranked(self, ranker: Ranker, reranker: Reranker) -> Iterator[ScoredCandidate]:
        """The words that the models did not read come last, in the ranker's order."""
        shortlist, seen = self.shortlist(ranker), self._seen()
        yield from (best := shortlist.reranked(reranker))
        for each in shortlist.scored:
            seen.add(each.rewrite.form.text)
        scores = ranker.scores(self.features)
        order = np.argsort(-scores, kind="stable")
        unread = order[~np.isin(order, [each.candidate for each in shortlist.scored])]
        for each in self._written(unread, scores, seen):
            yield each._replace(score=min(each.score, best[-1].score))

    def partners(self, noun: int) -> Iterator[tuple[NounPartner, Rewrite]]:
        """Those of the noun's partners that can be written into the sentence, best first."""
        seen = self._seen()
        for partner in partners_of(self.evidence, noun):
            word = self.marked.speller.word(partner.word)
            if (rewrite := self._rewriter.rewrite(word)) and seen.add(rewrite.form.text):
                yield partner._replace(word=word), rewrite

    def _seen(self) -> SeenSpellings:
        return SeenSpellings(self._sources.model, self.marked.text)

    def _written(
        self, order: np.ndarray, scores: np.ndarray, seen: SeenSpellings
    ) -> Iterator[ScoredCandidate]:
        pos = self.marked.target.word.pos
        for candidate in order.tolist():
            word = self.evidence.candidates.word(self._sources, candidate, pos)
            word = self.marked.speller.word(word)
            if (rewrite := self._rewriter.rewrite(word)) and seen.add(rewrite.form.text):
                yield ScoredCandidate(candidate, word, rewrite, float(scores[candidate]))

    def _place(self, rewrite: Rewrite) -> Place:
        """The replacement in the sentence, with the other edits made."""
        sentence, edits = self.marked.sentence, rewrite.edits
        at = next(at for at, edit in enumerate(edits) if edit.end > self.marked.span[0])
        start = len(edited(sentence[: edits[at].start], edits[:at]))
        return Place.of(edited(sentence, edits), start, start + len(edits[at].text))
