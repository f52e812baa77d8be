from itertools import pairwise, product

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from rdflib import SKOS

from tests.hierarchies import entries_for, outline, store_as_they_are
from thesaurus_gui.gui.edit.views.importing import ImportDialog
from thesaurus_gui.gui.widgets.dragging import Dragged

LEFT, Modifier = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


@pytest.fixture
def at_the_tree(start, farm):
    def open_at(word):
        user = start(farm.path, layout="edit")
        user.search(word)
        user.press("Ctrl+Shift+T")
        user.pane = user.window.pane("hierarchy")
        user.tree = user.pane.tree
        assert user.focus is user.tree
        return user

    return open_at


@pytest.fixture
def keeper(at_the_tree, farm):
    farm.hierarchy.link("cat, dog", "pet")
    farm.hierarchy.link("pet, wolf", "animal")
    user = at_the_tree("dog")
    assert shown(user) == "animal .pet ..cat ..[dog] .wolf"
    return user


def rows(user):
    index = user.tree.source.index(0, 0)
    while index.isValid():
        yield index, user.tree.source.item(index)
        index = user.tree.indexBelow(index)


def shown(user):
    """The rows in sight, with the selected in brackets."""
    forms = ("[{}]" if spot in user.tree.spots else "{}" for _, spot in rows(user))
    texts = (
        "." * e.depth + form.format(i.data())
        for form, (i, e) in zip(forms, rows(user), strict=True)
    )
    return " ".join(texts)


def answer(user, key, text):
    user.press(key)
    user.type(text)
    user.press("Return")
    user.window.activateWindow()
    user.wait()


def test_a_tree_is_made_from_nothing_by_keyboard(at_the_tree, farm, qtmodeltester):
    user = at_the_tree("cat")
    assert shown(user) == "Not linked, 1 .[cat]"
    assert user.pane.advice.isVisible()
    answer(user, "B", "animal")
    assert not user.pane.advice.isVisible()
    user.press("Up")
    assert user.edit.workbook.entry.word == "animal"
    answer(user, "N", "dog, wild dog; wolf")
    assert shown(user) == "animal .cat .[dog] .[wild dog] .[wolf]"
    user.search("wolf")
    assert shown(user) == "animal .cat .dog .wild dog .[wolf]"
    user.press("Ctrl+Shift+T")
    for _ in range(2):  # With no wait between them.
        QTest.keyClick(user.tree, Qt.Key.Key_Right, Modifier.ControlModifier)
    user.wait()
    user.press("Up", "Ctrl+Right")
    assert shown(user) == "animal .cat .dog ..[wild dog] ...wolf"
    user.press("Ctrl+Left")
    assert shown(user) == "animal .cat .dog .[wild dog] ..wolf"
    user.press("Ctrl+Z")
    assert shown(user) == "animal .cat .dog ..[wild dog] ...wolf"
    user.press("Del")
    assert shown(user) == "animal .cat .dog [wild dog] .wolf"
    assert outline(farm) == "animal .cat .dog wild dog .wolf"
    assert len(user.edit.worklist.items) == 5
    qtmodeltester.check(user.tree.source)


def test_cut_moves_and_copy_adds_a_second_broader_word(keeper):
    keeper.press("Ctrl+C", "End", "Ctrl+V")
    assert shown(keeper) == "animal .pet ..cat ..dog .wolf ..[dog]"
    assert "Also under: pet" in keeper.tree.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    keeper.press("Ctrl+X", "Home", "Ctrl+V")
    assert shown(keeper) == "animal .[dog] .pet ..cat ..dog .wolf"
    QApplication.clipboard().setText("pug\nbeagle")
    keeper.press("Ctrl+V")
    assert shown(keeper).startswith("animal .dog ..[beagle] ..[pug]")


def test_one_enter_takes_a_word_that_has_completions(keeper):
    answer(keeper, "M", "wolf")
    assert shown(keeper) == "animal .pet ..cat .wolf ..[dog]"


def test_a_circle_is_refused(keeper):
    keeper.press("Home", "Ctrl+X", "End", "Ctrl+V")
    assert "circle" in keeper.notice
    assert shown(keeper) == "animal .pet ..cat ..dog .[wolf]"


def test_the_tree_and_the_entry_follow_each_other(keeper):
    keeper.press("Up", "Up", "Left")
    assert [each.word for each in keeper.edit.workbook.entry.judgements] == ["cat", "dog", "animal"]
    keeper.edit.workbook.edit(lambda judgements, word: judgements.add(word, "fox", "narrower"))
    keeper.wait()
    assert shown(keeper) == "animal .[pet] .wolf"
    keeper.search("fox")
    assert shown(keeper) == "animal .pet ..cat ..dog ..[fox] .wolf"


