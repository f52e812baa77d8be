import math
from itertools import combinations
from xml.etree import ElementTree

import pyqtgraph
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from thesaurus_gui.gui.widgets.theme import theme


def blue_points(plot):
    """The words whose places are painted blue. A label's line may darken a point a little."""
    picture, blue = plot.grab().toImage(), QColor(theme().series[0])
    colors = {p.word.key: picture.pixelColor(plot.place_of(p).toPoint()) for p in plot.points}
    return {key for key, c in colors.items() if math.dist(c.getRgb(), blue.getRgb()) < 60}


@pytest.mark.parametrize("method", ["PCA", "MDS", "t-SNE"])
def test_the_map_draws_every_point_and_no_label_on_another(user, method):
    user.window.pane("map").method.setCurrentText(method)
    user.wait()
    plot = user.window.pane("map").plot
    assert len(plot.points) == 31
    assert blue_points(plot) == {word.key for word in user.columns.active.rows}
    assert plot.grab().toImage().pixelColor(1, 1) == QColor(theme().base)
    assert len(plot.labels) > 15
    assert not any(a.intersects(b) for a, b in combinations(plot.labels.values(), 2))

    assert isinstance(plot.scatter, pyqtgraph.ScatterPlotItem)
    plot.scatter.hide()  # So it was pyqtgraph that drew them.
    assert blue_points(plot) == set()


def test_the_map_is_clicked_pinned_coloured_and_saved(user, sample, tmp_path):
    pane, plot = user.window.pane("map"), user.window.pane("map").plot
    word = next(w for w in ("duty", "interest", "state", "order") if len(sample.senses(w)) > 1)
    user.search(word)
    user.explore.pins.add(["gold"])
    pane.by_sense.click()
    user.wait()
    [gold] = [point for point in plot.points if point.word.word == "gold"]
    at = plot.place_of(gold).toPoint()
    QTest.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()
    assert user.window.pane("why").heading.text() == f"{word} and gold"
    picture = plot.grab().toImage()
    drawn = {picture.pixelColor(plot.place_of(point).toPoint()).name() for point in plot.points}
    assert len(drawn & {*theme().series}) == len(sample.senses(word))
    for name in ("map.svg", "map.png"):
        user.choose("Save as", menu=pane.more.menu())
        user.give_file(tmp_path / name)
    user.wait()
    assert "gold" in {
        text.strip() for text in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()
    }
    assert QImage(tmp_path / "map.png").width() == 3 * plot.width()


def test_the_map_is_panned_zoomed_and_fitted(user):
    plot = user.window.pane("map").plot
    first, second = plot.points[:2]
    at, other = plot.place_of(first), plot.place_of(second)
    plot.setFocus()
    user.press("+")
    assert (
        plot.place_of(second) - plot.place_of(first) - 1.3 * (other - at)
    ).manhattanLength() < 0.01
    at = plot.place_of(first)
    points, plot.points = plot.points, ()  # A word under the pointer would be dragged instead.
    QTest.mousePress(plot.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(1, 1))
    user.qtbot.wait(20)  # pyqtgraph takes at most one move in each 10 ms.
    QTest.mouseMove(plot.viewport(), QPoint(31, 21))
    QTest.mouseRelease(plot.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(31, 21))
    assert (plot.place_of(first) - at).toPoint() == QPoint(30, 20)
    plot.points = points
    user.press("0")
    assert plot.place_of(second) == other


def test_word_axes_give_the_angle_and_cosine(user, sample):
    pane = user.window.pane("map")
    pane.across.setText("people")
    pane.up.setText("world")
    pane.method.setCurrentText("Word axes")
    user.wait()
    first, second = sample.word_axes(["liberty", "freedom"], "people", "world")
    assert (
        f"{first.angle_to(second):.0f}°, cosine {first.cosine_to(second):.2f}"
        in pane.caption.text()
    )
    origin, corner = pane.plot.place(0, 0), pane.plot.place(1, 1)
    assert corner.x() - origin.x() == pytest.approx(origin.y() - corner.y())
    pane.up.setText("wrold")
    pane.up.editingFinished.emit()
    user.wait()
    assert "not in this thesaurus" in pane.message.text()


def test_the_map_follows_the_appearance(user):
    for appearance, is_dark in (("Dark", True), ("Light", False)):
        user.choose("View", "Appearance", appearance)
        paper = user.window.pane("map").plot.grab().toImage().pixelColor(2, 2)
        assert (paper.lightness() < 128) == is_dark
