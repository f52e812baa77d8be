"""A formatted chapter goes in, is revised, and comes back."""

import random
import zipfile

import docx
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFont, QGuiApplication, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QPlainTextDocumentLayout

from tests.gui.write.writer import Writer
from thesaurus_gui import Manuscript
from thesaurus_gui.gui.base.positions import with_line_feeds
from thesaurus_gui.gui.write.models.mirror import Mirror
from thesaurus_gui.gui.write.models.passages import Positions, cursor_over

TEXT = "The ferry\n🙂 It was a cold night, and she felt odd.\nNorth\nSouth\nThe end came."


@pytest.fixture
def chapter(tmp_path):
    document = docx.Document()
    document.add_heading("The ferry", 1)
    paragraph = document.add_paragraph("🙂 It was a ")
    paragraph.add_run("cold").italic = True
    paragraph.add_run(" night, and she felt odd.")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("North", "South"), strict=True):
        cell.text = text
    document.add_paragraph("The end came.")
    document.save(path := tmp_path / "chapter.docx")
    return path


@pytest.fixture
def writer(start, chapter):
    writer = Writer(start(layout="write"))
    writer.open(chapter)
    return writer


def look_of(writer, word):
    found = writer.manuscript.document.find(word)
    at = found.selectionStart() - found.block().position()
    ranges = found.block().layout().formats()
    look = next((r.format for r in ranges if r.start <= at < r.start + r.length), None)
    marks = look and (
        look.fontItalic(),
        look.fontWeight() == QFont.Weight.Bold,
        look.fontUnderline(),
    )
    return {
        name for name, has in zip(("italic", "bold", "marked"), marks or "", strict=False) if has
    }


def save(writer, path):
    writer.user.press("Ctrl+S")
    writer.user.give_file(path)
    with zipfile.ZipFile(path) as file:
        return file.read("word/document.xml").decode()


def test_it_shows_its_format_and_comes_back_with_tracked_changes(writer, chapter, tmp_path):
    before = chapter.read_bytes()
    assert writer.manuscript.text == TEXT
    looks = [look_of(writer, word) for word in ("ferry", "cold", "night")]
    assert looks == [{"bold"}, {"italic"}, set()]
    writer.click("cold")
    writer.accept("chilly")
    writer.put_caret(" came")
    writer.user.type(" soon")
    assert writer.changes == ["cold → chilly", "added: soon"]
    assert look_of(writer, "chilly") == {"italic", "marked"}

    tracked = save(writer, tmp_path / "tracked.docx")
    assert writer.user.notice.endswith("with 2 changes tracked.")
    assert (tracked.count("<w:ins "), tracked.count("<w:del ")) == (2, 1)
    [menu] = writer.pane.findChildren(QMenu)
    writer.user.choose("Save as tracked changes", menu=menu)
    assert "<w:ins " not in save(writer, tmp_path / "clean.docx")
    runs = docx.Document(tmp_path / "clean.docx").paragraphs[1].runs
    assert [run.text for run in runs if run.italic] == ["chilly"]
    for name in ("tracked.docx", "clean.docx"):
        assert Manuscript.open(tmp_path / name).text == writer.manuscript.text
    assert chapter.read_bytes() == before
    writer.open(tmp_path / "clean.docx")
    assert writer.manuscript.tracks_changes


def test_any_change_is_taken_back_with_its_format(writer, qtmodeltester):
    for word, keys in (("cold", "bad"), ("odd", "low")):
        writer.put_caret(word, len(word))
        writer.user.type(keys)
    writer.put_caret("y\n")
    writer.user.type("r")
    table = writer.pane.changes.table
    qtmodeltester.check(table.source)
    assert writer.changes == ["ferry → ferrry", "cold → bad", "odd → low"]
    writer.user.click(table, table.source.index(1, 0))
    assert writer.pane.editor.textCursor().selectedText() == "bad"
    writer.user.press("Del")
    assert (writer.changes[1:], look_of(writer, "cold")) == (["odd → low"], {"italic"})
    writer.user.press("Ctrl+Z")
    assert len(writer.changes) == 3
    writer.user.choose("Take back", menu=(menu := writer.menu_at("low")))
    menu.close()
    assert writer.changes == ["ferry → ferrry", "cold → bad"]


def test_an_edit_that_the_file_cannot_take_is_refused_at_once(writer):
    writer.put_caret("uth")
    writer.user.press("Backspace", "Backspace", "Backspace")
    kept = TEXT.replace("South", "uth")
    assert writer.pane.editor.toPlainText() == writer.manuscript.text == kept
    assert "cell" in writer.user.notice
    writer.user.type("Mo")
    assert writer.user.notice == ""
    assert writer.manuscript.text == TEXT.replace("South", "Mouth")
    writer.user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (writer.manuscript.text, writer.changes) == (TEXT, [])


def test_a_refused_cut_leaves_the_selection_so_that_a_paste_doubles_nothing(writer):
    writer.user.press("Ctrl+9", "Ctrl+A", "Ctrl+X")
    assert with_line_feeds(writer.pane.editor.textCursor().selectedText()) == TEXT
    writer.user.press("Ctrl+V")
    assert (writer.manuscript.text, writer.changes) == (TEXT, [])


