"""Runs a test for every combination of the chosen measures and context types."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from ..base.progress import Progress, part_of
from ..contexts.types import Contexts
from ..model.model import Model
from ..similarity.measures import parse_measure
from .gold import Ratings, read_gold
from .pseudo_words import PseudoWordTest
from .scores import Evaluation, list_figures, rating_figures


def _slices(progress: Progress, count: int) -> Iterator[Progress]:
    """A progress callback for each of `count` equal parts of the work."""
    return (part_of(progress, done / count, (done + 1) / count) for done in range(count))


def _checked(model: Model, contexts: Sequence[str | Contexts]) -> list[Contexts]:
    """Refuses a wrong name before the long work starts."""
    types = [Contexts(each) if isinstance(each, str) else each for each in contexts]
    for each in types:
        model.counter(each)
    return types


def evaluate_on_gold(
    model: Model,
    paths: Sequence[Path],
    measures: Sequence[str],
    contexts: Sequence[str | Contexts],
    progress: Progress,
) -> list[Evaluation]:
    files = [read_gold(path, model.manifest.settings.language) for path in paths]
    runs = list(product(files, _checked(model, contexts), map(parse_measure, measures)))
    rows = []
    for (file, chosen, measure), part in zip(runs, _slices(progress, len(runs)), strict=True):
        space = model.space(measure, chosen, part_of(part, 0, 0.3))
        scoring = part_of(part, 0.3, 1)
        if isinstance(file, Ratings):
            figures = rating_figures(model.lookup, space, file, scoring)
        else:
            figures = list_figures(model.lookup, space, file, scoring)
        rows.append(Evaluation(file.name, measure.name, chosen.name, figures))
    return rows


def evaluate_on_pseudo_words(
    model: Model, measures: Sequence[str], contexts: Sequence[str | Contexts], progress: Progress
) -> list[Evaluation]:
    parsed, types = [*map(parse_measure, measures)], _checked(model, contexts)
    parts, rows = _slices(progress, len(parsed) * len(types)), []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        test = PseudoWordTest(model, Path(scratch))
        for chosen in types:
            statistics = test.statistics(chosen)
            for measure in parsed:
                figures = test.figures(statistics, measure, next(parts))
                rows.append(Evaluation("pseudo-words", measure.name, chosen.name, figures))
    return rows
