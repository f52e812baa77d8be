"""Plain text with tags in angle brackets, as in many learner and speech corpora.

Such files are seldom well-formed, so no parser is used. Whatever does not look like a tag stays,
such as "a < b" or the company name in "<Acme Corp>".
"""

import re
from collections.abc import Iterator

from ..decoding import resolve_entities
from ..file import File
from ..parts import PARAGRAPH, Part, Start
from . import html
from .hyphens import join_broken_words
from .text import attributes, whole_lines

_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]{0,40})((?:[\s=][^<>]{0,1000}?)?)(/?)>|<[?!][^<>]*>")
_DOCUMENTS = {"doc", "document", "text", "article", "essay"}
_PARAGRAPHS = {"p", "para", "h", "head", "heading", "title", "s", "u", "div", "li", "turn", "seg"}
_INLINE = (html.INLINE | {"emph", "hi"}) - {"br"}
_HEADERS = {"header", "teiheader", "meta", "metadata"}


def has_tags(opening: str) -> bool:
    sample = opening[:8000]
    if "<" not in sample:
        return False
    tags = [tag for tag in _TAG.finditer(sample) if tag[2] != "doc"]
    return any(map(_is_certain, tags)) or sum(tag[2] in _PARAGRAPHS for tag in tags) > 1


def _is_certain(tag: re.Match[str]) -> bool:
    return bool(tag[1] or tag[4] or not tag[2] or "=" in tag[3])


def read_angle_tags(file: File) -> Iterator[Part]:
    paired: set[str] = set()  # The names that have an end tag.
    header = ""  # The name of the open header, whose text is about the document and not of it.
    line_breaks = ""  # The line breaks that ended the previous block.
    for block in whole_lines(file.blocks()):
        tags = list(_TAG.finditer(block))
        paired.update(tag[2].lower() for tag in tags if tag[1])
        last_ends = {tag[2].lower(): tag.start() for tag in tags if tag[1]}
        position, texts = 0, [line_breaks]
        for tag in tags:
            name = (tag[2] or "").lower()
            if not (_is_certain(tag) or name in paired or name in _PARAGRAPHS or name == "br"):
                continue
            if not header:
                texts.append(block[position : tag.start()])
            position = tag.end()
            if header:
                header = "" if tag[1] and name == header else header
            elif name in _HEADERS and not tag[4] and last_ends.get(name, 0) > tag.start():
                header = name
            elif name in _DOCUMENTS and not tag[1] and (tag[3] or name != "text"):
                yield _prose(texts)
                yield Start.of_tag(attributes(tag[3]))
                texts = []
            else:
                texts.append(_replacement(tag, name, paired))
        text = _prose([*texts, block[position:]])
        yield (body := text.rstrip("\n"))
        line_breaks = text[len(body) :]


def _replacement(tag: re.Match[str], name: str, paired: set[str]) -> str:
    if name in _PARAGRAPHS or name in _DOCUMENTS:
        return PARAGRAPH
    if name in _INLINE:
        return ""
    # An unknown element is a paragraph if it begins or ends its line.
    edge = tag.string[tag.end() : tag.end() + 1] if tag[1] else tag.string[tag.start() - 1]
    return PARAGRAPH if name in paired and edge in ("\n", "") else " "


def _prose(texts: list[str]) -> str:
    return resolve_entities(join_broken_words(re.sub(r"\n{3,}", PARAGRAPH, "".join(texts))))
