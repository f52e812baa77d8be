"""Word processors' files: the body as it would print, with tracked changes accepted."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from zipfile import ZipFile

from ..decoding import BLOCK_BYTES
from ..file import File
from ..parts import PARAGRAPH, Chapter, Part
from .markup import Attributes, Paragraphs, local_name, parse_member, without_namespaces

_HIDDEN_TEXT = "hidden text and the prompts of empty form fields were left out"
# Word saves a text box twice. The copy in "Fallback" is for older programs.
_HIDDEN_IN_DOCX = {
    *("del", "moveFrom", "Fallback", "pPrChange", "rPrChange", "rt", "oMath", "tabs"),
    *("footnoteReference", "endnoteReference", "commentReference"),
}
_STYLES = re.compile(r"word/styles\d*\.xml")
_WORD_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDDEN_IN_ODT = {
    *("tracked-changes", "annotation", "note", "table-of-content", "ruby-text", "desc"),
    *("title", "binary-data", "scripts", "forms"),
}
_ODT_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_WHITE_SPACE = re.compile(r"[ \t\r\n]{2,}")
_MOST_SPACES = 1_000  # In one run. A damaged file may ask for any number.

Look = dict[str, bool]  # Whether text is "hidden", and whether it is "raised", where that is set.


class _Office(Paragraphs):
    def __init__(self, file: File) -> None:
        super().__init__()
        self._file = file
        self.style_parents: dict[str, str] = {}
        self.style_looks: dict[str, Look] = {}  # What each style itself sets.

    def look_of(self, style: str) -> Look:
        """A style inherits what it does not set from its parent."""
        look: Look = {}
        for _ in range(20):  # A damaged file's styles may inherit from each other in a circle.
            look = self.style_looks.get(style, {}) | look
            if not (style := self.style_parents.get(style, "")):
                break
        return look

    def write_character(self, character: str) -> None:
        self.write(character if self.manuscript else character.replace("\t", " "))

    def end_paragraph(self) -> None:
        if not self.manuscript:
            super().end_paragraph()
        elif text := self.take():
            self.parts.append(PARAGRAPH + text)

    def leave_paragraph(self) -> None:
        """A writer may leave a paragraph empty to end a scene, so it becomes an empty line."""
        if self.manuscript and not self.written:
            self.parts.append("\n")
        self.end_paragraph()

    def write_as(self, look: Look, text: str) -> None:
        if look.get("hidden"):
            if text.strip():
                self._file.note(_HIDDEN_TEXT)
        elif look.get("raised"):
            self.write_raised(text)
        else:
            super().characters(text)


def _value(attributes: Attributes) -> str:
    return without_namespaces(attributes).get("val", "")


def _word_look(name: str, attributes: Attributes) -> Look:
    if name == "vanish":
        return {"hidden": _value(attributes) not in ("0", "false", "off")}
    return {"raised": _value(attributes) == "superscript"} if name == "vertAlign" else {}


class _Word(_Office):
    def __init__(self, file: File, styles: Any) -> None:
        super().__init__(file)
        self._paragraphs: list[Look] = [{}]  # A text box puts paragraphs inside a paragraph.
        self._run: Look = {}
        self._unfilled_at: int | None = None  # The depth of a form field that shows its prompt.
        for style in styles:
            name = without_namespaces(style.attrib).get("styleId", "")
            for parent in style.iterfind("{*}basedOn"):
                self.style_parents[name] = _value(parent.attrib)
            for each in style.iterfind("{*}rPr/*"):
                look = _word_look(local_name(each.tag), each.attrib)
                self.style_looks.setdefault(name, {}).update(look)

    def hides(self, name: str, attributes: Attributes) -> bool:
        return name in _HIDDEN_IN_DOCX

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "p":
            self.end_paragraph()
            self._paragraphs.append({})
        elif name == "r":
            self._run = dict(self._paragraphs[-1])
        elif name == "pStyle":
            self._paragraphs[-1] = self.look_of(_value(attributes))
            if _value(attributes) == "Heading1":
                self.mark(Chapter())
        elif self.path[-2:] == ["r", "rPr"]:
            is_style = name == "rStyle"
            self._run |= (
                self.look_of(_value(attributes)) if is_style else _word_look(name, attributes)
            )
        elif name == "showingPlcHdr" and self._unfilled_at is None:
            if _value(attributes) not in ("0", "false", "off"):
                self._unfilled_at = len(self.path) - 2
        elif name in _WORD_CHARACTERS:
            self.write_character(_WORD_CHARACTERS[name])

    def leave(self, name: str) -> None:
        if name == "p":
            self.leave_paragraph()
            self._paragraphs.pop()
        if self._unfilled_at == len(self.path):
            self._unfilled_at = None

    def characters(self, text: str) -> None:
        if self.path[-1:] == ["t"]:
            self.write_as(self._run if self._unfilled_at is None else {"hidden": True}, text)


class _OpenDocument(_Office):
    def __init__(self, file: File) -> None:
        super().__init__(file)
        self._style = ""  # The name of the style whose definition is being read.
        self._looks: list[Look] = [{}]  # For each open element.

    def hides(self, name: str, attributes: Attributes) -> bool:
        return name in _HIDDEN_IN_ODT or name == "master-styles"  # Master styles hold page headers.

    def enter(self, name: str, attributes: Attributes) -> None:
        attributes = without_namespaces(attributes)
        look = self._looks[-1] | self.look_of(attributes.get("style-name", ""))
        is_hidden = attributes.get("display") == "none"
        if name == "placeholder" or (name == "section" and is_hidden):
            look["hidden"] = True
        self._looks.append(look)
        if name == "style":
            self._style = attributes.get("name", "")
            self.style_parents[self._style] = attributes.get("parent-style-name", "")
        elif name == "text-properties" and self.path[-1:] == ["style"]:
            own = self.style_looks.setdefault(self._style, {})
            if "display" in attributes:
                own["hidden"] = is_hidden
            if position := attributes.get("text-position"):
                own["raised"] = not position.startswith(("sub", "-", "0"))
        elif name == "h" and attributes.get("outline-level") == "1":
            self.mark(Chapter())
        elif name in _ODT_CHARACTERS:
            count = attributes.get("c", "")
            times = min(int(count[:9]), _MOST_SPACES) if count.isdecimal() else 1
            self.write_character(_ODT_CHARACTERS[name] * times)
        elif name in ("p", "h"):
            self.end_paragraph()

    def leave(self, name: str) -> None:
        self._looks.pop()
        if name in ("p", "h"):
            self.leave_paragraph()

    def characters(self, text: str) -> None:
        """In ODT, white space counts as one space, and only within a paragraph."""
        if self.open["body"] and (self.open["p"] or self.open["h"] or text.strip()):
            self.write_as(self._looks[-1], _WHITE_SPACE.sub(" ", text))


def read_docx(file: File) -> Iterator[Part]:
    with file.zip() as package:
        relations = parse_member(file, package, "_rels/.rels")
        [main] = [r.get("Target") for r in relations if r.get("Type").endswith("/officeDocument")]
        sheets = [name for name in package.namelist() if _STYLES.fullmatch(name)]
        styles = [each for n in sheets for each in parse_member(file, package, n).iter("{*}style")]
        yield from _parse(file, _Word(file, styles), package, main.lstrip("/"))


def read_odt(file: File) -> Iterator[Part]:
    with file.zip() as package:
        document = _OpenDocument(file)
        if "styles.xml" in package.namelist():
            list(_parse(file, document, package, "styles.xml"))
        yield from _parse(file, document, package, "content.xml")


def _parse(file: File, target: Paragraphs, package: ZipFile, member: str) -> Iterator[Part]:
    with package.open(member) as stream:
        yield from target.parse_xml(file, iter(partial(stream.read, BLOCK_BYTES), b""))
