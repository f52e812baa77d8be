"""Cites a document by the author, title and year in its metadata."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from ...language.spelling import unaccented
from ...metadata.dates import written
from ...model.documents import Metadata
from ...model.model import Model
from ..entries.entry import Citation, Entry
from ..entries.text import one_line

# The names of fields, without accents, spaces or a prefix such as "dc:". The surest come first.
_AUTHOR = """author authors authorname autor autorin autoren verfasser verfasserin auteur auteure
    autrice auteurs autora autores creator writer byline speaker president"""
_TITLE = "title titel titre titulo booktitle worktitle work werk oeuvre ouvrage obra headline"
_YEAR = """year jahr annee ano anio publicationyear yearofpublication pubyear erscheinungsjahr
    anneedepublication anodepublicacion firstedition date datum fecha publicationdate pubdate
    datepublished erscheinungsdatum datedepublication fechadepublicacion published issued
    datecreated created"""
_PREFIX = re.compile(r"^(?:dc|dcterms|doc|text|meta)[:._]")
_NO_VALUE = re.compile(r"\W*|#?n/a|nan|null|none|unknown|unbekannt|inconnue?|desconocid[oa]", re.I)
_LIFE_DATES = re.compile(r",? ?\(?\b\d{4}\??\s?[-–]\s?(?:\d{4}\??)?\)?\.?$")
_WRITTEN_YEAR = re.compile(r"(?<![\d.,])(?:1\d|20)\d\d(?!\d)")


class Citations:
    """It follows the metadata as it now is, so a sheet that is imported later counts too."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def has_document(self, name: str) -> bool:
        return name in self._numbers

    def of(self, name: str) -> Citation | None:
        """None if the corpus lacks the document, or its metadata tells none of the three."""
        if not name or (number := self._numbers.get(name)) is None:
            return None
        metadata = self._model.documents.metadata
        row = {field: one_line(value) for field, value in metadata.of(number).items()}
        fields = {_plain(field): field for field in row if not _NO_VALUE.fullmatch(row[field])}

        def named(names: str) -> Iterable[str]:
            return (fields[each] for each in names.split() if each in fields)

        author, title = (next(map(row.get, named(each)), None) or "" for each in (_AUTHOR, _TITLE))
        years = (_year(metadata, field, row[field]) for field in named(_YEAR))
        found = _LIFE_DATES.sub("", author), title, next(filter(None, years), "")
        return Citation(*found) if any(found) else None

    def added_to(self, entry: Entry) -> Entry:
        """The entry as it must go to someone who lacks the documents."""
        cited = (replace(e, citation=self.of(e.document) or e.citation) for e in entry.examples)
        return replace(entry, examples=tuple(cited))

    def taken_from(self, entry: Entry) -> Entry:
        """An entry from elsewhere, with only the citations that this corpus cannot give."""
        bare = (replace(e, citation=None) if self.of(e.document) else e for e in entry.examples)
        return replace(entry, examples=tuple(bare))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """If several documents have one name, it is unclear which is meant, and the first is."""
        records = self._model.documents.records if self._model.has_text else []
        return {name: number for number, (name, _) in reversed([*enumerate(records)])}


def _plain(field: str) -> str:
    return re.sub("[^a-z]", "", _PREFIX.sub("", unaccented(field.lower()).replace("œ", "oe")))


def _year(metadata: Metadata, field: str, value: str) -> str:
    """A date may also be written without separators, or be a spreadsheet's number of days."""
    if found := _WRITTEN_YEAR.search(re.sub(r"\b\d\d?\.", " ", value)):
        return found[0]
    kind = metadata.typed(field)[0].type
    if kind.kind == "date" and (interval := kind.read(value).english):
        return written(interval)[0][:4]
    return value if re.fullmatch(r"\d{3}", value) else ""
