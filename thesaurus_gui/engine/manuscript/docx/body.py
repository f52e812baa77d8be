"""Walks a document's body, and notes which element holds each part of its text."""

from dataclasses import dataclass

from ..files import check_length
from ..source import Anchor
from .elements import Element, child, is_on, name_of, properties, qualified, value
from .layout import BodyLayout, Wall
from .locks import ACROSS, FIELD, SECTION, OpenField, is_deleted, is_link, lock_of
from .looks import Format, Look, Looks

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SPACES = str.maketrans("\r\n", "  ")  # Within a run's text, Word shows a line end as a space.
_BLOCKS = {"tbl", "tr", "tc", "sdt", "sdtContent", "customXml", "AlternateContent", "Choice"}
_ENCLOSURES = {"hyperlink", "fldSimple", "sdt", "ruby", "AlternateContent"}
_WRAPPERS = {
    *("ins", "moveTo", "smartTag", "customXml", "dir", "bdo", "sdtContent", "rubyBase", "Choice")
}
_ANCHORS = {
    **{f"{kind}Reference": kind for kind in ("footnote", "endnote", "comment")},
    **dict.fromkeys(("drawing", "pict"), "picture"),
    **dict.fromkeys(("oMath", "oMathPara"), "formula"),
    **dict.fromkeys(("object", "sym"), "object"),
}
# These have no text here, and belong to what comes before them, so typing goes after them.
_TRAILING = {
    *_ANCHORS,
    "commentRangeEnd",
    *("bookmarkEnd", "moveToRangeEnd", "moveFromRangeEnd", "permEnd", "del", "moveFrom"),
}


@dataclass
class _Ended:
    """A paragraph whose mark waits, as only what follows can tell whether it may be removed."""

    paragraph: Element
    format: Format
    lock: str


