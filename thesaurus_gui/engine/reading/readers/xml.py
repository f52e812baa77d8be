"""TEI, and XML of any other vocabulary."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any

from ...base.errors import Remedy
from ..file import File
from ..parts import About, Chapter, Part, Start
from . import html
from .markup import Attributes, Paragraphs, local_name, without_namespaces
from .tei_header import header_fields
from .text import whole_lines

_TEI_ROOTS = {"TEI", "TEI.2", "teiCorpus", "bncDoc"}
_HIDDEN = {"teiHeader", "script", "style"}
_HIDDEN_IN_TEI = {
    *("front", "back", "note", "del", "fw", "figDesc", "desc", "facsimile", "standOff"),
    *("formula", "index", "speaker", "surplus", "metamark", "wit", "witDetail", "interpGrp", "rt"),
}
_UNCHOSEN = {"sic", "orig", "abbr"}
_DOCUMENTS = {"doc", "document", "article", "text"}
_PARAGRAPHS = {"p", "para", "head", "s", "ab", "li", "item", "cell", "td", "stage"}
_TEI_PARAGRAPHS = {"u", "sp"}  # An utterance, which in HTML would be underlined text, and a speech.
_LINES = {"l", "lb", "br", "pb", "cb", "pause", "gap", "vocal", "incident", "kinesic", "space"}
_INLINE = (
    html.INLINE | {"hi", "emph", "w", "c", "pc", "choice", "app", "lem", "rdg"}
) - _PARAGRAPHS
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([A-Za-z][A-Za-z0-9]{1,31};)")


class XmlText(Paragraphs):
    """An element that we do not know is taken for a paragraph, unless it stands within a text."""

    def __init__(self) -> None:
        super().__init__()
        self._in_text = [False]  # Per open element: whether it holds running text.
        self._after_word = False
        self._joining = False
        # For each open list of variants: where its text begins, and whether it has given one.
        self._variants: list[tuple[int, bool]] = []
        self._header: Any = None  # While a TEI header is open, this builds its tree.

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        # A header that is the one hidden element is the document's own.
        if self._hidden_depth == 1 and local_name(tag) == "teiHeader" and self._is_tei:
            from lxml.etree import TreeBuilder

            self._header = TreeBuilder()
        if self._header is not None:
            self._header.start(local_name(tag), without_namespaces(attributes))

    def data(self, text: str) -> None:
        super().data(text)
        if self._header is not None:
            self._header.data(text)

    def end(self, tag: str) -> None:
        super().end(tag)
        if self._header is not None:
            element = self._header.end(local_name(tag))
            if not self._hidden_depth:
                self._header = None
                self.mark(About(header_fields(element)))

    @property
    def _is_tei(self) -> bool:
        return bool(self.path) and self.path[0] in _TEI_ROOTS

    def hides(self, name: str, attributes: Attributes) -> bool:
        if not self._is_tei:
            return name in (html.HIDDEN if self.path[:1] == ["html"] else _HIDDEN)
        if name == "rdg":  # The first variant is used if the editor has chosen none.
            return not self._variants or self._variants[-1][1]
        is_unchosen = name in _UNCHOSEN and self.path[-1] == "choice"
        return name in _HIDDEN or name in _HIDDEN_IN_TEI or is_unchosen

    def enter(self, name: str, attributes: Attributes) -> None:
        is_inline = self._is_inline(name)
        if name == "app":
            self._variants.append((self.written, False))
        elif name in ("lem", "rdg") and self._variants:
            start, _ = self._variants.pop()
            self.unwrite(start)
            self._variants.append((start, True))
        elif name == "sup" or "sup" in attributes.get("rend", ""):
            self.raise_element()
        if self._begins_document(name, attributes):
            self.mark(Start.of_tag(without_namespaces(attributes)))
        elif name.startswith("div") and attributes.get("type") == "chapter":
            self.mark(Chapter())
        elif attributes.get("break") == "no":
            self.trim(" -¬")  # A line ends within a word.
            self._joining = True
        elif name in _LINES or (name == "w" and self._after_word):
            self.write(" ")
        elif not is_inline:
            self.end_paragraph()
        self._in_text.append(is_inline or self._is_paragraph(name))

    def leave(self, name: str) -> None:
        self._in_text.pop()
        if name == "app":
            self._variants.pop()
        self._after_word = name in ("w", "pc")
        if not self._is_inline(name):
            self.end_paragraph()

    def characters(self, text: str) -> None:
        if self.path and self.path[-1] in ("app", "rdgGrp", "choice", "subst") and text.isspace():
            return  # This white space only indents alternatives, which may be parts of a word.
        self._after_word = False
        self._in_text[-1] |= not text.isspace()
        if self._joining:
            text = text.lstrip()
            self._joining = not text
        super().characters(text)

    def _is_paragraph(self, name: str) -> bool:
        if name in _TEI_PARAGRAPHS:  # Outside TEI too, if it does not stand within a text.
            return self._is_tei or not self._in_text[-1]
        return name in _PARAGRAPHS

    def _is_inline(self, name: str) -> bool:
        is_in_text = self._in_text[-1] or name in _INLINE or name in _LINES
        return is_in_text and not self._is_paragraph(name)

    def _begins_document(self, name: str, attributes: Attributes) -> bool:
        if self._is_tei:
            return name == "TEI"
        # A bare <text> is usually a field of the document around it.
        root_is_document = bool(self.path) and self.path[0] in _DOCUMENTS
        is_nested = sum(self.open[each] for each in _DOCUMENTS) > root_is_document
        return name in _DOCUMENTS and not is_nested and bool(attributes or name != "text")


def parse_file(file: File, target: Paragraphs) -> Iterator[Part]:
    """Runs a whole XML file through the target."""
    # Many files use entities such as &eacute;, which their DTD defines. We never fetch a DTD, so
    # those that HTML knows are rewritten as numbers.
    blocks = (_ENTITY.sub(_as_numbers, block).encode() for block in whole_lines(file.blocks()))
    forgiving = Remedy("To read it in a more forgiving way", "format", "html")
    return target.parse_xml(file, blocks, "utf-8", forgiving)


def read_xml(file: File) -> Iterator[Part]:
    for part in parse_file(file, XmlText()):
        # An element's text may itself be HTML, as in a news feed.
        yield from (isinstance(part, str) and html.without_html(part)) or [part]


def _as_numbers(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in html5.get(entity[1], "")) or entity[0]
