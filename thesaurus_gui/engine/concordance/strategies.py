"""CQP's matching strategies, which choose among matches that lie within one another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np


class Strategy(NamedTuple):
    is_greedy: bool  # Whether the longest match from each token is taken, and not the shortest.
    kept: Callable[[np.ndarray], np.ndarray]  # Which matches to keep, given their ends in order.


def _all(ends: np.ndarray) -> np.ndarray:
    return np.ones(len(ends), bool)


def _first_to_each_end(ends: np.ndarray) -> np.ndarray:
    is_first = np.zeros(len(ends), bool)
    is_first[np.unique(ends, return_index=True)[1]] = True
    return is_first


def _outermost(ends: np.ndarray) -> np.ndarray:
    is_outermost = _all(ends)
    is_outermost[1:] = ends[1:] > np.maximum.accumulate(ends[:-1])
    return is_outermost


def _innermost(ends: np.ndarray) -> np.ndarray:
    return _outermost(-ends[::-1])[::-1]


STRATEGIES = {
    "standard": Strategy(False, _first_to_each_end),
    "shortest": Strategy(False, _innermost),
    "longest": Strategy(True, _outermost),
    "traditional": Strategy(False, _all),
}
