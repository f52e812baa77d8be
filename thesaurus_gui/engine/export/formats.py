"""The table of export formats."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExportFormat:
    """One of the formats that `Thesaurus.export` writes."""

    description: str
    suffix: str  # Empty for a folder.
    module: str  # The module of this package whose `write(path, job)` makes it.


EXPORT_FORMATS = {
    "csv": ExportFormat("Comma-separated table", ".csv", "pairs"),
    "tsv": ExportFormat("Tab-separated table", ".tsv", "pairs"),
    "xlsx": ExportFormat("Excel workbook", ".xlsx", "pairs"),
    "mythes": ExportFormat("LibreOffice thesaurus extension", ".oxt", "mythes"),
    "solr": ExportFormat("Solr and Elasticsearch synonyms", ".txt", "solr"),
    "skos": ExportFormat("SKOS vocabulary in RDF/XML", ".rdf", "skos"),
    "tei": ExportFormat("TEI Lex-0 dictionary", ".xml", "tei"),
    "word2vec": ExportFormat("Word vectors in word2vec's text format", ".vec", "word2vec"),
    "projector": ExportFormat("Folder of vectors for TensorBoard's projector", "", "projector"),
}
