"""Plain text, with the marks that divide it into documents."""

import re
from collections.abc import Iterable, Iterator

from ..decoding import resolve_entities
from ..file import File
from ..parts import PARAGRAPH, Chapter, Part, Start
from ..searching import matches_at
from .hyphens import join_broken_words

_LONGEST_MARK = 10_000
_DOC_TAG = re.compile(r"(?<=\n)<(/?)doc( [^\n]{0,5000})?>[ \t]*(?=\n|\Z)")
_ATTRIBUTE = re.compile(r"""(?<!\S)([\w:.-]+)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))""")
_NUMBER_WORDS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third|last"
    "|[a-z]+teen|[a-z]+th|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_CHAPTER = re.compile(
    r"\n\n[ \t]*(?:(?=[A-ZГ])(?i:chapter|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk|глава)"
    rf" +(?:\d+|[IVXLC]+|(?i:(?:the )?(?:{_NUMBER_WORDS})))\b(?!,| [a-z])[^\n]{{0,100}}"
    r"|[IVXL]{1,7}\.?)(?=\n|\Z)"
)


def read_text(file: File) -> Iterator[Part]:
    """Yields the text. A `<doc ...>` line, as WikiExtractor writes, begins a document."""
    in_doc = False
    for block in whole_lines(file.blocks()):
        position = 0
        for tag in matches_at(_DOC_TAG, block, "<"):
            yield _prose(block[position : tag.start()], in_doc)
            in_doc, position = not tag[1], tag.end()
            if in_doc:
                yield Start.of_tag(attributes(tag[2] or ""))
        yield _prose(block[position:], in_doc)


def _prose(text: str, lines_are_paragraphs: bool) -> str:
    text = text.replace("\n", PARAGRAPH) if lines_are_paragraphs else join_broken_words(text)
    return resolve_entities(text)


def whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    """Cuts the blocks anew, so that no tag, entity or heading lies across two of them.

    A block then ends just before a line break or, within a very long line, before a space.
    """
    text = PARAGRAPH
    for number, block in enumerate(filter(None, blocks)):
        if number:
            low = max(len(text) - _LONGEST_MARK, 0)
            cuts = (text.rfind("\n", low), text.rfind(" ", low), len(text))
            cut = next(cut for cut in cuts if cut >= 0)
            while cut > low and text[cut - 1] == "\n":
                cut -= 1
            # A word that is hyphenated over two lines stays in one block.
            if (line := text[low:cut].rstrip(" \t")).endswith(tuple("-¬⸗\xad")):
                cut = low + max(line.rfind(" "), 0)
            yield text[:cut]
            text = text[cut:]
        text += block
    yield text


def attributes(tag: str) -> dict[str, str]:
    """The attributes of a tag that need not be well-formed XML."""
    return {key: resolve_entities("".join(value)) for key, *value in _ATTRIBUTE.findall(tag)}


def mark_chapters(parts: Iterable[Part]) -> Iterator[Part]:
    """Finds headings such as "CHAPTER IV", each a line that follows a blank one."""
    for part in parts:
        position = 0
        if isinstance(part, str):
            for heading in _CHAPTER.finditer(part):
                yield part[position : heading.start()]
                yield Chapter()
                position = heading.start() + len(PARAGRAPH)
            part = part[position:]
        yield part
