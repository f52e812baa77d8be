import pytest

from thesaurus_gui.engine.analysis import spacy_pipeline as module
from thesaurus_gui.engine.analysis.spacy_pipeline import annotate, check_pipeline
from thesaurus_gui.engine.analysis.trees import tree_links
from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.reading import Document, Token


def links(text, pipeline):
    [document] = annotate([Document("a", text)], str(pipeline))
    for sentence in document.sentences:
        assert all(text[t.start : t.end] == t.form == t.form.strip() for t in sentence)
    return {
        f"{sentence[word].lemma} {relation} {sentence[head].lemma}"
        for sentence in document.sentences
        for word, head, relation in tree_links(sentence)
    }


def test_english(spacy_pipeline):
    text = (
        "  The hams were\n   cooked by the old\u00a0chef.\n\n\nPrices rose at the end of the month."
    )
    assert links(text, spacy_pipeline("en_core_web_sm")) == {
        *("ham object-of cook", "chef subject-of cook", "old adjective-of chef"),
        *("price subject-of rise", "end verb-prep-object-of:at rise"),
        "month prep-object-of:of end",
    }


def test_german(spacy_pipeline):
    text = "Das alte Haus ist von der Bank verkauft worden. Der Preis ist sehr hoch."
    assert links(text, spacy_pipeline("de_core_news_sm")) == {
        *("alt adjective-of Haus", "Haus object-of verkaufen", "Bank subject-of verkaufen"),
        *("hoch predicate-of Preis", "sehr adverb-of hoch"),
    }


def test_a_text_past_spacys_length_limit(tmp_path):
    spacy = pytest.importorskip("spacy")
    spacy.blank("xx").to_disk(tmp_path)
    text = "Internationalisation notwithstanding. " * 27_000
    assert len(text) > spacy.blank("xx").max_length
    [document] = annotate([Document("a", text)], str(tmp_path))
    assert [len(sentence) for sentence in document.sentences] == [3] * 27_000
    assert document.sentences[-1][-1].end == len(text) - 1


def test_a_document_keeps_its_own_annotation():
    document = Document("a", "Hi", sentences=[[Token("Hi", 0, 2)]])
    assert list(annotate([document], "never_loaded")) == [document]


@pytest.mark.parametrize("name", ["xx_missing", "", "json", "no/such.folder", "~nobody-here/x"])
def test_a_missing_pipeline(name):
    pytest.importorskip("spacy")
    with pytest.raises(ThesaurusError, match="no spaCy pipeline"):
        check_pipeline(name)


def test_a_damaged_pipeline(tmp_path):
    pytest.importorskip("spacy")
    (tmp_path / "config.cfg").write_text("junk")
    with pytest.raises(ThesaurusError, match="does not load"):
        list(annotate([Document("a", "Hi")], str(tmp_path)))


def test_missing_spacy(monkeypatch):
    monkeypatch.setattr(module, "find_spec", lambda name: None)
    with pytest.raises(ThesaurusError, match="spaCy is not installed"):
        check_pipeline("en_core_web_sm")
