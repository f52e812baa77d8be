"""Web pages, and HTML inside other formats."""

import re
from collections.abc import Iterable, Iterator

from ..file import File
from ..parts import Part
from ..report import Unreadable
from .markup import Attributes, Paragraphs

HIDDEN = {
    *("script", "style", "title", "template", "noscript", "nav", "svg", "math", "select"),
    *("button", "textarea", "iframe", "rt", "rp", "xml"),
}
INLINE = {
    *("a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn"),
    *("em", "font", "i", "img", "ins", "kbd", "mark", "nobr", "q", "rb", "ruby", "s", "samp"),
    *("small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "var", "wbr", "br"),
}
_NOT_PROSE_ROLES = {"navigation", "doc-noteref", "doc-pagebreak", "noteref", "pagebreak", "toc"}
# What Project Gutenberg, Wikipedia, Pandoc and others call their marks of footnotes and pages.
_NOT_PROSE_CLASSES = {
    *("fnanchor", "pagenum", "pageno", "footnote-ref", "footnote-back", "footnote-backref"),
    *("noteref", "footnote-reference", "MsoFootnoteReference", "sdfootnoteanc", "mw-editsection"),
}
_LINK_TO_NOTE = re.compile(r"#_?(?:fn|ftn|edn|footnote|endnote|note|cite_note)", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align:\s*super")
_TAG = re.compile(r"<br ?/?>|<p>|</(?:p|a|b|i|em|strong|span|div|li)>")


class _Page(Paragraphs):
    def __init__(self, quotes: bool) -> None:
        super().__init__()
        self._quotes = quotes

    def hides(self, name: str, attributes: Attributes) -> bool:
        classes = attributes.get("class", "").split() if attributes else []
        if not self._quotes and (name == "blockquote" or "gmail_quote" in classes):
            return True
        if name in HIDDEN or (attributes and _is_invisible(attributes)):
            return True
        if self.manuscript:
            return False
        if name == "code" and self.path[-1:] == ["pre"]:
            return True
        if not attributes:
            return False
        roles = f"{attributes.get('role', '')} {attributes.get('epub:type', '')}".split()
        return (
            not _NOT_PROSE_ROLES.isdisjoint(roles)
            or not _NOT_PROSE_CLASSES.isdisjoint(classes)
            or (name == "a" and self.open["sup"] > 0 and "#" in attributes.get("href", ""))
        )

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "br":
            self.write("\n")
        elif name in INLINE and _is_superscript(name, attributes):
            self.raise_element()
        self.leave(name)

    def leave(self, name: str) -> None:
        if name not in INLINE:
            self.end_paragraph()

    def characters(self, text: str) -> None:
        if self.open["pre"]:
            self.write(text)
        else:
            super().characters(text)


def _is_invisible(attributes: Attributes) -> bool:
    return "hidden" in attributes or "display:none" in attributes.get("style", "").replace(" ", "")


def _is_superscript(name: str, attributes: Attributes) -> bool:
    """Whether an element is superscript, or a link to a note, which is usually shown raised."""
    if name == "sup" or not attributes:
        return name == "sup"
    style, target = attributes.get("style", ""), attributes.get("href", "")
    return bool(_RAISED.search(style) or _LINK_TO_NOTE.search(target))


def html_parts(
    blocks: Iterable[str], quotes: bool = True, file: File | None = None
) -> Iterator[Part]:
    """Yields the paragraphs, verbatim if `file` is read so.

    Without `quotes`, block quotations are left out.
    """
    from lxml import etree

    page = _Page(quotes)
    page.manuscript = file if file and file.options.is_verbatim else None
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)
    yield from page.parse(parser, (block.encode() for block in blocks))
    for error in parser.feed_error_log.filter_from_fatals():
        raise Unreadable(f"damaged HTML ({error.message.strip()})")


def without_html(text: str) -> Iterator[Part] | None:
    """The text of a table's cell or an XML element that holds HTML, or None if it holds none."""
    return html_parts([text]) if _TAG.search(text) else None


def read_html(file: File) -> Iterator[Part]:
    return html_parts(file.blocks(), file=file)
