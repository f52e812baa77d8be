"""Where a word stands in an atlas, even if the atlas does not have it."""

from functools import partial
from typing import NamedTuple

from .... import Atlas, Filter, Thesaurus
from ...shell.state.search import Query

_NEIGHBORS = 8


class Landing(NamedTuple):
    place: int  # Its own index, or that of the word beside which it would stand.
    is_guest: bool


def landing_of(thesaurus: Thesaurus, atlas: Atlas, query: Query) -> Landing | None:
    """A guest goes to its nearest neighbour in the theme that has most of its neighbours.

    None is returned for a word that is like none of them.
    """
    word = query.word
    indexes = {each.key: at for at, each in enumerate(atlas.words)}
    if word.key in indexes:
        return Landing(indexes[word.key], False)
    allowed = Filter("".join({each.pos for each in atlas.words}), among=atlas.words)
    find = query.guesser(thesaurus) or partial(thesaurus.neighbors, word)
    found = find(k=_NEIGHBORS, allowed=allowed)
    near = [(indexes[each.key], each.score) for each in found if each.key in indexes]

    def support(index: int) -> float:
        return sum(s for other, s in near if atlas.words[other].theme == atlas.words[index].theme)

    return Landing(max((at for at, _ in near), key=support), True) if near else None
