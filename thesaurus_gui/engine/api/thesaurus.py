"""The one object that the window, the command line and other programs use."""

from collections.abc import Iterable
from typing import Any, Self

from ..base.paths import PathLike, as_path, as_paths, settled
from ..base.progress import Progress, silent
from ..building.driver import build
from ..building.machines import Machines
from ..building.plan import Plan
from ..contexts.types import Contexts
from ..model.model import DEFAULT_MEMORY, Model
from ..similarity.ranking import checked_limit
from ..store.manifest import Import, Manifest
from ..writing.expansion import CLOSENESS_SHARE, Expansion, expand
from .evaluator import Evaluator
from .explorer import Explorer
from .workbench import Workbench


class Thesaurus(Evaluator, Explorer, Workbench):
    """A word is a `Word`, or what a person types: "Shipments", "interest rate", "boost/v".

    Queries may come from several threads. With `k=0` a query lists everything.
    """

    @classmethod
    def open(
        cls, path: PathLike, *, memory: int = DEFAULT_MEMORY, cache_cap: int | None = None
    ) -> Self:
        """`memory` bounds the work on an index, `cache_cap` the tables kept on disk, in bytes."""
        folder = as_path(path).absolute()
        return cls(Model(folder, Manifest.read(folder), memory, cache_cap))

    @classmethod
    def build(
        cls,
        paths: PathLike | Iterable[PathLike],
        output: PathLike,
        *,
        sample: bool = False,
        add: bool = False,
        refresh: bool = False,
        jobs: int | None = None,
        scheduler: str | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Progress = silent,
        **options: Any,
    ) -> Self:
        """`options` are the fields of `Settings` and `ReadOptions`.

        `add` keeps the documents of the thesaurus at `output`, and `refresh` reads its sources
        again. Both keep its settings, except for those given here.
        """
        folder = as_path(output).absolute()
        named = Import(tuple(str(settled(path)) for path in as_paths(paths)), sample)
        machines = Machines(jobs, scheduler, memory)
        progress("Finding files", 0)
        build(folder, Plan(folder, named, options, add, refresh), machines, progress)
        return cls.open(folder, memory=memory)

    def expand(
        self,
        query: str,
        k: int = 2,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> Expansion:
        """Gives each word up to k alternatives: its judged synonyms, then its close neighbours."""

        def alternatives(text: str) -> list[str] | None:
            if not (readings := self.readings(text)):
                return None
            word = readings[0]
            judged = self.judgements.entry(word).judgements
            unwanted = {each.word for each in judged} | {
                w.word for w in [word, *self.opposites(word)]
            }
            found = [
                n
                for n in self.neighbors(word, measure, contexts, k and k + len(unwanted))
                if n.word not in unwanted
            ]
            close = [
                n.display for n in found if n.closeness >= CLOSENESS_SHARE * found[0].closeness
            ]
            synonyms = [each.display for each in judged if each.verdict == "synonym"]
            return list(dict.fromkeys(synonyms + close))[: checked_limit(k)]

        return expand(query, alternatives)
