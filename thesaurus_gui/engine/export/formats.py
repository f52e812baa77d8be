"""The table of export formats."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExportFormat:
    """One of the formats that `Thesaurus.export` writes."""

    description: str
    suffix: str  # Empty for a folder.
    module: str  # The module of this package whose `write(path, job)` makes it.
    holds_text: bool = False  # Whether it has the definitions, examples and notes.
    is_book: bool = False  # Whether it is for people to read.


EXPORT_FORMATS = {
    "csv": ExportFormat("Comma-separated table", ".csv", "pairs", True),
    "tsv": ExportFormat("Tab-separated table", ".tsv", "pairs", True),
    "xlsx": ExportFormat("Excel workbook", ".xlsx", "pairs", True),
    "html": ExportFormat("Book as a web page", ".html", "web_page", True, is_book=True),
    "docx": ExportFormat("Book as a Word document", ".docx", "document", True, is_book=True),
    "mythes": ExportFormat("LibreOffice thesaurus extension", ".oxt", "mythes"),
    "solr": ExportFormat("Solr and Elasticsearch synonyms", ".txt", "solr"),
    "skos": ExportFormat("SKOS vocabulary in RDF/XML", ".rdf", "skos", True),
    "tei": ExportFormat("TEI Lex-0 dictionary", ".xml", "tei", True),
    "word2vec": ExportFormat("Word vectors in word2vec's text format", ".vec", "word2vec"),
    "projector": ExportFormat("Folder of vectors for TensorBoard's projector", "", "projector"),
}
