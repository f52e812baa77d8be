"""Counts a table. A large corpus is counted a stretch at a time, and the parts are added up.

Columns are numbered in the order of their keys, and each row is sorted by column. So the result
does not depend on the stretches, and the columns compress well.
"""

import shutil
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.instructions import prefetch
from ..base.kernels import kernel
from ..base.progress import Progress, part_of
from ..base.threads import thread_map
from ..store.streams import Stream
from ..store.view import CorpusView
from .counter import ContextCounter
from .scanners import GivenCounts, Tally
from .table import Table
from .tally import KeyNumbering, add_up

STAGE = "Counting contexts"
MOST_STRETCHES = 64  # Each keeps two files open while they are added up.
# A stretch takes _TOKEN_BYTES a token, and about one more for each of its contexts, up to _WIDEST.
_TOKEN_BYTES, _WIDEST = 12, 40
_CELLS_AT_ONCE = 2**20
_SORT_BITS, _AHEAD = 16, 16
_F_LOG_F = np.arange(256) * np.log2(np.arange(256).clip(min=1))  # Nearly all counts are this small.

Chosen = Callable[[np.ndarray], np.ndarray]  # Says which of some positions are to be counted.


def stretches_of(
    corpus: CorpusView, counter: ContextCounter, memory: int, fewest: int = 1
) -> list[tuple[int, int]]:
    """Ranges of positions that hold all documents in view, and each fit in the memory budget."""
    documents = corpus.stretches()
    start, end = int(documents[0, 0]), int(documents[-1, 1])
    needed = -(-(end - start) * (_TOKEN_BYTES + min(counter.width, _WIDEST)) // memory)
    edges = np.linspace(start, end, min(max(needed, fewest), MOST_STRETCHES) + 1).astype(int)
    begun = documents[:, 0].searchsorted(edges[1:])
    ended = documents[:, 1].searchsorted(edges[:-1], "right")
    return [*compress(pairwise(edges.tolist()), begun > ended)]


def write_table(
    counter: ContextCounter,
    corpus: CorpusView,
    memory: int,
    progress: Progress,
    folder: Path,
    chosen: Chosen | None = None,
) -> None:
    """Counts the contexts of the headwords in the documents in view, and writes a `Table`."""
    stretches = stretches_of(corpus, counter, memory)
    if not chosen and not corpus.selected.all():
        chosen = corpus.includes
    if len(stretches) == 1:
        count_stretch(counter, corpus, *stretches[0], progress, folder, chosen)
        return
    parts, share = [folder / f"part-{n}" for n in range(len(stretches))], 0.75 / len(stretches)
    for done, (part, stretch) in enumerate(zip(parts, stretches, strict=True)):
        reporting = part_of(progress, done * share, (done + 1) * share)
        count_stretch(counter, corpus, *stretch, reporting, part, chosen)
    add_tables(parts, part_of(progress, 0.75, 1), folder)
    for part in parts:
        shutil.rmtree(part, ignore_errors=True)


def count_stretch(
    counter: ContextCounter,
    corpus: CorpusView,
    start: int,
    end: int,
    progress: Progress,
    folder: Path,
    chosen: Chosen | None = None,
) -> None:
    """Writes the table of the tokens from `start` up to `end`."""
    progress(STAGE, 0)
    stream, first = corpus.stream_between(start, end, counter.reach)
    positions, starts = _by_word(stream.units, start - first, end - first, counter.in_focus)
    if chosen:
        is_chosen = chosen(positions + np.int64(first))
        positions, starts = positions[is_chosen], starts_of(is_chosen)[starts]
    _write_counted(counter, stream, positions, starts, np.int64, progress, folder)


def write_given(
    counter: ContextCounter, given: GivenCounts, stream: Stream, progress: Progress, folder: Path
) -> None:
    """Writes the table of ready counts, scanning their cells in place of tokens."""
    sizes = np.diff(given.starts[: len(counter.in_focus) + 1])
    cells = np.flatnonzero(np.repeat(counter.in_focus, sizes))
    starts = starts_of(sizes * counter.in_focus)
    _write_counted(counter, stream, cells, starts, np.float64, progress, folder)


def _write_counted(
    counter: ContextCounter,
    stream: Stream,
    positions: np.ndarray,
    starts: np.ndarray,
    dtype: type,
    progress: Progress,
    folder: Path,
) -> None:
    def count(rows: tuple[int, int]) -> Tally:
        edges = starts[rows[0] : rows[1] + 1]
        keys, amounts, ends = counter.count(
            stream, positions[edges[0] : edges[-1]], edges - edges[0]
        )
        # All cells are held until all keys are known, so each count is kept as narrow as it can be.
        narrow = np.min_scalar_type(int(amounts.max(initial=0))) if dtype is np.int64 else dtype
        return Tally(keys, amounts.astype(narrow), ends)

    batches, numbering, tallies = [*cut_runs(starts, counter.batch_size)], KeyNumbering(), []
    for done, tally in enumerate(thread_map(count, batches)):
        progress(STAGE, 0.7 * done / len(batches))
        tallies.append(tally._replace(keys=numbering.add(tally.keys)))
    order = np.argsort(numbering.keys)
    columns = np.empty(len(order), np.uint32)
    columns[order] = np.arange(len(order))
    rows = thread_map(lambda tally: _sorted_rows(tally, columns), tallies)
    reporting = _reported(rows, len(tallies), part_of(progress, 0.7, 1))
    _write_rows(reporting, numbering.keys[order], dtype, folder)


def add_tables(folders: list[Path], progress: Progress, folder: Path) -> None:
    """Writes the sum of the tables of several stretches."""
    unused = dict.fromkeys(("column_totals", "column_words", "column_entropies"))
    parts, keys = [], np.zeros(0, np.int64)
    for each in folders:
        part = Table.load(each, **unused)
        keys = np.sort(np.concatenate([keys, part.unread("keys").whole()]), kind="stable")
        keys = keys[np.diff(keys, prepend=-1) != 0]
        parts.append(part)
    new_columns = [
        keys.searchsorted(part.unread("keys").whole()).astype(np.uint32) for part in parts
    ]
    unchanged = np.arange(len(keys), dtype=np.uint32)

    def added(rows: tuple[int, int]) -> Tally:
        tallies = []
        for part, columns in zip(parts, new_columns, strict=True):
            edges = part.row_starts[rows[0] : rows[1] + 1]
            cells = int(edges[0]), int(edges[-1])
            own = columns.take(part.columns.read(*cells)).astype(np.int64)
            tallies.append(Tally(own, part.counts.read(*cells).astype(float), edges - edges[0]))
        total = add_up(tallies)
        return _sorted_rows(total._replace(keys=total.keys.astype(np.uint32)), unchanged)

    batches = [*cut_runs(np.sum([part.row_starts for part in parts], axis=0), _CELLS_AT_ONCE)]
    _write_rows(
        _reported(thread_map(added, batches), len(batches), progress), keys, np.int64, folder
    )


def _reported(batches: Iterable[Tally], total: int, progress: Progress) -> Iterator[Tally]:
    for done, batch in enumerate(batches):
        progress(STAGE, done / total)
        yield batch


def _sorted_rows(tally: Tally, new_columns: np.ndarray) -> Tally:
    """Takes a tally whose keys are indexes into `new_columns`, and sorts each row by those.

    numpy sorts plain numbers far faster than it sorts indexes. So a cell's row, column and index
    are packed into one number, a few rows at a time.
    """
    columns, counts = np.empty(len(tally.keys), np.uint32), np.empty_like(tally.amounts)
    for first, end in cut_runs(tally.starts + np.arange(len(tally.starts)), 1 << _SORT_BITS):
        starts = tally.starts[first : end + 1]
        cells = slice(starts[0], starts[-1])
        bits = max(int(starts[-1] - starts[0]).bit_length(), _SORT_BITS)  # More for one long row.
        packed = _packed(tally.keys[cells], starts - starts[0], new_columns, bits)
        packed.sort()
        np.right_shift(packed, bits, out=columns[cells], casting="unsafe")
        packed &= (1 << bits) - 1
        tally.amounts[cells].take(packed.view(np.int64), out=counts[cells], mode="clip")
    return Tally(columns, counts, tally.starts)


@kernel
def _packed(keys: np.ndarray, starts: np.ndarray, columns: np.ndarray, bits: int) -> np.ndarray:
    packed = np.empty(len(keys), np.uint64)
    for row in range(len(starts) - 1):
        high = np.uint64(row) << np.uint64(32 + _SORT_BITS)
        for cell in range(np.uint64(starts[row]), np.uint64(starts[row + 1])):
            packed[cell] = high | np.uint64(columns[keys[cell]]) << np.uint64(bits) | cell
    return packed


def _write_rows(batches: Iterable[Tally], keys: np.ndarray, dtype: Any, folder: Path) -> None:
    sums, sizes = np.zeros((len(keys), 3)), []
    with (
        Table.writer(folder, "columns", np.uint32) as column_file,
        Table.writer(folder, "counts", dtype) as count_file,
    ):
        for columns, counts, starts in batches:
            column_file.append(columns)
            count_file.append(counts)
            _add_to_columns(columns, counts.astype(float), sums)
            sizes.append(np.diff(starts))
    totals, words, f_log_f = sums.T
    Table.write(
        folder,
        row_starts=starts_of(np.concatenate(sizes)),
        keys=keys,
        column_totals=totals,
        column_words=words,
        column_entropies=(np.log2(totals) - f_log_f / totals).clip(min=0),
    )


@kernel
def _add_to_columns(columns: np.ndarray, counts: np.ndarray, sums: np.ndarray) -> None:
    """For each column: its total, its number of words, and the sum that gives its entropy."""
    for cell in range(len(columns)):
        prefetch(sums, 3 * np.int64(columns[min(cell + _AHEAD, len(columns) - 1)]))
        column, count = columns[cell], counts[cell]
        sums[column, 0] += count
        sums[column, 1] += 1
        is_listed = count < len(_F_LOG_F) and count == int(count)
        sums[column, 2] += _F_LOG_F[np.uint64(count)] if is_listed else count * np.log2(count)


@kernel
def _by_word(
    units: np.ndarray, start: int, end: int, wanted: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The positions of the wanted headwords, one after another, and where each one's start."""
    starts = np.zeros(len(wanted) + 2, np.int64)
    for unit in units[start:end]:
        if 0 <= unit < len(wanted):
            starts[unit + 2] += wanted[unit]
    for word in range(len(wanted)):
        starts[word + 2] += starts[word + 1]
    positions = np.empty(starts[-1], np.int32)
    for at in range(start, end):
        unit = units[at]
        if 0 <= unit < len(wanted) and wanted[unit]:
            positions[starts[unit + 1]] = at
            starts[unit + 1] += 1
    return positions, starts[:-1]
