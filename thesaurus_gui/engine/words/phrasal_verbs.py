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
    """Those of one phrasal verb, as it is written in one way."""

    name: str  # "give up/v"
    spelling: str  # "gave up"
    verbs: np.ndarray  # The verb's positions.
    particles: np.ndarray  # A row per use, with the positions of its one or two particles.


def join_phrasal_verbs(units: np.ndarray, corpus: Corpus, vocabulary: Vocabulary) -> None:
    """Rewrites `units` in place, and adds the verbs to the vocabulary."""
    names = list(vocabulary.numbers)

    def form_and_name(position: int) -> tuple[str, str]:
        type_ = corpus.tokens[position]
        return vocabulary.lower_forms[type_], names[vocabulary.type_units[type_]]

    for uses in join(units, corpus, form_and_name, vocabulary.numbers.__getitem__):
        spellings = vocabulary.term_spellings.setdefault(vocabulary.numbers[uses.name], {})
        spellings[uses.spelling] = spellings.get(uses.spelling, 0) + len(uses.verbs)


def join(
    units: np.ndarray,
    corpus: Corpus,
    form_and_name: Callable[[int], tuple[str, str]],
    unit_of: Callable[[str], int],
) -> list[PhrasalUses]:
    """Rewrites `units` in place. A position has a lower-case form and a name, "lemma/pos"."""
    joined = []
    for tokens in _linked(corpus):
        words, names = zip(*map(form_and_name, tokens[0].tolist()), strict=True)
        phrase = " ".join([names[0][:-2], *words[1:]])
        if not kind_of(phrase):
            continue
        # A user's term, or the other particle of "came back up", may have taken a token.
        is_free = (units[tokens] >= 0).all(axis=1) & (units[tokens - 1] != INSIDE_TERM).all(axis=1)
        if is_free.any():
            uses = PhrasalUses(
                f"{phrase}/v", " ".join(words), tokens[is_free, 0], tokens[is_free, 1:]
            )
            _place(units, uses, unit_of)
            joined.append(uses)
    return joined


def split_particle(corpus: CorpusView, position: int) -> int:
    """Where the "up" of "gave it up" stands, given "gave". For any other word, its own position."""
    names, unit = corpus.lexicon.names, int(corpus.units_at(position))
    if unit >= 0 and " " in names[unit] and corpus.term_start(position) == position:
        for at in range(position + 1, corpus.passage_around(position, position)[1] + 1):
            if (unit := int(corpus.units_at(at))) >= 0 and names[unit] == SPLIT_PARTICLE:
                return at
    return position


def _place(units: np.ndarray, uses: PhrasalUses, unit_of: Callable[[str], int]) -> None:
    is_split = uses.particles[:, 0] > uses.verbs + 1
    units[uses.verbs] = np.where(is_split, unit_of(uses.name), INSIDE_TERM)
    units[uses.particles[~is_split, :-1]] = INSIDE_TERM
    units[uses.particles[~is_split, -1]] = unit_of(uses.name)
    if is_split.any():
        units[uses.particles[is_split]] = unit_of(SPLIT_PARTICLE)


def _linked(corpus: Corpus) -> Iterator[np.ndarray]:
    """Groups of uses with the same types. A row has the positions of a verb and its particles.

    Those with two particles come first.
    """
    verbs, particles = _particle_links(corpus)
    is_first = np.diff(verbs, prepend=-1) != 0
    opens_pair = is_first[:-1] & ~is_first[1:] & (particles[:-1] == verbs[:-1] + 1)
    pairs = np.flatnonzero(opens_pair & (np.diff(particles) == 1))
    for links, width in ((pairs, 2), (np.flatnonzero(is_first), 1)):
        places = np.column_stack([verbs[links], particles[links, None] + np.arange(width)])
        types = corpus.tokens[places]
        order = np.lexsort(types.T)
        cuts = np.flatnonzero(np.diff(types[order], axis=0).any(axis=1)) + 1
        for group in np.split(order, cuts) if len(order) else ():
            yield places[group]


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
