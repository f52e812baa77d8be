"""A vector for each line of a word, from the words around it. It needs no sentence models."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..concordance.surroundings import units_around
from ..model.model import Model
from ..reference.english import english_reference
from ..store.lexicon import POS_CODES
from .axes import main_axes, of_length_one
from .model_vectors import STAGE
from .uses import PASSAGE_TOKENS, contexts_of
from .word_vectors import word_vectors

DIMENSIONS = 96
LINES_AT_ONCE = 2_000
FUNCTION_TOKENS = 11  # Function words count up to this far from the node.
LEAST_VARIANCE = 0.1  # A kind of feature that hardly varies is not blown up.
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

    def nearby(is_chosen: np.ndarray, half_at: int) -> Sightings:
        lines, places = is_chosen.nonzero()
        return Sightings(lines, around[is_chosen], 1 / (1 + _DISTANCES[places] / half_at))

    each, (owners, keys) = np.arange(len(positions)), contexts_of(model, positions)
    beside = around[:, _BESIDE]
    tags = np.where(beside < 0, len(POS_CODES), lexicon.pos[beside.clip(min=0)]).astype(int)
    tags, nearness = tags * len(_DISTANCES) + _BESIDE, np.tile(1 / _DISTANCES[_BESIDE], len(each))
    return {
        "passage": nearby(is_content, 8),
        "nearby": nearby(is_content, 3),
        "function": nearby(is_word & ~is_content & (_DISTANCES <= FUNCTION_TOKENS), 3),
        "contexts": Sightings(owners, keys, np.ones(len(keys))),
        "tags": Sightings(each.repeat(len(_BESIDE)), tags.ravel(), nearness),
        "form": Sightings(each, model.corpus.types_at(positions), np.ones(len(each))),
    }


def _in_corpus(model: Model, units: np.ndarray) -> np.ndarray:
    return word_vectors(model).of(units)


def _in_reference(model: Model, units: np.ndarray) -> np.ndarray:
    """A small corpus says little of which words are alike."""
    words = (model.lexicon.names[each].rsplit("/", 1) for each in units.tolist())
    return np.array([english_reference().word_vector(*each) for each in words])


class FeatureKind(NamedTuple):
    sightings: str
    weight: float
    # With this, a line has the sum of its words' vectors, in place of the words themselves.
    vectors: Callable[[Model, np.ndarray], np.ndarray] | None = None


KINDS = (
    FeatureKind("passage", 1),
    FeatureKind("contexts", 0.9),
    FeatureKind("function", 0.3),
    FeatureKind("tags", 0.2),
    FeatureKind("form", 0.2),
    FeatureKind("nearby", 0.55, _in_corpus),
)
ENGLISH_KINDS = (*KINDS, FeatureKind("nearby", 0.8, _in_reference))


class _FeatureBlock:
    """The features of one kind that a sample has, and how much each tells."""

    def __init__(self, model: Model, kind: FeatureKind, seen: Sightings, size: int) -> None:
        self.kind, self._names, self._scale = kind, np.unique(seen.names), 1.0
        lines = (self._counts(seen, size) > 0).sum(axis=0)
        self._weights = np.ones(len(lines))
        if kind.sightings == "contexts":
            self._weights = np.log(size / lines + 1) * (lines > 1)
        elif kind.sightings in ("passage", "nearby"):
            rarity = np.log(model.corpus.size / model.whole.lexicon.counts[self._names].clip(min=1))
            self._weights = rarity if kind.vectors else rarity * (lines > 1)
        self._vectors = kind.vectors(model, self._names) if kind.vectors and len(lines) else None
        rows = self.rows(seen, size)
        variance = (rows * rows).sum() / size - ((rows.sum(axis=0) / size) ** 2).sum()
        self._scale = kind.weight / np.sqrt(max(variance, LEAST_VARIANCE))

    def _counts(self, seen: Sightings, size: int) -> Any:
        from scipy.sparse import csr_array

        is_known = np.isin(seen.names, self._names)
        lines, names, values = (each[is_known] for each in seen)
        cells = lines, self._names.searchsorted(names)
        return csr_array((values, cells), (size, len(self._names))).minimum(1)

    def rows(self, seen: Sightings, size: int) -> Any:
        from scipy.sparse import csr_array

        rows = (self._counts(seen, size) * self._weights).tocsr()
        rows = rows if self._vectors is None else csr_array(rows @ self._vectors)
        return of_length_one(rows) * self._scale


class ContextVectors:
    """Those of one word. The directions in which a `sample` of its lines differs are their axes."""

    def __init__(self, model: Model, word: int, sample: np.ndarray) -> None:
        self._word, seen = word, _sightings(model, word, sample)
        kinds = ENGLISH_KINDS if model.manifest.settings.analysed_as.is_english else KINDS
        self._blocks = [_FeatureBlock(model, k, seen[k.sightings], len(sample)) for k in kinds]
        features = self._features(seen, len(sample))
        self._axes = main_axes(features, DIMENSIONS)
        self._centre = features.mean(axis=0) @ self._axes
        self._vectors = dict(zip(sample.tolist(), self._projected(features), strict=True))

    def of(self, model: Model, positions: list[int]) -> np.ndarray:
        missing = [at for at in positions if at not in self._vectors]
        for done in range(0, len(missing), LINES_AT_ONCE):
            model.progress(STAGE, done / len(missing))
            some = missing[done : done + LINES_AT_ONCE]
            features = self._features(_sightings(model, self._word, np.array(some)), len(some))
            self._vectors |= zip(some, self._projected(features), strict=True)
        return np.array([self._vectors[at] for at in positions])

    def _features(self, seen: dict[str, Sightings], size: int) -> Any:
        from scipy.sparse import hstack

        blocks = [block.rows(seen[block.kind.sightings], size) for block in self._blocks]
        return hstack(blocks, "csr", np.float32)

    def _projected(self, features: Any) -> np.ndarray:
        """The constant gives a direction to a line that is just like the mean."""
        centred = features @ self._axes - self._centre
        return of_length_one(np.column_stack([centred, np.full(len(centred), 0.01, np.float32)]))
