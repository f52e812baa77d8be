"""The types that a kept answer may hold. Each is imported on use."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from ..concordance.examples import Example
    from ..maps.points import Point
    from ..similarity.explanation import (
        Explanation,
        Folded,
        SharedCollocate,
        SharedContext,
        SharedRelation,
        SharedUse,
    )
    from ..similarity.ranking import Neighbor
    from ..sketch.sketch import ComparedContext, DifferenceRelation
    from ..words.word import Word
    from ..writing.choices import Choice, ChoiceGroup
    from ..writing.known_opposites import Opposite
else:
    __getattr__ = imported_on_use(__name__)
