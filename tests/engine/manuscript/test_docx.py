"""What a DOCX file reads as, and where each kind of edit lands in its copy."""

import re
import zipfile

import docx
import pytest

from tests.engine.manuscript import documents as d
from tests.engine.manuscript.documents import LOCKED, NOTE, control, field, p, r, t, tag, tracked
from tests.engine.reading.samples import zipped
from thesaurus_gui import Manuscript, Style, ThesaurusError

ITALIC, BOLD, TITLE = "<w:i/>", "<w:b/>", tag("pStyle", val="Title")
LINK = tag("hyperlink", r("link", ITALIC))
EMOJI = (
    f"<mc:AlternateContent><mc:Choice/><mc:Fallback>{t('😀')}</mc:Fallback></mc:AlternateContent>"
)


@pytest.fixture
def opened(tmp_path):
    def open_(body, styles=""):
        (tmp_path / "a.docx").write_bytes(d.document(body, styles))
        return Manuscript.open(tmp_path / "a.docx")

    return open_


def edit(manuscript, marked):
    """Makes the edit in "The [old|new] text"."""
    before, old, new, after = re.split(r"[\[|\]]", marked)
    assert manuscript.text == before + old + after
    manuscript.replace(len(before), len(before + old), new)


def sketch(element):
    """Shows +insertions+, -deletions-, *italics*, <links>, {controls}, #titles, ^notes and ¶."""
    inner, kind = "".join(sketch(e) for e in element if d.name(e)[-2:] != "Pr"), d.name(element)
    if kind == "p":
        found = {d.name(each) for each in element.iterfind("{*}pPr/{*}rPr/*")}
        change = "+" * ("ins" in found) + "-" * ("del" in found)
        return "#" * (element.find("{*}pPr/{*}pStyle") is not None) + f"{inner}{change}¶"
    if kind == "r":
        return inner if element.find("{*}rPr/{*}i") is None else f"*{inner}*"
    around = {"ins": "++", "del": "--", "hyperlink": "<>", "sdt": "{}"}.get(kind, ("", ""))
    signs = {"footnoteReference": "^", "br": "/", "tab": "→", "fldChar": "%", "softHyphen": "~"}
    return around[0] + signs.get(kind, element.text or inner) + around[1]


def saved(manuscript, **options):
    manuscript.save(path := manuscript.path.with_stem("b"), **options)
    return sketch(d.body_of(path))


@pytest.mark.parametrize(
    ("body", "marked", "expected"),
    [
        (p("A ", r("wal", ITALIC), "ked."), "A [walked|ran].", "A -*wal*ked-+*ran*+.¶"),
        (
            p("A ", r("big", ITALIC), " dog"),
            "[A big dog|One big cat]",
            "-A-+One+ *big* -dog-+cat+¶",
        ),
        (p(r("So", ITALIC), " be"), "So[| very] be", "*So*+* very*+ be¶"),
        (p("A") + p(r("B", ITALIC)), "A\n[|x]B", "A¶+*x*+*B*¶"),
        (p(look=tag("rPr", ITALIC)), "[|a\tb]", "+*a→b*+¶"),
        ("", "[|a]", "+a+¶"),
        (d.table([p(), p("B")]), "[|a\nb]\nB", "+a++¶+b+¶B¶"),
        (p("AB"), "A[|\n]B", "A+¶B¶"),
        (p("A") + p("B"), "A[\n|]B", "A-¶B¶"),
        (p("A", r("<w:br/>"), "B"), "A[\n| ]B", "A-/-+ +B¶"),
        (p("A") + p("B"), "[A\nB|]", "-A--¶-B-¶"),
        (p("T", look=TITLE) + p("B") + p("C"), "T[\nB|]\nC", "#T¶-B--¶C¶"),
        (p("T", look=TITLE) + p("B"), "T[\n|]B", "#T-¶B¶"),
        (p("T", look=TITLE) + p("B"), "T[|\nnew]\nB", "#T¶+new++¶B¶"),
        (p("old", NOTE, " one"), "[old one|new]", "-old-+new+^- one-¶"),
        (p("cat", NOTE), "cat[|s\nAnd]", "cat+s+^+¶+And+¶"),
        (p("End.", NOTE), "End.[| So]", "End.^+ So+¶"),
        (p(LINK), "[link|page]", "<-*link*-+*page*+>¶"),
        (p(LINK), "[link|page\nSo]", "<-*link*-+*page*+>+¶+So+¶"),
        (p(LINK), "link[|s]", "<*link*>+s+¶"),
        (p(LINK), "[|A ]link", "+A +<*link*>¶"),
        (p(LINK), "li[|\n]nk", "<*li*>+¶<*nk*>¶"),
        (p(field("HYPERLINK x", r("a"))), "[a|b]", "%HYPERLINK x%-a-+b+%¶"),
        (p("p", field("PAGE", r("1", ITALIC))), "p1[|st]", "p%PAGE%*1*%+st+¶"),
        (p(tracked("ins", r("a b c"))), "a [b|x] c", "+a -b-++x++ c+¶"),
        (p(control(r("ab"))), "a[|\n]b", "{a+/+b}¶"),
        (p(r(t("beau") + "<w:softHyphen/>" + t("ty"))), "[beauty|joy]", "-beau~ty-+joy+¶"),
        (p("a", r(EMOJI)), "a[😀|]", "a-😀-¶"),
    ],
    ids=lambda value: "" if "<w:" in value else None,
)
def test_an_edit_is_tracked_where_it_belongs(opened, body, marked, expected):
    edit(manuscript := opened(body), marked)
    assert saved(manuscript) == expected


