import os
import re
import weakref

import pytest
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.gui.write.writer import STORY, Writer
from thesaurus_gui.gui.write.models.passages import cursor_over, passage_at

STATISTICS = re.compile(r"token|corpus|neighbou?r|score|similarity|cosine|frequen|minimum count")


def test_general_english_answers_a_writer(start, qtmodeltester):
    writer = Writer(user := start(layout="write"))
    assert (user.window.job.layout.title, user.session.opened.name) == ("Write", "General English")
    assert not user.window.preferences.thesauri.exists()  # Nothing was built.
    size = user.window.status.about.text()
    assert re.search(r"\dM words and punctuation marks, [\d,]+ headwords", size)
    user.search("Big")
    qtmodeltester.check(writer.words.source)
    assert "large" in writer.listed
    strong = writer.listed
    writer.chooser.more.click()
    assert set(strong) < set(writer.listed)
    user.press("Ctrl+1", "Space")
    assert QGuiApplication.clipboard().text() == strong[0]
    user.press("Ctrl+Return")
    assert user.session.headword.word == strong[0]
    user.search("glorpzz")
    assert "glorpzz" in user.notice
    shown = [w for kind in (QLabel, QAbstractButton) for w in user.window.findChildren(kind)]
    texts = [each.text() + each.toolTip() for each in shown if each.isVisible()]
    texts += [writer.card, *(word.why for word in writer.words.source.words)]
    assert [text for text in texts if STATISTICS.search(text.lower())] == []


def test_a_word_that_only_the_reference_has_is_looked_up(start, farm):
    writer = Writer(user := start(farm.path))
    user.press("Ctrl+Shift+W")
    user.search("automobile")
    assert "car" in writer.listed
    user.write.references.choose("none")
    user.wait(lambda: not user.write.other_words.is_busy)
    assert writer.list.message.text().startswith("No other words are known for “automobile”.")
    user.search("automobile")
    assert "automobile" in user.notice


def test_a_word_is_replaced_and_taken_back(writer, story):
    writer.click("cold")
    assert "warm" not in writer.listed
    writer.chooser.more.click()
    writer.accept("icy")
    assert writer.manuscript.text == STORY.replace("a cold", "an icy")
    writer.user.press("Ctrl+Z")
    assert writer.manuscript.text == STORY
    writer.click("gave")
    writer.chooser.more.click()
    writer.accept("abandoned")
    assert writer.manuscript.text == STORY.replace("gave it up", "abandoned it")
    writer.user.press("Ctrl+1", "Ctrl+Z")
    assert writer.manuscript.text == story.read_text(encoding="utf-8") == STORY


def test_a_replacement_for_a_text_that_has_changed_is_not_made(writer):
    writer.click("cold")
    stale = writer.words.current
    cursor_over(writer.manuscript.document, 0, 0).insertText("Well. ")
    writer.user.write.other_words.accept(stale)
    assert writer.manuscript.text == f"Well. {STORY}"


def test_a_phrase_is_replaced_whole(writer):
    writer.manuscript.document.setPlainText("He came at once. She laughed a\nlot.")
    writer.click("once")
    writer.accept("immediately")
    writer.select("a\nlot")
    assert writer.list.heading.text() == "Other words for “a lot”"
    chosen = writer.listed[0]
    writer.accept(chosen)
    assert writer.manuscript.text == f"He came immediately. She laughed {chosen}."


def test_the_list_follows_an_undo_and_an_emptied_text(writer):
    writer.click("cold")
    writer.accept("icy")
    writer.user.press("Ctrl+1", "Ctrl+Z")
    writer.wait()
    assert writer.list.heading.text() == "Other words for “cold”"
    writer.click("night")
    writer.user.press("Ctrl+A", "Del")
    writer.wait()
    assert writer.list.message.text().startswith("Click a word")


def test_a_word_without_others_is_named_as_it_is_written(writer):
    writer.manuscript.document.setPlainText("She didn't go.")
    writer.click("didn")
    assert writer.list.message.text() == "No other words are known for “didn't”."
    writer.user.search("the")
    assert writer.user.notice == "No other words are known for “the”."


def test_a_text_whose_file_has_gone_is_put_aside(writer, story):
    story.unlink()
    writer.manuscript.clear()
    writer.wait(lambda: not writer.manuscript.text)
    [kept] = writer.user.window.preferences.manuscripts.glob("*.txt")
    assert kept.read_text(encoding="utf-8") == STORY


def test_a_text_in_another_language_is_led_to_a_thesaurus_of_it(start, build):
    text = "Der Garten ist schön, und das Haus ist auch sehr hübsch."
    start((german := build(text, language="de", analyzer="plain")).path).window.close()
    writer = Writer(user := start("builtin:english"))
    user.press("Ctrl+Shift+W")
    writer.wait()
    writer.manuscript.document.setPlainText(f"{text}\n\nHübsch!\n\nIt was a cold night.")
    writer.click("cold")
    assert "icy" in writer.listed
    for word in ("schön", "Hübsch!"):
        writer.click(word)
        assert writer.list.message.text().startswith("This text seems to be in German")
        assert user.write.other_words.found.groups == ()
    user.take_offer(f"Open {german.name}")
    assert user.session.thesaurus.path == german.path


