"""Why and Difference: groups of contexts that lead to their sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from .... import DifferenceRelation, Explanation, SharedRelation, Word, parse_measure
from ...base.commands import Commands
from ...base.evidence import DIFFERENCES, Evidence, Pair, difference_groups
from ...base.tables import Node
from ...base.tasks import Channel, Pace
from ...base.wording import subject_name
from ...shell.pane import Pane
from ...shell.state.preferences import Preferences
from ...shell.state.session import Session
from ...widgets.controls import toggle
from ...widgets.item_views import TreeView
from ..models.evidence_rows import (
    COLLOCATES_AT_FIRST,
    CONTEXTS_AT_FIRST,
    More,
    collocate_groups,
    only_one_groups,
    relation_groups,
)

_OPEN_GROUPS = 6
_FIRST_STEP, _FURTHER = 24, 4  # A click on a fold lists so many rows, and then this times as many.
_CANDIDATES = 40  # for what only one word has, from each relation


class EvidencePane(Pane):
    def __init__(
        self, session: Session, commands: Commands, titles: Sequence[str], widths: Sequence[int]
    ) -> None:
        super().__init__(session)
        self.commands = commands
        self.tree = TreeView(session, self.title, titles, widths)
        self.tree.picked.connect(self._pick)
        self.tree.chosen.connect(self._choose)
        self.tree.clicked.connect(self._click)
        self.tree.count_clicked.connect(commands.open_lines)
        self.set_body(self.tree)
        self.in_full: set[str] = set()  # The groups that the user asked to see whole.

    def fill(
        self,
        groups: list[Node],
        if_empty: str,
        titles: Sequence[str] = (),
        at_first: int = _OPEN_GROUPS,
    ) -> None:
        tree, source = self.tree, self.tree.source
        opened = [g.cells[0] for g in source.rows if tree.isExpanded(source.index(g.row, 0))]
        current, scrolled = tree.currentIndex(), tree.verticalScrollBar().value()
        group, row = current.parent().row(), current.row()
        source.set_rows(groups, titles)
        if self.in_full:
            tree.open_groups([each.row for each in groups if each.cells[0] in opened])
            tree.setCurrentIndex(source.index(row, 0, source.index(group, 0)))
            tree.verticalScrollBar().setValue(scrolled)
        else:
            tree.open_groups(range(min(len(groups), at_first)))
        if not groups:
            self.say(if_empty)

    def _pick(self, item: object) -> None:
        if isinstance(item, Word):
            self.selection.pick(item)
        elif isinstance(item, Evidence):
            column = self.tree.currentIndex().column()
            is_one_count = len(item.words) == 2 and column in (1, 2)
            self.selection.show_examples(
                replace(item, words=(item.words[column - 1],)) if is_one_count else item
            )

    def _choose(self, item: object) -> None:
        if isinstance(item, Word):
            self.session.search(item)
        elif isinstance(item, More):
            self.unfold(item)
        elif isinstance(item, Evidence):
            self._pick(item)
            self.commands.open_lines(takes_keyboard=True)

    def _click(self) -> None:
        if isinstance(self.tree.current, More):
            self._choose(self.tree.current)

    def unfold(self, more: More) -> None:
        """For a pane that shows only the start of each group at first."""


class PairPane(EvidencePane):
    conjunction = "and"

    def need_pair(self) -> Pair | None:
        """The word and the selected neighbour. If either is missing, the pane says so."""
        word, neighbor = self.need_headword(), self.selection.neighbor
        if word and not neighbor:
            self.say("Select a neighbour to set it beside the word.")
        return (word, neighbor) if word and neighbor else None

    def name_pair(self) -> None:
        word, neighbor = self.session.subject, self.selection.neighbor
        names = [subject_name(word), neighbor.display] if word and neighbor else [self.title]
        self.heading.setText(f" {self.conjunction} ".join(names))

    def say(self, message: str) -> None:
        """A message is about the selected pair, and not the one that was last explained."""
        super().say(message)
        self.name_pair()


class WhyPane(PairPane):
    identifier, title, keys = "why", "Why", "Ctrl+2"
    pace = Pace.URGENT

    def __init__(self, session: Session, commands: Commands, preferences: Preferences) -> None:
        super().__init__(session, commands, ("Shared context", "", "", "Share"), (0, 9, 10, 8))
        self._differences = Channel(session.runner, bool, Pace.PATIENT)
        self._unfolded: dict[str, int] = {}
        self.by_word = toggle(
            "By word", self.invalidate, "List each shared word once, with all its relations"
        )
        self.by_word.setChecked(preferences.get("why by word", False))
        self.by_word.toggled.connect(partial(preferences.set, "why by word"))
        self.bar.addWidget(self.by_word)
        self.watch(self.selection.neighbor_changed)
        self.session.word_changed.connect(self.channel.drop)

    def refresh(self) -> None:
        self.in_full, self._unfolded = set(), {}
        self._explain()

    def unfold(self, more: More) -> None:
        self.in_full.add(more.group)
        self._unfolded[more.group] = _FURTHER * self._unfolded.get(more.group, 0) or _FIRST_STEP
        self._explain()

    def _explain(self) -> None:
        self._differences.drop()
        if not (pair := self.need_pair()):
            return
        part, method, unfolded = self.session.part, self.selection.method, dict(self._unfolded)
        uses = Evidence(pair, contexts=method.contexts, language=part.settings.language)
        by_word = self.by_word.isChecked()

        def shared() -> tuple[Explanation, list[Node]]:
            explain = partial(part.explain, *pair, *method)
            brief = explain(COLLOCATES_AT_FIRST if by_word else CONTEXTS_AT_FIRST)
            arrange = collocate_groups if by_word else relation_groups
            groups = arrange(brief, explain(0) if unfolded else brief, uses, unfolded)
            # After unfolding, all is refilled at once, so that the user keeps their place.
            return brief, groups + (unshared(brief) if unfolded else [])

        def unshared(brief: Explanation) -> list[Node]:
            views: Sequence[Explanation | SharedRelation] = [brief] if by_word else brief.relations
            named = {row.context for each in views for row in each.leading}
            relations = part.difference(*pair, method.contexts, 0 if unfolded else _CANDIDATES)
            return only_one_groups(relations, named, uses, unfolded)

        def show(answer: tuple[Explanation, list[Node]]) -> None:
            brief, groups = answer
            # A relation stays closed if all of it is folded.
            telling = 0 if by_word else sum(bool(each.leading) for each in brief.relations)
            self._show(pair, brief.score, groups, min(telling, _OPEN_GROUPS))
            if not unfolded:
                self._differences.ask(partial(unshared, brief), self._append)

        self.ask(shared, show)

    def _show(self, pair: Pair, score: float, groups: list[Node], opened: int) -> None:
        first, second = (word.display for word in pair)
        self.name_pair()
        self.caption.setText(f"{parse_measure(self.selection.method.measure).title} {score:.3g}")
        titles = "Shared context", first, second, "Share"
        self.fill(groups, "They share no context.", titles, opened)
        self.tree.size_columns((0, *(min(max(len(w) + 3, 9), 14) for w in (first, second)), 8))

    def _append(self, groups: list[Node]) -> None:
        first = len(self.tree.source.rows)
        self.tree.source.append(groups)
        self.tree.open_groups(range(first, first + len(groups)))


class DifferencePane(PairPane):
    identifier, title, keys = "difference", "Difference", "Ctrl+5"
    conjunction = "or"

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands, ("Context", "", ""), (0, 16, 16))
        self.watch(self.selection.neighbor_changed)

    def refresh(self) -> None:
        if pair := self.need_pair():
            difference = partial(self.session.part.difference, *pair, k=DIFFERENCES)
            self.ask(difference, partial(self._show, pair))

    def _show(self, pair: Pair, relations: list[DifferenceRelation]) -> None:
        first, second = (word.display for word in pair)
        self.name_pair()
        self.caption.setText("what one does, and what both do")
        groups = difference_groups(relations, pair, "combined", self.session.part.settings.language)
        self.fill(groups, "Neither has a context.", ("Context", first, second))
