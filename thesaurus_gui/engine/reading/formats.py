"""The table of formats, and the choice of one for each file."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..base.errors import Message, Remedy
from .file import File
from .layouts import recognised
from .parts import Part
from .readers.alto import read_alto
from .readers.angle_tags import read_angle_tags
from .readers.conllu import read_conllu
from .readers.epub import read_epub
from .readers.html import read_html
from .readers.jsonl import read_jsonl
from .readers.latex import read_latex
from .readers.lines import read_lines
from .readers.mail import is_mail, read_mail
from .readers.markdown import read_markdown
from .readers.mediawiki import read_mediawiki
from .readers.office import read_docx, read_odt
from .readers.pdf import read_pdf
from .readers.rtf import read_rtf
from .readers.subtitles import read_subtitles
from .readers.tables import read_table
from .readers.tagged import read_tagged
from .readers.tei_words import read_tei_words
from .readers.text import read_text
from .readers.tmx import read_tmx
from .readers.vertical import read_vertical
from .readers.xml import read_xml
from .report import READ_AS_TEXT, Unreadable
from .sources import Source
from .tidying.gutenberg import without_licence
from .tidying.marks import without_marks
from .tidying.news import as_articles

Tidy = Callable[[File, Iterable[Part]], Iterator[Part]]
_BOOK: tuple[Tidy, ...] = (without_licence, without_marks)
_PROSE: tuple[Tidy, ...] = (*_BOOK, as_articles)


class Reader(NamedTuple):
    title: str  # It completes "read as ..." in the report.
    read: Callable[[File], Iterator[Part]]
    extensions: str = ""  # With spaces between them.
    tidying: tuple[Tidy, ...] = ()  # It is done only if the user names no format.
    may_ask: bool = False  # Whether it may raise `Unclear`, to put a question to the user.


READERS = {
    "text": Reader("plain text", read_text, "txt text", _PROSE),
    "lines": Reader("a sentence on each line", read_lines, "", _PROSE),
    "sgml": Reader("text with tags in angle brackets", read_angle_tags, "", _PROSE),
    "markdown": Reader("Markdown", read_markdown, "md markdown mdx rmd qmd"),
    "latex": Reader("LaTeX", read_latex, "tex ltx latex"),
    "html": Reader("HTML", read_html, "html htm xhtml sgm sgml", _PROSE),
    "xml": Reader("XML", read_xml, "xml tei"),
    "mediawiki": Reader("a MediaWiki dump", read_mediawiki),
    "tmx": Reader("a translation memory", read_tmx, "tmx"),
    "alto": Reader("scanned pages in ALTO or PAGE", read_alto, "alto"),
    "epub": Reader("EPUB", read_epub, "epub", _BOOK),
    "docx": Reader("DOCX", read_docx, "docx docm", _PROSE),
    "odt": Reader("ODT", read_odt, "odt", _PROSE),
    "rtf": Reader("RTF", read_rtf, "rtf", _PROSE),
    "pdf": Reader("PDF", read_pdf, "pdf", _PROSE),
    "srt": Reader("subtitles", read_subtitles, "srt vtt"),
    "mail": Reader("e-mail", read_mail, "eml mbox mbx"),
    "csv": Reader("a table", read_table, "csv tsv tab", may_ask=True),
    "xlsx": Reader("an Excel workbook", read_table, "xlsx xlsm xls", may_ask=True),
    "ods": Reader("a LibreOffice workbook", read_table, "ods", may_ask=True),
    "parquet": Reader("Parquet", read_table, "parquet pq", may_ask=True),
    "jsonl": Reader("JSON", read_jsonl, "jsonl ndjson json", may_ask=True),
    "conllu": Reader("CoNLL-U", read_conllu, "conllu conll"),
    "vertical": Reader("a token on each line", read_vertical, "vrt vert", may_ask=True),
    "tagged": Reader("tagged text", read_tagged, "pos tagged"),
    "tei": Reader("XML whose words have lemmas or tags", read_tei_words),
}
COUNTS = "counts"
INPUT_FORMATS = (*READERS, COUNTS)

_BY_EXTENSION = {"": "text"} | {
    extension: name for name, reader in READERS.items() for extension in reader.extensions.split()
}
_SAVE_AS = {
    **dict.fromkeys(("doc", "pages", "wpd"), "DOCX"),
    **dict.fromkeys(("xlsb", "numbers"), "XLSX"),
    **dict.fromkeys(("mobi", "azw", "azw3"), "EPUB"),
    **dict.fromkeys(("7z", "rar"), "ZIP"),
    **dict.fromkeys(("msg", "pst"), "EML"),
}


def format_of(file: File, source: Source) -> str:
    """The name of the file's format. Raises `Unreadable` if there is no reader for it."""
    if file.options.format == COUNTS:
        raise Unreadable("a table of counts holds no documents")
    by_name = _BY_EXTENSION.get(file.extension)
    if (file.options.format, by_name) == ("text", "markdown"):
        return "markdown"
    if file.options.format:
        return file.options.format
    if file.extension in _SAVE_AS:
        save_as = _SAVE_AS[file.extension]
        raise Unreadable(f".{file.extension} files are not read; save it as {save_as}")
    # The messages in a mail folder have names that end in anything.
    if not (by_name or (source.named and not file.is_member) or is_mail(file.first_bytes())):
        raise Unreadable(Message(f"unknown file type .{file.extension}", READ_AS_TEXT))
    usual = by_name or "text"
    if name := recognised(file, usual):
        plainly = Remedy(f"To read it as {READERS[usual].title}", "format", usual)
        file.note(Message(f"read as {READERS[name].title}", plainly))
    elif not by_name:
        file.note(f"the file type .{file.extension} is not known, so it was read as plain text")
    return name or usual


def parts_of(file: File, name: str) -> Iterator[Part]:
    """Reads the file in the named format."""
    reader, file.format = READERS[name], name
    parts = reader.read(file)
    for tidy in reader.tidying if file.is_automatic else ():
        parts = tidy(file, parts)
    return parts
