"""Reads all of a generation, to run the checks that otherwise wait for an array's first use."""

import json
from dataclasses import fields
from pathlib import Path

import numpy as np

from ..base.arrays import Strings
from ..base.threads import thread_map
from .block_arrays import BlockArray, StoredArray, open_array
from .stored import Stored
from .view import CorpusView


def read_file(path: Path) -> None:
    """Raises one of `DAMAGE` if the file, taken by itself, is not sound."""
    if path.suffix == ".json":
        json.loads(path.read_bytes())
    else:
        _read_array(StoredArray(open_array(path, path.suffix)))


def read_record(record: Stored) -> None:
    values = (record.unread(field.name) for field in fields(record))
    sources = [value.source if isinstance(value, Strings) else value for value in values]
    list(thread_map(_read_array, [each for each in sources if isinstance(each, StoredArray)]))


def _read_array(array: StoredArray) -> None:
    if array.holds and not isinstance(array, BlockArray):
        array.whole()
    else:
        for _ in array.pieces():
            pass


def is_rising(array: StoredArray) -> bool:
    last = 0
    for _, piece in array.pieces():
        if piece[0] < last or (piece[1:] < piece[:-1]).any():
            return False
        last = piece[-1]
    return True


def index_agrees(corpus: CorpusView) -> bool:
    """Whether `positions` and `units` agree, by a checksum of each content word's positions.

    It finds much of the damage in files that have no checksums.
    """
    is_content, starts = corpus.lexicon.is_content, corpus.places.position_starts.whole()
    difference = 0
    for first, units in corpus.token_units.pieces():
        at = np.flatnonzero((units >= 0) & is_content.take(units, mode="clip"))
        difference += int((at + first) @ (units[at].astype(np.int64) + 1))
    for first, positions in corpus.places.positions.pieces():
        low, high = starts.searchsorted([first, first + len(positions) - 1], "right")
        edges = np.concatenate([[first], starts[low:high], [first + len(positions)]])
        owners = np.repeat(np.arange(low, high + 1), np.diff(edges))
        difference -= int(positions @ owners)
    return difference % 2**64 == 0
