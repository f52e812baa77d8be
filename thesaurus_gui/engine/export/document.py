"""The book as a Word document. All formatting is in named styles, for a publisher to change.

It is written as a stream, since a thesaurus can have a million words and python-docx would hold
them all in memory as a tree.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ..base.whole_files import whole_file
from .book import Book
from .job import ExportJob
from .text import xml
from .typesetting import Run

# Each part of the package, and its template in resources/book/document.
_PARTS = {
    "[Content_Types].xml": "content-types.xml",
    "_rels/.rels": "package-links.xml",
    "docProps/core.xml": "properties.xml",
    "word/_rels/document.xml.rels": "document-links.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
    "word/header.xml": "header.xml",
    "word/footer.xml": "footer.xml",
}
# The typesetter's styles of paragraphs and of runs, by their identifiers in styles.xml.
_STYLES = {
    "head": "Entry",
    "sense": "Sense",
    "numbered": "NumberedSense",
    "general": "GeneralWords",
    "example": "Example",
    "relatives": "RelatedWords",
    "remark": "SenseNote",
    "note": "EntryNote",
    "choice": "SynonymNoteHeading",
    "distinction": "SynonymNote",
    "headword": "Headword",
    "pos": "PartofSpeech",
    "number": "SenseNumber",
    "guide": "SenseName",
    "definition": "Definition",
    "mark": "SynonymMark",
    "quotation": "ExampleText",
    "keyword": "ExampleHeadword",
    "source": "ExampleSource",
    "title": "SourceTitle",
    "italic": "Emphasis",
    "compared": "ComparedWord",
    "frequency": "SenseCount",
    "relation": "Relation",
    "label": "UsageLabel",
}


def write(path: Path, job: ExportJob) -> None:
    with whole_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        book = Book(job)
        bidi = "<w:bidi/>" if book.is_right_to_left else ""
        for name, template in _PARTS.items():
            archive.writestr(name, "".join(book.filled(f"document/{template}", bidi=bidi)))
        with io.TextIOWrapper(archive.open("word/document.xml", "w"), "utf-8", newline="") as body:
            body.writelines(book.filled("document/document.xml", _paragraphs(book), bidi=bidi))


def _paragraphs(book: Book) -> Iterator[str]:
    number = 0
    for letter, entries in book.chapters():
        yield _paragraph("Heading1", _run(Run(letter)))
        for anchor, (head, *rest) in entries:
            number += 1
            start = f'<w:bookmarkStart w:id="{number}" w:name="{anchor}"/>'
            marked = f'{start}{"".join(map(_run, head.runs))}<w:bookmarkEnd w:id="{number}"/>'
            yield _paragraph(_STYLES[head.style], marked)
            for style, runs in rest:
                yield _paragraph(_STYLES[style], "".join(map(_run, runs)))


def _paragraph(style: str, content: str) -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{content}</w:p>\n'


def _run(run: Run) -> str:
    if run.text == "\t":
        return "<w:r><w:tab/></w:r>"
    style = "CrossReference" if run.target else _STYLES.get(run.style)
    styled = f'<w:rPr><w:rStyle w:val="{style}"/></w:rPr>' if style else ""
    written = f'<w:r>{styled}<w:t xml:space="preserve">{xml(run.text)}</w:t></w:r>'
    return (
        f'<w:hyperlink w:anchor="{run.target}">{written}</w:hyperlink>' if run.target else written
    )
