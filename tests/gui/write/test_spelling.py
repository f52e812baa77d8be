import threading

from tests.gui.write.writer import Writer
from thesaurus_gui import spelling_of
from thesaurus_gui.gui.write.models.passages import cursor_over

BRITISH = "The colour of the harbour was my neighbour's favourite.\n\n"
AMERICAN = BRITISH.replace("our", "or")
SENTENCE = "His conduct was odd.\n\n"


def test_both_lists_are_spelt_as_the_whole_text_is(writer):
    for text, wanted, other in (
        (BRITISH, "behaviour", "behavior"),
        (AMERICAN, "behavior", "behaviour"),
    ):
        writer.manuscript.document.setPlainText(SENTENCE + text)
        for ask in (writer.click, writer.user.search):
            ask("conduct")
            writer.chooser.more.click()
            assert {wanted, other} & {*writer.listed} == {wanted}


def test_a_long_text_is_read_once_and_off_the_gui_thread(start, monkeypatch, tmp_path):
    readings = []

    def note(text):
        readings.extend([threading.current_thread()] * bool(text))
        return spelling_of(text)

    monkeypatch.setattr("thesaurus_gui.gui.write.models.spelling.spelling_of", note)
    (path := tmp_path / "novel.txt").write_text(SENTENCE + BRITISH * 500)
    writer = Writer(start(layout="write"))
    writer.manuscript.open(path)
    writer.wait(lambda: writer.manuscript.text)
    writer.click("conduct")
    cursor_over(writer.manuscript.document, 0, 0).insertText("Well. ")
    writer.click("odd")
    assert len(readings) == 1
    writer.manuscript.document.setPlainText(SENTENCE + AMERICAN * 500)
    writer.click("conduct")
    assert len(readings) == 2
    assert threading.main_thread() not in readings
