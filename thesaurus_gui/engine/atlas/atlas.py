"""The atlas: which words it has, what is cached of it, and the form in which it is given out."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from ..base.errors import ThesaurusError
from ..base.progress import Progress, part_of
from ..language.tags import PARTS_OF_SPEECH
from ..model.model import Model
from ..similarity.measures import parse_measure
from ..similarity.ranking import checked_limit
from ..store.lexicon import check_pos, has_pos
from ..store.stored import Stored, expect
from ..words.word import Word
from .graph import NEIGHBORS, nearest_among
from .placing import place
from .themes import centrality, find_themes

LARGEST_ATLAS = 10_000  # words
_NAMING_WORDS = 3


@dataclass(frozen=True)
class AtlasWord(Word):
    """A word at its place in an atlas. `x` and `y` run from -1 to 1, and only nearness tells."""

    x: float
    y: float
    theme: int  # Its theme's `id`.
    neighbors: tuple[int, ...] = field(repr=False)  # Indexes into `Atlas.words`, nearest first.


@dataclass(frozen=True)
class AtlasTheme:
    """Words that are each other's neighbours. The most central come first, and make its `label`."""

    id: int  # Its index into `Atlas.themes`.
    label: str
    words: tuple[str, ...]
    members: tuple[int, ...] = field(repr=False)  # The same words, as indexes into `Atlas.words`.
    count: int  # The uses of all its words.


@dataclass(frozen=True)
class Atlas:
    """A map of the vocabulary. Its words and its themes are both listed most used first."""

    words: tuple[AtlasWord, ...]
    themes: tuple[AtlasTheme, ...]


@dataclass(frozen=True, eq=False)
class _Chart(Stored):
    """What is slow to work out. `nearest` and `places` are stored row after row."""

    nearest: np.ndarray
    themes: np.ndarray
    places: np.ndarray
    centrality: np.ndarray


def _chosen(model: Model, k: int, pos: str | None) -> np.ndarray:
    if k > LARGEST_ATLAS:
        raise ThesaurusError(f"An atlas holds up to {LARGEST_ATLAS:,} words, not {k:,}.")
    check_pos(pos)
    lexicon, limit = model.lexicon, checked_limit(k) or LARGEST_ATLAS
    units = lexicon.by_frequency
    fits = ~lexicon.is_name[units] & (lexicon.counts[units] >= max(model.lookup.fewest_uses, 1))
    fits &= has_pos(lexicon.pos[units], pos)
    if fits.any():
        return units[fits][:limit]
    if pos and not lexicon.is_tagged:
        raise ThesaurusError(f"{model.name} has no parts of speech, so none can be chosen.")
    kinds = " or ".join(PARTS_OF_SPEECH[letter] for letter in pos or "x")
    raise ThesaurusError(f"{model.name} has no {kinds} that is frequent enough and is not a name.")


def _write_chart(model: Model, units: np.ndarray, folder: Path, progress: Progress) -> None:
    space = model.space(parse_measure("recommended"), "combined", part_of(progress, 0, 0.2))
    nearest = nearest_among(space, units, part_of(progress, 0.2, 0.45))
    themes = find_themes(nearest)
    places = place(nearest, themes, part_of(progress, 0.5, 1))
    central = centrality(nearest, themes, model.lexicon.counts[units])
    # A word that one or two documents repeat, such as a character's title, is a poor name.
    central[model.dispersion().rests_on[units] > 0] /= 2
    _Chart(nearest.ravel(), themes.astype(np.int32), places.ravel(), central).save(folder)


def _load_chart(size: int, folder: Path) -> _Chart:
    chart = _Chart.load(folder)
    expect(chart.nearest, np.int32, (size * NEIGHBORS,), (-1, size))
    expect(chart.themes, np.int32, (size,))
    expect(chart.places, np.float64, (size * 2,))
    expect(chart.centrality, np.float64, (size,))
    return chart


def atlas(model: Model, k: int, pos: str | None) -> Atlas:
    units = _chosen(model, k, pos)
    key = "atlas", len(units), "".join(sorted(set(pos or "")))
    chart = model.cached(key, partial(_write_chart, model, units), partial(_load_chart, len(units)))
    found = np.unique(chart.themes, return_inverse=True)[1]
    uses = np.bincount(found, model.lexicon.counts[units])
    ids = np.argsort(np.argsort(-uses, kind="stable"))[found]
    rows = chart.nearest.reshape(-1, NEIGHBORS)
    nearest = (tuple(row[row >= 0].tolist()) for row in rows)
    places = chart.places.reshape(-1, 2).T.tolist()
    words = tuple(map(AtlasWord, *model.lookup.fields(units), *places, ids.tolist(), nearest))
    order = np.argsort(-chart.centrality, kind="stable")

    def theme(number: int) -> AtlasTheme:
        members = order[ids[order] == number].tolist()
        own = [words[each] for each in members]
        label = ", ".join([*dict.fromkeys(each.display for each in own)][:_NAMING_WORDS])
        lemmas = tuple(each.word for each in own)
        return AtlasTheme(number, label, lemmas, tuple(members), sum(each.count for each in own))

    return Atlas(words, tuple(map(theme, range(len(uses)))))
