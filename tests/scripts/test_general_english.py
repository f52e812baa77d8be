"""How the texts of General English are chosen."""

import pytest

from scripts.general_english import sources
from scripts.general_english.authors import GUTENBERG_AUTHORS, words_allowed
from scripts.general_english.prose import Repeats, is_archaic, is_verse, running_prose
from scripts.general_english.texts import documents, write_texts

LONG = "The ferry left the harbour an hour before the storm."


def read(folder, reader, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    source = sources.Source("", "", "", reader)
    return list(documents(source, sorted(folder.iterdir()), Repeats()))


def test_a_long_sentence_counts_once_and_a_short_one_always():
    repeats = Repeats()
    assert repeats.new_part(f"She smiled. {LONG}") == f"She smiled. {LONG}"
    assert repeats.new_part(f'She smiled. "{LONG.title()}" We met Mr. Low.') == (
        "She smiled. We met Mr. Low."
    )


def test_in_formulaic_text_other_names_and_numbers_make_no_new_sentence():
    repeats = Repeats()
    assert repeats.new_part("I found 3 hotels in Lima.", is_formulaic=True)
    assert not repeats.new_part("I found 10 hotels in San Diego.", is_formulaic=True)


def test_notices_headings_and_brackets_are_no_prose():
    paragraphs = [
        "CHAPTER IV.",
        "The storm",
        "This file was made for Project Gutenberg by volunteers.",
        "It was _very_\n  late [Footnote: about ten] by then.",
    ]
    assert list(running_prose(paragraphs)) == ["It was very late by then."]


def test_verse_and_dialect_are_told_from_prose():
    assert is_verse("The wind is up,\nThe sea is high,\nAnd all the gulls\nAre flying by.")
    assert not is_verse("The wind is up,\nthe sea is high,\nand all the gulls\nare flying by.")
    assert is_archaic("He was goin' home, for dat was late.")
    assert not is_archaic(LONG)


def test_only_the_latest_version_of_an_article_is_read(tmp_path):
    article = '<doc id="{}" title="T">\nT\n\n{}\n</doc>\n'.format
    files = {"2015": article(1, "It is old.") + article(2, LONG), "2020": article(1, "It is new.")}
    assert read(tmp_path, sources.wikipedia, files) == ["It is new.", LONG]


def test_no_book_is_read_whose_author_died_after_1955(tmp_path):
    assert all(map(words_allowed, GUTENBERG_AUTHORS.values()))
    novel = "<TEI><teiHeader><author>{}</author></teiHeader><text><p>{}</p></text></TEI>".format
    files = {"a": novel("A (1869-1955)", "It is free."), "b": novel("B (1879-1956)", "It is not.")}
    assert read(tmp_path, sources.eltec, files) == ["It is free."]


def test_an_author_gives_no_more_than_their_share(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "words_allowed", lambda _: 5)
    book = "One two three.\n\nFour five six.\n\nSeven."
    files = {"O Henry___A.txt": book, "O Henry___B.txt": book, "P G Wodehouse___C.txt": book}
    assert read(tmp_path, sources.gutenberg, files) == ["One two three.\nFour five six."]


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(SystemExit, match="has no common-voice"):
        write_texts(tmp_path, tmp_path / "texts")
