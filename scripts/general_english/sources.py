"""The sources, each in a folder of its own, and how to get the paragraphs out of each."""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from .authors import GUTENBERG_AUTHORS, words_allowed
from .prose import is_archaic, is_verse

WORDS_PER_NOVELIST = 250_000  # in ELTeC
FIRST_ADDRESS = 1900  # Earlier State of the Union addresses are long reports in a dated style.
_BLANK_LINE = re.compile(r"\n\s*\n")
_ARTICLE = re.compile(r'<doc id="(\d+)"[^\n]*\n(.*?)</doc>', re.DOTALL)


class Text(NamedTuple):
    paragraphs: Iterable[str]
    author: str = ""
    most_words: float = float("inf")  # Of all the author's texts in this source.


class Source(NamedTuple):
    folder: str
    kind: str
    files: str  # A pattern, within the folder.
    read: Callable[[list[Path]], Iterator[Text]]
    is_formulaic: bool = False


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def _elements(path: Path, tag: str, without: tuple[str, ...] = ()) -> list[str]:
    tree = etree.parse(path)
    etree.strip_elements(tree, *(f"{{*}}{name}" for name in without), with_tail=False)
    return ["".join(element.itertext()) for element in tree.iter(f"{{*}}{tag}")]


def _in_modern_english(paragraphs: Iterable[str]) -> Iterator[str]:
    lines = (" ".join(paragraph.split()) for paragraph in paragraphs)
    return (line for line in lines if not is_archaic(line))


def _book(path: Path) -> Iterator[str]:
    blocks = _BLANK_LINE.split(_text(path))
    yield from _in_modern_english(block for block in blocks if not is_verse(block))


def gutenberg(files: list[Path]) -> Iterator[Text]:
    # An author's share is filled in a fixed order that does not follow the titles.
    for path in sorted(files, key=lambda path: zlib.crc32(path.name.encode())):
        author = path.name.partition("___")[0]
        if author in GUTENBERG_AUTHORS:
            yield Text(_book(path), author, words_allowed(GUTENBERG_AUTHORS[author]))


def eltec(files: list[Path]) -> Iterator[Text]:
    for path in reversed(files):  # The latest novels first.
        author = _elements(path, "author")[0]
        if words_allowed(int(re.findall(r"\d{4}", author)[-1])):
            paragraphs = _elements(path, "p", ("teiHeader", "front", "back", "note"))
            yield Text(_in_modern_english(paragraphs), author[:12], WORDS_PER_NOVELIST)


def wikipedia(files: list[Path]) -> Iterator[Text]:
    """The copies overlap, so only the latest version of each article is read."""
    seen = set()
    for path in reversed(files):
        for number, article in _ARTICLE.findall(_text(path)):
            if number not in seen:
                seen.add(number)
                yield Text(article.split("\n"))


def wrapped_text(files: list[Path]) -> Iterator[Text]:
    return (Text(_BLANK_LINE.split(_text(path))) for path in files)


def addresses(files: list[Path]) -> Iterator[Text]:
    """Each is one long line, so it is cut at full stops lest one notice drop all of it."""
    for path in files:
        if int(path.name[:4]) >= FIRST_ADDRESS:
            yield Text(re.split(r"(?<=[a-z]{3}\.) ", _text(path)))


def sentence_lists(files: list[Path]) -> Iterator[Text]:
    return (Text(_text(path).split("\n")) for path in files if not path.name.startswith("wiki"))


def textbooks(files: list[Path]) -> Iterator[Text]:
    without = ("metadata", "figure", "table", "footnote", "title")
    return (Text(_elements(path, "para", without)) for path in files)


def health_answers(files: list[Path]) -> Iterator[Text]:
    return (Text(_elements(path, "Answer")) for path in files)


def _as_sentence(turn: str) -> str:
    """People who type leave out the last full stop, and such a line would pass for a heading."""
    return f"{turn.strip()}." if turn.strip()[-1:].isalnum() else turn


def bookings(files: list[Path]) -> Iterator[Text]:
    for path in files:
        turns = (turn for dialogue in json.loads(_text(path)) for turn in dialogue["turns"])
        yield Text(_as_sentence(turn["utterance"]) for turn in turns)


def chats(files: list[Path]) -> Iterator[Text]:
    for path in files:
        for chat in json.loads(_text(path)).values():
            yield Text(_as_sentence(turn["message"]) for turn in chat["content"])


# A sentence that two sources share counts for the earlier one.
SOURCES = (
    Source("common-voice", "modern", "server/data/en/*.txt", sentence_lists),
    Source("topical-chat", "modern", "conversations/*.json", chats, is_formulaic=True),
    Source("dialogues", "modern", "*/dialogues_*.json", bookings, is_formulaic=True),
    Source("medquad", "modern", "[1-9]_*/*.xml", health_answers, is_formulaic=True),
    Source("openstax", "modern", "*/modules/*/index.cnxml", textbooks),
    Source("oanc-written", "modern", "written_2/**/*.txt", wrapped_text),
    Source("oanc-technical", "modern", "technical/**/*.txt", wrapped_text),
    Source("sotu", "modern", "data/*.txt", addresses),
    Source("wikipedia", "reference", "*/**/wiki_*", wikipedia),
    Source("eltec", "books", "level1/*.xml", eltec),
    Source("gutenberg", "books", "Gutenberg/txt/*.txt", gutenberg),
)
