"""Web pages. Markdown is read here too, by rendering it as HTML first."""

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
_NOTE_NUMBER = re.compile(r"[\d\s,\[\]]+")
_TAG = re.compile(r"<br ?/?>|<p>|</(?:p|a|b|i|em|strong|span|div|li)>")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)


class _Page(Paragraphs):
    def hides(self, name: str, attributes: Attributes) -> bool:
        if name in HIDDEN or (name == "code" and self.path[-1:] == ["pre"]):
            return True
        if not attributes:
            return False
        roles = f"{attributes.get('role', '')} {attributes.get('epub:type', '')}".split()
        return (
            "hidden" in attributes
            or "display:none" in attributes.get("style", "").replace(" ", "")
            or not _NOT_PROSE_ROLES.isdisjoint(roles)
        )

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "br":
            self.write("\n")
        self.leave(name)

    def leave(self, name: str) -> None:
        if name not in INLINE:
            self.end_paragraph()

    def characters(self, text: str) -> None:
        if self.open["pre"]:
            self.write(text)
        elif not (self.open["sup"] and _NOTE_NUMBER.fullmatch(text)):
            super().characters(text)


def html_parts(blocks: Iterable[str]) -> Iterator[Part]:
    from lxml import etree

    page = _Page()
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)
    yield from page.parse(parser, (block.encode() for block in blocks))
    for error in parser.feed_error_log.filter_from_fatals():
        raise Unreadable(f"damaged HTML ({error.message.strip()})")


def without_html(text: str) -> Iterator[Part] | None:
    """The text of a table's cell or an XML element that holds HTML, or None if it holds none."""
    return html_parts([text]) if _TAG.search(text) else None


def read_html(file: File) -> Iterator[Part]:
    return html_parts(file.blocks())


def read_markdown(file: File) -> Iterator[Part]:
    from markdown_it import MarkdownIt

    # Writers indent paragraphs, so indenting must not mean code. Fenced code is still left out.
    markdown = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    return html_parts([markdown.render(_FRONT_MATTER.sub("", file.text()))])