def test_untracked_edits_leave_earlier_changes_tracked(opened):
    manuscript = opened(p(tracked("ins", r("a b c")), tracked("del", r(t("d", "delText")))) + p())
    edit(manuscript, "a [b|x] c\n")
    edit(manuscript, "a x c[\n|]")
    assert saved(manuscript, track_changes=False) == "+a +x+ c+-d-¶"


@pytest.mark.parametrize(
    ("body", "marked", "reason"),
    [
        (d.table([p("A"), p("B")]), "[A\nB|x]", "cell"),
        (p("A") + d.table([p("B")]), "A[\n|]B", "table"),
        (d.table([tag("tcPr", "<w:vMerge/>") + p()]), "[|x]", "merged"),
        (p("A", look="<w:sectPr/>") + p("B"), "A[\n|]B", "section break"),
        (p(field("REF a", r("12"))), "1[|x]2", "field"),
        (p("a ", tag("fldSimple", r("1"), instr="PAGE")), "[a 1|]", "field"),
        (p(field("TOC", field("HYPERLINK a", r("One")))), "[One|Two]", "field"),
        (p(field("TOC", LINK + "</w:p><w:p>")), "link[|x]\n", "field"),
        (p(control(r("A"), LOCKED)), "[A|B]", "locked"),
        (control(p("A"), "<w:dataBinding/>"), "A[|B]", "control"),
        (control(p("A")) + p("B"), "A[\n|]B", "content control"),
        (p(r(tag("ruby", tag("rt", r("x")) + tag("rubyBase", r("A"))))), "[A|B]", "phonetic"),
        *((p("A"), f"A[|{each}]", "cannot hold") for each in "\0\x0b\x0c\ud800\uffff"),
    ],
    ids=lambda value: "" if "<w:" in value else ascii(value),
)
def test_an_edit_that_cannot_be_mapped_back_is_refused(opened, body, marked, reason):
    with pytest.raises(ThesaurusError, match=reason):
        edit(manuscript := opened(body), marked)
    assert (manuscript.text, manuscript.changes) == (manuscript.original, [])


def test_one_range_may_hold_edits_in_several_cells(opened):
    edit(manuscript := opened(d.table([p("a cat"), p("a dog")])), "[a cat\na dog|a fox\nthe dog]")
    assert saved(manuscript) == "a -cat-+fox+¶-a-+the+ dog¶"


DELETED_ROW = tag("tr", "<w:tblPrEx/>" + tag("trPr", tracked("del")) + tag("tc", p("gone")))


@pytest.mark.parametrize(
    ("body", "text", "unshown"),
    [
        (p(r("<w:tab/><w:noBreakHyphen/><w:cr/>"), look=tag("tabs", "<w:tab/>")), "\t-\n", ""),
        (p("a&#13;b&#10;c") + p(), "a b c\n", ""),
        (p("a", look=tag("rPr", tracked("del"))) + p("b"), "ab", ""),
        (tag("tbl", DELETED_ROW) + p("a"), "a", ""),
        (p("a", NOTE, r(tag("commentReference", id=1))), "a", "footnotes, comments"),
        (p("a", r(tag("pict", tag("txbxContent", p("b"))))), "a", "text boxes"),
        (p(r("a", "<w:vanish/>"), r("b", tag("vanish", val=0))), "b", "hidden text"),
        (p(control(r("Type here"), "<w:showingPlcHdr/>")), "", "hidden text"),
    ],
    ids=lambda value: "" if "<w:" in value else None,
)
def test_what_is_not_shown_is_named(opened, body, text, unshown):
    manuscript = opened(body)
    assert (manuscript.text, manuscript.remark.partition(": ")[2].strip(".")) == (text, unshown)


