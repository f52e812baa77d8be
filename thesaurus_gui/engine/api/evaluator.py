"""Evidence for choosing a measure and a context type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from ..base.paths import PathLike, as_paths
from ..base.progress import Progress, part_of, silent
from ..contexts.types import Contexts
from ..evaluation.gold import Ratings, read_gold
from ..evaluation.pseudo_words import PseudoWordTest
from ..evaluation.scores import Evaluation, list_figures, rating_figures
from ..similarity.measures import parse_measure
from .queries import Queries

PSEUDO_WORD_MEASURES = ("avg-kl", "l1", "kl", "confusion")


def _slices(progress: Progress, count: int) -> Iterator[Progress]:
    return (part_of(progress, done / count, (done + 1) / count) for done in range(count))


class Evaluator(Queries):
    def evaluate(
        self,
        gold: PathLike | Iterable[PathLike],
        measures: Sequence[str] = ("recommended",),
        contexts: Sequence[str | Contexts] = ("combined",),
        progress: Progress = silent,
    ) -> list[Evaluation]:
        """A row per gold file, context type and measure."""
        files = list(map(read_gold, as_paths(gold)))
        runs = list(product(files, self._checked(contexts), map(parse_measure, measures)))
        rows = []
        for (file, chosen, measure), part in zip(runs, _slices(progress, len(runs)), strict=True):
            space = self._model.space(measure, chosen, part_of(part, 0, 0.3))
            scoring = part_of(part, 0.3, 1)
            if isinstance(file, Ratings):
                figures = rating_figures(self._model, space, file, scoring)
            else:
                figures = list_figures(self._model, space, file, scoring)
            rows.append(Evaluation(file.name, measure.name, chosen.name, figures))
        return rows

    def pseudo_words(
        self,
        measures: Sequence[str] = PSEUDO_WORD_MEASURES,
        contexts: Sequence[str | Contexts] = ("combined",),
        progress: Progress = silent,
    ) -> list[Evaluation]:
        """A row per context type and measure. Chance has an error of 0.5."""
        parsed, types = [*map(parse_measure, measures)], self._checked(contexts)
        parts, rows = _slices(progress, len(parsed) * len(types)), []
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            test = PseudoWordTest(self._model, Path(scratch))
            for chosen in types:
                statistics = test.statistics(chosen)
                for measure in parsed:
                    figures = test.figures(statistics, measure, next(parts))
                    rows.append(Evaluation("pseudo-words", measure.name, chosen.name, figures))
        return rows

    def _checked(self, contexts: Sequence[str | Contexts]) -> list[Contexts]:
        """So that a wrong name is refused before the long work, not in it."""
        types = [Contexts(each) if isinstance(each, str) else each for each in contexts]
        for each in types:
            self._model.scheme(each)
        return types
