"""The English tables. scripts/english_forms.py writes those of lemmas and inflections."""

import gzip
from functools import cache

from ..base.resources import resource

# The tables' columns, after the word itself. Slashes separate the spellings in a cell.
LEMMA_COLUMNS = ("n", "v", "a", "r")
INFLECTIONS = ("NNS", "VBD", "VBN", "VBG", "VBZ", "JJR", "JJS", "RBR", "RBS")


@cache
def table(name: str) -> dict[str, str]:
    """Each word with the rest of its line, which is split only when it is needed."""
    text = gzip.decompress(resource(f"english/{name}.tsv.gz").read_bytes()).decode()
    return dict(line.split("\t", 1) for line in text.splitlines())


def _cell(row: str, column: int) -> list[str]:
    cells = row.split("\t")
    return cells[column].split("/") if column < len(cells) and cells[column] else []


def dictionary() -> dict[str, str]:
    """Its keys are all the known forms, in lower case."""
    return table("lemmas")


def listed_lemmas(form: str, pos: str) -> list[str]:
    """The likeliest comes first: "see" and then "saw", for the verb "saw"."""
    return _cell(table("lemmas").get(form, ""), LEMMA_COLUMNS.index(pos))


def listed_forms(lemma: str, tag: str) -> list[str]:
    return _cell(table("inflections").get(lemma, ""), INFLECTIONS.index(tag))


@cache
def irregular_forms(tag: str) -> frozenset[str]:
    """The pasts (VBD) or participles (VBN) that are neither the verb itself nor add "-ed" to it."""
    column = INFLECTIONS.index(tag)
    return frozenset(
        form
        for verb, row in table("inflections").items()
        for form in _cell(row, column)
        if form != verb and not (form.endswith("ed") and len(form) > len(verb))
    )
