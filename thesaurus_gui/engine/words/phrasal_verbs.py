"""Makes one unit of each verb and particle that are linked and listed as a phrasal verb.

Side by side, they are a term. Apart, as in "gave it up", the unit stands at the verb, and the
particle is a function word that is no context. Else all verbs with "up" would look alike.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..language.phrasal_verbs import kind_of
from ..store.arrays import release
from ..store.corpus import Corpus
from ..store.lexicon import FUNCTION, INSIDE_TERM
from ..store.view import CorpusView
from .vocabulary import Vocabulary

SPLIT_PARTICLE = f"(particle)/{FUNCTION}"
_PIECE = 2**22


class PhrasalUses(NamedTuple):
    """Uses of phrasal verbs that have the same number of particles."""

    tokens: np.ndarray  # A row per use, with the positions of its verb and its particles.
    ways: np.ndarray  # Per use, an index into the two lists.
    names: list[str]  # "give up/v"
    spellings: list[str]  # "gave up"


def join_phrasal_verbs(units: np.ndarray, corpus: Corpus, vocabulary: Vocabulary) -> None:
    """Rewrites `units` in place, and adds the verbs to the vocabulary."""
    names = list(vocabulary.numbers)

    def form_and_name(position: int) -> tuple[str, str]:
        type_ = corpus.tokens[position]
        return vocabulary.lower_forms[type_], names[vocabulary.type_units[type_]]

    for uses in join(units, corpus, form_and_name, vocabulary.numbers.__getitem__):
        counts = np.bincount(uses.ways).tolist()
        for name, spelling, count in zip(uses.names, uses.spellings, counts, strict=True):
            spellings = vocabulary.term_spellings.setdefault(vocabulary.numbers[name], {})
            spellings[spelling] = spellings.get(spelling, 0) + count


def join(
    units: np.ndarray,
    corpus: Corpus,
    form_and_name: Callable[[int], tuple[str, str]],
    unit_of: Callable[[str], int],
) -> list[PhrasalUses]:
    """Rewrites `units` in place. A position has a lower-case form and a name, "lemma/pos"."""
    joined = []
    for tokens in _linked(corpus):
        # A user's term, or the other particle of "came back up", may have taken a token.
        tokens = tokens[((units[tokens] >= 0) & (units[tokens - 1] != INSIDE_TERM)).all(axis=1)]
        uses = _listed(tokens, corpus.tokens[tokens], form_and_name)
        if uses.names:
            _place(units, uses, unit_of)
            joined.append(uses)
    return joined


def _listed(
    tokens: np.ndarray, types: np.ndarray, form_and_name: Callable[[int], tuple[str, str]]
) -> PhrasalUses:
    """The rows that are phrasal verbs. Each distinct row of types is looked up once."""
    keys = np.zeros(len(tokens), np.int64)
    for column in types.T:
        _, examples, keys = np.unique(keys << 32 | column, return_index=True, return_inverse=True)
    ways = np.full(len(examples), -1)
    names: list[str] = []
    spellings: list[str] = []
    for key, positions in enumerate(tokens[examples].tolist()):
        words, own_names = zip(*map(form_and_name, positions), strict=True)
        if kind_of(phrase := " ".join([own_names[0][:-2], *words[1:]])):
            ways[key] = len(spellings)
            names.append(f"{phrase}/v")
            spellings.append(" ".join(words))
    is_listed = ways[keys] >= 0
    return PhrasalUses(tokens[is_listed], ways[keys[is_listed]], names, spellings)


def split_particle(corpus: CorpusView, position: int) -> int:
    """Where the "up" of "gave it up" stands, given "gave". For any other word, its own position."""
    names, unit = corpus.lexicon.names, int(corpus.units_at(position))
    if unit >= 0 and " " in names[unit] and corpus.term_start(position) == position:
        for at in range(position + 1, corpus.passage_around(position, position)[1] + 1):
            if (unit := int(corpus.units_at(at))) >= 0 and names[unit] == SPLIT_PARTICLE:
                return at
    return position


def _place(units: np.ndarray, uses: PhrasalUses, unit_of: Callable[[str], int]) -> None:
    tokens, new_units = uses.tokens, np.array([*map(unit_of, uses.names)])[uses.ways]
    is_split = tokens[:, 1] > tokens[:, 0] + 1
    if is_split.any():
        units[tokens[is_split, 0]] = new_units[is_split]
        units[tokens[is_split, 1:]] = unit_of(SPLIT_PARTICLE)
    units[tokens[~is_split, :-1]] = INSIDE_TERM
    units[tokens[~is_split, -1]] = new_units[~is_split]


def _linked(corpus: Corpus) -> Iterator[np.ndarray]:
    """Rows of positions: first each verb with two particles, and then each with its first."""
    verbs, particles = _particle_links(corpus)
    is_first = np.diff(verbs, prepend=-1) != 0
    opens_pair = is_first[:-1] & ~is_first[1:] & (particles[:-1] == verbs[:-1] + 1)
    pairs = np.flatnonzero(opens_pair & (np.diff(particles) == 1))
    yield np.column_stack([verbs[pairs], particles[pairs], particles[pairs] + 1])
    yield np.column_stack([verbs[is_first], particles[is_first]])


def _particle_links(corpus: Corpus) -> tuple[np.ndarray, np.ndarray]:
    """The positions of verbs and of the particles after them, in order."""
    rows = [np.zeros(0, np.int64)]
    for relation in corpus.relations.find_all("has-particle"):
        for start in range(0, len(corpus.links), _PIECE):
            rows.append(start + np.flatnonzero(corpus.links[start : start + _PIECE, 1] == relation))
            release(corpus.links)
    links = np.concatenate(rows).astype(corpus.link_starts.dtype)
    verbs = np.searchsorted(corpus.link_starts, links, "right") - 1
    particles = verbs + corpus.links[links, 0]
    release(corpus.links, corpus.link_starts)
    order = np.lexsort((particles, verbs))
    order = order[particles[order] > verbs[order]]
    return verbs[order], particles[order]
