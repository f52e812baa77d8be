from itertools import pairwise

import docx
import pytest
from lxml import html

from thesaurus_gui import ChosenExample, Entry, Judgement, ThesaurusError, entry_html
from thesaurus_gui.engine.export.alphabet import Collation

MARKUP = "<script>$title</script> & ]]>"
BRIGHT = [
    "bright adjective",
    "1 light giving light ▸ shining, lucent (literary)",
    f"A bright day. ({MARKUP})",
    "opposite dull",
    "note First line",
    "second line",
    "2 clever",
    "generally vivid",
    f"note {MARKUP}",
]


@pytest.fixture
def written(build):
    thesaurus = build("A bright day. A dull day. A clever boy. A stupid boy. A warm day.")
    judgements = thesaurus.judgements
    judgements.add("dull", ["dim", MARKUP])
    judgements.add("bright", "shining, lucent", sense="light")
    judgements.label("bright", "lucent", ["literary"])
    judgements.judge("bright", "dull", "antonym", "light")
    judgements.define("bright", "light", "giving light")
    judgements.set_sense_note("bright", "light", "First line\nsecond line")
    judgements.add_example("bright", "A bright day.", MARKUP, "light")
    judgements.adopt_senses("bright", {"boy, girl": ["clever", "stupid"]})
    judgements.judge("bright", "clever", "synonym")
    judgements.judge("bright", "warm", "rejected")
    judgements.add("bright", "vivid")
    judgements.set_note("bright", MARKUP)
    judgements.set_status("bright", "done")
    return thesaurus


def texts(elements):
    return [" ".join(each.text_content().split()) for each in elements]


def test_the_web_page(written, exported):
    page = html.fromstring(exported(written, "html", accepted_only=True, title=MARKUP).read_bytes())
    bright, dull = page.iter("article")
    assert texts(bright) == BRIGHT
    assert texts(dull) == ["dull adjective", f"dim, {MARKUP}"]
    assert texts(page.xpath("//title | //h1")) == [MARKUP] * 2
    assert len(page.xpath("//script")) == 1
    assert not page.xpath("//@src | //link")
    targets = {a.text: page.get_element_by_id(a.get("href")[1:]) for a in page.iter("a")}
    b, d = page.iter("section")
    assert targets == {"B": b, "D": d, "bright": bright, "dull": dull}
    assert texts(page.xpath("//article//a")) == ["dull"]


def test_the_document(written, exported):
    document = docx.Document(exported(written, "docx", accepted_only=True, title=MARKUP))
    paragraphs = [" ".join(each.text.split()) for each in document.paragraphs]
    assert paragraphs[:3] == [MARKUP, "", "B"]
    assert paragraphs[3:] == [*BRIGHT, "D", "dull adjective", f"dim, {MARKUP}"]
    body, named = document.element.body, {style.style_id for style in document.styles}
    assert set(body.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val")) <= named
    assert not body.xpath("//w:rPr/*[not(self::w:rStyle)]")
    assert document.paragraphs[3].runs[0].style.name == "Headword"
    (anchor,) = body.xpath("//w:hyperlink/@w:anchor")
    assert body.xpath(f"//w:p[w:bookmarkStart/@w:name='{anchor}']//w:t")[0].text == "dull"


def test_the_preview_is_the_entry_as_it_prints(written):
    assert (
        texts(html.fragments_fromstring(entry_html(written.judgements.entry("bright")))) == BRIGHT
    )
    hund = Entry("hund", "n", "Hund", judgements=(Judgement("tier", "n", "Tier", "broader"),))
    assert texts(html.fragments_fromstring(entry_html(hund, "de"))) == [
        "Hund Substantiv",
        "Oberbegriff Tier",
    ]


@pytest.mark.parametrize(
    ("source", "cited"),
    [
        ("novels/Jane_Eyre.txt: CHAPTER IV.", "Jane Eyre"),
        ("Emma.epub", "Emma"),
        ("Austen, Emma: vol. 2", "Austen, Emma: vol. 2"),
        ("https://example.org/a.html", "https://example.org/a.html"),
    ],
)
def test_a_file_is_cited_by_its_name(source, cited):
    entry = Entry("a", "x", "a", examples=(ChosenExample("Text.", source),))
    assert texts(html.fragments_fromstring(entry_html(entry))) == ["a", f"Text. ({cited})"]


def test_unjudged_neighbors_stand_apart(written, exported):
    page = html.fromstring(exported(written, "html").read_bytes())
    entries = {texts(each)[0]: texts(each)[1:] for each in page.iter("article")}
    near = [each.word for each in written.neighbors("clever", k=0)]
    assert entries["clever adjective"] == [f"used alike {', '.join(near)}"]
    assert "used alike stupid" in entries["bright adjective"]
    assert "warm" not in " ".join(entries["bright adjective"])


def test_only_what_is_done(written, exported):
    page = html.fromstring(exported(written, "html", done_only=True).read_bytes())
    assert [texts(each) for each in page.iter("article")] == [BRIGHT]
    assert not page.xpath("//article//a")
    written.judgements.set_status("bright", "draft")
    with pytest.raises(ThesaurusError, match="No entry is done"):
        exported(written, "docx", done_only=True)


@pytest.mark.parametrize(
    ("language", "order", "letters"),
    [
        ("en", "9 10 éclair egg iceberg ice-cream OPEC 'tis zoo", "# # E E I I O T Z"),
        ("de", "Apfel Ärger Arm Maße Mast Zug", "A A A M M Z"),
        ("es", "nube nuez ñandú oso", "N N Ñ O"),
        ("sv", "apa zon år äng öl", "A Z Å Ä Ö"),
        ("cs", "cena čaj hora chata", "C Č H CH"),
    ],
)
def test_alphabetical_order(language, order, letters):
    alphabet = Collation(language)
    words = [Entry(word.lower(), "x", word) for word in order.split()]
    assert all(alphabet.key(a) < alphabet.key(b) for a, b in pairwise(words))
    assert [*map(alphabet.letter, words)] == letters.split()
