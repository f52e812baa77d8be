"""The parts that a reader yields, and how they are put together into documents.

A part is some text, an annotated sentence, or a mark where a document or chapter begins. A long
document is cut into pieces of at most `MAX_PIECE` characters, so that memory stays bounded.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from .document import Document, Token

MAX_PIECE = 1_000_000  # Characters.
PARAGRAPH = "\n\n"
_LAST_SENTENCE_END = re.compile(r"(?s:.*)(?:[.!?।؟][\"'”’»)]*\s|[。！？])")
_LAST_SPACE = re.compile(r"(?s:.*)\s")


@dataclass(frozen=True)
class Start:
    """Begins a document. Text before a file's first `Start` is a document named after the file."""

    title: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of_tag(cls, attributes: Mapping[str, str]) -> Self:
        return cls(attributes.get("title") or attributes.get("id", ""), attributes)


@dataclass(frozen=True)
class About:
    """Fields for the document that has just begun, and for its chapters."""

    metadata: Mapping[str, str]


class Chapter:
    """Begins a document if the corpus is this one book, and a paragraph otherwise."""


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]  # With offsets in `text`.


Part = Start | About | Chapter | Sentence | str


def cut_point(text: str, start: int, limit: int) -> int:
    """Where to end a piece that begins at `start`: after a paragraph, a sentence or a word."""
    low, high = start + limit // 2, start + limit
    if (paragraph := text.rfind(PARAGRAPH, low, high)) >= 0:
        return paragraph + len(PARAGRAPH)
    match = _LAST_SENTENCE_END.match(text, low, high) or _LAST_SPACE.match(text, low, high)
    return match.end() if match else high


def assemble(parts: Iterable[Document | Sentence | str]) -> Iterator[Document]:
    """Yields finished documents. In `parts`, an empty document comes before its own contents."""
    current = _UnfinishedDocument(Document("", ""))
    for part in parts:
        if isinstance(part, str):
            yield from current.add_text(part)
        elif isinstance(part, Sentence):
            yield from current.add_sentence(part)
        else:
            yield from current.finish()
            current = _UnfinishedDocument(part)
    yield from current.finish()


class _UnfinishedDocument:
    """A document that is being collected. It yields a piece whenever it has grown too long."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._texts: list[str] = []
        self._length = 0
        self._sentences: list[list[Token]] = []

    def add_text(self, text: str) -> Iterator[Document]:
        self._append(text if self._length or self._document.continues else text.lstrip("\n"))
        if self._length > MAX_PIECE:
            text, start = self._take(), 0
            while len(text) - start > MAX_PIECE:
                end = cut_point(text, start, MAX_PIECE)
                yield from self._piece(text[start:end])
                start = end
            self._append(text[start:])

    def add_sentence(self, sentence: Sentence) -> Iterator[Document]:
        if self._length + len(sentence.text) > MAX_PIECE:
            yield from self.finish()
        shift = self._length
        self._sentences.append(
            [Token(t.form, t.start + shift, t.end + shift, *t[3:]) for t in sentence.tokens]
        )
        self._append(sentence.text + PARAGRAPH)

    def finish(self) -> Iterator[Document]:
        text = self._take()
        return self._piece(text.removesuffix(PARAGRAPH) if self._sentences else text.rstrip())

    def _append(self, text: str) -> None:
        self._texts.append(text)
        self._length += len(text)

    def _take(self) -> str:
        text = "".join(self._texts)
        self._texts, self._length = [], 0
        return text

    def _piece(self, text: str) -> Iterator[Document]:
        sentences, self._sentences = self._sentences, []
        if text and not text.isspace():
            empty = self._document
            yield Document(empty.name, text, empty.metadata, sentences or None, empty.continues)
            self._document = Document(empty.name, "", empty.metadata, continues=True)
