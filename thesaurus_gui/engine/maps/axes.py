"""Two context words as the axes of a map."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..base.errors import ThesaurusError
from ..contexts.keys import unit_of
from ..contexts.types import Contexts
from ..model.model import Model
from ..similarity.measures import parse_measure
from ..similarity.space import Space
from ..words.lookup import Lookup
from ..words.word import Word
from .points import Point, as_points


def _axis_units(lookup: Lookup, axis: str | Word) -> list[int]:
    """The units of an axis word. Unless one part of speech is named, all of them count."""
    text = axis.key if isinstance(axis, Word) else axis
    return lookup.frequent_units(text) or [lookup.headword(text)]


def _keeping(model: Model, contexts: str | Contexts, axes: list[list[int]]) -> Contexts:
    """The contexts, changed if need be so that the axis words count as context words."""
    chosen = Contexts(contexts) if isinstance(contexts, str) else contexts
    scanners = model.counter(chosen).scanners
    if not all(scanner.has_word_contexts for scanner in scanners):
        raise ThesaurusError(
            f"The contexts of '{chosen.name}' are not single words, so they give no axes. "
            "Try topic:10."
        )
    is_kept = np.any([scanner.kept for scanner in scanners], axis=0)
    units = [unit for axis in axes for unit in axis if model.lexicon.is_content[unit]]
    for axis in axes:
        if not (is_kept | model.lexicon.is_content)[axis].any():
            raise ThesaurusError(
                f"'{model.lexicon.lemmas[axis[0]]}' is a function word or on the stop list, so it "
                f"is no context in '{chosen.name}'. Choose another axis."
            )
    if is_kept[units].all():
        return chosen
    kept = np.flatnonzero(is_kept).tolist()
    names = [model.lexicon.names[unit].removesuffix("/-") for unit in sorted({*kept, *units})]
    return replace(chosen, dimension_words=names)


def _coordinate(space: Space, word: int, axis: list[int]) -> float:
    columns, _, weights = space.vector(word)
    return float(weights[np.isin(unit_of(space.table.keys[columns]), axis)].sum())


def word_axes(
    model: Model,
    words: Sequence[int],
    axes: Sequence[str | Word],
    weighting: str,
    contexts: str | Contexts,
) -> list[Point]:
    measure = parse_measure(f"minmax:{weighting}")  # Min/Max leaves the weights unscaled.
    x, y = (_axis_units(model.lookup, axis) for axis in axes)
    space = model.space(measure, _keeping(model, contexts, [x, y]))
    places = [[_coordinate(space, word, axis) for axis in (x, y)] for word in words]
    return as_points(model.lookup, words, np.array(places))
