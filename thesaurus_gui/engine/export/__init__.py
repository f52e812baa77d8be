"""Writes a thesaurus, or any table, in the formats of other programs."""

from .formats import EXPORT_FORMATS, ExportFormat
from .preview import entry_html
from .tables import TABLE_FORMATS, write_table

__all__ = ["EXPORT_FORMATS", "TABLE_FORMATS", "ExportFormat", "entry_html", "write_table"]
