"""Translation memories in TMX. Only the side in the corpus's language is read."""

from collections.abc import Iterator

from ...base.errors import Message, Remedy
from ..file import File
from ..parts import Part
from ..report import Unreadable
from .markup import Attributes, Paragraphs, without_namespaces
from .xml import parse_file

# Notes, and the codes that keep the formatting of the translated file.
_HIDDEN = {"note", "prop", "bpt", "ept", "ph", "it", "ut"}


def _code(language: str) -> str:
    return language.lower().replace("_", "-").partition("-")[0]


class _Memory(Paragraphs):
    def __init__(self, language: str | None) -> None:
        super().__init__()
        self.language = language or ""
        self.found: set[str] = set()

    def hides(self, name: str, attributes: Attributes) -> bool:
        if name == "ph":  # It often stands for a line break or a tab between two words.
            self.write(" ")
        if name != "tuv":
            return name in _HIDDEN
        own = _code(without_namespaces(attributes).get("lang", ""))
        self.found.add(own)
        self.language = self.language or own
        return own != self.language

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "header" and attributes.get("srclang", "*all*") != "*all*":
            self.language = self.language or _code(attributes["srclang"])

    def leave(self, name: str) -> None:
        if name == "seg":
            self.end_paragraph()


def read_tmx(file: File) -> Iterator[Part]:
    """If the corpus's language is not known yet, the memory's source language is read."""
    memory = _Memory(file.language)
    yield from parse_file(file, memory)
    choose = Remedy("To read another", "language")
    others = ", ".join(sorted(memory.found - {memory.language}))
    if memory.found and memory.language not in memory.found:
        raise Unreadable(
            Message(f"it has no text in '{memory.language}', only in {others}", choose)
        )
    if others:
        file.note(Message(f"the language '{memory.language}' was read, and not {others}", choose))
