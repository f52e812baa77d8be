"""Makes DOCX files, and accepts, rejects and reads them in the plainest way."""

import re
import zipfile
from itertools import count

from lxml import etree

from tests.engine.reading.samples import WORD, zipped

STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
MAIN, US = "word/document.xml", "Thesaurus GUI"
NAMESPACES = (
    f'xmlns:w="{WORD}" xmlns:r="{RELATIONS}" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
WORDS = ("the", "a", "night", "was", "dark", "café", "don’t", "𝔛", "and", "cold", "sea")
_ids = count(100)


def relationships(**targets):
    rows = (f'<Relationship Type="{RELATIONS}/{k}" Target="{v}"/>' for k, v in targets.items())
    return f"<Relationships>{''.join(rows)}</Relationships>"


def members(body, styles=""):
    note = '<w:footnote w:id="1"><w:p><w:ins w:id="2" w:author="Ann"/></w:p></w:footnote>'
    return {
        "_rels/.rels": relationships(officeDocument=MAIN),
        MAIN: f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": relationships(styles="s.xml", footnotes="/word/n.xml"),
        "word/s.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
        "word/n.xml": f"<w:footnotes {NAMESPACES}>{note}</w:footnotes>",
        "word/media/picture.png": bytes(range(256)),
    }


def document(body, styles=""):
    return zipped(members(body, styles))


def tag(name, content="", /, **attributes):
    written = "".join(f' w:{key}="{text}"' for key, text in attributes.items())
    return f"<w:{name}{written}>{content}</w:{name}>"


def t(text, name="t"):
    return f'<w:{name} xml:space="preserve">{text}</w:{name}>'


def r(content, look=""):
    return tag("r", (look and tag("rPr", look)) + (content if "<" in content else t(content)))


def p(*content, look=""):
    runs = "".join(each if "<" in each else r(each) for each in content)
    return tag("p", (look and tag("pPr", look)) + runs)


def table(*rows):
    cells = ("".join(tag("tc", cell) for cell in row) for row in rows)
    return tag("tbl", "<w:tblPr/><w:tblGrid/>" + "".join(tag("tr", row) for row in cells))


def tracked(name, content="", author="Ann"):
    return tag(name, content, id=next(_ids), author=author)


def field(code, result):
    begin, middle, end = (r(tag("fldChar", fldCharType=k)) for k in ("begin", "separate", "end"))
    return begin + r(t(code, "instrText")) + middle + result + end


def control(content, settings=""):
    return tag("sdt", tag("sdtPr", settings) + tag("sdtContent", content))


def between(kind, content):
    number = next(_ids)
    name = {"name": f"b{number}"} if kind == "bookmark" else {}
    return tag(f"{kind}Start", id=number, **name) + content + tag(f"{kind}End", id=number)


NOTE = r(tag("footnoteReference", id=1), tag("vertAlign", val="superscript"))
LOCKED = tag("lock", val="sdtContentLocked")


def random_body(draw):
    """Only the text that is locked has digits."""

    def words():
        return "".join(draw.choice(WORDS) + draw.choice(("", " ", " ", ", ")) for _ in range(3))

    def run():
        extras = ("tab", "br", "noBreakHyphen", "softHyphen", "lastRenderedPageBreak", "pict")
        content = t(words()) + draw.choice(("", "", tag(draw.choice(extras)) + t(words())))
        changed = "<w:b/>" + tracked("rPrChange", "<w:rPr/>")
        return r(content, draw.choice(("", "", "<w:i/>", "<w:b/><w:i/>", changed)))

    inlines = [
        *[run] * 8,
        lambda: NOTE,
        lambda: r("<w:drawing/>") + r('<w:sym w:font="Symbol" w:char="F061"/>'),
        lambda: r(tag("pict", tag("txbxContent", p("A box")))),
        lambda: r("unseen", "<w:vanish/>"),
        lambda: "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath><!-- A remark. -->",
        lambda: between("bookmark", run()),
        lambda: between("commentRange", run()) + r(tag("commentReference", id=0)),
        lambda: tag("hyperlink", run() + tracked("ins", run()), anchor="b1"),
        lambda: tag("smartTag", "<w:smartTagPr/>" + run(), element="place"),
        lambda: tracked("ins", run() + tracked("del", r(t("gone", "delText"))) + run()),
        lambda: tracked("del", r(t("gone", "delText"))),
        lambda: tracked("moveFrom", run()) + tracked("moveTo", run()),
        lambda: field("PAGE", r("12") + r("3", "<w:i/>")),
        lambda: field("HYPERLINK x", run() + field("PAGEREF y", r("4"))),
        lambda: tag("fldSimple", r("56"), instr="DATE"),
        lambda: control(run()),
        lambda: control(r("78"), LOCKED),
    ]

    def paragraph():
        marks = (tag("rPr", each) for each in ("<w:i/>", tracked("ins"), tracked("del")))
        looks = ("", "", tag("pStyle", val="Heading1"), tag("jc", val="right"), *marks)
        look = draw.choice((*looks, "<w:sectPr/>", tracked("pPrChange", "<w:pPr/>")))
        return p(*(draw.choice(inlines)() for _ in range(draw.randrange(5))), look=look)

    def blocks(depth):
        kinds = [
            lambda: table([blocks(depth + 1), p()], [p(words()), blocks(depth + 1)]),
            lambda: control(blocks(depth + 1), draw.choice(("", "<w:text/>"))),
            lambda: control(p("90"), LOCKED),
            lambda: between("bookmark", paragraph()),
        ]
        chosen = draw.choices([paragraph] * 8 + kinds * (depth < 2), k=draw.randrange(5 - depth))
        return "".join(make() for make in chosen) + paragraph()

    return blocks(0) + "<w:sectPr/>"


def name(element):
    return etree.QName(element).localname if isinstance(element.tag, str) else ""


def get(element, attribute):
    return element.get(f"{{{etree.QName(element).namespace}}}{attribute}")


def body_of(path):
    with zipfile.ZipFile(path) as archive:
        return etree.fromstring(archive.read(MAIN)).find("{*}body")


def resolved(path, accept):
    """The body, with our changes accepted or rejected."""
    body, losing = body_of(path), "del" if accept else "ins"
    for change in [each for each in body.iter("{*}ins", "{*}del") if get(each, "author") == US]:
        parent = change.getparent()
        if name(change) != losing:
            for run in list(change):
                for text in run.iter("{*}delText"):
                    text.tag = text.tag.replace("delText", "t")
                change.addprevious(run)
        elif name(parent) == "rPr":
            paragraph = parent.getparent().getparent()
            moved = [each for each in paragraph if name(each) != "pPr"]
            for following in paragraph.itersiblings():
                if name(following) == "p":
                    break
                assert name(following).startswith("bookmark")
                moved.append(following)
            at = int(following.find("{*}pPr") is not None)
            following[at:at] = moved
            paragraph.getparent().remove(paragraph)
        parent.remove(change)
    return body


def described(element):
    """All of an element, but for the numbers of tracked changes, and for empty properties."""
    inner = "" if element is None else "".join(map(described, element))
    if element is None or (name(element) in ("rPr", "pPr") and not inner):
        return ""
    return f"{_label(element)}({element.text or ''}{inner})"


def _label(element):
    if not name(element):
        return ""
    ignored = "}id" if get(element, "author") else "}space"
    values = (text for key, text in element.attrib.items() if not key.endswith(ignored))
    return " ".join([name(element), *values])


def flat(element, within=()):
    """Each character and object, with its format and all that it lies in."""
    for each in element:
        kind = name(each)
        if kind in ("t", "delText"):
            yield from ((character, kind, within) for character in each.text or "")
        elif kind in ("r", "hyperlink", "smartTag", "ins", "del", "moveTo", "moveFrom"):
            yield from flat(each, (*within, _label(each) + described(each.find("{*}rPr"))))
        elif kind in ("p", "tbl", "tr", "tc", "sdt", "sdtContent", "fldSimple"):
            yield "start", _label(each), described(each.find("{*}pPr"))
            yield from flat(each, within)
            yield "end", kind, within
        elif kind not in ("rPr", "pPr", "smartTagPr"):
            yield "object", described(each), within


def text_of(body):
    """As it reads with all changes accepted."""
    characters = {"tab": "\t", "br": "\n", "noBreakHyphen": "-"}
    parts = []
    for paragraph in body.xpath(".//*[local-name()='p'][not(ancestor::*[local-name()='r'])]"):
        for run in paragraph.iter(f"{{{etree.QName(body).namespace}}}r"):
            is_gone = {"del", "moveFrom", "r"} & set(map(name, run.iterancestors()))
            if not is_gone and run.find("{*}rPr/{*}vanish") is None:
                parts += (e.text if name(e) == "t" else characters.get(name(e), "") for e in run)
        after = (name(each) for each in paragraph.itersiblings() if "bookmark" not in name(each))
        if paragraph.find("{*}pPr/{*}rPr/{*}del") is None or next(after, "") != "p":
            parts.append("\n")
    return "".join(parts)[:-1]


def check_is_valid(body):
    """The rules of the format that an edit could break."""
    numbers = [get(e, "id") for e in body.iter("{*}*") if get(e, "author") or get(e, "name")]
    assert len(set(numbers := list(filter(None, numbers)))) == len(numbers)
    for each in body.iter(f"{{{etree.QName(body).namespace}}}*"):
        kind, above = name(each), [name(parent) for parent in each.iterancestors()]
        if kind in ("t", "delText") and "txbxContent" not in above:
            assert (above[0], kind) == ("r", "delText" if "del" in above else "t")
            assert each.text == each.text.strip() or "preserve" in each.attrib.values()
        elif kind == "p":
            assert "txbxContent" in above or "p" not in above
        elif kind in ("r", "ins", "del"):
            assert above[0] not in ("r", "body", "tc", kind)
        elif kind == "pPr":
            assert each.getprevious() is None
            assert re.fullmatch(
                r"((?!rPr|sectPr|pPrChange)\w+ )*(rPr )?(sectPr )?(pPrChange )?",
                "".join(f"{name(child)} " for child in each),
            )


def random_move(draw, text):
    """As one edit, as a drag is."""
    start, middle, end = sorted(draw.choices([m.start() for m in re.finditer(r"\b|$", text)], k=3))
    return start, end, text[middle:end] + text[start:middle]


def random_edit(draw, text):
    start = draw.randint(0, len(text))
    if draw.random() < 0.3:
        start = draw.choice([0, len(text), *(m.end() for m in re.finditer(r"\b|$", text, re.M))])
    end = min(start + draw.choice((0, 0, 1, 1, 3, 8, 30, 100)), len(text))
    pieces = draw.choices((*WORDS, " ", " ", "\n", "\n", "\t", "<&>"), k=draw.choice((0, 1, 2, 6)))
    return start, end, "".join(pieces)
