"""The names that people give to columns, parts of speech and verdicts."""

import re
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import combining, normalize

from ..base.resources import resource_text
from ..judgements.entries.entry import STATUSES, VERDICTS

SKIP = "skip"
# What a column of a sheet can hold, and a title for each kind. Only exports have the last ones.
COLUMN_KINDS = {
    "headword": "Headword",
    "pos": "Part of speech",
    "synonyms": "Synonyms",
    "antonyms": "Antonyms",
    "related": "Related words",
    "broader": "Broader words",
    "narrower": "Narrower words",
    "sense": "Sense",
    "definition": "Definition",
    "labels": "Usage labels",
    "example": "Example",
    "source": "Example's source",
    "note": "Note",
    "sense_note": "Sense's note",
    "sense_labels": "Sense's usage labels",
    "synonym_note": "Note on near-synonyms",
    "status": "Status",
    SKIP: "Not read",
    "neighbor": "One neighbour",
    "neighbor_pos": "Neighbour's part of speech",
    "verdict": "Verdict",
    "added": "Added by hand",
    "named_by": "Sense named by",
    "synonym_note_words": "Words of the note on near-synonyms",
    "source_author": "Source's author",
    "source_title": "Source's title",
    "source_year": "Source's year",
}
# The columns that list several words in a cell, and the verdict that each gives its words.
WORD_LISTS = {
    "synonyms": "synonym",
    "antonyms": "antonym",
    "related": "related",
    "broader": "broader",
    "narrower": "narrower",
}
_NAMES = tomllib.loads(resource_text("sheet-names.toml"))
HEADINGS, _CODES, POS = (
    {name: meaning for meaning, names in _NAMES[table].items() for name in names}
    for table in ("headings", "codes", "pos")
)
_STATUS_NAMES = {"to do": "todo"} | {each: each for each in STATUSES}
# "skos:", a language tag, a remark in brackets, and a number.
_AROUND_A_HEADING = re.compile(
    r"^\w+:(?=[^\W\d])|@[\w-]+$|[(\[].*?[)\]]|\d+|[_ ](en|fr|de|es)$", re.I
)


def name_in(text: str) -> str:
    """The text as the tables of names would list it: "Adj." is "adj"."""
    return " ".join(normalize("NFKC", text).lower().replace("_", " ").split()).rstrip(".: ")


def heading_words(text: str) -> list[str]:
    """The words of a heading, in the singular and without accents."""
    letters = (c for c in normalize("NFKD", text) if not combining(c))
    words = re.findall(r"[^\W\d_]+", _AROUND_A_HEADING.sub(" ", "".join(letters).strip()).lower())
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


_KINDS = {"".join(heading_words(name)): kind for name, kind in HEADINGS.items()}


@lru_cache(4_096)
def kind_of(heading: str) -> str:
    """What a column with this heading holds, or "" if the heading is not known."""
    if re.search(r"[,;|]", _AROUND_A_HEADING.sub("", heading)):
        return ""
    return _KINDS.get("".join(heading_words(heading)), "")


def kinds_of(headings: Sequence[str]) -> list[str]:
    codes = [_CODES.get("".join(heading_words(each)), "") for each in headings]
    has_codes = sum(map(bool, codes)) > 1
    return [kind_of(each) or code * has_codes for each, code in zip(headings, codes, strict=True)]


def pos_named(text: str) -> str | None:
    return POS.get(name_in(text))


def status_named(text: str) -> str | None:
    return _STATUS_NAMES.get(name_in(text))


def verdict_named(text: str) -> str | None:
    """The verdict in a cell, which is "" for none. None if the text names no verdict."""
    if (name := name_in(text)) in ("none", *VERDICTS):
        return "" if name == "none" else name
    return WORD_LISTS.get(kind_of(text))
