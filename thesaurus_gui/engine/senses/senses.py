"""A word's senses, each with its neighbours, distinctive contexts and examples."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..concordance.examples import Example, Examples
from ..contexts.keys import relation_of, unit_of
from ..contexts.table import Table
from ..model.model import Model
from ..opposites.opposites import opposites
from ..similarity.explanation import as_count
from ..similarity.measures import parse_measure
from ..similarity.ranking import Filter, Neighbor, as_neighbors, rank
from ..similarity.space import Space
from ..store.lexicon import POS_CODES
from ..store.view import CorpusView
from ..words.lookup import Lookup
from .clusters import CLUSTERED, clusters
from .groups import Grouper, UseGroup
from .topics import unit_rows
from .uses import Uses

NEAREST = 20  # This many of the word's nearest neighbours are divided among its senses.
SUBSTITUTES = 10  # A sense also lists up to this many of its own substitutes.
LEAST_SUBSTITUTE = 0.25  # Each of those must have at least this part of the best one's score.
# In a sense's list, frequent words get a slight boost, because their scores are more reliable.
FREQUENCY_POWER = 0.1
FEWEST_NEIGHBORS = 3  # A sense with fewer is dropped, unless it is the first.
CLUES = 8
EXAMPLES = 3
TYPICAL_SHARE = 0.4  # Examples are chosen from this share of a sense's uses, the most typical.
WINDOW_CLUE_WEIGHT = 0.4  # Mere nearness is a weaker clue than a grammatical relation.
_WINDOWS = ("near", "left", "right")


@dataclass(frozen=True)
class Clue:
    """A context that tells one sense from the others."""

    relation: str
    context: str
    pos: str
    display: str
    count: float  # How often the word has this context, in all its senses.


@dataclass(frozen=True)
class Sense:
    """One sense of a word, as its uses in the corpus show it."""

    label: str
    neighbors: tuple[Neighbor, ...]
    clues: tuple[Clue, ...]
    examples: tuple[Example, ...]


def _nearest(lookup: Lookup, space: Space, word: int, k: int, allowed: Filter) -> dict[int, float]:
    pos = POS_CODES[lookup.lexicon.pos[word]]
    words, scores = rank(lookup, space, space.vector(word), word, pos, k, allowed)
    return dict(zip(words.tolist(), scores.tolist(), strict=True))


def _word_lists(groups: list[UseGroup], nearest: list[int], counts: np.ndarray) -> list[list[int]]:
    """The words to list under each group, best first. Each goes to the group that it suits most."""
    if len(groups) == 1:
        return [nearest]
    # A small group gives lower scores to all words. Dividing by the root of its best score makes up
    # for half of that.
    adjusted = np.array([g.substitutes / np.sqrt(g.substitutes.max() or 1) for g in groups])
    best_groups, lists = adjusted.argmax(axis=0), []
    for number, scores in enumerate(adjusted):
        own = np.flatnonzero((best_groups == number) & (scores > LEAST_SUBSTITUTE * scores.max()))
        own = own[np.argsort(-scores[own], kind="stable")[:SUBSTITUTES]]
        words = np.union1d(own, nearest).astype(int)
        words = words[best_groups[words] == number]
        boosted = scores[words] * counts[words] ** FREQUENCY_POWER
        lists.append(words[np.argsort(-boosted, kind="stable")].tolist())
    return lists


def _clues(model: Model, word: int, columns: np.ndarray, scores: np.ndarray) -> tuple[Clue, ...]:
    """The strongest contexts that are content words, each word once."""
    statistics = model.statistics("combined")
    keys = statistics.table.keys[columns]
    is_window = np.array([r.partition(":")[0] in _WINDOWS for r in statistics.relations], bool)
    scores = scores * np.where(is_window[relation_of(keys)], WINDOW_CLUE_WEIGHT, 1)
    words = unit_of(keys)
    is_content = model.lexicon.is_content[words] | model.manifest.is_table  # A table has no tags.
    usable = np.flatnonzero((scores > 0) & is_content & (words != word))
    clues: dict[str, Clue] = {}
    own_columns, own_counts = statistics.table.row(word)
    for at in usable[np.argsort(-scores[usable], kind="stable")].tolist():
        count = as_count(own_counts[own_columns == columns[at]].sum())
        clue = Clue(*model.describe("combined", int(keys[at])), count)
        clues.setdefault(clue.context, clue)
        if len(clues) == CLUES:
            break
    return tuple(clues.values())


def _clue_scores(table: Table, uses: Uses, group: UseGroup) -> np.ndarray:
    """For each context, how widespread it is in this sense and how rare elsewhere."""
    columns, present, _ = uses.contexts
    counts, spread = present[group.members].sum(axis=0), uses.spread(present, group.members)
    expected = counts.sum() * table.column_totals[columns] / table.total
    pmi = np.log2((spread + 0.1) / (expected + 0.1)).clip(min=0)
    return pmi * np.log2(spread + 0.5).clip(min=0) * (counts / present.sum(axis=0)) ** 2


def _examples(
    corpus: CorpusView, uses: Uses, group: UseGroup, clue_scores: np.ndarray, groups: list[UseGroup]
) -> tuple[Example, ...]:
    """The best sentences among the uses with the most typical contexts and passages."""
    members = group.members
    on_topic = uses.passages.weighted[members] @ group.topic
    for other in groups:
        if other is not group:
            on_topic = on_topic - uses.passages.weighted[members] @ other.topic / len(groups)
    with_clues = uses.contexts.present[members] @ clue_scores
    typicality = unit_rows(np.array([on_topic.clip(min=0), with_clues])).prod(axis=0)
    count = max(int(TYPICAL_SHARE * len(members)), EXAMPLES)
    typical = members[np.argsort(-typicality, kind="stable")[:count]]
    positions = np.sort(uses.positions[typical]).astype(np.int64)
    return tuple(Examples(corpus, positions, positions)[:EXAMPLES])


def _sense(
    model: Model,
    space: Space,
    word: int,
    scores: dict[int, float],
    clues: tuple[Clue, ...],
    examples: tuple[Example, ...],
) -> Sense:
    neighbors = as_neighbors(
        model.lookup, space, np.array([*scores]), np.array([*scores.values()], np.float32)
    )
    opposed = opposites(model, word)
    named = [
        each.display for unit, each in zip(scores, neighbors, strict=True) if unit not in opposed
    ]
    return Sense(", ".join(named[:2]) or neighbors[0].display, tuple(neighbors), clues, examples)


def _clustered_senses(
    model: Model, space: Space, word: int, scores: dict[int, float]
) -> Iterator[Sense]:
    usual = model.default_space()
    for cluster in clusters(usual, word, _nearest(model.lookup, usual, word, CLUSTERED, Filter())):
        if listed := {each: scores[each] for each in cluster.words if each in scores}:
            clues = _clues(model, word, cluster.columns, cluster.clue_scores)
            yield _sense(model, space, word, listed, clues, ())


def senses_with_topics(model: Model, space: Space, word: int) -> list[tuple[Sense, np.ndarray]]:
    """Each sense, with a weight for each headword that says how typical it is of its passages.

    The space gives the neighbours and their scores. It does not change which senses are found.
    """
    if not (nearest := _nearest(model.lookup, space, word, NEAREST, Filter())):
        return []
    if model.manifest.is_table:
        columns, _, weights = model.space(parse_measure("sketch"), "combined").vector(word)
        sense = _sense(model, space, word, nearest, _clues(model, word, columns, weights), ())
        return [(sense, np.zeros(model.lexicon.headwords))]
    scores = _nearest(model.lookup, space, word, 0, Filter(names=True))
    if not model.has_text:
        no_topic = np.zeros(model.lexicon.headwords)
        return [(sense, no_topic) for sense in _clustered_senses(model, space, word, scores)]
    statistics = model.statistics("combined")
    uses = Uses(model.corpus, statistics, word)
    groups = Grouper(model, word, uses).groups()
    found: list[tuple[Sense, np.ndarray]] = []
    lists = _word_lists(groups, [*nearest], model.lexicon.counts)
    for group, words in zip(groups, lists, strict=True):
        listed = {each: scores[each] for each in words if each in scores}
        if len(listed) >= (FEWEST_NEIGHBORS if found else 1):
            clue_scores = _clue_scores(statistics.table, uses, group)
            topic = np.zeros(model.lexicon.headwords)
            topic[uses.passages.names] = group.topic
            clues = _clues(model, word, uses.contexts.names, clue_scores)
            examples = _examples(model.corpus, uses, group, clue_scores, groups)
            found.append((_sense(model, space, word, listed, clues, examples), topic))
    return found


def senses(model: Model, space: Space, word: int) -> list[Sense]:
    return [sense for sense, _ in senses_with_topics(model, space, word)]
