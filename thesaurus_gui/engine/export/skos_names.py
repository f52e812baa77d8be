"""The IRIs of a SKOS export. They name the word, its part of speech and its sense."""

from urllib.parse import quote, unquote

from ..language.tags import PARTS_OF_SPEECH
from .text import plain

_PREFIX = "urn:thesaurus-gui:"
# The namespace of what an entry has and SKOS cannot say. No scheme's IRI has a bare "#".
OWN_TERMS = f"{_PREFIX}terms#"


def scheme_iri(title: str) -> str:
    return _PREFIX + quote(plain(title), safe="")


def concept_iri(scheme: str, word: str, pos: str, sense: str) -> str:
    return f"{scheme}:{'/'.join(quote(part, safe='') for part in (word, pos, sense) if part)}"


def pos_and_sense_in(iri: str) -> tuple[str, str] | None:
    """None unless the IRI is that of a concept in one of our exports."""
    _, pos, sense = (*iri.rpartition(":")[2].split("/"), "", "")[:3]
    return (pos, unquote(sense)) if iri.startswith(_PREFIX) and pos in PARTS_OF_SPEECH else None