class Body:
    def __init__(self, body: Element, looks: Looks) -> None:
        self.layout = BodyLayout()
        self.elements: list[Element] = []  # For each piece. A mark's is its paragraph.
        # By offset, what new text goes after, if not the piece before. A paragraph means its start.
        self.earliest: dict[int, Element] = {}
        self.latest: dict[int, Element] = {}
        self.soft_hyphens: list[tuple[int, Element]] = []
        self.has_hidden_text = False
        self._looks, self._length = looks, 0
        self._texts: list[str] = []
        self._fields: list[OpenField] = []
        self._ended: _Ended | None = None
        self._barrier = ""  # Why the last paragraph cannot be joined to the next.
        self._blocks(body, "")
        if not self._ended:
            body.insert(0, body.makeelement(qualified(body, "p")))
            self._paragraph(body[0], "")
        self.text = "".join(self._texts)
        self._add_mark()

    def _blocks(self, parent: Element, lock: str) -> None:
        for element in parent:
            if (name := name_of(element)) == "p":
                self._paragraph(element, lock)
            elif name in _BLOCKS or name == "altChunk":
                self._barrier = ACROSS.get(name, self._barrier)
                if not is_deleted(element):
                    self._blocks(element, lock or lock_of(element))
                self._barrier = ACROSS.get(name, self._barrier)

    def _paragraph(self, paragraph: Element, lock: str) -> None:
        if self._ended and (self._barrier or not is_deleted(self._ended.paragraph)):
            self._add_mark()
        self._barrier = ""
        if reason := self._reason(lock):
            self.layout.walls.append(Wall(2 * self._length, 2 * self._length + 1, reason))
        self._open_gap(paragraph, lock)
        own = properties(paragraph)
        look = self._looks.of_paragraph(own)
        self._inline(paragraph, look, Format(), lock)
        section = "" if child(own, "sectPr") is None else SECTION
        format_ = self._looks.of_run(child(own, "rPr"), look)
        self._ended = _Ended(paragraph, format_, self._reason(lock) or section)

    def _add_mark(self) -> None:
        assert self._ended
        if reason := self._barrier or self._ended.lock:
            self.layout.walls.append(Wall(2 * self._length + 1, 2 * self._length + 2, reason))
        self.layout.marks.append(self._length)
        self._add(self._ended.paragraph, "\n", self._ended.format)

    def _inline(self, parent: Element, look: Look, format_: Format, lock: str) -> None:
        is_run = name_of(parent) == "r"
        for element in parent:
            name = name_of(element)
            if name == "r":
                self._inline(element, look, self._looks.of_run(properties(element), look), lock)
            elif is_run and (text := _text_of(element, name)):
                self._add_text(element, text, format_, lock)
            elif name in _ENCLOSURES:
                self._enclosure(element, look, lock)
            elif name in _WRAPPERS:
                self._inline(element, look, format_, lock)
            elif name == "fldChar":
                self._field_character(element, lock)
            elif name == "instrText" and self._fields:
                self._fields[-1].add_code(element.text or "")
            elif is_run and name == "softHyphen":
                self.soft_hyphens.append((self._length, element))
            elif name in _TRAILING:
                self._add_trailing(element, name, lock)

    def _add_trailing(self, element: Element, name: str, lock: str) -> None:
        if not self._reason(lock):
            self.latest[self._length] = element
        if kind := _ANCHORS.get(name):
            is_shape = kind == "picture" and not _has_image(element)
            self.layout.anchors.append(Anchor(self._length, "object" if is_shape else kind))

    def _enclosure(self, element: Element, look: Look, lock: str) -> None:
        start = self._length
        if is_on(child(properties(element), "showingPlcHdr")):
            self.has_hidden_text = True
        else:
            self._inline(element, look, Format(), lock or lock_of(element))
        self._close_enclosure(element, start, lock)

    def _field_character(self, element: Element, lock: str) -> None:
        if (kind := value(element, "fldCharType")) == "begin":
            self._fields.append(OpenField(self._length, is_in_locked=bool(self._reason(""))))
        elif self._fields and kind == "separate":
            self._fields[-1].is_link = is_link(self._fields[-1].code)
        elif self._fields:
            self._close_enclosure(element, self._fields.pop().start, lock)

    def _close_enclosure(self, last: Element, start: int, lock: str) -> None:
        if start < self._length:
            self.layout.enclosure_ends[start] = self._length
            self.layout.enclosure_starts[self._length] = start
        self._open_gap(last, lock)

    def _open_gap(self, after: Element, lock: str) -> None:
        """Says where text that is typed at this offset goes, unless it is still locked."""
        if self._reason(lock):
            return
        self.earliest[self._length] = self.latest[self._length] = after
        anchors, index = self.layout.anchors, len(self.layout.anchors) - 1
        while index >= 0 and anchors[index].offset == self._length and not anchors[index].is_closed:
            anchors[index] = anchors[index]._replace(is_closed=True)
            index -= 1
        walls, gap = self.layout.walls, 2 * self._length
        while walls and walls[-1].end > gap:
            if (last := walls.pop()).start < gap:
                walls.append(last._replace(end=gap))

    def _reason(self, lock: str) -> str:
        return lock or (FIELD if self._fields and self._fields[-1].is_locked else "")

    def _add_text(self, element: Element, text: str, format_: Format, lock: str) -> None:
        if format_.is_hidden:
            self.has_hidden_text |= not text.isspace()
            return
        check_length(end := self._length + len(text))
        if reason := self._reason(lock):
            self.layout.walls.append(Wall(2 * self._length + 1, 2 * end + 1, reason))
        self._add(element, text, format_)

    def _add(self, element: Element, text: str, format_: Format) -> None:
        self.layout.starts.append(self._length)
        self.layout.formats.append(format_)
        self.elements.append(element)
        self._texts.append(text)
        self._length += len(text)


def _has_image(drawing: Element) -> bool:
    return next(drawing.iter("{*}blip", "{*}imagedata"), None) is not None


def _text_of(element: Element, name: str) -> str:
    if name == "t":
        text = element.text or ""
        return text.translate(_SPACES) if "\n" in text or "\r" in text else text
    # Word saves an emoji as a symbol, with its text for older programs.
    if name == "AlternateContent" and (emoji := child(element, "Fallback", "t")) is not None:
        return emoji.text if len(emoji.text or "") == 1 else ""
    return _CHARACTERS.get(name, "")
