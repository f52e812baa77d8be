"""Scanned pages after text recognition, in ALTO or PAGE XML."""

from collections.abc import Iterator

from ..file import File
from ..parts import Part
from .hyphens import join_broken_words
from .markup import Attributes, Paragraphs
from .xml import parse_file

_MARGINS = {"TopMargin", "BottomMargin"}  # Where page numbers and running heads stand.
_NOT_TEXT = {"page-number", "header", "footer", "catch-word", "signature-mark"}


class _Scan(Paragraphs):
    _has_line = False  # Whether the open line of a PAGE file has given its text.
    _was_whole = False  # Whether an ALTO file gave the last hyphenated word in full.

    def hides(self, name: str, attributes: Attributes) -> bool:
        return name in _MARGINS or (name == "TextRegion" and attributes.get("type") in _NOT_TEXT)

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "TextLine":
            self._has_line = False
        elif name == "String":
            # Both halves of a broken word may give the whole of it.
            whole, half = attributes.get("SUBS_CONTENT"), attributes.get("SUBS_TYPE")
            if not (whole and half == "HypPart2"):
                self._was_whole = bool(whole) and half == "HypPart1"
                self.write(f"{whole if self._was_whole else attributes.get('CONTENT', '')} ")
        elif name == "HYP" and not self._was_whole:
            self.trim(" -")
            self.write("-")

    def characters(self, text: str) -> None:
        # PAGE repeats the text for each word and region, and may give several readings of a line.
        if self.path[-3:] == ["TextLine", "TextEquiv", "Unicode"] and not self._has_line:
            super().characters(text)

    def leave(self, name: str) -> None:
        if name == "TextEquiv" and self.path[-1] == "TextLine":
            self._has_line = True
        elif name == "TextLine":
            self.trim(" \n")
            self.write("\n")
        elif name in ("TextBlock", "TextRegion"):
            self.end_paragraph()


def read_alto(file: File) -> Iterator[Part]:
    yield join_broken_words("".join(map(str, parse_file(file, _Scan()))))
