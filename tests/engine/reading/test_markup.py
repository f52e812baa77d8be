from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest

from tests.engine.reading.samples import docx, epub, odt, pdf, zipped
from thesaurus_gui.engine.reading.readers import markup
from thesaurus_gui.engine.reading.readers.hyphens import join_broken_words


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<h1>News</h1>The har<b>bour</b>\n  froze<!-- x -->.", "News\n\nThe harbour froze."),
        ("<table><tr><td>one<td>two</table><li>a<li>b", "one\n\ntwo\n\na\n\nb"),
        ("<nav>Home</nav><p hidden>x<p style='display: none'>y<p>one<br>two", "one\ntwo"),
        ("<p>A claim<sup><a>[1]</a></sup> of the 4<sup>th</sup>", "A claim of the 4th"),
        ("<pre>a\n\nb</pre><pre><code>x = 1</code></pre>", "a\n\nb"),
        ("<meta charset='iso-8859-1'><p>café &eacute; &amp;lt;", "café é &lt;"),
        ("<font>word " * 400, "word " * 399 + "word"),
    ],
    ids=range(7),
)
def test_html(texts, page, text):
    assert texts("a.html", page) == [text]


def test_markdown(texts):
    source = (
        "---\ntitle: Matter\n---\n# Head\nA _fine_ [link][1] ![alt](x.png).\n\n"
        "- one\n- two\n\n~~~py\ncode\n~~~\n\n    Indented prose.\n\n[1]: http://example.org\n"
    )
    expected = ["Head\n\nA fine link .\n\none\n\ntwo\n\nIndented prose."]
    assert texts("a.md", source) == texts("a.md", source, format="text") == expected


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<p>A <persName>Bo</persName>'s dog<note>Aside.</note> ran.</p>", "A Bo's dog ran."),
        ("<p><choice><sic>teh</sic><corr>the</corr></choice> <del>x</del>end</p>", "the end"),
        ("<p>har-\n <lb break='no'/>\n bour<lb/>wall</p>", "harbour wall"),
        ("<lg><l>one</l><l>two</l></lg>", "one two"),
        ("<s><w>It</w><w>ran</w><pc>.</pc></s><s><w>So</w></s>", "It ran.\n\nSo"),
        ("<p>caf&eacute; &amp; <![CDATA[a<b]]></p>", "café & a<b"),
    ],
)
def test_tei(texts, body, text):
    tei = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'
    assert texts("a.xml", tei) == [text]


def test_other_xml_has_documents_with_attributes(load):
    source = (
        "<all><doc id='a' year='1'><title>One</title><text>Two <x>th</x>ree</text></doc>"
        "<doc id='b' year='2'><note>Four</note></doc></all>"
    )
    documents, _ = load("a.xml", source)
    assert [(d.name, d.metadata["year"], d.text) for d in documents] == [
        ("a.xml: a", "1", "One\n\nTwo three"),
        ("a.xml: b", "2", "Four"),
    ]


