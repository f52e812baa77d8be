"""The word, its neighbours and the pinned words in a plane."""

from __future__ import annotations

import re
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMenu

from .... import WEIGHTINGS, Point, Word
from ...base.commands import Commands
from ...base.tasks import Channel, Pace
from ...shell.pane import Pane
from ...shell.pictures import ask_to_save_picture
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from ...widgets.boxes import holding, row
from ...widgets.controls import action, button, field, label, menu_button, named, toggle
from ...widgets.form import TextDialog
from ..models.columns import Columns
from ..models.pins import Pins

if TYPE_CHECKING:
    from .... import Sense

if TYPE_CHECKING:
    from .word_map import WordMap

METHODS = {"PCA": "pca", "MDS": "mds", "t-SNE": "tsne", "Word axes": "axes"}
_MOST_NEIGHBORS = 60
_ZOOM_STEP = 1.3
_OF_EACH_SENSE = 4  # So many words of each sense are added, so that a rare sense shows too.


class MapPane(Pane):
    identifier, title, keys = "map", "Map", "Ctrl+7"
    pace = Pace.URGENT

    def __init__(
        self, session: Session, commands: Commands, columns: Columns, pins: Pins, sorting: Sorting
    ) -> None:
        super().__init__(session)
        self.columns, self._pins, self._sorting = columns, pins, sorting
        # Finding senses can be slow, and urgent work would keep the other panes waiting for it.
        self._finding = Channel(session.runner, self.say, Pace.LONG)
        self.method = named(QComboBox(), "How the map is made")
        self.method.addItems(list(METHODS))
        self.by_sense = toggle("Senses", self.invalidate, "Colour the words by sense")
        if show := commands.atlas_opener:
            tip = "Show this word's place among all the words"
            self.atlas = button(
                "In the atlas", lambda: session.query and show(session.query.word), tip
            )
            self.bar.addWidget(self.atlas)
        self.more = menu_button("⋯", self._fill_menu, "Map options")
        for each in (self.by_sense, self.method, self.more):
            self.bar.addWidget(each)
        self.across, self.up = field("Word across", "rich"), field("Word up", "poor")
        self.weighting = named(QComboBox(), "Counts or weights")
        for name in WEIGHTINGS:
            self.weighting.addItem("counts" if name == "freq" else name, name)
        parts = label("Across"), self.across, label("Up"), self.up, self.weighting
        self._axes = holding(row(*parts, margins=(10, 2, 6, 2)))
        self._axes.hide()
        self.rows.insertWidget(1, self._axes)
        self.watch(self.columns.listed, pins.changed, sorting.count_changed)
        for box in (self.method, self.weighting):
            box.currentIndexChanged.connect(lambda: self.invalidate())
        self.watch(self.across.editingFinished, self.up.editingFinished)
        self.session.word_changed.connect(self.channel.drop)
        self.session.word_changed.connect(self._finding.drop)
        columns.lit_changed.connect(self._mark)
        self.selection.neighbor_changed.connect(self._mark)
        for zoom in (
            action(self, "Zoom in", lambda: self.plot.zoom(_ZOOM_STEP), "+, ="),
            action(self, "Zoom out", lambda: self.plot.zoom(1 / _ZOOM_STEP), "-"),
            action(self, "Show every word", lambda: self.plot.fit(), "0"),
        ):
            zoom.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    @cached_property
    def plot(self) -> WordMap:
        from .word_map import WordMap

        self.set_body(plot := WordMap())
        plot.hovered.connect(self.columns.light)
        plot.picked.connect(self._pick)
        plot.chosen.connect(self.session.search)
        return plot

    @property
    def is_working(self) -> bool:
        return super().is_working or self._finding.is_busy

    def invalidate(self) -> None:
        self._finding.drop()
        super().invalidate()

    def refresh(self) -> None:
        method, thesaurus = METHODS[self.method.currentText()], self.session.part
        self._axes.setVisible(method == "axes")
        neighbors, word = self.columns.active.rows[:_MOST_NEIGHBORS], self.session.headword
        words = [*([word] if word else []), *neighbors, *self._pins.words.values()]
        if not self.columns.is_ready or not words:
            self.say(self.columns.active.message or "Search for a word.")
            return
        x, y = (box.text().strip() or box.placeholderText() for box in (self.across, self.up))
        measured, weighting = self.columns.method(), self.weighting.currentData()

        def place(senses: list[Sense]) -> list[Point]:
            import_module(".word_map", __package__)  # pyqtgraph's import would stall the window.
            members = (each for sense in senses for each in sense.neighbors[:_OF_EACH_SENSE])
            shown = list({each.key: each for each in (*words, *members)}.values())
            if method == "axes":
                return thesaurus.word_axes(shown, x, y, weighting, thesaurus.axis_contexts)
            return thesaurus.project(shown, method, *measured)

        def draw(senses: list[Sense]) -> None:
            axes = (x, y) if method == "axes" else None
            self.ask(partial(place, senses), lambda points: self._show(axes, points, senses))

        if word and self.by_sense.isChecked():
            find = partial(thesaurus.senses, word, *measured, senses=self._sorting.count)
            self._finding.ask(find, draw)
            self.await_answer()
        else:
            draw([])

    def _show(self, axes: tuple[str, str] | None, points: list[Point], senses: list[Sense]) -> None:
        self.plot.focus = self.session.headword.key if self.session.headword else ""
        self.plot.pinned = set(self._pins.words)
        self.plot.axes = axes
        self.reveal()
        numbers = {word.key: n for n, sense in enumerate(senses) for word in sense.neighbors}
        self.plot.set_points(points, numbers, [sense.label for sense in senses])
        self._mark()

    def _pick(self, word: Word) -> None:
        if word.key != self.plot.focus:
            self.selection.pick(word)

    def _mark(self) -> None:
        if not self.is_filled:
            return
        plot, neighbor = self.plot, self.selection.neighbor
        plot.selected, plot.lit = neighbor.key if neighbor else "", self.columns.lit
        plot.viewport().update()
        pair = [point for point in plot.points if point.word.key in (plot.focus, plot.selected)]
        caption = ""
        if plot.axes and len(pair) == 2:
            first, second = pair
            caption = f"{first.word.display} and {second.word.display}: "
            if all(point.x or point.y for point in pair):
                caption += f"{first.angle_to(second):.0f}°, cosine {first.cosine_to(second):.2f}"
            else:
                caption += "no angle, as one is near neither axis word"
        self.caption.setText(caption)

    def _fill_menu(self, menu: QMenu) -> None:
        def pin(text: str) -> None:
            self._pins.add([each.strip() for each in re.split("[,;]", text) if each.strip()])

        question = "Pin words", "Words to keep on the map, between commas"
        action(menu, "Pin words…", lambda: TextDialog(self, *question, pin).open())
        action(menu, "Unpin all", partial(self._pins.set, ()), enabled=bool(self._pins.words))
        menu.addSeparator()
        menu.addActions(self.actions())
        menu.addSeparator()
        action(menu, "Save as PNG or SVG…", self._save, enabled=self.is_filled)

    def _save(self) -> None:
        ask_to_save_picture(self.session, self.plot, "map")
