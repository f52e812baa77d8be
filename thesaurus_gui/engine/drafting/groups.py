"""The groups of a word's lines that become the senses of its draft."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from ..judgements.entries.drafts import without_untouched
from ..judgements.entries.entry import Entry, LineTag
from ..model.model import Model
from ..neural.models import LoadedModels
from ..senses.sorted_lines import SortedLines
from ..senses.sorting import sort_lines
from ..words.word import WordSense

Located = Sequence[tuple[int | None, LineTag]]

UNNAMED = ""
SURE_SHARE, FEWEST_SURE = 0.6, 8  # Of a group's lines.


def sure_lines(group: WordSense) -> np.ndarray:
    """The places in the group of its surer lines, the surest first."""
    order = np.argsort(-np.array(group.confidences), kind="stable")
    return order[: max(round(SURE_SHARE * len(order)), FEWEST_SURE)]


def _with_lines(word: WordSense, sense: str, lines: list[tuple[int, float]]) -> WordSense:
    positions, confidences = zip(*sorted(lines), strict=True)
    return replace(
        word, sense=sense, count=len(lines), positions=positions, confidences=confidences
    )


def joined(first: WordSense, second: WordSense) -> WordSense:
    pairs = (zip(each.positions, each.confidences, strict=True) for each in (first, second))
    return _with_lines(first, first.sense, [*chain(*pairs)])


def _groups_of(lines: SortedLines) -> list[WordSense]:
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
            return [lines.as_word(e.sense, tagged_only=True) for e in lines.senses if e.tagged]
        return _groups_of(lines)

    def found(self, count: int | None) -> list[WordSense]:
        """Commonest first. A sense that the user has worked on names the group with its lines."""
        groups, kept = _groups_of(self._sorted(count=count)), without_untouched(self._entry).senses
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