def test_xml_entities_are_bounded_and_never_fetched(load, texts, reason, tmp_path):
    assert texts("a.xml", '<!DOCTYPE a [<!ENTITY x "ex">]><a>&x;tra</a>') == ["extra"]

    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    assert "XML" in reason("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "ha ha">{nested}]><a>&e9;</a>')

    (tmp_path / "other").write_text("outside")
    entity = f'<!ENTITY x SYSTEM "{(tmp_path / "other").as_uri()}">'
    assert "outside" not in repr(load("a.xml", f"<!DOCTYPE a [{entity}]><a>in &x;</a>"))


def test_xml_may_leave_its_entities_to_a_dtd(texts):
    source = '<!DOCTYPE a SYSTEM "absent.dtd"><a>caf&eacute; &own; &amp; tea</a>'
    assert texts("a.xml", source) == ["café & tea"]


def test_broken_xml_names_the_line(reason):
    assert "line 2" in reason("a.xml", "<a>\n<b>AT&T</b></a>")
    assert "XML" in reason("a.xml", "<a><b>cut short")


def test_epub_follows_the_spine(load):
    documents, _ = load("a.epub", epub(["<h1>First</h1>", "<h1>Second</h1><p>Text</p>"]))
    assert [document.name for document in documents] == ["a.epub: First", "a.epub: Second"]


def test_a_protected_epub_says_so(reason):
    lock = {"META-INF/encryption.xml": '<e><CipherReference URI="OPS/part%209.xhtml"/></e>'}
    assert "DRM" in reason("a.epub", epub(["x"], lock))


def test_docx_accepts_tracked_changes_and_leaves_out_fields(texts):
    body = (
        "<w:p><w:r><w:t>har</w:t></w:r><w:ins><w:r><w:t>bour</w:t></w:r></w:ins>"
        "<w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>"
        "<w:r><w:instrText>PAGEREF</w:instrText><w:tab/><w:t>sea</w:t><w:noBreakHyphen/>"
        "<w:t>wall</w:t></w:r></w:p>"
    )
    assert texts("a.docx", docx(body)) == ["harbour sea-wall"]


def test_hidden_text_and_the_titles_of_pictures_are_left_out(texts):
    word = (
        "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:t>har</w:t></w:r>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r><w:r><w:t>bo</w:t></w:r>"
        "<w:r><w:rPr><w:vanish w:val='0'/></w:rPr><w:t>ur</w:t></w:r></w:p>"
    )
    open_document = (
        "<style name='T1'><text-properties text:display='none'/></style>"
        "<text:p>har<text:span text:style-name='T1'>hidden</text:span>"
        "<frame><title>A picture</title></frame>bour</text:p>"
    )
    assert texts("a.docx", docx(word)) == texts("a.odt", odt(open_document)) == ["harbour"]


def test_odt(texts):
    body = (
        "<text:tracked-changes><text:p>gone</text:p></text:tracked-changes>"
        "<text:p>har<text:span>bour</text:span><text:note><text:p>Aside</text:p></text:note>"
        "<text:s/>wall</text:p><text:h text:outline-level='1'>Next</text:h>"
    )
    assert texts("a.odt", odt(body)) == ["harbour wall", "Next"]


def test_rtf(texts, reason):
    source = r"{\rtf1\ansi\ansicpg1251 \'e4\'e0\par a\cell b\cell\row \u-10179?\u-8704?}"
    assert texts("a.rtf", source) == ["да\n\na\n\nb\n\n😀"]
    edited = r"{\rtf1 C:\\v {\deleted\revauthdel1 old \{}new \v hidden\v0 text\viewkind4}"
    assert texts("a.rtf", edited) == ["C:\\v new text"]
    assert "not RTF" in reason("a.rtf", "Plain.")


def test_pdf_joins_lines_and_pages_without_their_furniture(texts):
    bodies = [
        [
            "The firm has great capabili-",
            "ties, and a large price-",
            "determining role in the mar-",
        ],
        ["ket for copper and for zinc."],
        ["That is the end of this story."],
    ]
    pages = [["Annual Report", *body, str(number)] for number, body in enumerate(bodies, 1)]
    [text] = texts("a.pdf", pdf(pages))
    assert " ".join(text.split()) == (
        "The firm has great capabilities, and a large price-determining role in the market "
        "for copper and for zinc. That is the end of this story."
    )


@pytest.mark.parametrize(
    ("broken", "joined"),
    [
        ("with-\nout", "without"),
        ("well-\nknown", "well-known"),
        ("Anglo-\nSaxon", "Anglo-Saxon"),
        ("mother-in-\n  law", "mother-in-law"),
        ("self-determi-\nnation", "self-determination"),
        ("Regie-\nrung", "Regierung"),
        ("co-operate or co-\noperate", "co-operate or co-operate"),
        ("pricetag or price-\ntag", "pricetag or pricetag"),
        ("1990-\n1995", "1990-\n1995"),
    ],
)
def test_broken_words(broken, joined):
    assert join_broken_words(broken) == joined


def test_a_scan_says_so(reason):
    assert "scan with no text" in reason("a.pdf", pdf([[], []]))


def test_subtitles(texts, reason):
    srt = (
        "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}We sailed\n\n"
        "2\n00:00:02,000 --> 00:00:03,000\n<font color=red>in</font>\n1984\n\n"
        "3\n00:00:04,000 --> 00:00:05,000\nWhy?\n"
    )
    vtt = (
        "WEBVTT\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Ann>We sailed in 1984\n\n"
        "NOTE aside\n\nsecond\n00:04.000 --> 00:05.000\nWhy?\n"
    )
    assert texts("a.srt", srt) == texts("a.vtt", vtt) == ["We sailed in 1984\n\nWhy?"]
    assert "no subtitles" in reason("a.srt", "Plain.")


def test_html_inside_xml_is_markup_too(texts):
    feed = '<rss><item><![CDATA[<div class="a">Zinc <b>rose</b>.</div>]]></item></rss>'
    assert texts("a.xml", feed) == ["Zinc rose."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<b>copper " * 1000),
        ("a.md", "<b>copper " * 1000),
        ("a.csv", "text\n<p>" + "<b>copper " * 1000),
        ("a.xml", "<a>" + "<b>copper " * 1000 + "</b>" * 1000 + "</a>"),
        ("a.odt", odt("<text:span>copper " * 1000 + "</text:span>" * 1000)),
    ],
    ids=range(5),
)
def test_the_work_for_an_element_does_not_grow_with_its_depth(texts, monkeypatch, name, content):
    looks = count()

    class Name(str):
        def __hash__(self):
            next(looks)
            return str.__hash__(self)

        def __eq__(self, other):
            next(looks)
            return str.__eq__(self, other)

    monkeypatch.setattr(markup, "local_name", lambda tag: Name(tag.rpartition("}")[2]))
    assert texts(name, content)[0].count("copper") == 1000
    assert next(looks) < 100 * 1000


