"""Drops repeated sentences, which make false neighbours in news and web text."""

import numpy as np

from ..base.kernels import kernel
from ..store.lexicon import SENTENCE


def drop_duplicates(units: np.ndarray, tokens: np.ndarray, form_numbers: np.ndarray) -> None:
    """Overwrites with markers each sentence that repeats an earlier one, in any letter case."""
    markers = np.flatnonzero(units < 0)
    is_repeat = np.ones(len(markers) - 1, bool)
    is_repeat[np.unique(_hashes(tokens, form_numbers, markers), return_index=True)[1]] = False
    for start, end in zip(markers[:-1][is_repeat], markers[1:][is_repeat], strict=True):
        units[start + 1 : end] = SENTENCE


@kernel
def _hashes(tokens: np.ndarray, form_numbers: np.ndarray, markers: np.ndarray) -> np.ndarray:
    hashes = np.empty(len(markers) - 1, np.uint64)
    for sentence in range(len(hashes)):
        code = np.uint64(1)
        for at in range(markers[sentence] + 1, markers[sentence + 1]):
            code = (code + np.uint64(form_numbers[tokens[at]])) * np.uint64(0x9E3779B97F4A7C15)
            code ^= code >> np.uint64(32)
        hashes[sentence] = code
    return hashes
