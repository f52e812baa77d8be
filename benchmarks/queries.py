"""Queries on a built wikipedia-1, beside scipy and sparse-dot-topn."""

import json
import shutil
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix

from thesaurus_gui import GENERAL_ENGLISH, Contexts, start_compiler
from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.base.threads import CORES
from thesaurus_gui.engine.similarity.all_pairs import all_neighbors
from thesaurus_gui.engine.similarity.measures import parse_measure
from thesaurus_gui.engine.similarity.ranking import Filter, rank
from thesaurus_gui.engine.similarity.space import Space
from thesaurus_gui.engine.store.lexicon import POS_CODES

from .bench import Bench, report, run_python, seconds

K, QUERIES, REPEATS = 20, 300, 5


def _matrices(space: Space) -> list[tuple[csr_matrix, csr_matrix]]:
    """The peers get our weights, split by part of speech and already transposed."""
    lexicon = space.statistics.lexicon
    starts, columns, weights = space.weigher.rows(0, lexicon.headwords)
    whole = csr_matrix((weights, columns.astype(np.int32), starts.astype(np.int32)))
    parts = [whole[first:end] for first, end in pairwise(lexicon.pos_starts) if first < end]
    return [(part, part.T.tocsr()) for part in parts]


def _one_query(bench: Bench, measure: str) -> None:
    """scipy has all its lists weighed and in memory. So have we, but only in the first figure."""
    start_compiler()
    thesaurus = bench.thesaurus("wikipedia-1")
    thesaurus.prepare(measure)
    thesaurus.neighbors("price", measure)  # Loads the kernels.
    cold = seconds(lambda: bench.thesaurus("wikipedia-1").neighbors("price", measure))
    model = thesaurus._model
    lexicon, space = model.lexicon, model.space(parse_measure(measure), "combined")
    matrices = _matrices(space)
    common = np.flatnonzero(lexicon.counts[: lexicon.headwords] >= 100)
    words = np.random.default_rng(0).choice(common, QUERIES, replace=False).tolist()

    def ours() -> None:
        for word in words:
            pos = POS_CODES[lexicon.pos[word]]
            rank(model.lookup, space, space.vector(word), word, pos, K, Filter())

    def scipy() -> None:
        for word in words:
            rows, columns = matrices[lexicon.pos[word]]
            scores = (rows[word - lexicon.pos_starts[lexicon.pos[word]]] @ columns).data
            np.argpartition(-scores, K)

    first = seconds(ours) / QUERIES
    mine, peer = (
        np.median([(seconds(ours), seconds(scipy)) for _ in range(REPEATS)], axis=0) / QUERIES
    )
    report(
        f"one exact query, {measure}",
        f"{mine * 1e3:.2f} ms; scipy {peer * 1e3:.2f} ms: {peer / mine:.1f}x",
    )
    report("  the first time, as its lists are read", f"{first * 1e3:.2f} ms: {peer / first:.1f}x")
    report("  opening, and the very first query", f"{cold * 1e3:.0f} ms")


def _every_word(bench: Bench) -> None:
    """Both sides use all cores. Only ours has to read, weigh and transpose the table."""
    from sparse_dot_topn import sp_matmul_topn

    thesaurus = bench.thesaurus("wikipedia-1")
    model = thesaurus._model
    space = model.default_space()
    found = {}

    def search(exact: bool) -> float:
        return seconds(
            lambda: found.update({exact: [*all_neighbors(model.lookup, space, K, exact, silent)]})
        )

    search(exact=False)  # Compiles its kernels.
    exact, matrices = search(exact=True), _matrices(space)

    def top_n() -> None:
        for each in matrices:
            sp_matmul_topn(*each, K + 1, sort=True, n_threads=CORES)

    def weigh() -> None:
        space.weigher.rows(0, model.lexicon.headwords)

    quick, peer, weighing = np.median(
        [(search(exact=False), seconds(top_n), seconds(weigh)) for _ in range(3)], axis=0
    )

    def recall(top: int, words: int | None = None) -> str:
        rows = zip(found[True][:words], found[False][:words], strict=True)
        return f"{np.concatenate([np.isin(a[1][:top], b[1][:top]) for a, b in rows]).mean():.3f}"

    report(
        "top 20 for every word", f"{quick:.1f} s; sparse-dot-topn {peer:.1f} s: {peer / quick:.1f}x"
    )
    report(
        "  less the weighing, which the peer is spared",
        f"{quick - weighing:.1f} s: {peer / (quick - weighing):.1f}x",
    )
    report("  share of the exact top 10, and top 20", f"{recall(10)}, {recall(K)}")
    report("  of the top 10, for the 2,000 most frequent words", recall(10, 2_000))
    report("  exact", f"{exact:.1f} s: {peer / exact:.1f}x")
    report(
        "  exported as CSV",
        f"{seconds(lambda: thesaurus.export(bench.scratch / 'all.csv', 'csv')):.1f} s",
    )


def queries(bench: Bench) -> None:
    """Another table, one query, and every word's neighbours."""
    shutil.rmtree(bench.thesaurus("wikipedia-1").path / "cache", ignore_errors=True)
    thesaurus = bench.thesaurus("wikipedia-1")
    thesaurus.neighbors("price")
    for name, contexts in {
        "window:5": Contexts("window:5"),
        "grammar without and-or": Contexts("grammar", without=["and-or"]),
        "combined without and-or": Contexts(without=["and-or"]),
    }.items():
        taken = seconds(lambda contexts=contexts: thesaurus.neighbors("price", contexts=contexts))
        report(f"another table: {name}", f"{taken:.1f} s")
    for measure in ("recommended", "cosine-ppmi"):
        _one_query(bench, measure)
    _every_word(bench)


def window(bench: Bench) -> None:
    """The window's response times on wikipedia-1 and on General English."""
    for corpus, path in (
        ("wikipedia-1", bench.thesaurus("wikipedia-1").path),
        ("General English", GENERAL_ENGLISH),
    ):
        for name, figure in json.loads(run_python("-m", "benchmarks.window", path).output).items():
            report(f"{corpus}: {name}", figure)
