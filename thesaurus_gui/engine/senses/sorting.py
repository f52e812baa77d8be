"""Sorts a word's lines into the senses of its entry, or into found ones."""

from collections.abc import Sequence

from ..concordance.line_ids import use_id
from ..judgements.entries.entry import LineTag
from ..model.model import Model
from ..neural.models import LoadedModels
from .sorted_lines import SortedLine, SortedLines, SortedSense

SAMPLE = 1_000


def sort_lines(
    model: Model,
    word: int,
    models: LoadedModels | None,
    senses: Sequence[str] = (),
    tags: Sequence[tuple[int | None, LineTag]] = (),
    count: int | None = None,
    sample: int = SAMPLE,
) -> SortedLines:
    """`senses` are the entry's, and each of its `tags` comes with its position, if it has one."""
    own = {at: tag.sense for at, tag in tags if at is not None and not tag.is_drafted}
    names = [*senses] if own else ["1"]
    positions = model.corpus.positions_of(word)[: sample or None].tolist()
    lines = tuple(
        SortedLine(use_id(model.corpus, at), own.get(at, names[0]), 1.0, at in own, at)
        for at in positions
    )
    counts = [sum(each.sense == name for each in lines) for name in names]
    found = tuple(
        SortedSense(name, n, [*own.values()].count(name), n / len(lines), n)
        for name, n in zip(names, counts, strict=True)
    )
    return SortedLines(model.lookup.word(word), found, lines, not own, False)
