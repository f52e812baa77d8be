"""Works out, once, where each label of an atlas stands, and from which zoom it is shown.

So panning only has to draw, no label comes and goes as the map moves, and none overlaps another.
A zoom is a number of pixels for one unit of the map. A box is its left, top, right and bottom, in
pixels from its place.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .... import Atlas

_TITLE_WORDS = 2
_WORD_GAP, _TITLE_GAP, _TITLE_TO_WORD = (6, 0), (4, 2), (16, 12)  # pixels across and down
# Where a box may stand, the best first: its corner as shares of its size, and then in pixels.
_AROUND_A_DOT = np.array([(0, -0.5, 5, 0), (-1, -0.5, -5, 0), (-0.5, -1, 0, -3), (-0.5, 0, 0, 3)])
_OVER_A_THEME = np.array([(x, y, 0, 0) for x in (-0.5, -0.9, -0.1) for y in (-0.5, -0.95, -0.05)])
# Words come when there are so many pixels for each, and titles go when a theme is so wide.
_ROOM_FOR_A_WORD, _WIDEST_THEME, _FEWEST_THEMES = 16, 420, 20
_NARROWEST_THEME = 55  # pixels. A title is moved aside only if it would be hidden when wider.

Size = tuple[float, float]


def clearing_zooms(
    place: np.ndarray, box: np.ndarray, places: np.ndarray, boxes: np.ndarray
) -> np.ndarray:
    """The zoom from which one box stays clear of each of others, which have a row for each place.

    Zooming in parts two boxes along each axis, and they are clear once they have parted on either.
    """
    apart = (places - place)[:, None]
    needed = np.where(apart > 0, box[2:] - boxes[..., :2], boxes[..., 2:] - box[:2])
    zooms = needed / np.abs(apart).clip(min=1e-12)
    return np.asarray(np.minimum(zooms[..., 0], zooms[..., 1]))


def arrange(
    places: np.ndarray, options: np.ndarray, earliest: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each label in turn takes the option that is soonest clear of the labels before it.

    `options` has a row of boxes for each label, and `earliest` a zoom for each box. It returns
    each label's choice, and the zoom from which it is shown.
    """
    zooms, (xs, ys) = earliest.astype(float), places.T.copy()
    wide, tall = 2 * np.abs(options).reshape(-1, 2).max(axis=0)
    choices = np.zeros(len(places), int)
    for at in range(len(places)):
        choices[at] = choice = zooms[at].argmin()
        zoom, later = zooms[at, choice], slice(at + 1, None)
        is_near = (abs(xs[later] - xs[at]) * zoom < wide) & (abs(ys[later] - ys[at]) * zoom < tall)
        near = np.flatnonzero(is_near) + at + 1
        clear = clearing_zooms(places[at], options[at, choice], places[near], options[near])
        zooms[near] = np.maximum(zooms[near], np.where(clear > zoom, clear, 0))
    return choices, zooms.min(axis=1)


def _options(sizes: list[Size], ways: np.ndarray) -> np.ndarray:
    corners = np.array(sizes)[:, None] * ways[:, :2] + ways[:, 2:]
    return np.concatenate([corners, corners + np.array(sizes)[:, None]], axis=2)


def _grown(boxes: np.ndarray, gap: tuple[float, float]) -> np.ndarray:
    return np.asarray(boxes + np.array([-gap[0], -gap[1], *gap]) / 2)


@dataclass(frozen=True, eq=False)
class Labels:
    texts: list[str]
    places: np.ndarray  # Down is positive, as on the screen.
    boxes: np.ndarray
    zooms: np.ndarray

    @classmethod
    def arranged(
        cls,
        texts: list[str],
        places: np.ndarray,
        options: np.ndarray,
        gap: tuple[float, float],
        earliest: np.ndarray,
    ) -> "Labels":
        choices, zooms = arrange(places, _grown(options, gap), earliest)
        return cls(texts, places, options[np.arange(len(texts)), choices], zooms)

    @cached_property
    def _reach(self) -> float:
        return float(np.abs(self.boxes).max())

    def shown_near(self, zoom: float, view: np.ndarray) -> np.ndarray:
        """Those that are shown at a zoom and may touch a box, in pixels from the map's origin."""
        (xs, ys), (left, top, right, bottom) = (
            self.places.T,
            _grown(view, (2 * self._reach,) * 2) / zoom,
        )
        return np.flatnonzero(
            (self.zooms <= zoom) & (left < xs) & (xs < right) & (top < ys) & (ys < bottom)
        )

    def boxes_at(self, zoom: float, origin: np.ndarray, which: np.ndarray) -> np.ndarray:
        """In pixels of the view, in which the map's origin is at `origin`."""
        return np.asarray(self.boxes[which] + np.tile(self.places[which] * zoom + origin, 2))


@dataclass(frozen=True, eq=False)
class Lettering:
    atlas: Atlas
    words: Labels
    titles: Labels
    last_title_zoom: float

    @classmethod
    def of(
        cls, atlas: Atlas, word_size: Callable[[str], Size], title_size: Callable[[str], Size]
    ) -> "Lettering":
        places = np.array([(word.x, -word.y) for word in atlas.words])
        texts = [word.display for word in atlas.words]
        options = _options([*map(word_size, texts)], _AROUND_A_DOT)
        titles = _titles(atlas, places, title_size)
        last = _zoom_for(max(len(atlas.themes), _FEWEST_THEMES), _WIDEST_THEME)
        earliest = np.full(options.shape[:2], _zoom_for(len(texts), _ROOM_FOR_A_WORD))
        wide = _grown(titles.boxes, _TITLE_TO_WORD)
        for place, box, zoom in zip(titles.places, wide, titles.zooms, strict=True):
            clear = clearing_zooms(place, box, places, options).clip(max=last)
            earliest = np.maximum(earliest, np.where(clear > zoom, clear, 0))
        return cls(
            atlas, Labels.arranged(texts, places, options, _WORD_GAP, earliest), titles, last
        )

    def reading_zoom(self, word: int, around: int = 20) -> float:
        """The zoom at which a word and most of those around it have their labels."""
        apart = np.hypot(*(self.words.places - self.words.places[word]).T)
        return float(np.quantile(self.words.zooms[np.argsort(apart)[:around]], 0.7, method="lower"))


def _zoom_for(count: int, width: float) -> float:
    """The zoom at which each of so many things has a square of that width. The map is 2 wide."""
    return float(width * count**0.5 / 2)


def _titles(atlas: Atlas, places: np.ndarray, size_of: Callable[[str], Size]) -> Labels:
    texts = ["\n".join(theme.label.split(", ")[:_TITLE_WORDS]) for theme in atlas.themes]
    middles = np.array([np.median(places[[*theme.members]], axis=0) for theme in atlas.themes])
    options = _options([*map(size_of, texts)], _OVER_A_THEME)
    earliest = np.full(options.shape[:2], _zoom_for(len(texts), _NARROWEST_THEME))
    earliest[:, 0] = 0
    return Labels.arranged(texts, middles, options, _TITLE_GAP, earliest)
