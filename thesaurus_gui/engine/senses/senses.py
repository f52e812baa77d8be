"""A word's senses, each with its neighbours, distinctive contexts and examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..concordance.examples import Example, Examples
from ..model.model import Model
from ..neural.models import LoadedModels
from ..opposites.opposites import opposites
from ..similarity.measures import parse_measure
from ..similarity.ranking import Filter, Neighbor, as_neighbors
from ..similarity.space import Space
from ..words.word import WordSense
from .clues import Clue, clue_scores, clues_of
from .clusters import CLUSTERED, clusters
from .found import check_count, found_guesses, found_senses, label_of
from .substitutes import NEAREST, nearest, word_lists
from .word_lines import WordLines

EXAMPLES = 3
TYPICAL_SHARE = 0.4  # Examples are chosen from this share of a sense's lines, the surest.


@dataclass(frozen=True)
class Sense:
    """One sense of a word, as its uses in the corpus show it.

    `count` and `share` estimate how many of the uses it has. `word` is the sense as a word of its
    own, from its lines in the sample. Without text, these three are None.
    """

    label: str
    neighbors: tuple[Neighbor, ...]
    clues: tuple[Clue, ...]
    examples: tuple[Example, ...]
    count: int | None = None
    share: float | None = None
    word: WordSense | None = field(default=None, repr=False)


def _neighbors(
    model: Model, space: Space, words: Sequence[int], scores: dict[int, float]
) -> tuple[Neighbor, ...]:
    listed = [each for each in words if each in scores]
    values = np.array([scores[each] for each in listed], np.float32)
    return tuple(as_neighbors(model.lookup, space, np.array(listed, int), values))


def _divided(
    model: Model, space: Space, word: int, substitutes: Sequence[np.ndarray]
) -> list[tuple[Neighbor, ...]]:
    scores = nearest(model, space, word, 0, Filter(names=True))
    lists = word_lists(model, substitutes, [*nearest(model, space, word, NEAREST, Filter())])
    return [_neighbors(model, space, words, scores) for words in lists]


def _examples(model: Model, sense: WordSense) -> tuple[Example, ...]:
    """The best sentences among the lines that are most surely in the sense."""
    count = max(int(TYPICAL_SHARE * sense.count), EXAMPLES)
    surest = np.argsort(-np.array(sense.confidences), kind="stable")[:count]
    positions = np.sort(np.array(sense.positions, np.int64)[surest])
    return tuple(Examples(model.corpus, positions, positions)[:EXAMPLES])


def _without_text(model: Model, space: Space, word: int, count: int | None) -> Iterator[Sense]:
    scores, opposed = nearest(model, space, word, 0, Filter(names=True)), opposites(model, word)

    def sense(words: list[int], columns: np.ndarray, weights: np.ndarray) -> Sense:
        clues, listed = clues_of(model, word, columns, weights), [w for w in words if w in scores]
        label = label_of(model, listed, opposed)
        return Sense(label, _neighbors(model, space, listed, scores), clues, ())

    if model.manifest.is_table and (count or 1) == 1:
        columns, _, weights = model.space(parse_measure("sketch"), "combined").vector(word)
        yield sense([*nearest(model, space, word, NEAREST, Filter())], columns, weights)
    elif clustered := nearest(model, usual := model.fitted_space(), word, CLUSTERED, Filter()):
        found = (sense(*each) for each in clusters(usual, word, clustered, count))
        yield from (each for each in found if each.neighbors)


def senses_with_topics(
    model: Model,
    space: Space,
    word: int,
    models: LoadedModels | None = None,
    count: int | None = None,
) -> list[tuple[Sense, np.ndarray]]:
    """Each sense, with a weight for each headword that says how typical it is of its passages.

    The space gives the neighbours and their scores. It does not change which senses are found.
    """
    check_count(count)
    if not (neighbors := nearest(model, space, word, NEAREST, Filter())):
        return []
    if not model.has_text:
        no_topic = np.zeros(model.lexicon.headwords)
        return [(sense, no_topic) for sense in _without_text(model, space, word, count)]
    lines = WordLines(model, word, models)
    uses, groups, names, substitutes = found = found_senses(lines, count)
    lists = [_neighbors(model, space, [*neighbors], neighbors)]
    if len(groups) > 1:
        lists = _divided(model, space, word, substitutes)
    confidences, whole = found_guesses(lines, found, uses.size).confidences, model.lookup.word(word)
    described, is_sample = [], uses.size < len(lines.uses)
    for name, group, listed in zip(names, groups, lists, strict=True):
        ordered, share = group[np.argsort(uses.positions[group])], len(group) / uses.size
        own = tuple(uses.positions[ordered].tolist()), tuple(confidences[ordered].tolist())
        as_word = WordSense(
            whole.word, whole.pos, len(group), whole.display, whole.is_name, name, *own, is_sample
        )
        clues = clues_of(model, word, uses.contexts.names, clue_scores(model, uses, group))
        figures = round(share * len(lines.uses)), share
        topic = np.zeros(model.lexicon.headwords)
        topic[uses.passages.names] = uses.topic(group)
        sense = Sense(name, listed, clues, _examples(model, as_word), *figures, as_word)
        described.append((sense, topic))
    return described


def senses_of(
    model: Model,
    space: Space,
    word: int,
    models: LoadedModels | None = None,
    count: int | None = None,
) -> list[Sense]:
    return [sense for sense, _ in senses_with_topics(model, space, word, models, count)]
