"""A writer's list: other words by sense, each with an example."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..concordance.examples import Example, Examples
from ..concordance.surroundings import is_capitalised, sample_positions, units_around
from ..manuscript.overuse import check_pairing, uses_in
from ..model.model import Model
from ..reference.listings import Reference
from ..senses.senses import senses_with_topics
from ..similarity.space import Space
from ..store.view import CorpusView
from ..words.word import Word
from .ranking.evidence import LARGE_CORPUS, evidence_for
from .ranking.features import feature_groups
from .ranking.meanings import LABEL_WORDS, meaning_of, senses_of
from .ranking.ranker import shipped_rankers
from .ranking.reasons import Reasons
from .sources import Target, targets_for, word_named
from .variants import Variants

MOST_CHOICES, MOST_OPPOSITES = 20, 3  # for one sense
MOST_UNPLACED = 10  # The corpus's nearest words are listed even if they have none of the senses.
FIRM_TIE = 0.25  # A sense needs such a word, and lists it even if it suits another sense better.
USES_READ = 1_000
ON_TOPIC_SHARE, FEWEST_ON_TOPIC = 0.1, 10
REACH = 20  # tokens on each side


@dataclass(frozen=True)
class Choice:
    """A word that could replace another, with an example of its use. Or it is an opposite."""

    word: Word
    example: Example | None
    is_opposite: bool
    manuscript_count: int | None
    strong: bool = False  # Worth showing at once. An opposite never is.
    sources: tuple[str, ...] = ()  # Keys of SOURCE_TITLES.
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChoiceGroup:
    """The choices for one sense of a word: the strong ones, the others, and then the opposites."""

    label: str
    choices: tuple[Choice, ...]
    pos: str = "x"
    definition: str | None = None


def _example(corpus: CorpusView, word: int, topic: np.ndarray) -> Example | None:
    """The word's best sentence among those whose passages are nearest to the sense's topic.

    So "body" gets a sentence on anatomy as a choice for "tissue", and not one on committees.
    """
    lexicon = corpus.lexicon
    positions = sample_positions(corpus, word, USES_READ).astype(np.int64)
    is_name = word < lexicon.headwords and lexicon.is_name[word]
    as_usual = positions[is_capitalised(corpus, positions) == is_name]
    positions = as_usual if len(as_usual) else positions
    around = units_around(corpus, positions, REACH)
    is_other_word = (around >= 0) & (around < lexicon.headwords) & (around != word)
    on_topic = (np.sqrt(topic.take(around, mode="clip")) * is_other_word).sum(axis=1)
    count = max(int(ON_TOPIC_SHARE * len(positions)), FEWEST_ON_TOPIC)
    positions = np.sort(positions[np.argsort(-on_topic, kind="stable")[:count]])
    return Examples(corpus, positions, positions)[0] if len(positions) else None


class _Lister:
    """Lists the choices for one target."""

    def __init__(
        self,
        model: Model,
        space: Space,
        reference: Reference,
        target: Target,
        manuscript: Model | None,
    ) -> None:
        self._model, self._space, self._reference = model, space, reference
        self._target, self._manuscript, self._pos = target, manuscript, target.word.pos
        self._evidence = evidence_for(model, space, reference, target, None)
        self._ranker = shipped_rankers()[self._evidence.profile]
        self._guard = self._evidence.guard

    def groups(self) -> list[ChoiceGroup]:
        listed = [group for group in self._by_reference() if group.label]
        return listed or [group for group in self._by_corpus() if group.label]

    def _by_reference(self) -> Iterator[ChoiceGroup]:
        evidence, senses = self._evidence, self._target.listing.senses
        if not self._target.listing.links:
            return
        homes = np.array([-1 if each is None else each for each in senses_of(evidence)])
        for at, sense in enumerate(senses):
            is_tied = evidence.ties[at] >= FIRM_TIE
            if not is_tied.any():
                homes[homes == at] = -1
                continue
            members = np.flatnonzero(is_tied | (homes == at))
            topic = self._topic(at)
            listed = self._ranked(members, np.eye(len(senses))[at], at, topic)
            opposed = [*sense.opposites, *(self._guard.contrasted if at == 0 else ())]
            meaning = meaning_of(self._reference, evidence, at, [c.word.display for c in listed])
            listed += self._opposites(opposed, topic)[:MOST_OPPOSITES]
            yield ChoiceGroup(meaning.label, tuple(listed), self._pos, meaning.definition)
        is_unplaced = (homes < 0) & (evidence.candidates.places < MOST_UNPLACED)
        if evidence.tokens >= LARGE_CORPUS:  # It has no field whose words the reference would lack.
            scores = self._ranker.scores(feature_groups(evidence, evidence.sense_shares))
            is_unplaced &= scores >= self._ranker.cut_off / 2
        members = np.flatnonzero(is_unplaced)
        yield self._group(self._ranked(members, evidence.sense_shares, None, self._topic(None)))

    def _by_corpus(self) -> Iterator[ChoiceGroup]:
        evidence, lookup = self._evidence, self._model.lookup
        if self._target.unit is None:
            return
        for sense, topic in senses_with_topics(self._model, self._space, self._target.unit):
            units = [*map(lookup.headword, sense.neighbors)]
            members = np.flatnonzero(np.isin(evidence.candidates.units, units))
            opposed = [each.word for each in sense.neighbors if self._guard.is_opposite(each.word)]
            listed = self._ranked(members, evidence.sense_shares, None, topic)
            yield self._group(listed, self._opposites(opposed, topic))

    def _group(self, listed: list[Choice], opposed: list[Choice] | None = None) -> ChoiceGroup:
        label = ", ".join(each.word.display for each in listed[:LABEL_WORDS])
        return ChoiceGroup(label, (*listed, *(opposed or ())), self._pos)

    def _topic(self, sense: int | None) -> np.ndarray:
        """A weight per headword: how much it points to the sense."""
        topic = np.zeros(self._model.lexicon.headwords)
        clues = () if sense is None else self._target.listing.senses[sense].clues
        units = [unit for clue in clues for unit in self._model.lookup.frequent_units(clue)]
        topic[[unit for unit in units if unit < len(topic)]] = 1
        return topic

    def _ranked(
        self, members: np.ndarray, sense_shares: np.ndarray, sense: int | None, topic: np.ndarray
    ) -> list[Choice]:
        evidence, ranker = self._evidence, self._ranker
        features = feature_groups(evidence, sense_shares)
        scores = ranker.scores(features)
        reasons = Reasons(self._model.lexicon, evidence, ranker.parts(features))
        variants = Variants(self._model, self._target.word.word)
        if sense is not None:
            is_tied = evidence.ties[sense, members] >= FIRM_TIE
            members = members[is_tied | (scores[members] >= ranker.cut_off / 4)]
        ordered = members[np.argsort(-scores[members], kind="stable")].tolist()
        distinct = (at for at in ordered if variants.is_new(evidence.candidates.spellings[at]))
        return [
            self._choice(
                evidence.candidates.word(self._model, candidate, self._pos),
                topic,
                strong=ranker.is_strong(float(scores[candidate]), place),
                sources=reasons.sources(candidate),
                reasons=reasons.phrases(candidate, sense),
            )
            for place, candidate in enumerate(islice(distinct, MOST_CHOICES))
        ]

    def _opposites(self, spellings: list[str], topic: np.ndarray) -> list[Choice]:
        words = dict.fromkeys(word_named(self._model, each, self._pos) for each in spellings)
        sources = self._guard.sources_of_opposite
        return [
            self._choice(word, topic, True, False, sources(word.word), ("opposite",))
            for word in words
            if not self._guard.is_offensive(word.word)
        ]

    def _choice(
        self,
        word: Word,
        topic: np.ndarray,
        is_opposite: bool = False,
        strong: bool = False,
        sources: tuple[str, ...] = (),
        reasons: tuple[str, ...] = (),
    ) -> Choice:
        unit = self._model.lookup.unit_named(word.key) if word.count else None
        example = None
        if unit is not None and self._model.has_text:
            example = _example(self._model.corpus, unit, topic)
        uses = uses_in(self._manuscript, word)
        return Choice(word, example, is_opposite, uses, strong, sources, reasons)


def choices(
    model: Model, space: Space, reference: Reference, text: str, manuscript: Model | None
) -> list[ChoiceGroup]:
    check_pairing(manuscript, model)
    return [
        group
        for target in targets_for(model, reference, text)
        for group in _Lister(model, space, reference, target, manuscript).groups()
    ]
