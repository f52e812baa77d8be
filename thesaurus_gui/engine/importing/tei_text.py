"""The running text of a TEI dictionary: definitions and notes with their italics, and examples."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from ..judgements import Citation
from ..judgements.entries.italics import Styled, marked_up
from .parts import Quoted

_ITALIC_ELEMENTS = ("emph", "mentioned", "foreign", "title")
_ITALIC_RENDITION = re.compile(r"(?i)\b(?:ital\w*|it?|kursiv|cursiva)\b")
_CITED_PARTS = ("author", "title", "date", "idno")


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def prose_of(element: Element) -> str:
    return marked_up(_stretches(element, False)).strip()


def _stretches(element: Element, is_italic: bool) -> Iterator[Styled]:
    yield Styled(element.text or "", is_italic)
    for child in element:
        yield from _stretches(child, is_italic or _is_italic(child))
        yield Styled(child.tail or "", is_italic)


def _is_italic(element: Element) -> bool:
    if rendition := " ".join(filter(None, map(element.get, ("rend", "rendition", "style")))):
        return bool(_ITALIC_RENDITION.search(rendition))
    return name_of(element) in ("hi", *_ITALIC_ELEMENTS)


def examples_in(cit: Element, headword: str) -> Iterator[Quoted]:
    for reference in cit.iter("{*}oRef"):
        reference.text = reference.text or headword
    quotes = [*cit.iterchildren("{*}quote", "{*}q")] or [cit] * (not len(cit))
    source = _source(cit.find("{*}bibl"))
    return (Quoted(text, *source) for text in map(text_of, quotes) if text)


def _source(bibl: Element | None) -> tuple[str, Citation | None]:
    """A title alone is a document's name. A <bibl> with any other details is kept whole."""
    if bibl is None:
        return "", None
    parts = {name_of(each): text_of(each) for each in bibl}
    between = "".join([bibl.text or "", *(each.tail or "" for each in bibl)])
    if len(parts) < len(bibl) or parts.keys() - _CITED_PARTS or re.search(r"\w", between):
        return text_of(bibl), None
    *cited, name = (parts.get(each, "") for each in _CITED_PARTS)
    if parts.keys() == {"title"} or not any(cited):
        return text_of(bibl), None
    return name, Citation(*cited)