def test_markup_past_the_nesting_limit_is_refused(reason):
    assert "limit of 50,000 elements" in reason("a.html", "<b>copper " * 60_000)


def test_an_epub_names_the_chapters_that_it_lacks(load):
    package = '<package><item id="9" href="part%209.xhtml"/><itemref idref="9"/>{}</package>'
    for spine, fault in [('<itemref idref="8"/>', "'8' is missing"), ("<a", "damaged")]:
        [document], report = load("a.epub", epub(["Text"], {"OPS/b.opf": package.format(spine)}))
        assert document.text == "Text"
        assert fault in report.skipped[0].reason


@pytest.mark.parametrize(
    ("name", "content", "note"),
    [
        ("a.xml", '<!DOCTYPE a SYSTEM "a.dtd"><a>Tea &own;</a>', "entities"),
        ("a.rtf", r"{\rtf1\ansi\ansicpg1252 Tea \'81}", "code page"),
        ("a.pdf", pdf([["One."], ["Two."], []]), "no text"),
        ("a.vrt", "Tea\tXQ1\ttea\n", "tagset"),
        ("a.conllu", "1\tTea\ttea\t_\tXQ1\t_\t_\t_\t_\t_\n", "tagset"),
        ("a.xyz", "Tea", "plain text"),
    ],
    ids=range(6),
)
def test_what_is_lost_or_guessed_is_noted(load, name, content, note):
    documents, report = load(name, content)
    assert documents
    [warning] = report.warnings()
    assert warning.startswith(name)
    assert note in warning


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("abbey<sup>a</sup> lake.<sup>iv</sup> inn<sup>*</sup>", "abbey lake. inn"),
        ("abbey<sup>[<i>citation needed</i>]</sup> inn<sup>[note 1]</sup>", "abbey inn"),
        ("abbey<a href='#fn1'>1</a> <a href='#notes'>notes</a>", "abbey notes"),
        (
            "abbey<span style='vertical-align: super'>2</span><span class=pagenum>[9]</span>",
            "abbey",
        ),
        ("XIX<sup>e</sup> 2<sup>e</sup> M<sup>me</sup> H<sub>2</sub>O", "XIXe 2e Mme H2O"),
    ],
    ids=range(5),
)
def test_footnote_marks(texts, page, text):
    assert texts("a.html", page) == [text]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            "[[a/Hive#Top]] [[b|bee]]s ![[c.png|300]][^1] %%aside%% ^id\n\n[^1]: Note",
            "Hive bees\n\nNote",
        ),
        ("---\n\n# note\n'a b': 1\n...\nText", "Text"),
        ("+++\ntitle = 'a'\n+++\n> [!tip] Text {{< ref a >}}", "Text"),
        ("---\nA line\n\n---\nText: more", "A line\n\nText: more"),
    ],
    ids=range(4),
)
def test_markdown_of_wikis_and_sites(texts, source, text):
    assert texts("a.md", source) == [text]


