"""Writes a thesaurus, or any table, in the formats of other programs."""

# ruff: noqa: F401

from .formats import EXPORT_FORMATS, ExportFormat
from .preview import entry_html
from .tables import TABLE_FORMATS, write_table
