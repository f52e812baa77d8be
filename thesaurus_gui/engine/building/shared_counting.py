"""Has a cluster's workers count the default table, each a stretch of the corpus at a time."""

import shutil
from collections.abc import Callable
from concurrent.futures import Executor, Future
from pathlib import Path

from ..base.progress import Progress, part_of, silent
from ..contexts.counting import STAGE, add_tables, count_stretch, stretches_of
from ..contexts.types import Contexts
from ..model.model import Model
from ..store.manifest import Manifest

# A stretch should be long enough to be worth opening the thesaurus for, yet all workers need some.
SHORTEST_STRETCH, ENOUGH_STRETCHES = 2**22, 16

Wait = Callable[[list[Future[None]], str, Progress], None]


def count_on(pool: Executor, model: Model, wait_for: Wait, progress: Progress) -> None:
    """Puts the table into the model's cache. The parts pass through the generation's folder."""
    work, corpus = model.generation / "work", model.corpus
    fewest = min(2 + corpus.size // SHORTEST_STRETCH, ENOUGH_STRETCHES)

    def make(folder: Path, progress: Progress) -> None:
        work.mkdir(exist_ok=True)
        stretches = stretches_of(corpus, model.counter(Contexts()), model.memory, fewest)
        parts = [work / f"part-{number}" for number in range(len(stretches))]
        futures = [
            pool.submit(_count, model.folder, model.manifest, stretch, part)
            for stretch, part in zip(stretches, parts, strict=True)
        ]
        wait_for(futures, STAGE, part_of(progress, 0, 0.6))
        add_tables(parts, part_of(progress, 0.6, 1), folder)
        shutil.rmtree(work, ignore_errors=True)

    model.statistics(Contexts(), progress, make)


def _count(thesaurus: Path, manifest: Manifest, stretch: tuple[int, int], folder: Path) -> None:
    model = Model(thesaurus, manifest)
    count_stretch(model.counter(Contexts()), model.corpus, *stretch, silent, folder)
