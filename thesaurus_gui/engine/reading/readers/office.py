"""Word processors' files: the body as it would print, with tracked changes accepted."""

import re
from collections.abc import Iterator
from functools import partial
from zipfile import ZipFile

from ...base.errors import Message
from ..decoding import BLOCK_BYTES, without_surrogates
from ..file import File
from ..parts import PARAGRAPH, Chapter, Part
from ..report import READ_AS_TEXT, Unreadable
from .markup import (
    Attributes,
    Paragraphs,
    parse_member,
    without_namespaces,
)

# Word saves a text box twice. The copy in "Fallback" is for older programs.
_HIDDEN_IN_DOCX = {"del", "moveFrom", "Fallback", "pPrChange", "rt", "oMath"}
_WORD_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDDEN_IN_ODT = {
    *("tracked-changes", "annotation", "note", "table-of-content", "ruby-text", "desc"),
    *("title", "binary-data", "scripts", "forms"),
}
_ODT_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
# striprtf 0.0.35 prints deleted and hidden text, so that is removed first. It runs from \deleted
# or \v until it is switched off or its group ends. The first group passes over an escaped "\".
_UNPRINTED_IN_RTF = re.compile(
    r"(\\\\)|\\(deleted|v)1?(?![a-z\d])(?:[^\\{}]|\\(?!\2[0]|plain).)*+", re.DOTALL
)


class _Word(Paragraphs):
    _is_run_hidden = False

    def hides(self, name: str, attributes: Attributes) -> bool:
        return name in _HIDDEN_IN_DOCX

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "p":
            self.end_paragraph()
        elif name == "pStyle" and "Heading1" in attributes.values():
            self.mark(Chapter())
        elif name == "vanish" and self.path[-2:] == ["r", "rPr"]:
            self._is_run_hidden = not {"0", "false", "off"} & {*attributes.values()}
        elif name in _WORD_CHARACTERS:
            self.write(_WORD_CHARACTERS[name])

    def leave(self, name: str) -> None:
        if name == "p":
            self.end_paragraph()
        elif name == "r":
            self._is_run_hidden = False

    def characters(self, text: str) -> None:
        if self.path[-1:] == ["t"] and not self._is_run_hidden:
            super().characters(text)


class _OpenDocument(Paragraphs):
    def __init__(self) -> None:
        super().__init__()
        self._style = ""  # The name of the style whose definition is being read.
        self._hidden_styles: set[str] = set()

    def hides(self, name: str, attributes: Attributes) -> bool:
        style = without_namespaces(attributes).get("style-name")
        return name in _HIDDEN_IN_ODT or style in self._hidden_styles

    def enter(self, name: str, attributes: Attributes) -> None:
        attributes = without_namespaces(attributes)
        if name == "style":
            self._style = attributes.get("name", "")
        elif name == "text-properties" and attributes.get("display") == "none":
            self._hidden_styles.add(self._style)
        elif name == "h" and attributes.get("outline-level") == "1":
            self.mark(Chapter())
        elif name in _ODT_CHARACTERS:
            self.write(_ODT_CHARACTERS[name])
        self.leave(name)

    def leave(self, name: str) -> None:
        if name in ("p", "h"):
            self.end_paragraph()


def read_docx(file: File) -> Iterator[Part]:
    with file.zip() as package:
        relations = parse_member(file, package, "_rels/.rels")
        [main] = [r.get("Target") for r in relations if r.get("Type").endswith("/officeDocument")]
        yield from _parse(file, _Word(), package, main.lstrip("/"))


def read_odt(file: File) -> Iterator[Part]:
    with file.zip() as package:
        yield from _parse(file, _OpenDocument(), package, "content.xml")


def _parse(file: File, target: Paragraphs, package: ZipFile, member: str) -> Iterator[Part]:
    with package.open(member) as stream:
        yield from target.parse_xml(file, iter(partial(stream.read, BLOCK_BYTES), b""))


def read_rtf(file: File) -> Iterator[Part]:
    from striprtf.striprtf import rtf_to_text

    source = file.text().lstrip()
    if source and not source.startswith("{\\rtf"):
        raise Unreadable(Message("not RTF, despite its name", READ_AS_TEXT))
    text = without_surrogates(rtf_to_text(_UNPRINTED_IN_RTF.sub(r"\1", source), errors="replace"))
    if "\ufffd" in text:
        file.note("some characters do not fit the file's code page, and could not be read")
    # striprtf ends a paragraph with a line break, and a table's cell with a bar.
    for paragraph in text.replace("|", "\n").replace("\r", "\n").split("\n"):
        if paragraph.strip():
            yield PARAGRAPH + paragraph.strip()
