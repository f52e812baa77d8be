"""The author, title and year in a TEI header."""

import re
from collections.abc import Iterable
from typing import Any

_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")


def header_fields(header: Any) -> dict[str, str]:
    """They describe the work, where the header tells it from the digital edition.

    The elements have no namespaces.
    """
    first_edition = header.xpath(".//sourceDesc//*[@type='firstEdition']")[:1]
    statement, sources = header.xpath("fileDesc/titleStmt"), header.xpath(".//sourceDesc")
    authors = (each.xpath("(.//author)[1]/../author") for each in (*statement, *sources))
    titles = (
        title
        for each in (*first_edition, *statement, *sources)
        for title in each.xpath(".//title[@type='main']") or each.xpath(".//title")
    )
    dated = [*header.xpath("profileDesc/creation"), *first_edition, *sources]
    if not header.xpath(".//sourceDesc//*[starts-with(name(), 'bibl') or name() = 'msDesc']"):
        dated += header.xpath("fileDesc/publicationStmt")  # The text was born digital.
    fields = {
        "author": _first("; ".join(filter(None, map(_name, each))) for each in authors),
        "title": _first(map(_text, titles)),
        "year": _first(min(_years(each), default="") for each in dated),
    }
    return {name: value for name, value in fields.items() if value}


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


def _text(element: Any) -> str:
    return " ".join("".join(element.itertext()).split())


def _name(author: Any) -> str:
    """A name may come in parts, with identifiers and dates beside them."""
    person = next(author.iter("persName", "name"), author)
    parts = [*person.iter("forename"), *person.iter("nameLink"), *person.iter("surname")]
    return " ".join(map(_text, parts if person.xpath(".//surname") else [person]))


def _years(element: Any) -> Iterable[str]:
    for date in element.xpath(".//date[not(ancestor::author)] | .//origDate"):
        yield from _YEAR.findall(date.get("when") or _text(date) or date.get("from", ""))[:1]