def test_each_kind_of_anchor_is_listed_at_its_offset(opened):
    image = '<a:blip xmlns:a="urn:a"/>'
    things = [
        (NOTE, "footnote"),
        (r(tag("endnoteReference", id=1)), "endnote"),
        (d.between("commentRange", "") + r(tag("commentReference", id=1)), "comment"),
        (r(tag("drawing", image)), "picture"),
        ("<m:oMathPara><m:oMath/></m:oMathPara>", "formula"),
        (r(tag("pict", tag("txbxContent", p("b", NOTE)))), "object"),
        (r(tag("object", image)), "object"),
    ]
    manuscript = opened(p(*(r("a") + each for each, _ in things), tracked("del", NOTE)))
    assert manuscript.anchors(0, 7) == list(enumerate((kind for _, kind in things), 1))
    assert manuscript.anchors(2, 3) == [(2, "endnote"), (3, "comment")]
    assert Manuscript("a").anchors(0, 1) == []


@pytest.mark.parametrize(
    ("body", "marked", "expected"),
    [
        (p("A. B.", NOTE, " C."), "A.[ B.|] C.", "A.^ C."),
        (p("A cat", NOTE), "[A|One] cat", "One cat^"),
        (p("old", NOTE, " one"), "[old one|new\nnext]", "new^\nnext"),
        (p("wal", NOTE, "ked"), "[walked|ran]", "ran^"),
        (p("cat", NOTE), "cat[|s too]", "cats^ too"),
        (p("A") + p("B", NOTE) + p("C"), "A[\nB|]\nC", "A\n^C"),
    ],
    ids=lambda value: "" if "<w:" in value else None,
)
def test_an_anchor_is_where_the_copy_has_it(opened, body, marked, expected):
    edit(manuscript := opened(body), marked)
    assert manuscript.text == expected.replace("^", "")
    assert manuscript.anchors(0, 99) == [(expected.index("^"), "footnote")]
    assert saved(manuscript, track_changes=False) == expected.replace("\n", "¶") + "¶"


def style(identifier, name, *content):
    return tag("style", tag("name", val=name) + "".join(content), styleId=identifier)


STYLES = (
    style("berschrift1", "heading 1")
    + style("Kapitel", "Kapitel", tag("basedOn", val="berschrift1"))
    + style("Szene", "Szene", tag("pPr", tag("outlineLvl", val=2)))
    + style("Zitat", "Quote", tag("rPr", ITALIC), tag("basedOn", val="Zitat"))
    + style("Betont", "Emphasis", tag("rPr", ITALIC))
)


@pytest.mark.parametrize(
    ("paragraph", "run", "expected"),
    [
        ("", BOLD + tag("u", val="single"), Style.BOLD | Style.UNDERLINE),
        ("", tag("u", val="none") + tag("vertAlign", val="subscript"), Style.SUBSCRIPT),
        ("Kapitel", "", Style.HEADING),
        ("Szene", "", Style.HEADING | Style.SUBHEADING),
        ("", tag("rStyle", val="Betont"), Style.ITALIC),
        ("Zitat", "", Style.ITALIC),
        ("Zitat", tag("rStyle", val="Betont") + BOLD, Style.BOLD),
        ("Zitat", tag("i", val="false") + BOLD, Style.BOLD),
    ],
)
def test_styles_come_from_the_run_and_from_the_style_sheet(opened, paragraph, run, expected):
    manuscript = opened(p(r("Text", run), look=tag("pStyle", val=paragraph)), STYLES)
    assert manuscript.styles(0, 4) == [(0, 4, expected)]


def test_styles_follow_the_edits(opened):
    manuscript = opened(p("T", look=TITLE) + p("a ", r("big", ITALIC), r(" cat", ITALIC)))
    edit(manuscript, "T\na [big|vast] cat")
    edit(manuscript, "T[|s\nx]\na vast cat")
    assert manuscript.styles(1, 13) == [
        (1, 2, Style.HEADING | Style.CHANGED),
        (2, 4, Style.CHANGED),
        (4, 5, Style.HEADING),
        (7, 11, Style.ITALIC | Style.CHANGED),
        (11, 13, Style.ITALIC),
    ]


def marked_up(text):
    """Paragraphs with *italics* and #titles."""

    def paragraph(line):
        parts = enumerate(line.lstrip("#").split("*"))
        runs = (r(part, ITALIC * (number % 2)) for number, part in parts if part)
        return p(*runs, look=TITLE * line.startswith("#"))

    return "".join(map(paragraph, text.split("\n")))


