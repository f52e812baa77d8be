"""The groups of a word's lines that become the senses of its draft."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..concordance.surroundings import evenly_spread
from ..judgements.entries.drafts import without_untouched
from ..judgements.entries.entry import Entry, LineTag
from ..judgements.matching.tagged_lines import TaggedLines
from ..model.model import Model
from ..neural.models import LoadedModels
from ..senses.sorted_lines import SortedLines
from ..senses.sorting import sort_lines
from ..words.word import WordSense

Located = Sequence[tuple[int | None, LineTag]]

UNNAMED = ""
SURE_SHARE, FEWEST_SURE = 0.6, 8  # Of a group's lines.
FIRST_TAGS, ADDED_TAGS, ROUNDS = 7, 2, 4  # for each sense


def sure_lines(group: WordSense) -> np.ndarray:
    """The places in the group of its surer lines, the surest first."""
    order = np.argsort(-np.array(group.confidences), kind="stable")
    return order[: max(round(SURE_SHARE * len(order)), FEWEST_SURE)]


def joined(first: WordSense, second: WordSense) -> WordSense:
    pairs = (zip(each.positions, each.confidences, strict=True) for each in (first, second))
    return _with_lines(first, first.sense, [line for each in pairs for line in each])


def _with_lines(word: WordSense, sense: str, lines: list[tuple[int, float]]) -> WordSense:
    positions, confidences = zip(*sorted(lines), strict=True)
    return replace(
        word, sense=sense, count=len(lines), positions=positions, confidences=confidences
    )


def groups_of(lines: SortedLines) -> list[WordSense]:
    return [lines.as_word(each.sense) for each in lines.senses if each.count]


class LineGroups:
    """Sorts the lines of one entry's headword."""

    def __init__(
        self, model: Model, unit: int, models: LoadedModels | None, entry: Entry, tags: Located
    ) -> None:
        self._model, self._unit, self._models, self._entry = model, unit, models, entry
        self._tags = [(at, tag) for at, tag in tags if at is not None]
        self._own = {at: tag for at, tag in self._tags if not tag.is_drafted}
        self.has_tags = bool(self._tags)

    def _sorted(
        self, senses: Sequence[str] = (), tags: Located = (), count: int | None = None
    ) -> SortedLines:
        return sort_lines(self._model, self._unit, self._models, senses, tags, count)

    def tagged(self) -> list[WordSense]:
        """The entry's own senses that have lines."""
        lines = self._sorted(self._entry.senses, self._tags)
        senses = {tag.sense for _, tag in self._tags}
        # With one sense to choose from, every line is guessed to have it.
        if len(senses) == 1 and len(self._own) == len(self._tags):
            return [lines.as_word(senses.pop(), tagged_only=True)]
        return groups_of(lines)

    def as_found(self, count: int | None) -> list[WordSense]:
        return groups_of(self._sorted(count=count))

    def found(self, count: int | None) -> list[WordSense]:
        """They are unnamed, but that a sense which the user has worked on takes its own group."""
        groups, kept = self.as_found(count), without_untouched(self._entry).senses
        held = [each for each in self.tagged() if each.sense in kept] if self.has_tags else []
        number_at = {at: n for n, group in enumerate(groups) for at in group.positions}
        sense_at = {at: each.sense for each in held for at in each.positions}
        owners: dict[int, list[str]] = {}
        for each in sorted(held, key=lambda each: -each.count):
            numbers = Counter(number_at[at] for at in each.positions if at in number_at)
            for number, _ in numbers.most_common(1):
                owners.setdefault(number, []).append(each.sense)
        shared_out = []
        for number, group in enumerate(groups):
            names, lines = owners.get(number, [UNNAMED]), dict[str, list[tuple[int, float]]]()
            for at, confidence in zip(group.positions, group.confidences, strict=True):
                name = sense_at[at] if sense_at.get(at) in names else names[0]
                if at not in self._own or self._own[at].sense == name:
                    lines.setdefault(name, []).append((at, confidence))
            shared_out += [_with_lines(group, *each) for each in lines.items()]
        return sorted(shared_out, key=lambda each: -each.count)

    def typical_tags(self, groups: Sequence[WordSense]) -> list[LineTag]:
        """Few tags that sort the lines into these groups again.

        They begin with a spread of each group's sure lines. Then the surest that stray are added.
        """
        lines, names = TaggedLines(self._model.corpus, self._unit), [each.sense for each in groups]
        own = [(at, tag) for at, tag in self._own.items() if tag.sense in names]
        drafted: dict[int, LineTag] = {}
        surest = [np.array(e.positions)[np.argsort(e.confidences)[::-1]].tolist() for e in groups]

        def add(sense: str, positions: list[int], most: int) -> None:
            free = [at for at in positions if at not in self._own and at not in drafted]
            for place in evenly_spread(len(free), most).tolist():
                drafted[free[place]] = lines.tag(free[place], sense, is_drafted=True)

        for group, positions in zip(groups, surest, strict=True):
            add(group.sense, positions[: len(sure_lines(group))], FIRST_TAGS)
        for _ in range(ROUNDS if len(groups) > 1 else 0):
            again = self._sorted(names, [*own, *drafted.items()])
            sense_at = {each.position: each.sense for each in again.lines}
            for sense, positions in zip(names, surest, strict=True):
                strayed = [at for at in positions if sense_at.get(at, sense) != sense]
                add(sense, strayed, ADDED_TAGS)
        return sorted(drafted.values(), key=lambda tag: names.index(tag.sense))
