"""Finding in the text, the right click, repeated phrases and the ignore list."""

import pytest

from tests.gui.write.writer import STORY, Writer
from thesaurus_gui.gui.write.models.finder import places_of


@pytest.mark.parametrize(
    ("wanted", "whole_words", "places"),
    [
        ("she's", False, [(3, 8), (23, 28)]),
        ("very  odd", False, [(9, 17)]),
        ("very", False, [(9, 13), (30, 34)]),
        ("very", True, [(9, 13)]),
        (".*", False, []),
        ("", False, []),
    ],
)
def test_what_is_found(wanted, whole_words, places):
    assert places_of(wanted, "🙂 She’s very\nodd, and she's everywhere", whole_words) == places


def test_finding_goes_round_and_follows_edits(writer):
    user, bar, editor = writer.user, writer.pane.find_bar, writer.pane.editor
    user.press("Ctrl+F")
    user.type("JUST")
    seen = [bar.place.text()]
    for keys in ("Return", "F3", "Shift+Return", "Shift+F3", "Shift+F3"):
        user.press(keys)
        seen.append(bar.place.text())
    assert seen == [f"{number} of 4" for number in (1, 2, 3, 2, 1, 4)]
    assert editor.textCursor().selectedText() == "just"
    user.press("Ctrl+9", "Del")
    writer.wait(lambda: bar.place.text() == "3 found")
    user.press("Ctrl+F")
    user.type("zebra")
    assert bar.place.text() == "Not found"
    user.press("Esc")
    assert (bar.isVisible(), user.focus) == (False, editor)


def test_with_no_text_or_in_another_layout_the_same_keys_search(writer):
    user = writer.user
    user.press("Ctrl+Shift+X", "Ctrl+1", "Ctrl+F")
    assert user.focus is user.window.search.box
    writer.manuscript.clear()
    user.press("Ctrl+Shift+W", "Ctrl+1", "Ctrl+F")
    assert user.focus is user.window.search.box


def test_a_right_click_replaces_the_word_under_the_pointer(writer):
    writer.click("night")
    menu = writer.menu_at("cold")
    assert menu.actions()[0].text() == writer.words.source.words[0].labelled
    assert any("Paste" in each.text() for each in menu.actions())
    menu.actions()[0].trigger()
    menu.close()
    assert "cold" not in writer.manuscript.text
    writer.user.press("Ctrl+Z")
    assert writer.manuscript.text == STORY


def test_a_repeated_phrase_is_listed(writer):
    acts = ("went in", "opened the door", "told them", "jumped")
    text = " ".join(f"She took a deep breath and {act}." for act in acts)
    writer.manuscript.document.setPlainText(text)
    writer.wait()
    assert any("took a deep breath" in each for each in writer.habits["Repeated phrases"])


def test_a_long_group_opens_and_keeps_the_habit_that_is_being_worked_on(writer):
    words = ["gleam", "ferry", "lantern", "harbour", "anchor", "pebble", "meadow", "thistle"]
    writer.manuscript.document.setPlainText(" ".join(f"The {w} met the {w}." for w in words))
    writer.wait()
    tree = writer.pane.habits.tree

    def click(is_wanted):
        writer.user.click(tree, tree.source.find(is_wanted))
        return writer.habits["Close together"]

    def is_the_rest(item):
        return item == ("Close together",)

    assert writer.habits["Close together"][-1].endswith(" more…")
    assert {*words, "fewer"} <= {*click(is_the_rest)}
    click(is_the_rest)
    last = tree.source.rows[-1].children[4].item.text
    click(lambda item: getattr(item, "text", "") == last)
    writer.put_caret("The gleam")
    writer.user.type("Moss, moss, moss. Fern, fern, fern. ")
    writer.wait()
    assert writer.pane.habits.current.text == last == writer.habits["Close together"][5]


def test_each_manuscript_has_its_own_ignore_list(writer, start, story, tmp_path):
    tree = writer.pane.habits.tree
    writer.user.click(tree, tree.source.find(lambda habit: habit.text == "just"))
    writer.user.press("Del")
    writer.wait()
    writer.user.choose("Ignore “gleam”", menu=(menu := writer.menu_at("gleam")))
    menu.close()
    writer.wait()
    assert writer.habits == {"Ignored": ["just", "gleam"]}
    writer.user.press("Ctrl+S")
    writer.user.give_file(copy := tmp_path / "copy.txt")
    (other := tmp_path / "other.txt").write_text(STORY, encoding="utf-8")
    writer.open(other)
    assert "Ignored" not in writer.habits
    writer.user.window.close()

    again = Writer(start())
    for path in (story, copy):
        again.open(path)
        assert again.habits == {"Ignored": ["just", "gleam"]}
    tree = again.pane.habits.tree
    again.user.click(tree, tree.source.find(lambda text: text == "just"))
    again.pane.habits.ignore.click()
    again.wait()
    assert (again.habits["Overused"], again.habits["Ignored"]) == (["just"], ["gleam"])


def test_a_writer_sees_no_menus_of_other_jobs_and_their_keys_still_work(writer):
    def titles(menu):
        return [each.text().replace("&", "") for each in menu.actions() if each.isVisible()]

    user = writer.user
    bar = user.window.menuBar()
    assert titles(bar) == ["File", "Edit", "Go", "View", "Help"]
    go = bar.actions()[3].menu()
    go.aboutToShow.emit()
    assert {"Your text", "Other words", "Why"} & {*titles(go)} == {"Your text", "Other words"}
    go.aboutToHide.emit()
    user.press("Ctrl+2")
    assert {"Entry", "Tools"} < {*titles(bar)}
