"""A writer's list: other words by sense, each with an example."""

from dataclasses import dataclass

import numpy as np

from ..concordance.examples import Example, Examples
from ..concordance.surroundings import is_capitalised, sample_positions, units_around
from ..model.model import Model
from ..opposites.opposites import opposites
from ..senses.senses import senses_with_topics
from ..similarity.space import Space
from ..store.view import CorpusView
from ..words.word import Word
from .manuscript import check_pairing, uses_in

USES_READ = 1_000
ON_TOPIC_SHARE, FEWEST_ON_TOPIC = 0.1, 10
REACH = 20  # tokens on each side


@dataclass(frozen=True)
class Choice:
    """A word that could replace another, with an example of its use."""

    word: Word
    example: Example | None
    is_opposite: bool
    manuscript_count: int | None


@dataclass(frozen=True)
class ChoiceGroup:
    """The choices for one sense of a word."""

    label: str
    choices: tuple[Choice, ...]


def _example(corpus: CorpusView, word: int, topic: np.ndarray) -> Example | None:
    """The word's best sentence among those whose passages are nearest to the sense's topic.

    So "body" gets a sentence on anatomy as a choice for "tissue", and not one on committees.
    """
    lexicon = corpus.lexicon
    positions = sample_positions(corpus, word, USES_READ).astype(np.int64)
    as_usual = positions[is_capitalised(corpus, positions) == lexicon.is_name[word]]
    positions = as_usual if len(as_usual) else positions
    around = units_around(corpus, positions, REACH)
    is_other_word = (around >= 0) & (around < lexicon.headwords) & (around != word)
    on_topic = (np.sqrt(topic.take(around, mode="clip")) * is_other_word).sum(axis=1)
    count = max(int(ON_TOPIC_SHARE * len(positions)), FEWEST_ON_TOPIC)
    positions = np.sort(positions[np.argsort(-on_topic, kind="stable")[:count]])
    return Examples(corpus, positions, positions)[0] if len(positions) else None


def choices(model: Model, space: Space, word: int, manuscript: Model | None) -> list[ChoiceGroup]:
    check_pairing(manuscript, model)
    opposed, groups = opposites(model, word), []
    for sense, topic in senses_with_topics(model, space, word):
        listed = []
        for unit in map(model.lookup.headword, sense.neighbors):
            other, example = model.lookup.word(unit), _example(model.corpus, unit, topic)
            listed.append(Choice(other, example, unit in opposed, uses_in(manuscript, other)))
        listed.sort(key=lambda choice: choice.is_opposite)
        groups.append(ChoiceGroup(sense.label, tuple(listed)))
    return groups