@pytest.mark.parametrize("indent", ["  ", "    ", "\t", ">", "> "])
def test_markdown_of_any_depth(texts, indent):
    outline = "".join(f"{indent * depth}- item\n" for depth in range(300))
    assert texts("a.md", f"{outline}\nEnd")[0].split() == ["item"] * 300 + ["End"]


def test_markdown_past_the_nesting_limit_is_reported(load):
    assert "limit" in load("a.md", "- " * 200 + "item\n\nEnd")[1].skipped[0].reason


def cues(*texts):
    return "".join(f"1\n00:00:01,000 --> 00:00:02,000\n{text}\n\n" for text in texts)


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        (["a", "a\nb", "b\nc", "c\nd"], "a b c d"),
        (["a\nb\nc", "b\nc\nd", "c\nd\ne"], "a b c d e"),
        (["No!", "No!", "Why?", "No!"], "No! No! Why? No!"),
        (
            ["MAN 2 (V.O.): Go. [door\nslams]", "(sighs)", ">> DR. LEE:\nNo (not yet)."],
            "Go. No (not yet).",
        ),
        (["Ann Lee: Listen: go.", "Ann Lee: ♪ La ♪", "Look: here."], "Listen: go. La Look: here."),
        (["<ruby>yacht<rp>(</rp><rt>yot</ruby> sails"], "yacht sails"),
    ],
    ids=range(6),
)
def test_what_is_said_is_read_once(texts, shown, said):
    assert texts("a.srt", cues(*shown))[0].replace("–", "").split() == said.split()


def test_naming_the_format_keeps_the_speakers(texts):
    assert texts("a.srt", cues("ANN: Go."), format="srt") == ["ANN: Go."]


def with_member(package, name, content):
    with ZipFile(BytesIO(package)) as archive:
        return zipped({each: archive.read(each) for each in archive.namelist()} | {name: content})


def test_docx_styles_and_form_fields(load):
    styles = (
        "<styles><style styleId='Key'><rPr><vanish/></rPr></style>"
        "<style styleId='Child'><basedOn val='Key'/></style></styles>"
    )
    body = (
        "<w:p><w:pPr><w:pStyle w:val='Child'/></w:pPr><w:r><w:t>hidden</w:t></w:r>"
        "<w:r><w:rPr><w:vanish w:val='0'/></w:rPr><w:t>har</w:t></w:r>"
        "</w:p><w:p><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
        "<w:sdtContent><w:r><w:t>Click</w:t></w:r></w:sdtContent></w:sdt>"
        "<w:sdt><w:sdtPr/><w:sdtContent><w:r><w:t>bour</w:t></w:r></w:sdtContent></w:sdt>"
        "<w:r><w:rPr><w:vertAlign w:val='superscript'/></w:rPr><w:t>12</w:t></w:r></w:p>"
    )
    [document], report = load("a.docx", with_member(docx(body), "word/styles.xml", styles))
    assert document.text == "har\n\nbour"
    assert "hidden text" in report.warnings()[0]


def test_odt_styles_and_form_fields(texts):
    styles = (
        "<all><style name='Key'><text-properties display='none'/></style>"
        "<style name='Child' parent-style-name='Key'/>"
        "<style name='Up'><text-properties text-position='super 58%'/></style></all>"
    )
    body = (
        "<text:p text:style-name='Child'>hidden</text:p><text:p>abbey"
        "<text:span text:style-name='Up'>1</text:span>"
        "<text:placeholder>Name</text:placeholder></text:p>"
    )
    assert texts("a.odt", with_member(odt(body), "styles.xml", styles)) == ["abbey"]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"\deff1{\fonttbl{\f0 A;}{\f1\fcharset204 B;}}\'e4{\f0 \'e4}\f0\plain\'e0", "дäа"),
        (r"\mac caf\'8e", "café"),
        (
            r'\ansi A {\field{\*\fldinst HYPERLINK \\l "x"}{\fldrslt link}}{\super 1} ends',
            "A link ends",
        ),
        (r"\ansi A {\v hidden {\b bold} too}cat", "A cat"),
    ],
    ids=range(4),
)
def test_rtf_fonts_and_fields(texts, source, text):
    assert texts("a.rtf", "{\\rtf1" + source + "}") == [text]
