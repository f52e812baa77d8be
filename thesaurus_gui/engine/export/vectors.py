"""Dense vectors: a truncated SVD of the weighted table."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ..base.errors import ThesaurusError
from ..base.progress import Progress, part_of
from ..base.threads import thread_map
from ..judgements.entries.entry import ACCEPTED
from ..similarity.space import Space
from ..words.word import Word
from .job import PREPARED, ExportJob

DIMENSIONS = 300
_SPARE_DIMENSIONS = 20
_PASSES = 4
_COLUMNS_AT_ONCE = 2**15
_REDUCED = 0.9  # Where the progress bar stands when the vectors are made, but not written.


def dense_vectors(job: ExportJob) -> tuple[list[Word], np.ndarray]:
    """The words, most frequent first, and their vectors of length 1.

    A word with no weighted context is left out.
    """
    matrix = _unit_rows(job.space)
    units = job.model.lexicon.by_frequency
    units = units[np.diff(matrix.indptr)[units] > 0]
    if job.accepted_only:
        wanted = {head.key for head in job.headwords} | {
            each.key
            for entry in job.entries.values()
            for each in entry.judgements
            if each.verdict in ACCEPTED
        }
        units = units[np.array([job.words[unit].key in wanted for unit in units], bool)]
    if not len(units):
        raise ThesaurusError(
            "None of the words has a context with any weight, so there are no vectors. "
            "Choose another measure or context type."
        )
    import scipy.linalg  # noqa: F401 (the limit applies only to a BLAS that is loaded)

    with threadpool_limits(1):  # On a busy machine, BLAS's threads mostly wait for each other.
        vectors = _reduced(matrix, part_of(job.progress, PREPARED, _REDUCED))[units]
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return [job.words[unit] for unit in units], vectors / lengths.clip(min=1e-30)


def as_lines(vectors: np.ndarray, separator: str, progress: Progress) -> Iterator[str]:
    template = separator.join(["%.5f"] * vectors.shape[1]) + "\n"
    for done, vector in enumerate(vectors):
        if done % 1000 == 0:
            progress("Writing vectors", _REDUCED + (1 - _REDUCED) * done / len(vectors))
        yield template % tuple(vector.tolist())
    progress("Writing vectors", 1)


def _unit_rows(space: Space) -> Any:
    from scipy.sparse import csr_array

    words = space.statistics.lexicon.headwords
    starts, columns, weights = space.weigher.rows(0, words)
    for first, end in pairwise(starts.tolist()):
        weights[first:end] /= np.sqrt(np.square(weights[first:end], dtype=float).sum())
    return csr_array((weights, columns, starts), shape=(words, space.statistics.width))


def _reduced(matrix: Any, progress: Progress) -> np.ndarray:
    """Each word's coordinates in the truncated SVD X = U S Vᵀ, which are the rows of U S.

    They are found by subspace iteration on X Xᵀ. A library's SVD would also make V, with a dense
    row for each of millions of contexts, and could not be cancelled.
    """
    from scipy import linalg

    # Most contexts occur with only one word. They add only to the diagonal of X Xᵀ, which is cheap.
    is_shared = np.bincount(matrix.indices, minlength=matrix.shape[1]) > 1
    diagonal = matrix[:, ~is_shared].power(2).sum(axis=1)[:, None]
    by_column = matrix[:, is_shared].tocsc()
    starts = range(0, by_column.shape[1], _COLUMNS_AT_ONCE)
    size = min(DIMENSIONS + _SPARE_DIMENSIONS, *matrix.shape)
    image = np.random.default_rng(0).standard_normal((matrix.shape[0], size), np.float32)

    def part(start: int) -> np.ndarray:
        block = by_column[:, start : start + _COLUMNS_AT_ONCE]
        return block @ (block.T @ basis)

    for turn in range(_PASSES):
        basis = np.ascontiguousarray(linalg.qr(image, mode="economic")[0])
        image = diagonal * basis
        for done, each in enumerate(thread_map(part, starts), 1):
            image += each
            progress("Reducing dimensions", (turn + done / len(starts)) / _PASSES)
    squares, rotation = np.linalg.eigh(basis.T @ image)
    return basis @ (rotation * np.sqrt(squares.clip(min=0)))[:, ::-1][:, :DIMENSIONS]