def test_the_changes_and_the_format_outlast_a_restart_and_the_file(
    writer, start, chapter, tmp_path
):
    writer.put_caret("cold", 4)
    writer.user.type("raw")
    writer.user.window.close()
    chapter.unlink()
    again = Writer(start())
    again.wait(lambda: again.manuscript.text)
    assert (again.changes, look_of(again, "raw")) == (["cold → raw"], {"italic", "marked"})
    assert "<w:tbl>" in save(again, tmp_path / "copy.docx")


def test_moved_words_keep_their_italics_even_if_they_are_cut_last(writer):
    writer.put_caret("a cold", len("a cold night"))
    writer.user.press("Ctrl+C")
    writer.put_caret("came")
    writer.user.press("Ctrl+V", "Space")
    writer.put_caret("a cold", len("a cold night"))
    writer.user.press("Del")
    assert writer.manuscript.text.endswith("The end a cold night came.")
    assert look_of(writer, "cold") == {"italic", "marked"}


def test_a_comment_is_marked_and_said_to_stay_when_its_words_go(writer, tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("One. ")
    runs = [paragraph.add_run(text) for text in ("Two and three.", " Four.")]
    pictures = []
    for name in ("plain.docx", "commented.docx"):
        document.save(tmp_path / name)
        document.add_comment(runs[0], "Is that so?")
        writer.open(tmp_path / name)
        pictures.append(writer.pane.editor.viewport().grab().toImage())
    assert pictures[0] != pictures[1]
    writer.put_caret("Two", len("Two and three."))
    writer.user.press("Ctrl+X")
    assert writer.user.notice.startswith("The comment there stays where it was.")


def test_another_format_says_that_it_will_be_saved_as_text(writer, tmp_path):
    (path := tmp_path / "a.rtf").write_text(r"{\rtf1 It was a {\i cold} night.}")
    writer.open(path)
    assert "text" in writer.user.notice
    assert writer.manuscript.new_name == "a (edited).txt"


def test_a_pasted_or_typed_text_lists_only_what_is_changed_later(writer):
    writer.manuscript.clear()
    writer.wait()
    writer.user.press("Ctrl+9")
    writer.user.type("It was a cold night.")
    assert (writer.changes, look_of(writer, "night")) == ([], set())
    writer.click("cold")
    writer.accept("chilly")
    assert writer.changes == ["cold → chilly"]
    QGuiApplication.clipboard().setText("A pasted text.")
    writer.user.press("Ctrl+A", "Ctrl+V")
    assert (writer.changes, look_of(writer, "pasted")) == ([], set())
    writer.user.type(" Mine")
    assert writer.changes == ["added: Mine"]
    for keys in ("Del", "Ctrl+V"):
        writer.user.press("Ctrl+A", keys)
        assert writer.changes == []
        writer.user.press("Ctrl+Z")
        assert writer.changes == ["added: Mine"]


@pytest.mark.parametrize("separator", ["\u2028", "\u2029"])
def test_a_change_across_any_line_break_can_be_taken_back(writer, tmp_path, separator):
    (path := tmp_path / "a.txt").write_text(text := f"one two{separator}three", encoding="utf-8")
    writer.open(path)
    writer.put_caret("two", 6)
    writer.user.press("Del")
    writer.manuscript.take_back(*writer.manuscript.changes)
    assert (writer.manuscript.text, writer.changes) == (text, [])


def test_a_line_has_about_70_characters_and_a_click_between_two_meets_a_word(writer):
    writer.user.window.resize(2000, 700)
    writer.manuscript.clear()
    writer.wait()
    writer.manuscript.document.setPlainText(
        "It was a cold night, and the last ferry was late. " * 9
    )
    writer.wait()
    editor, layout = writer.pane.editor, writer.manuscript.document.firstBlock().layout()
    first, second = layout.lineAt(0), layout.lineAt(1)
    assert 60 <= first.textLength() <= 80
    assert second.y() - first.y() >= 1.45 * editor.fontInfo().pixelSize()
    below = writer.point_in("cold") + QPoint(0, round(first.height() / 2) + 1)
    QTest.mouseClick(editor.viewport(), Qt.MouseButton.LeftButton, pos=below)
    writer.wait()
    assert writer.list.heading.text() == "Other words for “cold”"


@pytest.mark.parametrize("seed", range(6))
def test_the_manuscript_follows_any_edits_refusals_and_undoing(qapp, chapter, seed):
    mirror, draw, refusals = Mirror(), random.Random(seed), []
    document = mirror.document
    document.setDocumentLayout(QPlainTextDocumentLayout(document))
    mirror.load(Manuscript.open(chapter))
    mirror.refused.connect(refusals.append)

    def edit():
        text = mirror.manuscript.text
        start = draw.randint(0, len(text))
        end = min(start + draw.choice((0, 0, 1, 4, 20)), len(text))
        cursor = cursor_over(document, *map(Positions(text).of, (start, end)))
        cursor.insertText(draw.choice(("", "a", "🙃", " new words", "\n", "\x01")))

    for _ in range(150):
        draw.choice((edit, edit, edit, document.undo, document.redo))()
        assert with_line_feeds(document.toRawText()) == mirror.manuscript.text
    assert refusals
    for change in mirror.changes[::-1]:
        mirror.take_back(change)
    assert mirror.manuscript.text == TEXT
    cursor = QTextCursor(document)
    cursor.movePosition(QTextCursor.MoveOperation.End)
    assert mirror.positions.offset_at(cursor.position()) == len(TEXT)
