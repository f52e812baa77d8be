"""Tells which kind of file is to be imported, and names those that cannot be."""

import re
from pathlib import Path

from ..base.errors import ThesaurusError

_OPENING = 2**16  # bytes
_BINARY = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1", b"\x1f\x8b")
# What may come before the first element of XML: a declaration, comments and a document type.
_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)*+<(?:\w+:)?([\w-]+)[^<>]*>",
    re.S | re.I,
)
_ROOTS = {
    "lift": "a LIFT lexicon",
    "lift-ranges": "part of a LIFT lexicon",
    "languageproject": "a FieldWorks project",
    "xdxf": "an XDXF dictionary",
    "lexicalresource": "an LMF lexicon",
    "martif": "a TBX term base",
    "tbx": "a TBX term base",
    "workbook": "an Excel 2003 XML workbook",
    "html": "a web page",
}
_OPENINGS = {
    "a Toolbox (SFM) lexicon": re.compile(r"\\_sh |(?:.*\n){0,20}?\\[a-z]\w*\s.*\n\s*\\[a-z]"),
    "a database": re.compile("SQLite format 3"),
}
_SUFFIXES = {
    **dict.fromkeys((".html", ".htm"), "a web page"),
    **dict.fromkeys((".docx", ".doc", ".odt", ".pdf", ".rtf"), "a document"),
    **dict.fromkeys((".jsonld", ".trig", ".nq"), "RDF in a syntax other than RDF/XML and Turtle"),
    ".lift": "a LIFT lexicon",
    ".sfm": "a Toolbox (SFM) lexicon",
    ".vec": "a file of word vectors",
}
_RDF_SUFFIXES = (".rdf", ".skos", ".owl", ".ttl", ".nt", ".n3")
_TURTLE = re.compile(
    r"(?:#[^\r\n]*|\s)*+(?:@?(?:prefix\s+\S*:|base)\s*<[^<>\s]*>|<\w+:[^<>\s]+>\s+(?:a\s|<\w+:[^<>\s]*[/#]))",
    re.I,
)
_XML_START = re.compile(r"\s*<(?:[?!]|[\w:.-]+\s+[\w:.-]+\s*=)")


def opening_of(path: Path) -> str:
    """The ASCII characters at the start of a text file in any encoding. Empty for a workbook."""
    try:
        with path.open("rb") as file:
            data = file.read(_OPENING)
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror}.") from None
    return "" if data.startswith(_BINARY) else data.replace(b"\0", b"").decode("ascii", "ignore")


def foreign_format(path: Path) -> str:
    """What the file is, such as "a LIFT lexicon", if it is of a kind that is not read."""
    if path.is_dir():
        return "a folder"
    opening = opening_of(path)
    by_content = (name for name, start in _OPENINGS.items() if start.match(opening))
    return (
        _ROOTS.get(_root(opening)) or next(by_content, "") or _SUFFIXES.get(path.suffix.lower(), "")
    )


def is_tei(path: Path) -> bool:
    has_suffix = path.suffix.lower() in (".xml", ".tei")
    return has_suffix or _root(opening_of(path)) in ("tei", "teicorpus")


def rdf_syntax(path: Path) -> str:
    """ "xml" or "turtle", by the file's content or else its name. Empty if it is not RDF."""
    opening = opening_of(path)
    if _root(opening) == "rdf":
        return "xml"
    if _TURTLE.match(opening):
        return "turtle"
    if path.suffix.lower() in _RDF_SUFFIXES:
        return "xml" if _XML_START.match(opening) else "turtle"
    return ""


def _root(opening: str) -> str:
    return found[1].lower() if (found := _ROOT.match(opening)) else ""
