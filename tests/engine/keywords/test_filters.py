import pytest

from tests.helpers import PLAIN
from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.keywords.marks import marked_pieces

PROSE = """\
The old whale swam to the ship. We saw that the old whale was tired. Then we told Mr. Hawk
of it, and Mr. Hawk came with Miss Smith. It was in a big sperm whale. It had 40 kg blubber in it.
We sailed last winter for the last two years. We met at the Whaling and Fishing Office.

Fresh catch 12 vs 14

"""
LAND = "The farmer went home, and we ate bread with him in the field. " * 40
TEXTS = {
    **{f"sea-{number}.txt": PROSE * 6 for number in (1, 2)},
    "sea-3.txt": "The harpoon broke. We lost the iron harpoon. We found the iron harpoon.",
    "land.txt": LAND,
}


@pytest.fixture(scope="module")
def sea(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sea")
    for name, text in TEXTS.items():
        (folder / name).write_text(text, encoding="utf-8")
    output = folder.with_suffix(".thesaurus")
    return Thesaurus.build([folder], output, language="en", min_count=1).within("file=sea*")


def listed(thesaurus, **options):
    return {each.word: each for each in thesaurus.keywords(k=0, **options)}


def test_names_units_and_labels_are_left_out_on_request(sea):
    everything, words = listed(sea), listed(sea, names=False)
    names = {word for word, each in everything.items() if each.is_name}
    assert {"mr", "hawk", "miss", "smith"} <= names and not names & words.keys()
    assert {"kg", "catch"} <= everything.keys() - words.keys() - names
    assert words["whale"] == everything["whale"]


def test_only_terms_are_listed(sea):
    terms = listed(sea, terms=True)
    assert {word: each.is_name for word, each in terms.items()} == {
        **dict.fromkeys(("old whale", "big sperm whale", "iron harpoon"), False),
        **dict.fromkeys(("mr hawk", "miss smith"), True),
    }
    assert [*listed(sea, terms=True, names=False, min_documents=2)] == [
        "old whale", "big sperm whale",
    ]  # fmt: skip


def test_too_few_documents_do_not_empty_the_list(sea, general):
    assert listed(sea)["harpoon"].documents == 1 and "harpoon" not in listed(sea, min_documents=2)
    one = sea.within("file=sea-3.txt")
    assert "harpoon" in listed(one, names=False, min_documents=2)
    assert [*listed(one, terms=True, names=False, min_documents=2)] == ["iron harpoon"]
    without_text = general.keywords(sea, 5, names=False, min_documents=2)
    assert [(each.documents, each.is_name) for each in without_text] == [(0, False)] * 5


def test_a_corpus_without_prose_or_without_terms(build):
    texts = {"a.txt": "ROTE RÜBE 1\n\nROTE RÜBE\n\n" * 9, "b.txt": "gelb und grün"}
    whole = build(texts, **PLAIN)
    part = whole.within("file=a.txt")
    assert [*listed(part, terms=True, names=False)] == ["rote rübe"]
    assert "rübe" in listed(part, names=False)
    assert listed(whole.within("file=b.txt"), terms=True) == {}


def test_german_nouns_are_no_names_but_titles_are(build):
    story = "Dann sah Herr Müller den alten Hund. Der Hund folgte Herrn Müller in den Garten. "
    texts = {"a.txt": story * 3, "b.txt": "Wir essen heute mit ihm das Brot. " * 20}
    part = build(texts, language="de").within("file=a.txt")
    assert {"herr", "müller"} <= listed(part).keys()
    assert [*listed(part, names=False, pos="n")] == ["hund", "garten"]
    assert [each.display for each in part.keywords(terms=True, names=False)] == ["alten Hund"]


@pytest.mark.parametrize("terms", [False, True])
def test_filters_come_before_the_cut_and_figures_are_those_of_the_lines(sample, terms):
    part = sample.within("year<1900")
    found = part.keywords(k=10, terms=terms, names=False, pos="na", min_documents=30)
    assert len(found) == 10
    for each in found:
        lines = part.find(each.query) if terms else part.lines(f"{each.word}/{each.pos}")
        assert (each.count, each.documents) == (len(lines), lines.documents)
        assert each.pos in "na" and each.documents >= 30 and not each.is_name


def test_a_capital_of_respect_makes_no_name(sample):
    assert "government" in listed(sample, names=False)
    assert listed(sample)["congress"].is_name


def test_marks_do_not_depend_on_the_pieces(sea, monkeypatch):
    def marks():
        return [mark for *_, some in marked_pieces(sea._model.whole) for mark in some.tolist()]

    at_once = marks()
    monkeypatch.setattr("thesaurus_gui.engine.store.view._PIECE", 37)
    assert marks() == at_once


def test_bad_values(sea):
    with pytest.raises(ThesaurusError, match="part of speech"):
        sea.keywords(pos="noun")
    with pytest.raises(ThesaurusError, match="1 or more"):
        sea.keywords(min_documents=0)
