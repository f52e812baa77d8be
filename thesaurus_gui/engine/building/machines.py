"""What a build may use: workers, memory, and the shard size that follows from them."""

from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass

from ..base.errors import ThesaurusError
from ..base.prepared import is_marked
from ..base.threads import CORES
from ..settings.building import Settings
from . import workers
from .first_use import BUILD_COMPILED

SMALLEST_SHARD, LARGEST_SHARD = 2**20, 2**24  # characters
SPACY_SHARD = 2**17  # spaCy is far slower, so smaller shards keep the progress bar moving.
# Finding lemmas is divided among workers, in shares of at least this many word types. There are
# few shares, because each of those workers has to hold all the types in memory.
SMALLEST_SHARE, MOST_SHARES = 10_000, 4
SHARD_MEMORY = 32  # bytes that analysing one character takes


@dataclass(frozen=True)
class Machines:
    """What a build may use. It never changes the result."""

    jobs: int | None
    scheduler: str | None
    memory: int

    def __post_init__(self) -> None:
        if (self.jobs is not None and self.jobs < 1) or self.memory < 1:
            raise ThesaurusError("The number of jobs and the memory budget must be 1 or more.")

    def executor(self, size: int) -> AbstractContextManager[Executor]:
        if self.scheduler:
            return workers.cluster(self.scheduler)
        # For a small text, starting processes would take longer than the work.
        is_quick = size < SMALLEST_SHARD and is_marked(BUILD_COMPILED)
        jobs = self.jobs or (1 if is_quick else CORES)
        return workers.processes(jobs) if jobs > 1 else workers.one_thread()

    def shard_size(self, size: int, settings: Settings) -> int:
        """Characters per shard: about four shards for each worker, if memory allows."""
        even = max(size // (4 * (self.jobs or CORES)), SMALLEST_SHARD)
        largest = SPACY_SHARD if settings.spacy_pipeline else LARGEST_SHARD
        return min(even, largest, self.memory // SHARD_MEMORY)

    def shares(self, types: int) -> int:
        """Among how many workers the types are divided, to be given their lemmas."""
        return min(1 + types // SMALLEST_SHARE, self.jobs or CORES, MOST_SHARES)
