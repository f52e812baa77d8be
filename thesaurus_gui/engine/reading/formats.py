"""The table of formats."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..base.errors import Message
from .file import File
from .parts import Part
from .readers.conllu import read_conllu
from .readers.epub import read_epub
from .readers.html import read_html, read_markdown
from .readers.jsonl import read_jsonl
from .readers.office import read_docx, read_odt, read_rtf
from .readers.pdf import read_pdf
from .readers.subtitles import read_subtitles
from .readers.tables import read_table
from .readers.text import read_text
from .readers.vertical import read_vertical
from .readers.xml import read_xml
from .report import READ_AS_TEXT, Unreadable
from .sources import Source


class Reader(NamedTuple):
    read: Callable[[File], Iterator[Part]]
    extensions: tuple[str, ...]
    may_ask: bool = False  # Whether it may raise `Unclear`, to put a question to the user.


READERS = {
    "text": Reader(read_text, ("", "txt", "text")),
    "markdown": Reader(read_markdown, ("md", "markdown")),
    "html": Reader(read_html, ("html", "htm", "xhtml", "sgm", "sgml")),
    "xml": Reader(read_xml, ("xml", "tei")),
    "epub": Reader(read_epub, ("epub",)),
    "docx": Reader(read_docx, ("docx", "docm")),
    "odt": Reader(read_odt, ("odt",)),
    "rtf": Reader(read_rtf, ("rtf",)),
    "pdf": Reader(read_pdf, ("pdf",)),
    "srt": Reader(read_subtitles, ("srt", "vtt")),
    "csv": Reader(read_table, ("csv", "tsv", "tab"), may_ask=True),
    "xlsx": Reader(read_table, ("xlsx", "xlsm", "xls"), may_ask=True),
    "ods": Reader(read_table, ("ods",), may_ask=True),
    "parquet": Reader(read_table, ("parquet", "pq"), may_ask=True),
    "jsonl": Reader(read_jsonl, ("jsonl", "ndjson", "json"), may_ask=True),
    "conllu": Reader(read_conllu, ("conllu", "conll")),
    "vertical": Reader(read_vertical, ("vrt", "vert"), may_ask=True),
}
COUNTS = "counts"
INPUT_FORMATS = (*READERS, COUNTS)

_BY_EXTENSION = {ext: name for name, reader in READERS.items() for ext in reader.extensions}
# A point in a name does not always begin an extension: "Mr. Smith" and "news.1987" have none.
_EXTENSION = re.compile(r"\.((?!\d+$)[a-z0-9]{1,8})$")
_SAVE_AS = {
    **dict.fromkeys(("doc", "pages", "wpd"), "DOCX"),
    **dict.fromkeys(("xlsb", "numbers"), "XLSX"),
    **dict.fromkeys(("mobi", "azw", "azw3"), "EPUB"),
    **dict.fromkeys(("7z", "rar"), "ZIP"),
}


def format_of(file: File, source: Source) -> str:
    """The name of the file's format. Raises `Unreadable` if there is no reader for it."""
    if file.options.format == COUNTS:
        raise Unreadable("a table of counts holds no documents")
    match = _EXTENSION.search(file.filename.lower())
    extension = match[1] if match else ""
    usual = _BY_EXTENSION.get(extension)
    if (file.options.format, usual) == ("text", "markdown"):
        return "markdown"
    if name := file.options.format or usual:
        return name
    if extension in _SAVE_AS:
        raise Unreadable(f".{extension} files are not read; save it as {_SAVE_AS[extension]}")
    if source.named and not file.is_member:
        file.note(f"the file type .{extension} is not known, so it was read as plain text")
        return "text"
    raise Unreadable(Message(f"unknown file type .{extension}", READ_AS_TEXT))
