"""One short text in every format, and ways to read it back."""

import csv
import io
import json
import re
import tarfile
import zipfile
from collections import Counter

import openpyxl
from arro3.core import Array, DataType, Table
from arro3.io import write_parquet

from thesaurus_gui.engine.reading import Report, find_sources, read
from thesaurus_gui.engine.settings.reading import ReadOptions

PARAGRAPHS = (
    "The café opened early, and the naïve baker carried fresh bread to the harbour.",
    "A tired sailor bought the bread. He said that the café’s coffee was “excellent”.",
)
TEXT = "\n\n".join(PARAGRAPHS)
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def read_all(path, **options):
    report = Report()
    sources = find_sources([path], report)
    return [d for source in sources for d in read(source, ReadOptions(**options), report)], report


def words(text):
    return Counter(re.findall(r"\w+", text))


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return buffer.getvalue()


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            archive.addfile(member, io.BytesIO(as_bytes(content)))
    return buffer.getvalue()


def docx(body):
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    relations = f'<Relationships><Relationship Type="{kind}" Target="word/a.xml"/></Relationships>'
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"_rels/.rels": relations, "word/a.xml": document})


def odt(body):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text")
    )
    content = f"<office:document-content {namespaces}><office:body><office:text>{body}"
    return zipped(
        {"content.xml": f"{content}</office:text></office:body></office:document-content>"}
    )


def epub(chapters, extra=()):
    """The files' names sort against the order of the spine."""
    names = [f"part {9 - number}.xhtml" for number in range(len(chapters))]
    items = "".join(f'<item id="{n[5]}" href="{n.replace(" ", "%20")}"/>' for n in sorted(names))
    spine = "".join(f'<itemref idref="{name[5]}"/>' for name in names)
    page = '<?xml version="1.0"?><html><head><title/><script/></head><body>{}</body></html>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="OPS/b.opf"/></container>',
            "OPS/b.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"OPS/{n}": page.format(c) for n, c in zip(names, chapters, strict=True)},
            **dict(extra),
        }
    )


def xlsx(**sheets):
    """Each sheet is a list of rows."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def ods(rows, row_attributes="", cell_attributes=""):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    cell = f'<table:table-cell office:value-type="string" {cell_attributes}><text:p>{{}}</text:p>'
    body = "".join(
        f"<table:table-row {row_attributes}>"
        + (
            "".join(cell.format(value) + "</table:table-cell>" for value in row)
            or "<table:table-cell/>"
        )
        + "</table:table-row>"
        for row in rows
    )
    content = (
        f"<office:document-content {namespaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def parquet(rows):
    """The first row names the columns."""
    names, *values = rows
    columns = {
        name: Array([str(row[n]) if n < len(row) else None for row in values], DataType.string())
        for n, name in enumerate(names)
    }
    write_parquet(Table.from_pydict(columns), buffer := io.BytesIO())
    return buffer.getvalue()


def delimited(rows, delimiter=","):
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


# Ways to save the same rows.
TABLES = {
    "a.csv": delimited,
    "semicolons.csv": lambda rows: delimited(rows, ";").encode("utf-8-sig"),
    "a.tsv": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "text.xls": lambda rows: delimited(rows, "\t"),
    "a.xlsx": lambda rows: xlsx(Sheet=rows),
    "a.ods": ods,
    "a.parquet": lambda rows: parquet([range_names(rows), *rows]),
}


def range_names(rows):
    return [str(number) for number in range(max(map(len, rows)))]


def pdf(pages):
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
        content = f"BT /F 10 Tf 12 TL 50 750 Td {shown} ET"
        objects += (
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        )
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def conllu(*sentences):
    """Each sentence is a list of "id form lemma upos xpos head label" lines, or comments."""

    def line(short):
        if short.startswith("#"):
            return short
        cells = [*short.split(), *"_" * 8]
        return "\t".join([*cells[:5], "_", *cells[5:7], "_", cells[7]])

    return "\n\n".join("\n".join(map(line, sentence)) for sentence in sentences) + "\n\n"


def _each(template):
    return "".join(template.format(paragraph) for paragraph in PARAGRAPHS)


_ROWS = [("id", "story"), *enumerate(PARAGRAPHS)]
_RTF_TEXT = "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in _each("{}\\par\n"))
_NOUN = '"NN"'
_TOKENS = [re.findall(r"\w+|\S", paragraph) for paragraph in PARAGRAPHS]

PROSE = {
    "a.txt": TEXT,
    "no extension": TEXT,
    "a.md": TEXT.replace("baker", "[*baker*](http://example.org/link)") + "\n```\ncode\n```\n",
    "a.html": f"<!doctype html><title>Title</title><script>code</script>{_each('<p>{}')}",
    "a.xml": f"<TEI><teiHeader>Header</teiHeader><text>{_each('<p>{}</p>')}</text></TEI>",
    "a.epub": epub([f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS]),
    "a.docx": docx(_each("<w:p><w:r><w:t>{}</w:t></w:r></w:p>")),
    "a.odt": odt(_each("<text:p>{}</text:p>")),
    "a.rtf": "{\\rtf1\\ansi{\\fonttbl{\\f0 Times;}}" + _RTF_TEXT + "}",
    "a.pdf": pdf([[PARAGRAPHS[0]], [PARAGRAPHS[1]]]),
    "a.srt": _each("1\n00:00:01,000 --> 00:00:02,000\n<i>{}</i>\n\n"),
    "commas.csv": delimited(_ROWS),
    "semicolons.csv": delimited(_ROWS, ";"),
    "tabs.tsv": delimited(_ROWS, "\t"),
    "a.xlsx": xlsx(Sheet=_ROWS),
    "a.ods": ods(_ROWS),
    "a.parquet": parquet(_ROWS),
    "a.jsonl": "\n".join(json.dumps({"id": 1, "story": paragraph}) for paragraph in PARAGRAPHS),
    "a.tex": "\\documentclass{book}\\begin{document}\n" + _each("{}\n\n") + "\\end{document}",
    "a.tmx": "<tmx><body>" + _each("<tu><tuv lang='en'><seg>{}</seg></tuv></tu>") + "</body></tmx>",
    "wiki.xml": f"<mediawiki><page><revision><text>{TEXT}</text></revision></page></mediawiki>",
    "alto.xml": "<alto>" + _each('<TextBlock><String CONTENT="{}"/></TextBlock>') + "</alto>",
    "a.eml": f"From: a@example.org\nContent-Type: text/plain; charset=utf-8\n\n{TEXT}".encode(),
    "tags.txt": _each("<para>{}</para>\n"),
    "numbered.txt": "".join(f"{n}\t{text}\n" for n, text in enumerate(PARAGRAPHS)),
    "a.zip": zipped({"folder/a.txt": TEXT}),
    "a.tar": tarred({"folder/a.txt": TEXT}),
}
ANNOTATED = {
    "a.conllu": conllu(
        *([f"{n} {w} {w} NOUN NN {n - 1} dep" for n, w in enumerate(s, 1)] for s in _TOKENS)
    ),
    "tagged.txt": "".join(" ".join(f"{w}_NN" for w in sentence) + "\n" for sentence in _TOKENS),
    "words.xml": "<TEI>"
    + "".join(f"<s>{''.join(f'<w pos={_NOUN}>{w}</w>' for w in s)}</s>" for s in _TOKENS)
    + "</TEI>",
    "a.vrt": "".join(
        "<s>\n" + "".join(f"{w}\tNN\t{w}\n" for w in sentence) + "</s>\n" for sentence in _TOKENS
    ),
}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
