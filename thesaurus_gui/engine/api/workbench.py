"""A lexicographer's judgements, and exports."""

from functools import cached_property

from ..base.paths import PathLike, as_path
from ..base.progress import Progress, silent
from ..contexts.types import Contexts
from ..export.source import Source
from ..judgements import Judgements
from ..similarity.measures import parse_measure
from .queries import Queries


class Workbench(Queries):
    @cached_property
    def judgements(self) -> Judgements:
        return Judgements(self.path, self._model.lookup)

    def export(
        self,
        path: PathLike,
        format: str,
        k: int = 20,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        accepted_only: bool = False,
        exact: bool = False,
        progress: Progress = silent,
    ) -> None:
        """Writes every headword's k neighbours, less the rejected and with all the accepted."""
        entries = {entry.key: entry for entry in self.judgements.entries()}
        options = k, parse_measure(measure), contexts, accepted_only, exact, progress
        Source(self._model, entries, format, *options).write(as_path(path))
