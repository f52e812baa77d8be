from functools import partial
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QPointF, Qt, QUrl
from PySide6.QtGui import QImage, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from thesaurus_gui import Thesaurus
from thesaurus_gui.gui.research.views.names_dialog import NamesDialog
from thesaurus_gui.gui.shell.dialogs.build import ReportDialog
from thesaurus_gui.gui.widgets.form import TextDialog
from thesaurus_gui.gui.widgets.theme import series_color

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
METALS = {"copper", "zinc", "nickel", "iron", "silver"}


class Stranger:
    """Works the Atlas layout."""

    def __init__(self, user):
        self.user, self.window, self.survey = user, user.window, user.atlas.survey
        user.press("Ctrl+Shift+M")
        self.pane, self.glance = user.window.pane("atlas"), user.window.pane("glance")
        self.settle()

    def settle(self):
        plot = self.plot = self.pane.plot
        self.user.wait(lambda: plot.flight.state() == QAbstractAnimation.State.Stopped)
        self.picture = plot.grab().toImage()

    def number(self, word):
        return [each.word for each in self.survey.atlas.words].index(word)

    def place(self, word):
        return self.plot.place_of(self.number(word))

    def move(self, at, buttons=Qt.MouseButton.NoButton):
        event = QMouseEvent(QEvent.Type.MouseMove, at, at, Qt.MouseButton.NoButton, buttons, NO_KEY)
        QApplication.sendEvent(self.plot.viewport(), event)

    def drag(self, points, keys=NO_KEY):
        QTest.mousePress(self.plot.viewport(), LEFT, keys, points[0].toPoint())
        for at in points[1:]:
            self.user.qtbot.wait(15)  # pyqtgraph drops moves that come too quickly.
            self.move(at, LEFT)
        QTest.mouseRelease(self.plot.viewport(), LEFT, keys, points[-1].toPoint())
        self.settle()

    def click(self, at, how=QTest.mouseClick):
        how(self.plot.viewport(), LEFT, NO_KEY, at.toPoint())
        self.user.wait()

    def visit(self, word):
        self.user.search(word)
        self.settle()

    def follow(self, text):
        mentions = [m for p in self.glance.page.paragraphs for m in p.mentions if m.target]
        number = next(n for n, each in enumerate(mentions) if each.text.startswith(text))
        self.glance.page.anchorClicked.emit(QUrl(str(number)))
        self.user.wait()

    def said(self, title):
        [found] = [each for each in self.glance.page.paragraphs if title in each.title]
        return [each.text for each in found.mentions]

    @property
    def marked(self):
        return self.survey.atlas.words[self.plot.overlay.marked].word

    def kind_of(self, word):
        return self.plot.dots.kinds[self.plot.dots.of_words[self.number(word)]]


