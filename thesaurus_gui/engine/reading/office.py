"""Word processors' files: the body as it would print, with tracked changes accepted."""

import re
from collections.abc import Iterator
from functools import partial
from zipfile import ZipFile

from ..base.errors import Message
from .decoding import BLOCK_BYTES, without_surrogates
from .file import File
from .markup import (
    Attributes,
    Paragraphs,
    parse_member,
    without_namespaces,
)
from .parts import PARAGRAPH, Chapter, Part
from .report import READ_AS_TEXT, Unreadable

# Fallback repeats a text box for older programs.
_HIDDEN_IN_DOCX = {"del", "moveFrom", "Fallback", "pPrChange", "rt", "oMath"}
_WORD_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDDEN_IN_ODT = {
    *("tracked-changes", "annotation", "note", "table-of-content", "ruby-text", "desc"),
    *("title", "binary-data", "scripts", "forms"),
}
_ODT_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
# Deleted or hidden text lasts until it is switched off, or its group ends. striprtf would keep it.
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
        self._style = ""  # The one that is being defined.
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
        relations = parse_member(package, "_rels/.rels")
        [main] = [r.get("Target") for r in relations if r.get("Type").endswith("/officeDocument")]
        yield from _parse(_Word(), package, main.lstrip("/"))


def read_odt(file: File) -> Iterator[Part]:
    with file.zip() as package:
        yield from _parse(_OpenDocument(), package, "content.xml")


def _parse(target: Paragraphs, package: ZipFile, member: str) -> Iterator[Part]:
    with package.open(member) as stream:
        yield from target.parse_xml(iter(partial(stream.read, BLOCK_BYTES), b""))


def read_rtf(file: File) -> Iterator[Part]:
    from striprtf.striprtf import rtf_to_text

    source = file.text().lstrip()
    if source and not source.startswith("{\\rtf"):
        raise Unreadable(Message("not RTF, despite its name", READ_AS_TEXT))
    text = without_surrogates(rtf_to_text(_UNPRINTED_IN_RTF.sub(r"\1", source), errors="replace"))
    # striprtf ends a paragraph with a line break, and a table's cell with a bar.
    for paragraph in text.replace("|", "\n").replace("\r", "\n").split("\n"):
        if paragraph.strip():
            yield PARAGRAPH + paragraph.strip()