def revise(manuscript, *steps):
    """Each step is "before[old|new]", and is made at the first place where it fits."""
    for step in steps:
        before, old, new, after = re.split(r"[\[|\]]", step)
        start = manuscript.text.index(before + old + after) + len(before)
        manuscript.replace(start, start + len(old), new)
        manuscript.styles(0, len(manuscript.text))


def check_looks(manuscript, expected):
    """In the copy, and as it is shown."""
    copy = saved(manuscript, track_changes=False).replace("**", "").replace("¶", "\n")
    assert copy.replace("…" * FAR, "…") == expected + "\n"
    reopened = Manuscript.open(manuscript.path.with_stem("b"))
    for at in re.finditer(r"[^\n…]", manuscript.text):
        shown, kept = (sum(s for *_, s in m.styles(*at.span())) for m in (manuscript, reopened))
        assert shown & ~Style.CHANGED == kept


FAR = 3_000
CUT, PASTE = "[in the Old Country|]", "died [|in the Old Country]"


@pytest.mark.parametrize("gap", ["", "…"], ids=["near", "far"])
@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([CUT, PASTE], "in the *Old Country*"),
        ([PASTE, CUT], "in the *Old Country*"),
        ([CUT, PASTE, "Country[| at last]", "died [|far ]"], "far in the *Old Country* at last"),
        ([CUT, PASTE, "[Country|Land]"], "in the *Old Land*"),
        ([CUT, PASTE, "[Old|New]"], "in the *New Country*"),
        ([CUT, PASTE, "[the|that]"], "in that *Old Country*"),
        ([CUT, PASTE, "Old[| Dear]"], "in the *Old Dear Country*"),
        ([CUT, PASTE, CUT, PASTE], "in the *Old Country*"),
    ],
)
def test_moved_text_keeps_its_format(opened, gap, steps, expected):
    manuscript = opened(marked_up(f"Born in the *Old Country*.\n{gap * FAR}\nHe died ."))
    revise(manuscript, *steps)
    check_looks(manuscript, f"Born .\n{gap}\nHe died {expected}.")


@pytest.mark.parametrize(
    ("text", "steps", "expected"),
    [
        ("A *Titanic* b … c", ["[Titanic|]", "c[| Titanic sank]"], "A  b … c *Titanic* sank"),
        ("I *never* said so", ["[never |]", "said [|never ]"], "I said *never* so"),
        ("He came home. *So *", ["[came home|]", "So [|came home]"], "He . *So *came home"),
        (
            "*A cat sat.* A dog ran. ",
            ["[A cat sat. A dog ran. |A dog ran. A cat sat. ]"],
            "A dog ran. *A cat sat.* ",
        ),
        (
            "He had lived all his life in *Old Town*, alone. … B",
            ["[ in Old Town|]", "B[| in Old Town]", "[He had lived all his life, alone.|]"],
            " … B in *Old Town*",
        ),
        # These are no moves.
        ("It *was* so. He here", ["[was |]", "He [|was ]"], "It so. He was here"),
        ("It *really* is … He is", ["[really |]", "He [|really ]"], "It is … He really is"),
        ("A *large* b great", ["[large|great]", "b [great|large]"], "A *great* b large"),
        ("*It is one of the best.* A", ["[It is one of the best.|]", "A[|s of the]"], " As of the"),
        # Paragraphs.
        ("#Part One\nA\nB", ["[Part One\n|]", "A\n[|Part One\n]"], "A\n#Part One\nB"),
        ("#Part One\nA\nB", ["[Part One\n|]", "A[|\nPart One]"], "A\n#Part One\nB"),
        ("#Part One\nA\nB", ["[Part One|]", "A[| Part One]"], "#\nA Part One\nB"),
        ("A\n#T\nSo *it* is\nB", ["[So it is\n|]", "A\n[|So it is\n]"], "A\nSo *it* is\n#T\nB"),
        (
            "#I\n*No*\nSo it *was* then\n…\nB",
            ["[I\nNo\nSo it was then\n|]", "…\n[|I\nNo\nSo it was then\n]"],
            "…\n#I\n*No*\nSo it *was* then\nB",
        ),
    ],
)
def test_what_counts_as_a_move(opened, text, steps, expected):
    revise(
        manuscript := opened(marked_up(text.replace("…", "…" * FAR)), style("Title", "Title")),
        *steps,
    )
    check_looks(manuscript, expected)


