"""A few drafted tags from which the sorter finds some groups of lines again."""

from collections.abc import Sequence

import numpy as np

from ..concordance.surroundings import evenly_spread
from ..judgements.entries.entry import LineTag
from ..judgements.entries.text import sense_name
from ..judgements.matching.tagged_lines import TaggedLines
from ..model.model import Model
from ..neural.models import LoadedModels
from ..senses.sorting import sort_lines
from ..words.word import WordSense
from .groups import Located, sure_lines

FIRST_TAGS, ADDED_TAGS, ROUNDS = 7, 2, 4  # for each sense


def typical_tags(
    model: Model, models: LoadedModels | None, groups: Sequence[WordSense], held: Located
) -> list[LineTag]:
    """They begin with a spread of each group's sure lines. Then some that stray are added.

    `held` are the entry's tags. The user's own among them stay as they are.
    """
    unit, names = model.lookup.any_word(groups[0]), [sense_name(each.sense) for each in groups]
    own = {at: tag for at, tag in held if at is not None and not tag.is_drafted}
    teaching = [(at, tag) for at, tag in own.items() if tag.sense in names]
    lines, drafted = TaggedLines(model.corpus, unit), dict[int, LineTag]()
    surest = [np.array(e.positions)[np.argsort(e.confidences)[::-1]].tolist() for e in groups]

    def add(sense: str, positions: list[int], most: int) -> None:
        free = [at for at in positions if at not in own and at not in drafted]
        for place in evenly_spread(len(free), most).tolist():
            drafted[free[place]] = lines.tag(free[place], sense, is_drafted=True)

    for sense, group, positions in zip(names, groups, surest, strict=True):
        add(sense, positions[: len(sure_lines(group))], FIRST_TAGS)
    for _ in range(ROUNDS if len(groups) > 1 else 0):
        again = sort_lines(model, unit, models, names, [*teaching, *drafted.items()])
        sense_at = {each.position: each.sense for each in again.lines}
        for sense, positions in zip(names, surest, strict=True):
            add(sense, [at for at in positions if sense_at.get(at, sense) != sense], ADDED_TAGS)
    return sorted(drafted.values(), key=lambda tag: names.index(tag.sense))
