"""The English tables. scripts/english_forms.py writes those of lemmas and inflections."""

import gzip
from bisect import bisect_left
from functools import cache, cached_property

from ..base.resources import resource

# The tables' columns, after the word itself. Slashes separate the spellings in a cell.
LEMMA_COLUMNS = ("n", "v", "a", "r")
INFLECTIONS = ("NNS", "VBD", "VBN", "VBG", "VBZ", "JJR", "JJS", "RBR", "RBS")


class WordTable:
    """Each word with the rest of its line. A dictionary would take five times as long to load."""

    def __init__(self, name: str) -> None:
        text = gzip.decompress(resource(f"english/{name}.tsv.gz").read_bytes()).decode()
        self._lines = sorted(text.rstrip("\n").split("\n"))

    def row(self, word: str) -> str:
        """Empty if the word is not listed."""
        if rows := vars(self).get("rows"):  # A build has asked for them, and looks up very many.
            return str(rows.get(word, ""))
        at = bisect_left(self._lines, opening := word + "\t")
        line = self._lines[at] if at < len(self._lines) else ""
        return line[len(opening) :] if line.startswith(opening) else ""

    @cached_property
    def rows(self) -> dict[str, str]:
        return dict(line.split("\t", 1) for line in self._lines)


table = cache(WordTable)


def _cell(row: str, column: int) -> list[str]:
    cells = row.split("\t")
    return cells[column].split("/") if column < len(cells) and cells[column] else []


def dictionary() -> dict[str, str]:
    """Its keys are all the known forms, in lower case."""
    return table("lemmas").rows


def listed_lemmas(form: str, pos: str) -> list[str]:
    """The likeliest comes first: "see" and then "saw", for the verb "saw"."""
    return _cell(table("lemmas").row(form), LEMMA_COLUMNS.index(pos))


def listed_forms(lemma: str, tag: str) -> list[str]:
    return _cell(table("inflections").row(lemma), INFLECTIONS.index(tag))


@cache
def irregular_forms(tag: str) -> frozenset[str]:
    """The pasts (VBD) or participles (VBN) that are neither the verb itself nor add "-ed" to it."""
    column = INFLECTIONS.index(tag)
    return frozenset(
        form
        for verb, row in table("inflections").rows.items()
        for form in _cell(row, column)
        if form != verb and not (form.endswith("ed") and len(form) > len(verb))
    )
