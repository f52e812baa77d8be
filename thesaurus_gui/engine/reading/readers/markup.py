"""Streams the paragraphs out of markup, without building its tree."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from zipfile import ZipFile

from ...base.errors import Message, Remedy
from ..file import File
from ..parts import PARAGRAPH, Part
from ..report import Unreadable
from .note_marks import is_note_mark

Attributes = Mapping[str, str]
# libxml2 searches all the open elements for each stray end tag, so their number needs a bound.
MAX_DEPTH = 50_000
_TO_SPACES = str.maketrans("\t\n\r\f", "    ")
_SPACES = re.compile("  +")
# When a manuscript is opened, the user is told that these elements were left out.
_UNSHOWN = {
    **dict.fromkeys(("note", "footnoteReference", "endnoteReference"), "notes"),
    **dict.fromkeys(("annotation", "commentReference"), "comments"),
    **dict.fromkeys(("math", "oMath", "formula"), "formulas"),
    **dict.fromkeys(("front", "back"), "front and back matter"),
}


class Paragraphs:
    """Collects paragraphs from the events of an lxml parser.

    A subclass says what its format's elements mean, by overriding `hides`, `enter`, `leave` and
    `characters`. These must not search `path`, which would take quadratic time on deep nesting.
    """

    def __init__(self) -> None:
        self.manuscript: File | None = None  # The file, if it is read verbatim.
        self.path: list[str] = []  # The open elements that are not hidden, without namespaces.
        self.open: Counter[str] = Counter()  # How often each name occurs in `path`.
        self._hidden_depth = 0
        self._raised: tuple[int, int] | None = None  # The depth and position of open superscript.
        self._texts: list[str] = []
        self.parts: list[Part] = []

    def hides(self, name: str, attributes: Attributes) -> bool:
        """Whether to leave out this element and everything in it."""
        return False

    def enter(self, name: str, attributes: Attributes) -> None:
        pass

    def leave(self, name: str) -> None:
        pass

    def characters(self, text: str) -> None:
        self.write(text.translate(_TO_SPACES))

    def write(self, text: str) -> None:
        self._texts.append(text)

    def raise_element(self) -> None:
        """Says that the element being entered is superscript, and so may be a footnote's mark."""
        self._raised = self._raised or (len(self.path), self.written)

    def write_raised(self, text: str) -> None:
        """Writes superscript, unless it is the mark of a footnote."""
        if self.manuscript or not is_note_mark(self._texts[-1] if self._texts else "", text):
            self.write(text.translate(_TO_SPACES))

    @property
    def written(self) -> int:
        """A position in the paragraph so far, to which `unwrite` can go back."""
        return len(self._texts)

    def unwrite(self, position: int) -> None:
        del self._texts[position:]

    def take(self) -> str:
        """Removes the paragraph so far, and returns it."""
        text = "".join(self._texts)
        self._texts.clear()
        self._raised = None
        return text

    def trim(self, characters: str) -> None:
        """Removes these characters from the end of the paragraph so far."""
        while self._texts and not self._texts[-1].rstrip(characters):
            self._texts.pop()
        if self._texts:
            self._texts[-1] = self._texts[-1].rstrip(characters)

    def end_paragraph(self) -> None:
        text = _SPACES.sub(" ", self.take()).replace(" \n", "\n").replace("\n ", "\n")
        if text := text.strip():
            self.parts.append(PARAGRAPH + text)

    def mark(self, part: Part) -> None:
        """Ends the paragraph, and adds a part such as the start of a chapter."""
        self.end_paragraph()
        self.parts.append(part)

    def parse(self, parser: Any, blocks: Iterable[bytes]) -> Iterator[Part]:
        fed = False
        for block in blocks:
            if fed or block.strip():
                parser.feed(block if fed else block.lstrip())
                fed = True
            parts, self.parts = self.parts, []
            yield from parts
        if fed:
            parser.close()
        yield from self.parts

    def parse_xml(
        self, file: File, blocks: Iterable[bytes], encoding: str | None = None, *remedies: Remedy
    ) -> Iterator[Part]:
        from lxml import etree

        self.manuscript = file if file.options.is_verbatim else None
        # Nothing outside the file is loaded, and libxml2 bounds what its own entities grow to.
        parser = etree.XMLParser(
            target=self, encoding=encoding, resolve_entities="internal", no_network=True
        )
        try:
            yield from self.parse(parser, blocks)
        except etree.XMLSyntaxError as error:
            problem = f"not well-formed XML ({error.msg[:200]})"
            raise Unreadable(Message(problem, *remedies)) from None
        if any("ENTITY" in error.type_name for error in parser.feed_error_log):
            file.note("entities that are defined outside the file were left out")

    # The methods below are the ones that lxml calls.

    def start(self, tag: str, attributes: Attributes) -> None:
        if len(self.path) + self._hidden_depth >= MAX_DEPTH:
            raise Unreadable(f"past the limit of {MAX_DEPTH:,} elements inside one another")
        name = local_name(tag)
        if self._hidden_depth:
            self._hidden_depth += 1
        elif self.hides(name, attributes):
            self._hidden_depth = 1
            if self.manuscript and name in _UNSHOWN:
                self.manuscript.note(f"its {_UNSHOWN[name]} are not shown")
        else:
            self.enter(name, attributes)
            self.path.append(name)
            self.open[name] += 1

    def end(self, tag: str) -> None:
        if self._hidden_depth:
            self._hidden_depth -= 1
        elif self.path:
            name = self.path.pop()
            self.open[name] -= 1
            if self._raised and self._raised[0] == len(self.path):
                start, self._raised = self._raised[1], None
                raised = "".join(self._texts[start:])
                self.unwrite(start)
                self.write_raised(raised)
            self.leave(name)

    def data(self, text: str) -> None:
        if not self._hidden_depth:
            self.characters(text)

    def close(self) -> None:
        self.end_paragraph()


def parse_member(file: File, package: ZipFile, member: str) -> Any:
    """The root element of a small XML file in an EPUB or DOCX, such as its list of contents."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, recover=True)
    root = etree.fromstring(package.read(member).lstrip(), parser)
    if parser.error_log.filter_from_fatals():
        file.skip(f"'{member}' in it is damaged, so some text may be missing")
    return root


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def without_namespaces(attributes: Attributes) -> dict[str, str]:
    return {local_name(key): value for key, value in attributes.items()}
