"""Time, memory and disk from raw text to a first answer. Each run is a new process."""

import json
import os
import shutil
from pathlib import Path
from statistics import median

from thesaurus_gui import Thesaurus

from .bench import Bench, Run, checkouts, disk_gigabytes, importing, report, run_python

REPEATS = 3
PARTS = ("wikipedia-1", "wikipedia-2", "wikipedia-3")
OPEN = """
import sys, time
from thesaurus_gui import Thesaurus
start = time.perf_counter()
thesaurus = Thesaurus.open(sys.argv[1])
opened = time.perf_counter()
thesaurus.neighbors("price")
print(f"{opened - start:.3f} s, and {time.perf_counter() - opened:.1f} s", end="")
"""
EVERY_INDEX = """
import sys
from thesaurus_gui import Thesaurus
thesaurus = Thesaurus.open(sys.argv[1])
for measure in ("recommended", "avg-kl", "minmax-gew", "minmax-mi"):
    thesaurus.prepare(measure)
thesaurus.prepare_evidence()
"""
PREPARE = """
import sys
from thesaurus_gui import Thesaurus
Thesaurus.open(sys.argv[1]).prepare(contexts=sys.argv[2])
"""


def _typical(bench: Bench, name: str, *corpora: str, **variables: str) -> Run:
    paths = [*map(bench.corpus, corpora)]
    runs = [bench.first_answer(name, *paths, **variables) for _ in range(REPEATS)]
    return Run(median(run.seconds for run in runs), max(run.gigabytes for run in runs), "")


def build(bench: Bench) -> None:
    """Raw text to a first answer, beside gensim's training."""
    no_kernels = bench.scratch / "kernels"
    report(
        "the sample, compiling the kernels",
        bench.first_answer("sample", THESAURUS_CACHE=str(no_kernels)),
    )
    report("the sample", _typical(bench, "sample"))
    report("reuters", _typical(bench, "reuters", "reuters"))
    one = _typical(bench, PARTS[0], PARTS[0])
    report("wikipedia-1", one)
    disk, text = map(disk_gigabytes, (bench.folder(PARTS[0]), bench.corpus(PARTS[0])))
    report("disk with the default index", f"{disk:.3f} GB: {disk / text:.2f}x the text")
    run_python("-c", EVERY_INDEX, bench.folder(PARTS[0]))
    disk = disk_gigabytes(bench.folder(PARTS[0]))
    report("  with all that the window makes", f"{disk:.3f} GB: {disk / text:.2f}x the text")
    peer = run_python("-m", "benchmarks.word2vec", "defaults", bench.lemma_file, bench.gold)
    training = json.loads(peer.output)["seconds"]
    report(
        "gensim's training alone", f"{training:.1f} s: we are {training / one.seconds:.1f}x faster"
    )
    if before := checkouts().get("before"):
        bench.built_by("before", "reuters")  # It compiles the kernels, if need be.
        theirs = _typical(bench, "before", PARTS[0], **importing(before))
        report("  before", f"{theirs}: {training / theirs.seconds:.1f}x faster")
    for contexts in ("window:5", "sentence", "topic:50", "document", "occurrence"):
        report(
            f"wikipedia-1, {contexts}", run_python("-c", PREPARE, bench.folder(PARTS[0]), contexts)
        )


def _measure(bench: Bench, name: str, paths: list[Path]) -> tuple[Run, float, float]:
    """Prints a corpus's figures. Returns its run, its words, and its gigabytes on disk."""
    files = [file for path in paths for file in path.rglob("*") if file.is_file()]
    words = sum(len(file.read_bytes().split()) for file in files)
    run, folder = bench.first_answer(name, *paths), bench.folder(name)
    info, disk = Thesaurus.open(folder).info(), disk_gigabytes(folder)
    report(
        f"{words / 1e6:.0f}M words", f"{info.tokens / 1e6:.0f}M tokens, {info.words:,} headwords"
    )
    report("  to a first answer", f"{run}: {run.seconds / words * 1e6:.2f} s a million words")
    report("  disk", f"{disk:.2f} GB: {disk / sum(map(disk_gigabytes, paths)):.2f}x the text")
    report("  to open it, and then to a first answer", run_python("-c", OPEN, folder).output)
    shutil.rmtree(folder)
    return run, words, disk


def scale(bench: Bench) -> None:
    """The three parts of Wikipedia, and then those with the texts in THESAURUS_LARGE."""
    parts = [*map(bench.corpus, PARTS)]
    bench.first_answer("sample")  # It compiles the kernels, if need be.
    small, few, _ = _measure(bench, "three", parts)
    if not os.environ.get("THESAURUS_LARGE"):
        return report("a larger corpus", "not run, as THESAURUS_LARGE is not set")
    large, many, disk = _measure(bench, "large", [*parts, Path(os.environ["THESAURUS_LARGE"])])
    report("time a word, large over small", f"{large.seconds / many / (small.seconds / few):.2f}x")
    minutes = large.seconds / many * 1e9 / 60
    memory = large.gigabytes + (large.gigabytes - small.gigabytes) * (1e9 - many) / (many - few)
    return report(
        "a billion words: a straight-line projection",
        f"{minutes:.0f} min, {memory:.1f} GB, {disk / many * 1e9:.1f} GB on disk",
    )


def shapes(bench: Bench) -> None:
    """One long line, and many small files."""
    (folder := bench.scratch / "shapes").mkdir()
    files = sorted(bench.corpus(PARTS[0]).iterdir())
    for share in (4, 1):
        lines = [line for file in files[::share] for line in file.read_bytes().split(b"\n")]
        lines = [line for line in lines if len(line) > 80 and not line.startswith(b"<")]
        shutil.rmtree(folder)
        folder.mkdir()
        size = (folder / "line.txt").write_bytes(b" ".join(lines))
        report(f"one line of {size / 1e6:.0f} MB", bench.first_answer("large", folder))
        (folder / "line.txt").unlink()
        for number in range(100_000 // share):
            (folder / f"{number}.txt").write_bytes(lines[number])
        report(f"{100_000 // share:,} small files", bench.first_answer("large", folder))
    shutil.rmtree(folder)
    shutil.rmtree(bench.folder("large"))
