from thesaurus_gui.engine.building.preview import first_question, preview


def test_the_first_sentences_come_with_their_tags(tmp_path):
    (tmp_path / "a.txt").write_text(" \n")
    (tmp_path / "b.txt").write_text("The cat is here. " * 500)
    found = preview([tmp_path])
    assert (found.files, found.document, len(found.sentences)) == (2, "b.txt", 5)
    assert found.sentences[0][:3] == [("The", "DT"), ("cat", "NN"), ("is", "VBZ")]
    assert preview([tmp_path], analyzer="plain").sentences[0][1] == ("cat", "")


def test_an_unclear_table_gives_a_question_until_it_is_answered(tmp_path):
    (table := tmp_path / "t.csv").write_text("a,b\n" + "the cat sat down,the dog ran off\n" * 9)
    assert preview([table]).question == first_question([table])
    assert first_question([table]).choices == ("a", "b")
    assert preview([table], text_column="b").sentences[0][1][0] == "dog"


def test_the_preview_says_how_the_text_was_read(tmp_path):
    (tmp_path / "a.txt").write_text("The_DT otter_NN swims_VBZ ._.")
    found = preview([tmp_path])
    assert found.sentences == [[("The", "DT"), ("otter", "NN"), ("swims", "VBZ"), (".", ".")]]
    assert found.notes[0].startswith("a.txt: read as tagged text.")
    assert not preview([tmp_path], format="text").notes
