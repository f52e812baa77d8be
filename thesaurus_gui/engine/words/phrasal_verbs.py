"""Makes one unit of each verb and particle that are linked and listed as a phrasal verb.

Side by side, they are a term. Apart, as in "gave it up", the unit stands at the verb, and the
particle is not counted as a context. Otherwise all verbs with "up" would look alike.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ..base.arrays import Strings, release
from ..language.phrasal_verbs import kind_of
from ..store.corpus import StoredCorpus, as_pairs
from ..store.lexicon import FUNCTION, INSIDE_TERM
from ..store.view import CorpusView
from .vocabulary import Vocabulary

SPLIT_PARTICLE = f"(particle)/{FUNCTION}"
_PIECE = 2**22

# Two rows: the positions of verbs, and of the particles after them, in order.
Particles = np.ndarray


class PhrasalUses(NamedTuple):
    """Uses of phrasal verbs that have the same number of particles."""

    tokens: np.ndarray  # A row per use, with the positions of its verb and its particles.
    variants: np.ndarray  # Per use, an index into the two lists.
    names: list[str]  # "give up/v"
    spellings: list[str]  # "gave up"


def join_phrasal_verbs(
    units: np.ndarray, types: np.ndarray, particles: Particles, vocabulary: Vocabulary
) -> None:
    """Rewrites `units` in place, and adds the verbs to the vocabulary."""
    names = vocabulary.numbers.names()

    def form_and_name(position: int) -> tuple[str, str]:
        type_ = types[position]
        return vocabulary.lower_forms[type_], names[vocabulary.type_units[type_]]

    for uses in join(units, types, particles, form_and_name, vocabulary.numbers.__getitem__):
        counts = np.bincount(uses.variants).tolist()
        for name, spelling, count in zip(uses.names, uses.spellings, counts, strict=True):
            spellings = vocabulary.term_spellings.setdefault(vocabulary.numbers[name], {})
            spellings[spelling] = spellings.get(spelling, 0) + count


def join(
    units: np.ndarray,
    types: np.ndarray,
    particles: Particles,
    form_and_name: Callable[[int], tuple[str, str]],
    unit_of: Callable[[str], int],
) -> list[PhrasalUses]:
    """Rewrites `units` in place. A position has a lower-case form and a name, "lemma/pos"."""
    joined = []
    for tokens in _linked(particles):
        # A user's term, or the other particle of "came back up", may have taken a token.
        tokens = tokens[((units[tokens] >= 0) & (units[tokens - 1] != INSIDE_TERM)).all(axis=1)]
        uses = _listed(tokens, types[tokens], form_and_name)
        if uses.names:
            _place(units, uses, unit_of)
            joined.append(uses)
        release(units, types)
    return joined


def _listed(
    tokens: np.ndarray, types: np.ndarray, form_and_name: Callable[[int], tuple[str, str]]
) -> PhrasalUses:
    """The rows that are phrasal verbs. Each distinct row of types is looked up once."""
    keys = np.zeros(len(tokens), np.int64)
    for column in types.T:
        _, examples, keys = np.unique(keys << 32 | column, return_index=True, return_inverse=True)
    variants = np.full(len(examples), -1)
    names: list[str] = []
    spellings: list[str] = []
    for key, positions in enumerate(tokens[examples].tolist()):
        words, own_names = zip(*map(form_and_name, positions), strict=True)
        if kind_of(phrase := " ".join([own_names[0][:-2], *words[1:]])):
            variants[key] = len(spellings)
            names.append(f"{phrase}/v")
            spellings.append(" ".join(words))
    is_listed = variants[keys] >= 0
    return PhrasalUses(tokens[is_listed], variants[keys[is_listed]], names, spellings)


def split_particle(corpus: CorpusView, position: int) -> int:
    """Where the "up" of "gave it up" stands, given "gave". For any other word, its own position."""
    names, unit = corpus.lexicon.names, int(corpus.units_at(position))
    if unit >= 0 and " " in names[unit] and corpus.term_start(position) == position:
        for at in range(position + 1, corpus.passage_around(position, position)[1] + 1):
            if (unit := int(corpus.units_at(at))) >= 0 and names[unit] == SPLIT_PARTICLE:
                return at
    return position


def _place(units: np.ndarray, uses: PhrasalUses, unit_of: Callable[[str], int]) -> None:
    tokens, new_units = uses.tokens, np.array([*map(unit_of, uses.names)])[uses.variants]
    is_split = tokens[:, 1] > tokens[:, 0] + 1
    if is_split.any():
        units[tokens[is_split, 0]] = new_units[is_split]
        units[tokens[is_split, 1:]] = unit_of(SPLIT_PARTICLE)
    units[tokens[~is_split, :-1]] = INSIDE_TERM
    units[tokens[~is_split, -1]] = new_units[~is_split]


def _linked(particles: Particles) -> Iterator[np.ndarray]:
    """Rows of positions: first each verb with two particles, and then each with its first.

    They come a piece of the text at a time, to bound how much of the mapped arrays is in memory.
    """
    verbs, after = particles
    is_first = np.diff(verbs, prepend=-1) != 0
    opens_pair = is_first[:-1] & ~is_first[1:] & (after[:-1] == verbs[:-1] + 1)
    pairs = np.flatnonzero(opens_pair & (np.diff(after) == 1))
    triples = np.column_stack([verbs[pairs], after[pairs], after[pairs] + 1])
    for rows in (triples, np.column_stack([verbs[is_first], after[is_first]])):
        yield from np.split(rows, np.flatnonzero(np.diff(rows[:, 0] // _PIECE)) + 1)


def particle_links(link_starts: np.ndarray, links: np.ndarray, relations: Strings) -> Particles:
    """The verb-particle pairs among some tokens, given their links."""
    rows = np.flatnonzero(links[:, 1] == relations.find("has-particle"))
    verbs = np.searchsorted(link_starts, rows.astype(link_starts.dtype), "right") - 1
    found = np.array([verbs, verbs + links[rows, 0]])
    found = found[:, np.lexsort(found[::-1])]
    return found[:, found[1] > found[0]]


def stored_particle_links(parts: Iterable[StoredCorpus]) -> Particles:
    """The verb-particle pairs of the corpus that these parts make."""
    found, offset = [np.zeros((2, 0), np.int64)], 0
    for part in parts:
        size = len(part.tokens) - 1  # Its last marker is the next part's first.
        for start in range(0, size, _PIECE):
            starts = part.link_starts.read(start, min(start + _PIECE, size) + 1)
            links = as_pairs(part.links.read(int(starts[0]), int(starts.max())))
            own = start + particle_links(starts - starts[0], links, part.relations)
            found.append(offset + own[:, own[1] < size])
        offset += size
    return np.concatenate(found, axis=1)