def test_a_guessed_sense_is_marked_and_put_right(at_the_tree, farm):
    for sense in ("tool", "beast"):
        farm.judgements.add_sense("cat", sense)
    farm.judgements.add("animal", "cat", "narrower")
    user = at_the_tree("cat")
    assert shown(user) == "animal .[cat, tool ?] Not linked, 1 .cat, beast"
    user.press("S")
    user.choose("cat (beast)", menu=QApplication.activePopupWidget())
    QApplication.activePopupWidget().close()
    assert shown(user) == "animal .[cat, beast] Not linked, 1 .cat, tool"
    assert [each.place for each in user.edit.workbook.entry.judgements] == [("beast", "animal/x")]


def middle_of(user, word):
    found = (index for index, spot in rows(user) if spot.concept and spot.concept.word == word)
    return user.tree.visualRect(next(found)).center()


def drop(user, data, word, modifier=Modifier.NoModifier):
    viewport = user.tree.viewport()
    at = QPointF(middle_of(user, word) if word else viewport.rect().bottomLeft() + QPoint(30, -30))
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        QApplication.sendEvent(viewport, kind(at, actions, data, LEFT, modifier))
    user.wait()


def test_words_are_dragged_about_and_in(keeper, farm, monkeypatch):
    """Off screen there is no real dragging, so the test carries what was picked up."""
    picked_up = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, *_: picked_up.append(drag.mimeData()))

    def pick_up(word):
        viewport, at = keeper.tree.viewport(), middle_of(keeper, word)
        QTest.mousePress(viewport, LEFT, Modifier.NoModifier, at)
        for step in (2, 30):
            QTest.mouseMove(viewport, at + QPoint(step, 0))
        QTest.mouseRelease(viewport, LEFT, Modifier.NoModifier, at)
        return picked_up.pop()

    drop(keeper, pick_up("dog"), "wolf")
    assert shown(keeper) == "animal .pet ..cat .wolf ..[dog]"
    drop(keeper, pick_up("dog"), "pet", Modifier.ControlModifier)
    assert shown(keeper) == "animal .pet ..cat ..[dog] .wolf ..dog"
    drop(keeper, pick_up("cat"), None)
    assert shown(keeper) == "animal .pet ..dog .wolf ..dog Not linked, 1 .[cat]"
    item = keeper.edit.worklist.items["cat/n"]
    drop(keeper, Dragged([farm.word("goat"), item]), "animal")
    text = QMimeData()
    text.setText("<b>kid</b>")
    drop(keeper, text, "goat")
    assert outline(farm) == "animal .cat .goat ..<b>kid</b> .pet ..dog .wolf ..dog"


def test_the_menu_shows_the_keys(keeper):
    keeper.tree.customContextMenuRequested.emit(QPoint(5, 5))
    menu = QApplication.activePopupWidget()
    own = [each for each in menu.actions() if each in keeper.tree.own_actions]
    assert len(own) == 10
    assert all(e.isShortcutVisibleInContextMenu() and not e.shortcut().isEmpty() for e in own)
    menu.close()


def test_a_deep_tangle_with_a_circle_opens(at_the_tree, farm):
    levels = [("cat",), *((f"a{n}", f"b{n}") for n in range(40)), ("top",), ("a30",)]
    pairs = [pair for below, above in pairwise(levels) for pair in product(below, above)]
    store_as_they_are(farm, entries_for(pairs))
    user = at_the_tree("cat")
    assert user.tree.current.concept.word == "cat"
    assert 0 <= user.tree.visualRect(user.tree.currentIndex()).left() < user.tree.width() - 60
    user.press("Home", "*")
    assert 80 < sum(1 for _ in rows(user)) < 2_000
    assert any("circle" in index.data() for index, _ in rows(user))


def test_an_imported_vocabulary_shows(at_the_tree, tmp_path):
    text = f'@prefix : <{SKOS}> . [] :prefLabel "cat" ; :broader [ :prefLabel "pet" ] .'
    (tmp_path / "a.ttl").write_text(text)
    user = at_the_tree("cat")
    user.choose("File", "Import entries")
    user.give_file(tmp_path / "a.ttl")
    assert user.dialog(ImportDialog).summary.text() == "Entries: 2 new, 0 changed, 0 unchanged."
    user.press("Return")
    assert shown(user) == "pet .[cat]"
