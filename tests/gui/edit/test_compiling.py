import docx
from lxml import html
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from thesaurus_gui.gui.edit.views.export import ExportDialog

DRAFTED = ("wolf", "dog", "hungry")


def export(user, format, path):
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    for _ in range(dialog.format.count()):
        if dialog.format.currentData() != format:
            user.press(
                "Down" if dialog.format.findData(format) > dialog.format.currentIndex() else "Up"
            )
    user.press(*["Alt+D"] * (not dialog.done_only.isChecked()), "Alt+S", "Ctrl+A")
    user.type(str(path))
    user.press("Return")
    assert "Exported" in user.notice


def test_from_a_pasted_list_to_a_book_by_keyboard(start, farm, tmp_path, qtmodeltester):
    user = start(farm.path)
    QApplication.clipboard().setText("wolf\nDogs\n\nhungry\nby and large\nzinc\n")
    user.press("Ctrl+Shift+A", "Ctrl+V", "Ctrl+Return")
    assert "not in the corpus: by and large" in user.notice
    book, accepted = user.edit.workbook, {}
    for headword in DRAFTED:
        assert (book.entry.word, book.entry.status) == (headword, "todo")
        user.press("Ctrl+Shift+D")
        accepted[headword] = book.entry.judgements[0].display
        assert (book.entry.status, user.window.marks.verdicts) == ("draft", {})
        QTest.keyClicks(user.focus, "sx")  # As fast as can be.
        user.press("Home", "D")
        user.type(f"what {headword} means")
        user.press("Return", "Ctrl+3", "H", "Down", "K")
        assert f"what {headword} means" in user.window.pane("entry").preview.toPlainText()
        user.press("Ctrl+Return")
    user.press("Ctrl+D")
    user.type("on the whole")
    user.press("Return", "Ctrl+Return")
    accepted["by and large"] = "on the whole"
    assert (book.entry.word, user.window.pane("headwords").heading.text()) == (
        "zinc",
        "4 of 5 done",
    )
    user.press("Ctrl+1", "S")
    qtmodeltester.check(user.window.pane("headwords").model)

    export(user, "docx", tmp_path / "book.docx")
    export(user, "html", tmp_path / "book.html")
    page = html.parse(tmp_path / "book.html")
    entries = [" ".join(each.text_content().split()) for each in page.iter("article")]
    assert len(entries) == len(accepted)
    printed = "\n".join(each.text for each in docx.Document(tmp_path / "book.docx").paragraphs)
    for text, headword in zip(entries, sorted(accepted), strict=True):
        assert text.startswith(headword)
        assert accepted[headword] in text
        assert accepted[headword] in printed
    for headword in DRAFTED:
        example = farm.judgements.entry(headword).examples[-1].text
        assert all(f"what {headword} means" in each for each in (printed, " ".join(entries)))
        assert all(example in each for each in (printed, " ".join(entries)))
