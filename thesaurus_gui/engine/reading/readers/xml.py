"""TEI, and XML of any other vocabulary."""

import re
from collections.abc import Iterator
from html.entities import html5

from ...base.errors import Remedy
from ..file import File
from ..parts import Chapter, Part, Start
from . import html
from .markup import Attributes, Paragraphs, without_namespaces
from .text import whole_lines

_TEI_ROOTS = {"TEI", "TEI.2", "teiCorpus", "bncDoc"}
_HIDDEN = {"teiHeader", "script", "style"}
_HIDDEN_IN_TEI = {
    *("front", "back", "note", "del", "fw", "figDesc", "desc", "rdg", "facsimile", "standOff"),
    "formula",
}
_UNCHOSEN = {"sic", "orig", "abbr"}
_DOCUMENTS = {"doc", "document", "article", "text"}
_PARAGRAPHS = {"p", "para", "head", "s", "ab", "li", "item", "cell", "td", "speaker", "stage"}
_LINES = {"l", "lb", "br", "pb", "cb"}
_INLINE = (html.INLINE | {"hi", "emph", "w", "c", "pc", "choice"}) - _PARAGRAPHS
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([A-Za-z][A-Za-z0-9]{1,31};)")


class _Xml(Paragraphs):
    """An element that we do not know is taken for a paragraph, unless it stands within a text."""

    def __init__(self) -> None:
        super().__init__()
        self._in_text = [False]  # Per open element: whether it holds running text.
        self._after_word = False
        self._joining = False

    def hides(self, name: str, attributes: Attributes) -> bool:
        root = self.path[0] if self.path else ""
        if root in _TEI_ROOTS:
            is_unchosen = name in _UNCHOSEN and self.path[-1] == "choice"
            return name in _HIDDEN or name in _HIDDEN_IN_TEI or is_unchosen
        return name in (html.HIDDEN if root == "html" else _HIDDEN)

    def enter(self, name: str, attributes: Attributes) -> None:
        is_inline = self._is_inline(name)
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
        self._in_text.append(is_inline or name in _PARAGRAPHS)

    def leave(self, name: str) -> None:
        self._in_text.pop()
        self._after_word = name in ("w", "pc")
        if not self._is_inline(name):
            self.end_paragraph()

    def characters(self, text: str) -> None:
        self._after_word = False
        self._in_text[-1] |= not text.isspace()
        if self._joining:
            text = text.lstrip()
            self._joining = not text
        super().characters(text)

    def _is_inline(self, name: str) -> bool:
        return name not in _PARAGRAPHS and (self._in_text[-1] or name in _INLINE or name in _LINES)

    def _begins_document(self, name: str, attributes: Attributes) -> bool:
        if self.path and self.path[0] in _TEI_ROOTS:
            return name == "TEI"
        # A bare <text> is usually a field of the document around it.
        root_is_document = bool(self.path) and self.path[0] in _DOCUMENTS
        is_nested = sum(self.open[each] for each in _DOCUMENTS) > root_is_document
        return name in _DOCUMENTS and not is_nested and bool(attributes or name != "text")


def read_xml(file: File) -> Iterator[Part]:
    # Many files use entities such as &eacute;, which their DTD defines. We never fetch a DTD, so
    # those that HTML knows are rewritten as numbers.
    blocks = (_ENTITY.sub(_as_numbers, block).encode() for block in whole_lines(file.blocks()))
    forgiving = Remedy("To read it in a more forgiving way", "format", "html")
    for part in _Xml().parse_xml(file, blocks, "utf-8", forgiving):
        # An element's text may itself be HTML, as in a news feed.
        yield from (isinstance(part, str) and html.without_html(part)) or [part]


def _as_numbers(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in html5.get(entity[1], "")) or entity[0]
