"""What the dots of the atlas stand for. Each kind has a shape or a size as well as a colour."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .... import Atlas, Thesaurus
from .sides import MUCH_MORE, SLIGHTLY_MORE, Sides

_TONES = 6  # The colours in the window's theme.


class DotKind(NamedTuple):
    title: str  # In the legend, unless it is empty.
    tone: int | None  # One of the window's series colours, or grey.
    symbol: str = "o"
    size: int = 5
    alpha: int = 255


class Dots(NamedTuple):
    kinds: Sequence[DotKind]  # The later are drawn on top.
    of_words: Sequence[int]  # Each word's index into `kinds`.


def by_theme(atlas: Atlas) -> Dots:
    """There are more themes than colours, so each takes the one that least of its borders have."""
    tones: dict[int, int] = {}
    for theme in atlas.themes:
        near = (atlas.words[n].theme for m in theme.members for n in atlas.words[m].neighbors)
        borders = Counter(tones[other] for other in near if other in tones)
        tones[theme.id] = min(range(_TONES), key=lambda t: (borders[t], (t - theme.id) % _TONES))
    kinds = [DotKind("", tone, alpha=170) for tone in range(_TONES)]
    return Dots(kinds, [tones[word.theme] for word in atlas.words])


def by_frequency(atlas: Atlas) -> Dots:
    """In steps of ten."""
    digits = [len(str(word.count)) for word in atlas.words]
    steps = range(min(digits), max(digits) + 1)
    kinds = [
        DotKind(f"{10 ** (each - 1):,}+ uses", 0, size=4 + 2 * at, alpha=min(80 + 70 * at, 255))
        for at, each in enumerate(steps)
    ]
    return Dots(kinds, [each - steps[0] for each in digits])


def by_entry(atlas: Atlas, thesaurus: Thesaurus) -> Dots:
    kinds = [
        DotKind("no entry", None, size=4, alpha=90),
        DotKind("to do", 1, "t1", 9),
        DotKind("draft", 0, "d", 10),
        DotKind("done", 2, "s", 8),
    ]
    numbers = {"todo": 1, "done": 3}
    known = {item.key: numbers.get(item.status, 2) for item in thesaurus.worklist()}
    return Dots(kinds, [known.get(word.key, 0) for word in atlas.words])


def by_side(atlas: Atlas, sides: Sides) -> Dots:
    here, there = sides.names
    kinds = [
        DotKind("", None, size=4, alpha=70),
        DotKind("", 0, "t1", 6, 130),
        DotKind("", 4, "t", 6, 130),
        DotKind(f"more in {here}", 0, "t1", 9),
        DotKind(f"more in {there}", 4, "t", 9),
    ]
    edges = 1 / MUCH_MORE, 1 / SLIGHTLY_MORE, SLIGHTLY_MORE, MUCH_MORE
    numbers = 4, 2, 0, 1, 3
    return Dots(kinds, [numbers[bisect_right(edges, each.ratio)] for each in sides.leanings(atlas)])
