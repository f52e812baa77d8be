"""MediaWiki's XML dumps, such as Wikipedia's. Each article is a document."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..file import File
from ..parts import Part, Start
from .markup import Attributes, Paragraphs
from .xml import parse_file

MAX_OPEN = 200  # The parser reads to the end of the page for each tag that is never closed.
_BRACKET = re.compile(
    r"\{\{|\}\}|\[\[|\]\]|</?(?!(?:[bh]r|li|t[dhr]|d[dt]|p)\b)([a-z]+)\b[^<>]*(?<!/)>",
    re.IGNORECASE,
)
_FIELDS = {"title", "ns", "text", "namespace", "timestamp"}
_FILES_AND_CATEGORIES = {"-2", "6", "14"}  # The numbers of their namespaces in every language.
_HIDDEN_TAGS = {
    *("ref", "references", "table", "gallery", "math", "chem", "score", "timeline", "imagemap"),
    *("syntaxhighlight", "source", "pre", "includeonly", "templatestyles", "graph", "mapframe"),
}
_LINE_TAGS = {"li", "dt", "dd", "hr", "p", "div", "blockquote"}
# Templates that display their last argument.
_TEXT_TEMPLATES = {"lang", "nowrap", "nobr", "small", "smallcaps", "em"}
_OTHER_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z]+)*|simple")
# A dump does not list the other names of its namespaces, such as "Bild" for "Datei".
_MEDIA = re.compile(
    r"\.(?:jpe?g|png|gif|svg|tiff?|webp|xcf|og[gav]|opus|webm|mp[34g]|wav|flac|midi?|pdf|djvu|stl)$",
    re.IGNORECASE,
)
_STYLE = re.compile(r"''+|__[^\Wa-z\d]+__")
_EMPTY_BRACKETS = re.compile(r" ?\([ ,;]*\)")  # Where a template gave a pronunciation.


class _Dump(Paragraphs):
    def __init__(self, file: File) -> None:
        super().__init__()
        self._file = file
        self._value: list[str] = []
        self._page: dict[str, str] = {}
        self._is_hidden_namespace = False
        self._hidden_links = {"file", "image", "media", "category"}

    def enter(self, name: str, attributes: Attributes) -> None:
        self._value = []
        if name == "page":
            self._page = {}
        elif name == "redirect":
            self._page["redirect"] = ""
        elif name == "namespace":
            self._is_hidden_namespace = attributes.get("key") in _FILES_AND_CATEGORIES

    def characters(self, text: str) -> None:
        self._value.append(text)

    def leave(self, name: str) -> None:
        if name == "namespace" and self._is_hidden_namespace:
            self._hidden_links.add("".join(self._value).lower())
        elif name in _FIELDS:
            self._page[name] = "".join(self._value)  # A later revision replaces an earlier one.
        elif name == "page":
            self._write_page()

    def _write_page(self) -> None:
        import mwparserfromhell

        title, source = self._page.get("title", ""), self._page.get("text", "")
        is_redirect = "redirect" in self._page or source.lstrip()[:9].upper() == "#REDIRECT"
        if is_redirect or self._page.get("ns", "0") != "0":
            self._file.note_left_out(
                "redirects and pages that are no articles were left out", "xml"
            )
            return
        if _most_open(source) > MAX_OPEN:
            self._file.skip(f"the page '{title}' is past the limit of {MAX_OPEN} unclosed tags")
            return
        self.mark(Start(title, {"title": title, "date": self._page.get("timestamp", "")[:10]}))
        # Unbalanced italics are common, and make the parser give up on the markup around them.
        text = self._text(mwparserfromhell.parse(source, skip_style_tags=True))
        for line in _EMPTY_BRACKETS.sub("", _STYLE.sub("", text)).split("\n"):
            is_block = line.startswith("\r")
            if is_block or not line.strip():
                self.end_paragraph()
            self.write(line.replace("\r", " ") + " ")
            if is_block:
                self.end_paragraph()

    def _text(self, code: Any) -> str:
        """The words that a reader sees. "\\r" marks a line that is a paragraph by itself."""
        return "".join(map(self._node_text, code.nodes)) if code else ""

    def _node_text(self, node: Any) -> str:
        match type(node).__name__:
            case "Text":
                return str(node)
            case "HTMLEntity":
                return str(node.normalize()).encode(errors="replace").decode().replace("\0", "")
            case "Heading":
                return f"\r{self._text(node.title)}"
            case "ExternalLink":
                return self._text(node.title)
            case "Wikilink":
                prefix, colon, page = str(node.title).strip().partition(":")
                is_translation = not node.text and _OTHER_LANGUAGE.fullmatch(prefix)
                is_hidden = prefix.strip().lower() in self._hidden_links or _MEDIA.search(page)
                if prefix and colon and (is_hidden or is_translation):
                    return ""
                return self._text(node.text or node.title)
            case "Template" if str(node.name).strip().lower() in _TEXT_TEMPLATES:
                values = [each.value for each in node.params if not each.showkey]
                return self._text(values[-1]) if values else ""
            case "Tag" if (name := str(node.tag).lower()) not in _HIDDEN_TAGS:
                opening = "\r" if name in _LINE_TAGS else " " * (name == "br")
                return opening + self._text(node.contents)
        return ""


def _most_open(source: str) -> int:
    """The most templates, links or tags that are open at once."""
    depths: Counter[str] = Counter()
    most = 0
    for bracket in _BRACKET.finditer(source):
        closes = bracket[0] in ("}}", "]]") or bracket[0].startswith("</")
        kind = (bracket[1] or bracket[0].replace("}", "{").replace("]", "[")).lower()
        depths[kind] = max(depths[kind] + (-1 if closes else 1), 0)
        most = max(most, depths[kind])
    return most


def read_mediawiki(file: File) -> Iterator[Part]:
    return parse_file(file, _Dump(file))
