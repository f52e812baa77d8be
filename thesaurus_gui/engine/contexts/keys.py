"""A context as one 64-bit number, its key. Only this module knows how a key is packed.

The top 16 bits hold the number of the relation. The other 48 hold the filler, which is what stands
in that relation: one unit, two units of 24 bits each, or a document. Every function takes single
numbers and arrays alike.

Kernels cannot call these functions, because numba's cache would not notice a change here. They are
given `first_keys` and `SECOND_UNIT_STEP` as arguments, and only add.
"""

from typing import Any

import numpy as np

_FILLER_BITS, _UNIT_BITS = 48, 24
SECOND_UNIT_STEP = 1 << _UNIT_BITS  # A filler of two units is first + second * SECOND_UNIT_STEP.


def context_key(relation: Any, filler: Any) -> Any:
    return relation << _FILLER_BITS | filler


def first_keys(relations: np.ndarray) -> np.ndarray:
    """Each relation's lowest key, to which a filler is added. It is negative for relation -1."""
    return relations.astype(np.int64) << _FILLER_BITS


def relation_of(key: Any) -> Any:
    return key >> _FILLER_BITS


def filler_of(key: Any) -> Any:
    return key & (1 << _FILLER_BITS) - 1


def unit_of(key: Any) -> Any:
    """The context word, or the first of two."""
    return key & SECOND_UNIT_STEP - 1


def second_unit_of(key: Any) -> Any:
    return filler_of(key) >> _UNIT_BITS
