"""A vector for each line of a word, from the words around it. It needs no sentence models."""

from typing import Any, NamedTuple

import numpy as np

from ..concordance.surroundings import units_around
from ..model.model import Model
from ..reference.english import english_reference
from ..store.lexicon import POS_CODES
from .uses import PASSAGE_TOKENS, contexts_of, of_length_one

DIMENSIONS, ROUNDS = 96, 2
LINES_AT_ONCE = 2_000
# A word counts half at this many tokens from the node.
PASSAGE_REACH, MEANING_REACH, FUNCTION_REACH = 8, 3, 3
WEIGHTS = {"passage": 1, "contexts": 0.7, "function": 0.3, "tags": 0.3, "form": 0.3, "listed": 1.2}
_DISTANCES = np.abs(np.arange(-PASSAGE_TOKENS, PASSAGE_TOKENS + 1))
_BESIDE = np.flatnonzero((_DISTANCES == 1) | (_DISTANCES == 2))


class Sightings(NamedTuple):
    """Each says that a line has a feature, and how much that counts."""

    lines: np.ndarray
    names: np.ndarray
    values: np.ndarray


def _sightings(model: Model, word: int, positions: np.ndarray) -> dict[str, Sightings]:
    lexicon, around = model.lexicon, units_around(model.corpus, positions, PASSAGE_TOKENS)
    is_word = (around >= 0) & (around != word)
    is_content = is_word & lexicon.is_content[around.clip(min=0)]

    def nearby(is_chosen: np.ndarray, reach: int) -> Sightings:
        lines, places = is_chosen.nonzero()
        return Sightings(lines, around[is_chosen], 1 / (1 + _DISTANCES[places] / reach))

    each, (owners, keys) = np.arange(len(positions)), contexts_of(model, positions)
    beside = around[:, _BESIDE]
    tags = np.where(beside < 0, len(POS_CODES), lexicon.pos[beside.clip(min=0)]) * 100 + _BESIDE
    return {
        "passage": nearby(is_content, PASSAGE_REACH),
        "listed": nearby(is_content, MEANING_REACH),
        "function": nearby(is_word & ~is_content & (_DISTANCES < 12), FUNCTION_REACH),
        "contexts": Sightings(owners, keys, np.ones(len(keys))),
        "tags": Sightings(
            each.repeat(len(_BESIDE)), tags.ravel(), np.tile(1 / _DISTANCES[_BESIDE], len(each))
        ),
        "form": Sightings(each, model.corpus.types_at(positions), np.ones(len(each))),
    }


class _FeatureBlock:
    """One kind of feature. It knows those that the sample has, and how much each tells."""

    def __init__(self, model: Model, kind: str, sightings: Sightings, size: int) -> None:
        self._names, self._meanings = np.unique(sightings.names), None
        spread = (self._counts(sightings, size) > 0).sum(axis=0)
        self._weights = np.ones(len(spread))
        if kind == "contexts":
            self._weights = np.log(size / spread + 1) * (spread > 1)
        elif kind in ("passage", "listed"):
            chance = model.whole.lexicon.counts[self._names] / model.corpus.size
            self._weights = -np.log(chance) * (spread > (kind == "passage"))
        if kind == "listed":
            names, reference = model.lexicon.names, english_reference()
            words = (names[each].rsplit("/", 1) for each in self._names.tolist())
            vectors = [reference.word_vector(*each) for each in words]
            self._meanings = np.array(vectors) if vectors else None
        self._scale = 1.0
        rows = self.rows(sightings, size)
        variance = (rows * rows).sum() / size - (rows.mean(axis=0) ** 2).sum()
        self._scale = WEIGHTS[kind] / np.sqrt(max(variance, 0.1))

    def _counts(self, sightings: Sightings, size: int) -> Any:
        from scipy.sparse import csr_array

        lines, names, values = (each[np.isin(sightings.names, self._names)] for each in sightings)
        cells = lines, self._names.searchsorted(names)
        return csr_array((values.astype(np.float32), cells), (size, len(self._names))).minimum(1)

    def rows(self, sightings: Sightings, size: int) -> Any:
        from scipy.sparse import csr_array

        rows = (self._counts(sightings, size) * self._weights).tocsr()
        rows = rows if self._meanings is None else csr_array(rows @ self._meanings)
        return of_length_one(rows) * self._scale


class ContextVectors:
    """Those of one word. The directions in which a `sample` of its lines differs are their axes."""

    def __init__(self, model: Model, word: int, sample: np.ndarray) -> None:
        self._word, sightings = word, _sightings(model, word, sample)
        if not model.manifest.settings.analysed_as.is_english:
            del sightings["listed"]
        self._blocks = {
            kind: _FeatureBlock(model, kind, each, len(sample)) for kind, each in sightings.items()
        }
        features = self._features(sightings, len(sample))
        self._mean = features.mean(axis=0)
        self._axes = _main_axes(features, self._mean)
        self._vectors = dict(zip(sample.tolist(), self._projected(features), strict=True))

    def of(self, model: Model, positions: list[int]) -> np.ndarray:
        missing = [at for at in positions if at not in self._vectors]
        for done in range(0, len(missing), LINES_AT_ONCE):
            model.progress("Reading lines", done / len(missing))
            some = missing[done : done + LINES_AT_ONCE]
            features = self._features(_sightings(model, self._word, np.array(some)), len(some))
            self._vectors |= dict(zip(some, self._projected(features), strict=True))
        return np.array([self._vectors[at] for at in positions])

    def _features(self, sightings: dict[str, Sightings], size: int) -> Any:
        from scipy.sparse import hstack

        blocks = [block.rows(sightings[kind], size) for kind, block in self._blocks.items()]
        return hstack(blocks, "csr", np.float32)

    def _projected(self, features: Any) -> np.ndarray:
        return of_length_one(features @ self._axes - self._mean @ self._axes).astype(np.float32)


def _main_axes(features: Any, mean: np.ndarray) -> np.ndarray:
    """About the first principal axes, by subspace iteration. The stronger ones count for more."""
    size = features.shape[0]
    basis = np.random.default_rng(0).standard_normal((size, min(size, DIMENSIONS)), np.float32)
    for _ in range(ROUNDS):
        axes = features.T @ basis - np.outer(mean, basis.sum(axis=0))
        basis = np.linalg.qr(features @ axes - mean @ axes)[0]
    return features.T @ basis - np.outer(mean, basis.sum(axis=0))
