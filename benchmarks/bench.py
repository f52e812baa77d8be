"""What all benchmarks share: the data, a scratch folder, timing and printing."""

import os
import shutil
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from thesaurus_gui import Thesaurus

HERE = Path(__file__).parents[1]
FIRST_ANSWER = """
import sys
from thesaurus_gui import Thesaurus
output, min_count, *paths = sys.argv[1:]
thesaurus = Thesaurus.build(paths, output, sample=not paths, min_count=int(min_count))
assert thesaurus.neighbors("price")
"""


class Run(NamedTuple):
    seconds: float
    gigabytes: float  # The peak of the largest process, mapped files included.
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.gigabytes:.2f} GB"


def run_python(*arguments: object, **variables: str) -> Run:
    """Times a new interpreter from start to end. The peak is never below this process's own."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("OPENBLAS_")}
    environment |= importing(HERE)
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(
        command, env=environment | variables, stdout=subprocess.PIPE, text=True
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(time.perf_counter() - start, peak / 1e9, output)


def checkouts() -> dict[str, Path]:
    """Ours, and the one that THESAURUS_BEFORE names, if any. They are timed turn about."""
    other = os.environ.get("THESAURUS_BEFORE")
    return {"ours": HERE} | ({"before": Path(other).absolute()} if other else {})


def importing(checkout: Path) -> dict[str, str]:
    """Packages that only the other checkout needs may be on PYTHONPATH."""
    paths = filter(None, [str(checkout), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(paths)}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(what: str, figure: object) -> None:
    print(f"  {what:<58} {figure}", flush=True)


def disk_gigabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e9


class Bench:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.data, self.scratch, self.gold = data, scratch, data / "gold"

    def corpus(self, name: str) -> Path:
        if not (self.scratch / name).exists():
            with tarfile.open(self.data / "corpora" / f"{name}.tar.xz") as archive:
                archive.extractall(self.scratch, filter="data")
        return self.scratch / name

    def folder(self, name: str) -> Path:
        return self.scratch / f"{name}.thesaurus"

    def first_answer(self, name: str, *paths: Path, min_count: int = 10, **variables: str) -> Run:
        """From raw text, or the sample, to a word's neighbours under the defaults."""
        shutil.rmtree(self.folder(name), ignore_errors=True)
        return run_python(
            "-P", "-c", FIRST_ANSWER, self.folder(name), min_count, *paths, **variables
        )

    def thesaurus(self, name: str) -> Thesaurus:
        if not self.folder(name).exists():
            self.first_answer(name, self.corpus(name))
        return Thesaurus.open(self.folder(name))

    def built_by(self, checkout: str, *corpora: str) -> Path:
        """Other code may not read our format, so each checkout builds a thesaurus of its own."""
        if not (folder := self.folder(name := "-".join((checkout, *corpora)))).exists():
            self.first_answer(name, *map(self.corpus, corpora), **importing(checkouts()[checkout]))
        return folder

    @cached_property
    def lemma_file(self) -> Path:
        """wikipedia-1 as gensim likes it best: our lemmas, a sentence a line."""
        self.thesaurus("wikipedia-1")
        path = self.scratch / "lemmas.txt"
        run_python("-m", "benchmarks.word2vec", "lemmas", self.folder("wikipedia-1"), path)
        return path
