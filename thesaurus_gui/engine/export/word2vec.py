"""word2vec's text format."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from ..base.whole_files import whole_text
from ..words.word import Word
from .job import ExportJob
from .text import plain
from .vectors import as_lines, dense_vectors


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        words, vectors = dense_vectors(job)
        file.write("{} {}\n".format(*vectors.shape))
        lines = as_lines(vectors, " ", job.progress)
        file.writelines(
            f"{label} {line}" for label, line in zip(_labels(words), lines, strict=True)
        )


def _labels(words: Iterable[Word]) -> Iterator[str]:
    """A unique label for each word: "boost" for its commonest reading, "boost/n" for another."""
    taken = set()
    for word in words:
        bare = "_".join(plain(word.word).split())
        keyed = f"{bare}/{word.pos}"
        labels = chain([bare, keyed], map(f"{keyed}/".__add__, map(str, count(2))))
        label = next(each for each in labels if each not in taken)
        taken.add(label)
        yield label
