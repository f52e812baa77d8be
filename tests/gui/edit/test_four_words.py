"""A lexicographer's whole job on the novels: from a list of headwords to a book."""

import re

import docx
import pytest

from thesaurus_gui import Thesaurus
from thesaurus_gui.gui.edit.views.entry_dialogs import SenseDialog
from thesaurus_gui.gui.edit.views.export import ExportDialog

# For each headword, senses that a reader of the novels meets, with a query for some lines of each.
SENSES = {
    "bright/a": {"shining": '"bright" "sun.*|light"', "lively": '"bright" "eyes"'},
    "run/v": {"race": '"ran" "upstairs|downstairs"', "incur": '[lemma="run"] "the|a|no" "risk"'},
    "fair/a": {"blond": '"fair" "hair"', "just": '"fair" "play"'},
    "spirit/n": {"mood": '"high|good" "spirits"', "ghost": '"evil" [lemma="spirit"]'},
}


@pytest.fixture
def novels(data, tmp_path):
    built = Thesaurus.build([data / "corpora" / "novels.tar.xz"], tmp_path / "novels.thesaurus")
    [files] = [each.values for each in built.fields() if each.name == "file"]
    named = (re.fullmatch(r"(.*ENG(\d{4})\d_(\w+)\.txt)", each.value).groups() for each in files)
    rows = (f"{file},{author},Novel of {author},{year}" for file, year, author in named)
    (sheet := tmp_path / "novels.csv").write_text("\n".join(["file,author,title,year", *rows]))
    built.import_metadata(sheet)
    return built


def compile_entry(user, senses):
    """Drafts, names the drafted senses that the queries point to, and tags a few of their lines."""
    window, book, sorting = user.window, user.edit.workbook, user.window.sorting
    lines, tree = window.pane("concordance"), window.pane("entry").tree
    user.press("Ctrl+Shift+D")
    assert len(book.entry.senses) >= 3
    assert all(book.entry.examples_in(each) for each in book.entry.senses)
    for name, query in senses.items():
        window.layouts.bring_up("concordance")
        lines.run(query)
        user.wait()
        guesses = [e.sense for line in lines.found.lines if (e := sorting.guess_for(line.id))]
        drafted = max(guesses, key=guesses.count)
        assert drafted not in senses  # The program has told the two senses apart by itself.
        number = sorting.names.index(drafted)
        lines.table.setFocus()
        user.press("Home", "Shift+Down", "Shift+Down", str(number + 1))
        user.click(tree, tree.source.index(number, 0))
        user.press("D")
        user.type(f"as in *{name}*")
        user.dialog(SenseDialog).name.setText(name)
        user.press("Return")
    for number in range(len(book.entry.senses)):
        user.click(tree, tree.source.index(number, 0))
        user.press("S")
    lines.tagging.bar.all.click()
    user.press("?")
    doubtful = lines.table.current
    user.press("1")
    assert sorting.tag_of(doubtful.id) == sorting.names[0]
    assert lines.table.current.id != doubtful.id
    user.press("Ctrl+Z")  # The test cannot read, so that tag may be wrong.
    return sorting.lines


@pytest.mark.usefixtures("sentence_models")
def test_four_words_become_a_book_with_counts_and_cited_examples(start, novels, tmp_path):
    user = start(novels.path, layout="edit")
    user.edit.worklist.add([*SENSES], goes_there=True)
    user.wait()
    sorted_lines = {}
    for key, senses in SENSES.items():
        assert user.edit.workbook.entry.key == key
        sorted_lines[key] = compile_entry(user, senses)
        user.press("Ctrl+Return")
    assert user.notice == "Every headword on the worklist is done."

    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    dialog.format.setCurrentIndex(dialog.format.findData("docx"))
    dialog.path.setText(str(path := tmp_path / "book.docx"))
    dialog.counts.setChecked(True)
    user.press("Return")
    paragraphs = docx.Document(path).paragraphs
    texts = [each.text.replace("\N{NO-BREAK SPACE}", " ") for each in paragraphs]
    for key, lines in sorted_lines.items():
        start_at = next(n for n, text in enumerate(texts) if text.startswith(f"{key[:-2]} "))
        numbered = [n for n in range(start_at, len(texts)) if re.match(r"\d+\t", texts[n])]
        entry, examples = novels.judgements.entry(key), novels.examples(key)
        for at, sense in zip(numbered, lines.senses, strict=False):
            assert f"about {sense.estimate:,} uses" in texts[at]
            assert re.search(r"\((\w+), Novel of \1, 1[89]\d\d\)$", texts[at + 1])
            [marked, *_] = (
                r.text for r in paragraphs[at + 1].runs if r.style.name == "Example Headword"
            )
            assert key in [word.key for word in novels.readings(marked)]
            [kept] = entry.examples_in(sense.sense)
            own = {line.id for line in lines.lines if line.sense == sense.sense}
            assert any(e.id in own for e in examples if kept.text in e.on_one_line().text), kept
        assert {each.sense for each in lines.senses} >= {*SENSES[key]}
    italics = {run.text for each in paragraphs for run in each.runs if run.style.name == "Emphasis"}
    assert italics >= {name for senses in SENSES.values() for name in senses}