def test_a_thesaurus_that_was_left_is_not_kept_in_memory(start, farm, story):
    writer = Writer(user := start(farm.path))
    user.press("Ctrl+Shift+W")
    user.write.habits.compare_with_open_thesaurus(True)
    writer.manuscript.open(story)
    writer.wait(lambda: writer.manuscript.text)
    opened = weakref.WeakSet()
    for _ in range(3):
        user.window.library.open(farm.path)
        writer.wait()
        writer.click("cold")
        opened.add(user.session.thesaurus._model.lexicon)
    writer.wait(lambda: len(opened) == 1)


def test_the_place_is_kept_when_the_file_is_read_again(writer, story):
    editor, text = writer.pane.editor, "A line.\n" * 300
    story.write_text(text)
    writer.wait(lambda: writer.manuscript.text == text)
    editor.setTextCursor(cursor_over(editor.document(), 1600, 1600))
    scrolled = editor.verticalScrollBar().value()
    story.write_text(f"{text}The end.")
    writer.wait(lambda: writer.manuscript.text != text)
    assert editor.textCursor().position() == 1600
    assert editor.verticalScrollBar().value() == scrolled > 0


def test_each_habit_leads_through_its_places(writer, qtmodeltester):
    habits, editor = writer.pane.habits, writer.pane.editor
    qtmodeltester.check(habits.tree.source)
    assert writer.habits["Overused"] == ["just"]
    cursor_over(writer.manuscript.document, 0, 0).insertText("Well. ")
    after = []
    for _ in range(5):
        writer.user.press("F3")
        after.append(passage_at(editor.document(), editor.textCursor().position()))
    following = [each.text[each.caret :][:8] for each in after]
    assert following == ["just gav", "just sat", "just lef", "just kne", "just gav"]
    assert habits.place.text() == "1 of 4"
    assert "gleam" in writer.habits["Close together"]


def test_the_original_is_never_written_over(writer, story, tmp_path):
    cursor_over(writer.manuscript.document, 0, 0).insertText("A\u00a0start. ")
    link = tmp_path / "link.txt"
    (link.hardlink_to if os.name == "nt" else link.symlink_to)(story)  # Windows limits symlinks.
    for path in (story, link):
        writer.user.press("Ctrl+S")
        writer.user.give_file(path)
        assert "never written over" in writer.user.notice
    writer.user.press("Ctrl+S")
    writer.user.give_file(tmp_path / "new.txt")
    assert (tmp_path / "new.txt").read_text(encoding="utf-8") == f"A\u00a0start. {STORY}"
    assert story.read_text(encoding="utf-8") == STORY


def test_the_text_follows_its_file_and_edits_outlast_a_restart(writer, start, story):
    story.write_text("The second draft.")
    writer.wait(lambda: writer.manuscript.text == "The second draft.")
    cursor_over(writer.manuscript.document, 0, 0).insertText("Mine. ")
    writer.user.window.close()
    story.write_text("The third and last draft.")

    again = Writer(start())
    again.wait(lambda: "has changed" in again.user.notice)
    assert again.manuscript.text == "Mine. The second draft."
    again.user.take_offer("Read it again, and put my edits aside")
    assert again.manuscript.text == "The third and last draft."
    [kept] = again.user.window.preferences.manuscripts.glob("story *.txt")
    assert (kept.read_text(), str(kept) in again.user.notice) == ("Mine. The second draft.", True)


def test_the_text_size_is_kept_and_the_view_fits_a_small_screen(writer, start):
    user, usual = writer.user, writer.pane.editor.font().pointSizeF()
    listed = writer.words.font().pointSizeF()
    user.press("Ctrl++", "Ctrl++", "Ctrl+-")
    assert writer.words.font().pointSizeF() > listed
    larger = writer.pane.editor.document().defaultFont().pointSizeF()
    assert larger > usual
    writer.click("cold")
    # 1366 by 768 at a scale of 1.5, less a title bar and a task bar.
    assert user.window.minimumSizeHint().width() <= 910
    assert user.window.minimumSizeHint().height() <= 440
    user.window.resize(910, 440)
    user.search("recieve")
    notice = user.window.notice
    assert notice.text.width() > notice.width() / 2
    user.window.close()
    assert start().window.pane("your-text").editor.font().pointSizeF() == larger


def test_general_english_borrows_examples_and_marks_opposites(start, farm):
    user = start(farm.path)
    user.window.status.general.click()
    user.wait()
    user.search("hungry")
    assert user.window.pane("examples").heading.text() == "From farm"
    assert "hungry" in user.window.pane("examples").model.rows[0].text
    user.search("cold")
    assert "WordNet" in user.window.marks.opposites["hot/a"]


@pytest.mark.parametrize(
    ("text", "passage"),
    [
        ("One.\n\nA wrapped\nline| goes\non.\n \nTwo.", "A wrapped\nline goes\non."),
        (f"{'Long ' * 30}\nShort| one.\n{'Long ' * 30}", "Short one."),
    ],
)
def test_a_passage_is_its_paragraph(qapp, text, passage):
    document = QTextDocument(text.replace("|", ""))
    assert passage_at(document, text.index("|")).text == passage