def test_moved_text_is_shown_in_the_look_of_its_new_paragraph(opened):
    quote = p("so ", r("very true", tag("rStyle", val="Betont")), look=tag("pStyle", val="Zitat"))
    revise(manuscript := opened(quote + p("A"), STYLES), "[so very true|]", "A[| so very true]")
    assert manuscript.styles(3, 99) == [
        (3, 6, Style.CHANGED),
        (6, 15, Style.ITALIC | Style.CHANGED),
    ]


def test_a_copy_opens_in_python_docx_and_names_no_user(tmp_path):
    document = docx.Document()
    document.add_paragraph("A big dog")
    document.sections[0].header.paragraphs[0].text = "Draft"
    document.save(tmp_path / "a.docx")
    edit(manuscript := Manuscript.open(tmp_path / "a.docx"), "A [big|vast] dog")
    (tmp_path / "a.docx").unlink()
    manuscript.save(tmp_path / "b.DOCX")
    changes = docx.Document(tmp_path / "b.DOCX").element.xpath("//w:ins | //w:del")
    assert [(d.get(each, "author"), d.get(each, "date")[-1]) for each in changes] == [
        (d.US, "Z")
    ] * 2
    assert "headers" in manuscript.remark


def test_insertions_on_both_sides_of_a_mark_differ_in_date_as_libreoffice_needs(opened):
    edit(manuscript := opened(p("a") + p("b") + p("c")), "[a\nb\nc|x\ny\nz]")
    manuscript.save(path := manuscript.path.with_stem("b"))
    x, y, z = (d.get(each, "date") for each in d.body_of(path).iter("{*}ins"))
    assert x != y != z


def test_new_ids_differ_from_those_in_the_notes(opened):
    edit(manuscript := opened(p("a b")), "[a b|x\ny]")
    manuscript.save(path := manuscript.path.with_stem("b"))
    ids = [d.get(each, "id") for each in d.body_of(path).iter("{*}ins", "{*}del")]
    assert sorted(ids) == ["3", "4", "5", "6"]


def test_the_main_part_is_found_under_any_name(tmp_path):
    members = d.members(p("old"))
    members["Text/My Part.xml"] = members.pop(d.MAIN).encode("utf-16")
    members["_rels/.rels"] = d.relationships(officeDocument="./text/my%20part.xml")
    (tmp_path / "a.dotm").write_bytes(zipped(members))
    edit(manuscript := Manuscript.open(tmp_path / "a.dotm"), "[old|new]")
    manuscript.save(tmp_path / "b.dotm")
    assert Manuscript.open(tmp_path / "b.dotm").text == "new"
    with pytest.raises(ThesaurusError, match=r"End the name with \.dotm"):
        manuscript.save(tmp_path / "b.docx")


def test_it_is_saved_under_its_own_suffix_or_as_text(opened, tmp_path):
    manuscript = opened(p("A") + p("B"))
    for name in ("b.pdf", "b.doc", "b.docm", "b", "Mr. Smith"):
        with pytest.raises(ThesaurusError, match="Nothing was saved"):
            manuscript.save(tmp_path / name)
    manuscript.save(tmp_path / "b.txt")
    assert [each.read_bytes() for each in tmp_path.glob("[bM]*")] == [b"A\nB"]


def with_main(content):
    return zipped(d.members("") | {d.MAIN: content})


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "password"),
        (d.document(p("A"))[:-30], "damaged"),
        (zipped(d.members(""), zipfile.ZIP_STORED).replace(b"\1\2\3", b"abc"), "picture.png"),
        (zipped({"content.xml": ""}), "no document"),
        (with_main("<workbook/>"), "no document"),
        (with_main("<document><body>"), "damaged"),
        (with_main('<!DOCTYPE a [<!ENTITY b "c">]><document><body/></document>'), "DTD"),
        (d.document("<w:sdt>" * 300 + "</w:sdt>" * 300), "damaged"),
        (d.document(p("word " * 1_000_001)), "5,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(tmp_path, content, reason):
    (tmp_path / "a.docx").write_bytes(content)
    with pytest.raises(ThesaurusError, match=reason):
        Manuscript.open(tmp_path / "a.docx")


@pytest.mark.parametrize("limit", ["reading.limits", "manuscript.docx.package"])
def test_a_file_that_unpacks_past_the_limit_is_refused(opened, monkeypatch, limit):
    monkeypatch.setattr(f"thesaurus_gui.engine.{limit}.FREE_BYTES", 10_000)
    with pytest.raises(ThesaurusError, match="limit"):
        opened(p(" " * 1_000_000))
