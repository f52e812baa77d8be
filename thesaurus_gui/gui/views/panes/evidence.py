"""Why, Sketch, Difference and Senses: groups of contexts that lead to their sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from .... import DifferenceRelation, Explanation, Sense, Word, parse_measure
from ...models.evidence import (
    CONTEXTS_AT_FIRST,
    DIFFERENCES,
    More,
    Pair,
    difference_groups,
    only_one_groups,
    sense_groups,
    sketch_groups,
    why_groups,
)
from ...models.session import Evidence
from ...models.tables import Node
from ...models.tasks import Channel, Pace
from ...models.wording import about_word, counted
from ...models.workspace import Workspace
from ..item_views import Tree
from .pane import Pane

_OPEN_GROUPS = 6
_CONTEXTS_IN_FULL = 200


class EvidencePane(Pane):
    def __init__(self, workspace: Workspace, titles: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__(workspace)
        self.tree = Tree(workspace, self.title, titles, widths)
        self.tree.picked.connect(self._pick)
        self.tree.chosen.connect(self._choose)
        self.tree.clicked.connect(self._click)
        self.set_body(self.tree)
        self.in_full: set[str] = set()  # The groups that the user asked to see whole.

    def fill(self, groups: list[Node], if_empty: str, titles: Sequence[str] = ()) -> None:
        tree, source = self.tree, self.tree.source
        opened = [row for row in range(len(source.rows)) if tree.isExpanded(source.index(row, 0))]
        current, scrolled = tree.currentIndex(), tree.verticalScrollBar().value()
        group, row = current.parent().row(), current.row()
        source.set_rows(groups, titles)
        tree.open_groups(opened if self.in_full else range(min(len(groups), _OPEN_GROUPS)))
        if self.in_full:
            tree.setCurrentIndex(source.index(row, 0, source.index(group, 0)))
            tree.verticalScrollBar().setValue(scrolled)
        if not groups:
            self.say(if_empty)

    def _pick(self, item: object) -> None:
        if isinstance(item, Word):
            self.columns.select(item)
        elif isinstance(item, Evidence):
            column = self.tree.currentIndex().column()
            is_one_count = len(item.words) == 2 and column in (1, 2)
            self.session.show_examples(
                replace(item, words=(item.words[column - 1],)) if is_one_count else item
            )

    def _choose(self, item: object) -> None:
        if isinstance(item, Word):
            self.session.search(item)
        elif isinstance(item, More):
            self.in_full.add(item.group)
            self.list_more()
        else:
            self._pick(item)

    def _click(self) -> None:
        if isinstance(self.tree.current, More):
            self._choose(self.tree.current)

    def list_more(self) -> None:
        """For a pane that shows only the start of each group at first."""


class WhyPane(EvidencePane):
    title, pace = "Why", Pace.URGENT

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, ("Shared context", "", "", "Share"), (0, 12, 12, 8))
        self._differences = Channel(workspace.runner, bool, Pace.PATIENT)
        self.watch(self.columns.selected)
        self.session.word_changed.connect(self.channel.drop)

    def refresh(self) -> None:
        self._differences.drop()
        self.in_full = set()
        if pair := self.need_pair():
            self._explain(pair, CONTEXTS_AT_FIRST)

    def _explain(self, pair: Pair, k: int) -> None:
        explain = partial(self.session.thesaurus.explain, *pair, *self.columns.method(), k)
        self.ask(explain, partial(self._show, pair))

    def _show(self, pair: Pair, explanation: Explanation) -> None:
        measure, contexts = self.columns.method()
        first, second = (word.display for word in pair)
        self.heading.setText(f"{first} and {second}")
        self.caption.setText(f"{parse_measure(measure).title} {explanation.score:.3g}")
        groups = why_groups(explanation, pair, contexts, self.in_full)
        self.fill(groups, "They share no context.", ("Shared context", first, second, "Share"))
        thesaurus = self.session.thesaurus
        self._differences.ask(
            lambda: only_one_groups(thesaurus.difference(*pair, contexts, 3), pair, contexts),
            self._append,
        )

    def _append(self, groups: list[Node]) -> None:
        first = len(self.tree.source.rows)
        self.tree.source.append(groups)
        self.tree.open_groups(range(first, first + len(groups)))

    def list_more(self) -> None:
        if pair := self.need_pair():
            self._explain(pair, _CONTEXTS_IN_FULL)


class SketchPane(EvidencePane):
    title = "Sketch"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, ("Context", "Uses", "Documents", "Strength"), (0, 8, 12, 12))
        self.watch(self.session.word_changed)

    def refresh(self) -> None:
        if word := self.need_headword():
            thesaurus = self.session.thesaurus
            self.heading.setText(word.display)
            self.caption.setText(about_word(word))
            self.ask(
                lambda: sketch_groups(thesaurus.sketch(word), word),
                lambda groups: self.fill(groups, "This word has no contexts."),
            )


class DifferencePane(EvidencePane):
    title = "Difference"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, ("Context", "", ""), (0, 16, 16))
        self.watch(self.columns.selected)

    def refresh(self) -> None:
        if pair := self.need_pair():
            difference = partial(self.session.thesaurus.difference, *pair, k=DIFFERENCES)
            self.ask(difference, partial(self._show, pair))

    def _show(self, pair: Pair, relations: list[DifferenceRelation]) -> None:
        first, second = (word.display for word in pair)
        self.heading.setText(f"{first} or {second}")
        self.caption.setText("what one does, and what both do")
        groups = difference_groups(relations, pair)
        self.fill(groups, "Neither has a context.", ("Context", first, second))


class SensesPane(EvidencePane):
    title = "Senses"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, ("Sense", "Kind"), (0, 20))
        self.tree.setHeaderHidden(True)
        self._senses: list[Sense] = []
        self.watch(self.columns.listed)

    def refresh(self) -> None:
        if not (word := self.need_headword()):
            return
        if self.columns.is_ready:
            senses = partial(self.session.thesaurus.senses, word, *self.columns.method())
            self.ask(senses, partial(self._show, word))
        else:
            self.say(self.columns.active.message)

    def _show(self, word: Word, senses: list[Sense]) -> None:
        self.heading.setText(word.display)
        self.caption.setText(f"{counted(len(senses), 'sense')} found among its neighbours")
        self._senses, self.in_full = senses, set()
        self.list_more()

    def list_more(self) -> None:
        if word := self.session.headword:
            groups = sense_groups(self._senses, word, self.in_full)
            self.fill(groups, "It has too few neighbours to group.")
