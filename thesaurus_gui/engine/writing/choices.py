"""A writer's list: other words by sense, each with an example."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from ..language.inflection import inflect, tag_of_form
from ..manuscript.reviewing.overuse import uses_in
from ..words.lookup import split_pos
from .card.examples import topic_of, topical_examples
from .card.labels import Usage, usage_for
from .ranking.evidence import LARGE_CORPUS, CandidateEvidence
from .ranking.features import feature_groups
from .ranking.meanings import label_of, meaning_of, senses_of
from .ranking.ranker import shipped_ranker
from .ranking.reasons import Reasons
from .speller import Speller
from .variants import SeenSpellings

if TYPE_CHECKING:
    from ..concordance.examples import Example
    from ..words.word import Word
    from .sources import Target, WordSources

MOST_CHOICES, MOST_OPPOSITES = 20, 3  # for one sense
ALWAYS_LISTED = 10  # This many nearest neighbours are listed even if they have none of the senses.
# A sense is shown only if some word has this strong a link to it. It lists every such word, even
# one that suits another sense better.
STRONG_LINK = 0.25
USUAL_READING = 0.1  # of the commonest reading's uses


@dataclass(frozen=True)
class Choice:
    """A word that could replace another, or that is its opposite, with an example of its use."""

    word: Word
    example: Example | None
    is_opposite: bool
    manuscript_count: int | None
    strong: bool  # Worth showing at once. An opposite never is.
    sources: tuple[str, ...]  # Keys of SOURCE_TITLES.
    reasons: tuple[str, ...]
    labels: tuple[str, ...]  # Such as "informal". They hold for the word in `sense`.
    sense: int | None  # The word's own sense in which it is offered, if that is known.
    text: str  # In English, inflected as the word that was asked about: "strolled" for "walked".


@dataclass(frozen=True)
class ChoiceGroup:
    """The choices for one sense of a word: the strong ones, the others, and then the opposites."""

    label: str
    choices: tuple[Choice, ...]
    pos: str
    definition: str | None
    lemma: str  # Of the word that was asked about.
    sense: int | None  # Its sense here, if that is known.


class _ChoiceLister:
    """Groups one target's choices by the reference's senses, or else by the corpus's."""

    def __init__(self, sources: WordSources, target: Target, text: str) -> None:
        self._sources, self._model = sources, sources.model
        self._target, self._pos = target, target.word.pos
        self._speller = Speller(sources, target, text)
        form = split_pos(text)[0]
        self._tag = tag_of_form(form, target.word.word, self._pos) if sources.is_english else ""
        self._evidence = CandidateEvidence(sources, target)
        self._ranker = shipped_ranker(self._evidence.profile)
        self._exclusions = self._evidence.exclusions

    def groups(self) -> list[ChoiceGroup]:
        listed = [group for group in self._by_reference() if group.label]
        if self._sources.shape and self._target.listing.links:
            return listed  # That no word has the shape does not make the corpus's senses better.
        return listed or [group for group in self._by_corpus() if group.label]

    def _by_reference(self) -> Iterator[ChoiceGroup]:
        evidence, senses = self._evidence, self._target.listing.senses
        if not self._target.listing.links:
            return
        best_senses = np.array([-1 if each is None else each for each in senses_of(evidence)])
        has_defined = any(each.is_defined for each in senses)
        for at, sense in enumerate(senses):
            is_linked = evidence.link_strengths[at] >= STRONG_LINK
            # Wiktionary's further senses are mostly rare, or repeat one that is listed.
            if not is_linked.any() or (has_defined and not sense.is_defined):
                best_senses[best_senses == at] = -1
                continue
            topic = topic_of(self._sources, sense.clues)
            listed = self._ranked(is_linked | (best_senses == at), topic, at)
            opposed = [*sense.opposites, *(self._exclusions.corpus_opposites if at == 0 else ())]
            meaning = meaning_of(evidence, at, [each.word.display for each in listed])
            listed += self._opposites(opposed, topic, at)[:MOST_OPPOSITES]
            lemma, key = self._target.word.display, sense.key if sense.key >= 0 else None
            yield ChoiceGroup(
                meaning.label, tuple(listed), self._pos, meaning.definition, lemma, key
            )
        is_left_over = (best_senses < 0) & (evidence.candidates.ranks < ALWAYS_LISTED)
        # A small corpus may have senses of its own field. In a large one, these are mostly noise.
        if self._model.manifest.tokens >= LARGE_CORPUS:
            scores = self._ranker.scores(feature_groups(evidence, evidence.sense_probabilities))
            is_left_over &= scores >= self._ranker.cut_off / 2
        yield self._group(self._ranked(is_left_over, topic_of(self._sources, ())), [])

    def _by_corpus(self) -> Iterator[ChoiceGroup]:
        from ..senses.senses import senses_with_topics  # Few words need it, and it is large.

        if self._target.unit is None:
            return
        for sense, topic in senses_with_topics(self._model, self._sources.space, self._target.unit):
            units = [*map(self._model.lookup.headword, sense.neighbors)]
            listed = self._ranked(np.isin(self._evidence.candidates.units, units), topic)
            opposed = [n.word for n in sense.neighbors if self._exclusions.is_opposite(n.word)]
            yield self._group(listed, self._opposites(opposed, topic))

    def _group(self, listed: list[Choice], opposed: list[Choice]) -> ChoiceGroup:
        label = label_of([each.word.display for each in listed])
        return ChoiceGroup(
            label, (*listed, *opposed), self._pos, None, self._target.word.display, None
        )

    def _ranked(
        self, is_member: np.ndarray, topic: np.ndarray, sense: int | None = None
    ) -> list[Choice]:
        """Some of the candidates, best first. With a `sense`, they are scored for it alone."""
        evidence, ranker = self._evidence, self._ranker
        probabilities = evidence.sense_probabilities
        if sense is not None:
            probabilities = np.eye(len(probabilities))[sense]
        features = feature_groups(evidence, probabilities)
        scores, reasons = ranker.scores(features), Reasons(evidence, ranker.contributions(features))
        members = np.flatnonzero(is_member)
        if sense is not None:
            is_linked = evidence.link_strengths[sense, members] >= STRONG_LINK
            members = members[is_linked | (scores[members] >= ranker.cut_off / 4)]
        ordered = members[np.argsort(-scores[members], kind="stable")].tolist()
        seen = SeenSpellings(self._model, self._target.word.word)
        distinct = (at for at in ordered if seen.add(evidence.candidates.spellings[at]))
        words = ((at, evidence.candidates.word(self._sources, at, self._pos)) for at in distinct)
        listed = dict(islice((each for each in words if self._has_shape(each[1])), MOST_CHOICES))
        strong = ranker.strong_count(scores[[*listed]].tolist()) or 1  # Each sense shows a word.
        return [
            self._choice(
                word,
                topic,
                self._usage(word, sense, evidence.candidates.is_linked(candidate)),
                strong=rank < strong,
                sources=reasons.sources(candidate),
                reasons=reasons.phrases(candidate, sense),
            )
            for rank, (candidate, word) in enumerate(listed.items())
        ]

    def _usage(self, word: Word, sense: int | None, is_linked: bool) -> Usage:
        return usage_for(self._sources, word.word, self._target, sense, is_linked)

    def _text(self, word: Word) -> str:
        return self._speller.form(inflect(word.display, self._tag)) if self._tag else word.display

    def _has_shape(self, word: Word) -> bool:
        shape = self._sources.shape
        return not shape or shape.admits(self._text(self._speller.word(word)))

    def _opposites(
        self, spellings: list[str], topic: np.ndarray, sense: int | None = None
    ) -> list[Choice]:
        words = dict.fromkeys(self._sources.word_named(each, self._pos) for each in spellings)
        sources = self._exclusions.sources_of_opposite
        return [
            self._choice(
                word,
                topic,
                self._usage(word, sense, sense is not None),
                sources(word.word),
                ("opposite",),
                is_opposite=True,
            )
            for word in words
            if not self._exclusions.is_offensive(word.word) and self._has_shape(word)
        ]

    def _choice(
        self,
        word: Word,
        topic: np.ndarray,
        usage: Usage,
        sources: tuple[str, ...],
        reasons: tuple[str, ...],
        strong: bool = False,
        is_opposite: bool = False,
    ) -> Choice:
        unit = self._model.lookup.unit_named(word.key) if word.count else None
        example = None
        if unit is not None and self._model.has_text:
            example = next(iter(topical_examples(self._model.corpus, unit, topic)), None)
        word = self._speller.word(word)
        uses, text = uses_in(self._sources.manuscript, word), self._text(word)
        return Choice(word, example, is_opposite, uses, strong, sources, reasons, *usage, text)


def _is_marginal(target: Target, most_uses: int) -> bool:
    """Wiktionary has nearly any word in any part of speech, such as the noun "bright"."""
    senses = target.listing.senses
    is_wiktionary_s = bool(senses) and not any(each.is_defined for each in senses)
    return is_wiktionary_s and target.word.count < USUAL_READING * most_uses


def choices(sources: WordSources, text: str) -> list[ChoiceGroup]:
    targets = sources.targets_for(text)
    most = max(each.word.count for each in targets)
    return [
        group
        for each in targets
        if not _is_marginal(each, most)
        for group in _ChoiceLister(sources, each, text).groups()
    ]