@pytest.fixture
def dated(texts, tmp_path):
    """Animals before 1900, and metals after."""
    names = "1890_Ash", "1910_Birch", "1895_Ash", "1915_Elm&"
    for number, name in enumerate(names):
        (texts / f"{number}.txt").rename(texts / f"{name}.txt")
    (texts / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    return texts


@pytest.fixture
def stranger(start, dated, tmp_path):
    return Stranger(start(Thesaurus.build([dated], tmp_path / "dated.thesaurus").path))


def test_a_build_makes_the_atlas_and_offers_it(start, texts):
    user = start(texts)
    assert user.window.job is user.explore and user.atlas.survey.atlas
    user.take_offer("See what is in it")
    assert user.window.job is user.atlas and user.window.has_answered


def test_pointing_clicking_and_double_clicking(stranger):
    user = stranger.user
    stranger.visit("zinc")
    assert stranger.marked == "zinc"
    middle = stranger.plot.view_box.sceneBoundingRect().center()
    assert (stranger.place("zinc") - middle).manhattanLength() < 2
    stranger.move(stranger.place("iron"))
    head, listed = stranger.plot.overlay.caption.split(": ")
    assert head == "iron" and set(listed.split(", ")[:4]) == METALS - {"iron"}
    stranger.click(stranger.place("iron"))
    assert "iron" in stranger.window.pane("examples").model.rows[0].text
    assert user.session.headword.word == "zinc" and "iron" in stranger.survey.region.theme.words
    stranger.plot.setFocus()
    user.press("Escape")
    assert stranger.plot.overlay.marked is None and not stranger.plot.overlay.ringed
    stranger.click(stranger.place("iron"), QTest.mouseDClick)
    assert stranger.window.job is user.explore and "zinc" in user.listed()


def test_the_map_leads_to_the_words_place_in_an_atlas_of_its_kind(start, farm):
    user = start(farm.path)
    user.search("melt")
    user.window.pane("map").atlas.click()
    stranger = Stranger(user)
    assert stranger.marked == "melt" and stranger.pane.kinds.text() == "Verbs ▾"
    user.choose("All words", menu=stranger.pane.kinds.menu())
    assert {word.pos for word in stranger.survey.atlas.words} == {*"nva"}
    user.choose("Adverbs", menu=stranger.pane.kinds.menu())
    assert "no adverb" in stranger.pane.message.text()


def test_zoomed_out_there_are_themes_and_zoomed_in_words(user):
    user.atlas.survey.choose(1_000, "n")
    stranger = Stranger(user)
    overlay, atlas = stranger.plot.overlay, stranger.survey.atlas
    assert len(overlay.titles[0]) >= 0.9 * len(atlas.themes)
    assert len(overlay.words[0]) < 100
    number, box = overlay.titles[0][3], overlay.titles[1][3]
    stranger.click(QPointF(*(box[:2] + box[2:]) / 2))
    assert stranger.glance.themes.current == stranger.survey.region.theme == atlas.themes[number]
    stranger.pane.plot.setFocus()
    user.press("+", "+", "+", "+", "+")
    stranger.settle()
    assert not len(overlay.titles[0]) and len(overlay.words[0]) > 20
    before = stranger.place("war")
    stranger.drag([QPointF(100 + step, 100) for step in (0, 20, 40, 60)])
    assert (stranger.place("war") - before).toTuple() == pytest.approx((60, 0), abs=1)
    stranger.move(stranger.plot.place_of(overlay.words[0][0]))
    stranger.visit("corn")
    assert "corn is not in this atlas" in overlay.caption
    assert stranger.marked in [each.word for each in user.session.thesaurus.neighbors("corn", k=60)]


def test_a_lasso_sends_words_to_the_worklist_and_colour_shows_them(stranger):
    user = stranger.user
    user.choose("Entries", menu=stranger.pane.colors.menu())
    assert stranger.kind_of("zinc").title == "no entry"
    stranger.plot.setFocus()
    user.press("W")
    assert not user.session.thesaurus.worklist()  # Nothing is chosen yet.
    xs, ys = zip(*(stranger.place(word).toTuple() for word in METALS), strict=True)
    across, down = (min(xs) - 4, max(xs) + 4), (min(ys) - 4, max(ys) + 4)
    corners = [QPointF(across[x], down[y]) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    stranger.drag(corners, Qt.KeyboardModifier.ShiftModifier)
    words = stranger.window.pane("theme-words")
    assert {word.word for word in words.model.rows} == METALS
    user.press("W")
    assert {item.word for item in user.session.thesaurus.worklist()} == METALS
    assert (stranger.kind_of("zinc").title, stranger.kind_of("cat").title) == ("to do", "no entry")
    user.press("Ctrl+Z")
    assert stranger.kind_of("zinc").title == "no entry"
    words.worklist.click()
    user.wait(lambda: stranger.kind_of("zinc").title == "to do")
    user.choose("Frequency", menu=stranger.pane.colors.menu())
    assert [stranger.kind_of(w).title for w in ("zinc", "miner")] == ["10+ uses", "100+ uses"]


def test_a_theme_leads_to_its_documents_and_they_to_their_lines(stranger):
    stranger.visit("zinc")
    pane, words = stranger.window.pane("theme-documents"), stranger.survey.region_words
    assert sum(each.count for each in pane.model.rows) == sum(word.count for word in words)
    assert "of 4 documents" in pane.spread.text()
    stranger.user.click(pane.table, pane.model.index(0, 0))
    first, lines = pane.model.rows[0], stranger.window.pane("examples").model.rows
    assert "191" in first.value and {line.document for line in lines} == {first.value}
    assert len({line.id for line in lines}) == first.count


def test_the_names_of_files_divide_the_corpus_and_the_halves_are_compared(stranger):
    user = stranger.user
    assert stranger.glance.page.toPlainText().startswith("4 documents")
    assert "miner" in stranger.said("Keywords") and stranger.said("Skipped") == ["picture.png"]
    stranger.follow("picture.png")
    user.dialog(ReportDialog).close()
    stranger.follow("Read metadata")
    dialog = user.dialog(NamesDialog)
    assert dialog.pattern.text() == "{year}_{name}"
    dialog.pattern.setText("{year}_{author")
    user.wait()
    assert "brace" in dialog.problem.text()
    user.press("End")
    user.type("}")
    assert dialog.summary.text() == "It fits 4 of 4 files."
    assert [*dialog.model.values()][1][1:] == ["1890", "Ash"]
    user.press("Return")
    assert stranger.said("author") == ["Ash", "Birch", "Elm&"]
    stranger.follow("year 1890 to 1895")
    assert "cat" in stranger.said("▲ More in year 1890") and "zinc" in stranger.said("▼ More")
    assert stranger.kind_of("cat").title == "more in year 1890 to 1895"
    assert stranger.kind_of("zinc").title == "more in the rest"
    user.choose("One author", "Birch", menu=stranger.pane.colors.menu())
    assert stranger.kind_of("cat").symbol == "t" != stranger.kind_of("zinc").symbol
    user.choose("Another subcorpus", menu=stranger.pane.colors.menu())
    user.dialog(TextDialog).answer.setText("year>2000")
    user.press("Return")
    assert "No document matches" in user.notice and stranger.survey.sides.names[0] == "Birch"
    stranger.follow("stop comparing")
    assert stranger.said("Keywords")


def test_it_follows_the_subcorpus(stranger):
    stranger.user.research.subcorpora.choose("file=*191*")
    stranger.user.wait()
    assert {word.word for word in stranger.survey.atlas.words} == {*METALS, "company", "miner"}
    assert stranger.glance.page.toPlainText().startswith("2 documents")
    stranger.follow("the first half")
    sides = stranger.survey.sides
    assert [each.info().documents for each in (sides.here, sides.there)] == [1, 1]


def test_names_that_begin_with_digits_have_halves_which_outlast_a_refresh(stranger):
    stranger.follow("the first half")
    stranger.user.choose("All words", menu=stranger.pane.kinds.menu())
    stranger.user.press("F5")
    assert stranger.kind_of("hungry").title == "more in the first half"
    assert "zinc" in stranger.said("▼ More in the second half")


def test_tab_reaches_every_control(stranger):
    stranger.user.press("Ctrl+L")
    reached = set()
    for _ in range(60):
        QTest.keyClick(stranger.user.focus, Qt.Key.Key_Tab)
        reached.add(stranger.user.focus)
    pane, glance, documents = (
        stranger.pane,
        stranger.glance,
        stranger.window.pane("theme-documents"),
    )
    assert {pane.plot, pane.kinds, pane.colors, pane.lasso, pane.more} <= reached
    assert {glance.page, glance.themes, documents.table, documents.worklist} <= reached


def test_it_saves_as_png_and_svg(stranger, tmp_path):
    choose = partial(stranger.user.choose, menu=stranger.pane.more.menu())
    stranger.user.choose("Frequency", menu=stranger.pane.colors.menu())
    for name in ("atlas.png", "atlas.svg"):
        choose("Save as")
        stranger.user.give_file(tmp_path / name)
    image, words = QImage(str(tmp_path / "atlas.png")), stranger.survey.atlas.words
    dots = [image.pixelColor((stranger.place(each.word) * 3).toPoint()) for each in words]
    # Some lie under a label.
    assert sum(abs(dot.hue() - series_color(0).hue()) < 8 for dot in dots) > 0.7 * len(words)
    texts = {
        text.strip() for text in ElementTree.parse(tmp_path / "atlas.svg").getroot().itertext()
    }
    assert {"zinc", "cat", "100+ uses"} <= texts


def test_general_english_has_an_atlas(start):
    user = start()
    user.atlas.survey.choose(300, "n")
    stranger = Stranger(user)
    stranger.visit("father")
    assert "mother" in stranger.survey.region.theme.words
    assert "time" in stranger.said("Commonest nouns")
